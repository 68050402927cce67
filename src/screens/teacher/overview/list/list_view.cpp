#include <algorithm>

#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

using Kind = ListForm::Action::Kind;

void change(const Desk& desk, Kind kind, std::size_t number = 0, std::string_view text = {}) {
  desk.action = ListForm::Action{kind, number, std::string(text)};
}

// Only where the reading was in doubt.
template <class Answer>
void ask(const Desk& desk, Stack& stack, Kind kind, const std::optional<Answer>& guess, std::string_view question,
         std::initializer_list<std::string> answers) {
  if (!guess) return;
  if (const auto chosen = choice(desk.page, stack, question, answers, static_cast<std::size_t>(*guess)))
    change(desk, kind, *chosen);
}

void draw_rarer_questions(const Desk& desk, Stack& stack, const ListChoices& doubts) {
  const Words& words = desk.words;
  ask(desk, stack, Kind::choose_layout, doubts.layout, words("What is on each line?"),
      {words("One name in two parts"), words("A name, then other things"), words("Several pupils")});
  ask(desk, stack, Kind::choose_code_page, doubts.code_page,
      words("Do the letters look wrong? Try another, or save the list as CSV UTF-8."), {"Windows", "Mac"});
}

std::string plan_text(const Words& words, const ImportPlan& plan) {
  if (plan.too_many_pupils) return list_fault_text(words, ListFault::too_many_pupils, 0);
  const auto known = static_cast<std::int64_t>(plan.pupils.size() - plan.count(ImportStep::add));
  const auto back = static_cast<std::int64_t>(plan.count(ImportStep::bring_back));
  std::string summary =
      words.plural("{0} new pupil", "{0} new pupils", static_cast<std::int64_t>(plan.count(ImportStep::add)));
  if (known > back) append_item(summary, words.plural("{0} is here already", "{0} are here already", known - back));
  if (back > 0)
    append_item(summary, words.plural("{0} removed pupil comes back", "{0} removed pupils come back", back));
  return summary;
}

// In columns, read across.
void draw_rows(const Desk& desk, Stack& stack, const ClassList& list, const Slice& slice) {
  const int columns = std::clamp(static_cast<int>(stack.width / 240), 1, 3);
  Rect line;
  int drawn = 0;
  for (std::size_t i = slice.first; i < slice.end; ++i) {
    if (drawn % columns == 0) line = stack.top().moved(0, drawn == 0 ? 0 : -stack.gap);
    Stack cell = Stack::in(line.column(drawn++ % columns, columns, 8));
    if (check_box(desk.page, cell, list.rows[i].name, !list.rows[i].left_out)) change(desk, Kind::switch_row, i);
    stack.clear(cell);
  }
}

// On one row where there is room, so that the names under it show without scrolling.
void draw_import_row(const Desk& desk, Stack& stack, bool has_names) {
  Page& page = desk.page;
  const Words& words = desk.words;
  const ListForm& form = desk.screen.list;
  const bool one_row = has_names && stack.width >= 640;
  Rect area = stack.top();
  const Rect beside = area.cut_right(one_row ? 280 : 0, one_row ? 12 : 0);
  Stack naming = Stack::in(area);
  if (has_names) {
    const BoxInput input =
        labelled_box(page, naming, words("Class name"), form.class_name, {.hint = words("You can leave this empty")});
    if (input.edited) change(desk, Kind::edit_class_name, 0, *input.edited);
    if (input.submitted) desk.command(Desk::Kind::import_list);
  }
  Stack buttons = one_row ? Stack{beside.x, naming.bottom() - 47, beside.width} : naming;
  const bool ready = !form.plan.pupils.empty() && !form.plan.too_many_pupils;
  const int cue = form.file_name.empty() ? 0 : form.files_opened;
  Flow flow(buttons);
  if (ready && button(page, flow, words("Import"), {.look = Look::primary, .hue = &page.theme.green, .cue = cue}))
    desk.command(Desk::Kind::import_list);
  if (button(page, flow, words("Cancel"), {.cue = ready ? 0 : cue})) change(desk, Kind::cancel);
  stack.clear(naming);
  stack.clear(buttons);
}

}  // namespace

void draw_list_box(const Desk& desk, Stack& stack) {
  const Words& words = desk.words;
  Card card(desk.page, stack);
  heading(desk.page, card.inside, words("Add pupils"));
  const std::string hint = words("Paste or type the names, one on each line");
  const BoxInput input = labelled_box(desk.page, card.inside, words("Class list"), desk.screen.list.typed,
                                      {.role = Role::text_area, .hint = hint, .height = 96});
  if (input.edited) change(desk, Kind::edit_list, 0, *input.edited);
  Flow flow(card.inside);
  file_button(desk.page, flow, words("Class list file"), {.key = Teacher::list_source});
}

void draw_list_preview(const Desk& desk, Stack& stack, const ClassList& list) {
  constexpr std::size_t page_length = 36;
  Page& page = desk.page;
  const Words& words = desk.words;
  const ListForm& form = desk.screen.list;
  Card card(page, stack, {.hue = list.fault ? &page.theme.red : nullptr});
  Stack& inside = card.inside;
  heading(page, inside, form.file_name.empty() ? words("Check the names") : form.file_name);
  text(page, inside, list.fault ? list_fault_text(words, *list.fault, list.fault_line) : plan_text(words, form.plan),
       {.role = Role::status, .key = "plan"});
  draw_import_row(desk, inside, !list.fault);
  ask(desk, inside, Kind::choose_order, list.doubts.last_name_first, words("Which comes first in your list?"),
      {words("First name"), words("Last name")});
  ask(desk, inside, Kind::choose_same, form.plan.same_as_in_other_classes,
      words("Some of these names are in another class too."),
      {words("They are different children"), words("Move them to this class")});
  const Slice slice = Slice::of(list.rows.size(), page_length, form.page);
  draw_rows(desk, inside, list, slice);
  if (const auto turn = pager(page, inside, slice)) change(desk, Kind::turn_page, *turn);
  if (list.names().size() < list.rows.size()) desk.note(inside, words("Only the ticked names are imported."));
  draw_rarer_questions(desk, inside, list.doubts);
}

}  // namespace tallystick
