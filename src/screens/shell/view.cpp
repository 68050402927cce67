#include "screens/shell/view.h"

#include <algorithm>
#include <utility>

#include "app/voice.h"
#include "screens/parts/relay.h"
#include "screens/screen.h"
#include "screens/shell/shell_view.h"
#include "screens/shell/storage_view.h"
#include "ui/scenes/landscape.h"

namespace tallystick {
namespace {

constexpr float widest_page = 1200;
// A hidden frame, or a window that has yet to open, has no width at all.
constexpr float narrowest_page = 240;

void mark_cut_nodes(Page& page) {
  for (const Point cut : page.cuts) {
    for (Node& node : page.nodes) {
      if (node.role >= Role::title && node.rect.contains(cut)) node.flags |= Node::cut_short;
    }
  }
}

// For a screen that has nothing of its own to say.
std::string words_on_show(const Page& page, std::size_t first_node) {
  std::string speech;
  for (const Node& node : std::span(page.nodes).subspan(first_node)) {
    if ((node.role >= Role::heading && node.role <= Role::status) || node.role == Role::button)
      add_spoken_line(speech, node.name);
  }
  return speech;
}

}  // namespace

Layout lay_out(const Model& model, const Typeface& typeface, const Viewport& viewport, const Input* input) {
  Page page(model.shared, typeface, viewport, input);
  Layout layout{.height = viewport.height, .theme = &page.theme};
  if (!model.screen) return layout;

  const ScreenInfo& info = model.screen->info();
  layout.title = info.route.empty() ? info.title : page.words(info.title) + " – Tallystick";
  layout.scene = (2 * model.visit) + (model.shell.picker || is_signing_in(model) ? 1 : 0);
  // The least leaves room for a focus ring.
  const float margin = viewport.pick(space::xs + space::hair, space::m, space::xl);
  const float gap = viewport.pick(space::s, space::m, space::l);
  Stack stack{margin, std::min(margin, gap), std::max(viewport.width, narrowest_page) - (2 * margin), gap};
  stack.narrow(widest_page);

  std::optional<Shell::Action> shell_action;
  draw_top_bar(page, stack, info, model.shell.picker || is_signing_in(model), shell_action);
  const std::size_t below_bar = page.nodes.size();
  {
    const Group main(page, Role::main, "", stack, std::to_string(layout.scene));
    // In a small frame the game's controls must show without scrolling, so notices go under them.
    const std::optional<Move>& move = model.shared.who.move();
    const bool offers_run = move && move->stage == Move::Stage::asked && !model.shared.who.work().assignment.empty();
    const bool notices_first = !viewport.cramped() || info.invitation == nullptr || offers_run;
    draw_help_sign(page, stack);
    if (notices_first) draw_notices(page, stack, model.shell, shell_action);
    Stack body = stack;
    if (waits_for_storage(model)) {
      draw_storage_wait(page, body, shell_action);
    } else if (is_signing_in(model)) {
      model.shared.relay->draw_cover(page, body);
    } else if (model.shell.picker) {
      draw_pupil_change(page, body, *model.shell.picker, shell_action);
    } else {
      model.screen->draw(page, body, layout.action);
    }
    stack.clear(body);
    if (!notices_first) draw_notices(page, stack, model.shell, shell_action);
    draw_frame_offer(page, stack);
  }
  layout.scene = (layout.scene * Page::most_parts) + page.part;
  if (auto* reading = shell_action ? std::get_if<Shell::ReadAloud>(&*shell_action) : nullptr;
      reading != nullptr && reading->text.empty())
    reading->text = words_on_show(page, below_bar);
  if (page.pupil_change) shell_action = *page.pupil_change;
  if (page.for_who) shell_action = *page.for_who;
  if (page.for_relay) shell_action = *page.for_relay;
  if (page.chosen_world != nullptr) shell_action = Shell::ChooseWorld{page.chosen_world};
  if (shell_action) layout.action = std::move(*shell_action);

  // Of a layout that only answers an input, nothing is shown.
  if (input != nullptr) return layout;

  mark_cut_nodes(page);
  layout.height = std::max(viewport.height, stack.y);
  // The desk stays calm.
  if (!info.has_pages) paint_landscape(page, layout.height);
  if (model.shared.who.asked_for_help)
    page.paint.frame({0, 0, viewport.width, layout.height}, page.theme.purple.strong, 0,
                     std::min(margin, gap) - space::xs);
  layout.shapes = std::move(page.paint.shapes());
  layout.nodes = std::move(page.nodes);
  layout.moving = page.moving;
  return layout;
}

}  // namespace tallystick
