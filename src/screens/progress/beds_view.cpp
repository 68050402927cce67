#include <algorithm>

#include "app/words/maths_words.h"
#include "learning/path/path.h"
#include "screens/parts/lesson/lesson_view.h"
#include "screens/progress/legend.h"
#include "screens/progress/tab_views.h"
#include "ui/paint/sketch.h"
#include "ui/scenes/plants.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

std::string practice_link(const Shared& shared, int step) {
  return shared.link_to("trainer", "step", std::to_string(step));
}

// It practises the bed, and shows who lives there, or that a surprise is to come.
void draw_sign(Page& page, const Rect& rect, const Bed& bed, bool is_current) {
  const Words& words = page.words;
  const Theme& theme = page.theme;
  const std::string name = page.world.bed_name(words, bed.step);
  const Keeper& keeper = page.world.keeper_of(bed.step);
  const Operation operation = path_step(bed.step).operation;
  link_button(page, rect, words("Practise: {0}", name), practice_link(page.shared, bed.step),
              {.look = is_current ? Look::primary : Look::soft,
               .hue = is_current ? &theme.green : (page.world.kind == World::Kind::garden ? &theme.wood : &theme.blue),
               .label = "",
               .hint = bed.is_finished ? words("{0}: {1}", operation_name(words, operation), words(keeper.name))
                                       : operation_name(words, operation)});
  Rect content = rect.inset(space::s, space::xs + space::hair).moved(0, -1);
  const Rect home = content.cut_left(content.height, space::xs);
  page.paint.disc(home.centre(), home.height / 2, light_theme().card);
  page.paint.picture(home.inset(space::xs + space::hair), bed.is_finished ? keeper.art : Art::wrapped_gift);
  const Colour ink = is_current ? theme.on_strong : theme.ink;
  // At the right, a × would look like a way to close the bed.
  page.paint.text(content.cut_left(picture::icon, space::xs), symbol(operation), title_size, ink);
  paint_text(page, content, name,
             {.size = rect.width > column::side ? large_size : body_size, .colour = ink, .align = Align::centre});
}

void draw_plants(Page& page, Stack& stack, const Progress& screen, const Bed& bed, ProgressAction& action) {
  const Words& words = page.words;
  const auto count = static_cast<int>(bed.plants.size());
  const int most_columns = std::max(1, static_cast<int>((stack.width - space::l) / target_size));
  const int rows = (count + most_columns - 1) / most_columns;
  const int columns = (count + rows - 1) / rows;
  const Rect soil = stack.take((static_cast<float>(rows) * target_size) + space::l);
  paint_soil(page, soil);
  const Rect area = soil.inset(space::s);
  const Group grid(page, Role::grid, page.world.bed_name(words, bed.step), area);
  for (int row = 0; row * columns < count; ++row) {
    const Group line(page, Role::row, "", area.row(row, rows, 0));
    for (int i = row * columns; i < std::min(count, (row + 1) * columns); ++i) {
      const Plant& plant = bed.plants[static_cast<std::size_t>(i)];
      const Rect cell = area.row(row, rows, 0).column(i % columns, columns, 0);
      draw_plant(page, cell.inset(1), plant);
      Node& node = page.add(
          Role::grid_cell,
          words("{0}: {1}", display_text(plant.fact.problem()), Legend::of(page.world).state_text(words, plant)), cell);
      node.radius = corner::m;
      node.attention_count = screen.plant && screen.plant->fact == plant.fact ? 1 : 0;
      if (page.input_for(node) != nullptr) action = Progress::LookAt{plant};
    }
  }
}

void draw_bed(Page& page, Stack& stack, const Progress& screen, const Bed& bed, ProgressAction& action) {
  Rect sign = stack.take(big_control_size);
  stack.keep_close(space::s);
  const std::string label = page.words("Certificate");
  const ButtonStyle style{.look = Look::soft, .hue = &page.theme.gold, .art = Art::scroll, .label = label};
  const float width = button_size(page, label, style, stack.width).x;
  Rect award;
  if (bed.is_finished) {
    award = sign.width - width >= column::name + picture::s ? sign.cut_right(width, space::s)
                                                            : stack.take_middle(width, target_size);
    stack.keep_close(space::s);
  }
  draw_sign(page, sign, bed, bed.step == screen.step);
  if (bed.is_finished &&
      button(page, award, page.words("Print the certificate: {0}", page.world.bed_name(page.words, bed.step)), style)) {
    action = Progress::PrintCertificate{bed.step};
  }
  draw_plants(page, stack, screen, bed, action);
  stack.y += space::s;
}

}  // namespace

void draw_beds(Page& page, Stack& body, const Progress& screen, ProgressAction& action) {
  // Their own bed comes first, and one with nothing but seeds is only a sign.
  std::vector<const Bed*> planted;
  std::vector<const Bed*> waiting;
  for (const Bed& bed : screen.garden.beds) {
    if (bed.step == screen.step) {
      planted.insert(planted.begin(), &bed);
    } else {
      (bed.count(Growth::seed) < std::ssize(bed.plants) ? planted : waiting).push_back(&bed);
    }
  }
  for (const Bed* bed : planted) draw_bed(page, body, screen, *bed, action);
  if (waiting.empty()) return;
  heading(page, body, page.words("More to explore"));
  Flow flow(body);
  const int columns = body.columns_of(column::name);
  for (const Bed* bed : waiting) draw_sign(page, flow.take_cell(columns, big_control_size), *bed, false);
}

void draw_close_up(Page& page, Stack& body, const Plant& plant, const ShownLesson& lesson, ProgressAction& action) {
  const Words& words = page.words;
  const bool is_wide = body.columns_of(column::side) >= 2;
  body.narrow(is_wide ? column::text : column::card);
  const Columns columns(body, is_wide);
  {
    Card card(page, columns.left, {.hue = &page.theme.green});
    Stack& inside = card.inside;
    const float side = is_wide ? picture::l : page.viewport.pick(target_size, picture::s);
    draw_border(page, inside.take_middle(side + space::xl, side + space::m), {&plant, 1}, side);
    text(page, inside, fact_text(plant.fact.problem()),
         {.size = page.viewport.pick(large_size, display_size), .align = Align::centre, .role = Role::heading});
    text(page, inside, Legend::of(page.world).state_text(words, plant), {.size = large_size, .align = Align::centre});
  }
  if (const auto replay = draw_lesson(page, columns.right, lesson)) action = *replay;
  const Columns buttons(columns.left, columns.left.room() >= Width::phone);
  if (button(page, buttons.left.take(big_control_size), words("Back"), {.icon = icon::back}))
    action = Progress::GoBack{};
  link_button(page, buttons.right.take(big_control_size), words("Practise"),
              practice_link(page.shared, step_of(plant.fact)),
              {.look = Look::primary, .hue = &page.theme.green, .icon = icon::play});
}

}  // namespace tallystick
