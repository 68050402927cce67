#include "screens/teacher/desk/desk_view.h"

namespace tallystick {
namespace {

using Box = AssignmentForm::Box;
using Kind = AssignmentForm::Action::Kind;

void change(const Desk& desk, Kind kind, std::size_t number = 0, std::string_view text = {}) {
  desk.action = AssignmentForm::Action{kind, number, std::string(text)};
}

void draw_choice(const Desk& desk, Stack& stack, Kind kind, std::string_view name,
                 const std::vector<std::string>& options, std::optional<std::size_t> chosen) {
  if (const auto picked = choice(desk.page, stack, name, options, chosen)) change(desk, kind, *picked);
}

void draw_box(const Desk& desk, Stack& stack, Box box, std::string_view name, const BoxStyle& style) {
  const BoxInput input = labelled_box(desk.page, stack, name, desk.screen.form.text(box), style);
  if (input.edited) change(desk, Kind::edit, static_cast<std::size_t>(box), *input.edited);
  if (input.submitted) change(desk, Kind::make_link);
}

void draw_tables(const Desk& desk, Stack& stack) {
  const AssignmentForm& form = desk.screen.form;
  const Group group(desk.page, Role::group, desk.words("Tables"), stack);
  Flow flow(stack, 6);
  for (std::size_t table = 0; table < form.tables.size(); ++table) {
    const ButtonStyle style{.look = form.tables[table] ? Look::primary : Look::plain,
                            .hue = &desk.page.theme.blue,
                            .flags = form.tables[table] ? unsigned{Node::chosen} : 0U};
    if (control(desk.page, Role::check_box, flow.take(46, 46), std::to_string(table), style))
      change(desk, Kind::switch_table, table);
  }
}

void draw_numbers(const Desk& desk, Stack& stack) {
  const Words& words = desk.words;
  const AssignmentForm& form = desk.screen.form;
  std::vector<std::string> options{form.trainer ? words("All the facts") : words("By level"), words("Up to a number"),
                                   words("Tables")};
  if (!form.trainer) options.push_back(words("My own problems"));
  draw_choice(desk, stack, Kind::choose_numbers, words("Numbers"), options, static_cast<std::size_t>(form.numbers));
  if (form.numbers == NumberChoice::within) {
    draw_box(desk, stack, Box::within, words("Largest number"), {.role = Role::number_box});
  } else if (form.numbers == NumberChoice::tables) {
    draw_tables(desk, stack);
  } else if (form.numbers == NumberChoice::problems) {
    draw_box(desk, stack, Box::problems, words("Problems"),
             {.role = Role::text_area, .hint = "6x7, 435+146, 82-59, 56/7", .height = 96});
  } else if (!form.trainer) {
    options.clear();
    for (int level = 1; level <= 4; ++level)
      options.push_back(words.plural("Level {0}: {0} digit", "Level {0}: {0} digits", level));
    options.push_back(words("1 to 20"));
    draw_choice(desk, stack, Kind::choose_level, words("Grade level"), options, form.level);
  }
}

void draw_work(const Desk& desk, Stack& stack) {
  const Words& words = desk.words;
  const AssignmentForm& form = desk.screen.form;
  Card card(desk.page, stack);
  Stack& inside = card.inside;
  heading(desk.page, inside, words("New assignment"));
  std::vector<std::string> options;
  options.reserve(standards.size());
  for (const Standard& standard : standards) options.emplace_back(standard.code);
  draw_choice(desk, inside, Kind::choose_standard, words("Start from a Common Core standard, if you like"), options,
              form.standard);
  text(desk.page, inside, form.standard ? words(standards[*form.standard].aim) : "",
       {.role = Role::status, .key = "standard"});
  draw_choice(desk, inside, Kind::choose_activity, words("Activity"), {words("Practice"), words("Fact Trainer")},
              form.trainer ? 1 : 0);
  if (form.numbers != NumberChoice::problems) {
    options.clear();
    for (std::size_t i = 0; i < operation_choices.size(); ++i) options.push_back(operation_choice_name(words, i));
    draw_choice(desk, inside, Kind::choose_operation, words("Operation"), options, form.operation);
  }
  draw_numbers(desk, inside);
}

void draw_terms(const Desk& desk, Stack& stack) {
  Page& page = desk.page;
  const Words& words = desk.words;
  const AssignmentForm& form = desk.screen.form;
  Card card(page, stack);
  Stack& inside = card.inside;
  draw_box(desk, inside, Box::title, words("Title"), {.hint = form.usual_title(words)});
  draw_box(desk, inside, Box::goal, words("Goal, in questions"), {.role = Role::number_box});
  draw_box(desk, inside, Box::limit, words("Seconds that count as fluent (0 for no limit)"),
           {.role = Role::number_box, .hint = words("Each pupil's own setting")});
  if (check_box(page, inside, words("Read aloud"), form.speak)) change(desk, Kind::switch_speech);
  std::string faults;
  for (const std::string& fault : form.faults) faults.append(faults.empty() ? "" : "\n").append(fault);
  text(page, inside, faults, {.colour = page.theme.red.strong, .role = Role::status, .key = "faults"});
  Flow flow(inside);
  if (form.made) {
    draw_assignment_link(desk, inside, *form.made, 1);
  } else if (button(page, flow, words("Make link"), {.look = Look::primary})) {
    change(desk, Kind::make_link);
  }
}

}  // namespace

void draw_assignment_form(const Desk& desk, Stack& stack) {
  const bool side_by_side = stack.width >= 1000;
  Rect area = stack.top();
  const Rect beside = area.cut_right(side_by_side ? 440 : 0, side_by_side ? stack.gap : 0);
  Stack work = Stack::in(area, stack.gap);
  draw_work(desk, work);
  Stack terms = side_by_side ? Stack::in(beside, stack.gap) : work;
  draw_terms(desk, terms);
  stack.clear(work);
  stack.clear(terms);
}

}  // namespace tallystick
