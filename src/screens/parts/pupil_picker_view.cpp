#include "screens/parts/pupil_picker_view.h"

#include <algorithm>

#include "classroom/roster/same_child.h"
#include "screens/parts/candidate_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// A whole class and the guest.
constexpr std::size_t pupils_a_page = 36;

std::optional<std::size_t> plain_tiles(Page& page, Stack& stack, std::span<const Pupil> shown,
                                       std::string_view current) {
  std::optional<std::size_t> pressed;
  float widest = column::name;
  for (const Pupil& pupil : shown) widest = std::max(widest, pupil_tile_width(page, pupil.name, true));
  Flow flow(stack);
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (pupil_tile(page, flow.take_cell(stack.columns_of(widest), big_control_size), shown[i], shown[i].id == current))
      pressed = i;
  }
  return pressed;
}

}  // namespace

float pupil_tile_width(const Page& page, std::string_view name, bool current) {
  return longest_word_width(page, name) + picture::s + space::l + (current ? picture::mark + space::xs : 0);
}

bool pupil_tile(Page& page, const Rect& rect, const Pupil& pupil, bool current) {
  const bool pressed = button(page, rect, pupil.name,
                              {.look = current ? Look::soft : Look::plain,
                               .hue = &page.theme.green,
                               .label = "",
                               .hint = emblem_name(page.words, pupil.emblem),
                               .key = pupil.id,
                               .flags = current ? Node::chosen : 0U});
  Rect content = rect.inset(space::m, space::s);
  draw_emblem(page, content.cut_left(content.height, space::s), pupil.emblem);
  if (current)
    sketch(page.paint, content.cut_right(picture::mark, space::xs), icon::tick, page.theme.green.strong,
           page.theme.card);
  paint_text(page, content, pupil.name);
  return pressed;
}

std::optional<PupilPicker::Action> draw_pupil_picker(Page& page, Stack& stack, const PupilPicker& picker) {
  std::optional<PupilPicker::Action> action;
  Card card(page, stack);
  Stack& inside = card.inside;
  const bool asks = !picker.namesakes.empty();
  // The question stands at the top, which a long list has put far from the box.
  page.part = picker.times_asked % Page::most_parts;
  const std::string title =
      picker.player ? page.words("Who is player {0}?", *picker.player + 1) : page.words("Who is playing?");
  heading(page, inside, asks ? page.words("Is this you?") : title);

  std::vector<Pupil> everybody = asks ? picker.namesakes : picker.offered(page.shared);
  const bool has_more = !asks && everybody.size() < count_pupils(page.shared.roster);
  const bool has_namesakes = asks || !namesakes_among(everybody).empty();
  if (!asks) everybody.push_back({.id = std::string(guest_id), .name = page.words("Guest"), .emblem = guest_emblem});
  const Slice slice = Slice::of(everybody.size(), pupils_a_page, picker.page);
  const std::span shown = std::span(everybody).subspan(slice.first, slice.end - slice.first);
  const std::string current = asks ? "" : page.shared.who.pupil(picker.player.value_or(0));
  if (const auto pressed = (has_namesakes ? candidate_buttons : plain_tiles)(page, inside, shown, current))
    action = PupilPicker::Pick{shown[*pressed].id};
  if (const auto turn = pager(page, inside, slice)) action = PupilPicker::TurnTo{*turn};

  Flow replies(inside);
  if (asks && button(page, replies, page.words("I am someone else"))) action = PupilPicker::SomeoneElse{};
  if (has_more && button(page, replies, page.words("Other classes"))) action = PupilPicker::ShowEverybody{};

  const std::string name = page.words("Pupil's name");
  inside.y += space::xs;
  // It is a status, so that a screen reader says what Enter in the box has led to.
  text(page, inside,
       asks ? page.words("Tap your name above, or add more of your name here.")
            : page.words("Not here yet? Add your name."),
       {.colour = page.theme.soft_ink, .role = Role::status, .key = "advice"});
  Rect row = inside.take(control_size);
  row.width = std::min(row.width, column::card);
  const BoxInput input =
      box_and_button(page, row, name, picker.typed, {.hint = name}, page.words("Add pupil"), {.look = Look::primary});
  if (input.edited) action = entry::Edit{*input.edited};
  if (input.submitted) action = entry::Submit{};
  feedback_line(page, inside, picker.feedback, {.key = "picker"});
  return action;
}

}  // namespace tallystick
