#include <algorithm>

#include "screens/teacher/desk/wording.h"
#include "screens/teacher/overview/overview_view.h"

namespace tallystick {
namespace {

// Only where the reading was in doubt.
template <class Chosen, class Answer>
void ask(OverviewView& view, Stack& stack, const std::optional<Answer>& guess, std::string_view question,
         std::initializer_list<std::string> answers) {
  if (!guess) return;
  if (const auto chosen = choice(view.page, stack, question, answers, static_cast<std::size_t>(*guess)))
    view.action = ListForm::Action(Chosen{static_cast<Answer>(*chosen)});
}

void draw_rarer_questions(OverviewView& view, Stack& stack, const ListChoices& doubts) {
  const Words& words = view.words;
  ask<ListForm::ChooseLayout>(
      view, stack, doubts.layout, words("What is on each line?"),
      {words("One name in two parts"), words("A name, then other things"), words("Several pupils")});
  ask<ListForm::ChooseCodePage>(view, stack, doubts.code_page,
                                words("Do the letters look wrong? Try another, or save the list as CSV UTF-8."),
                                {"Windows", "Mac"});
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
void draw_rows(OverviewView& view, Stack& stack, const ClassList& list, const Slice& slice) {
  const int columns = std::min(stack.columns_of(column::name), 3);
  Rect line;
  int drawn = 0;
  for (std::size_t i = slice.first; i < slice.end; ++i) {
    if (drawn % columns == 0) line = stack.top().moved(0, drawn == 0 ? 0 : -stack.gap);
    Stack cell = Stack::in(line.column(drawn++ % columns, columns, space::s));
    if (check_box(view.page, cell, list.rows[i].name, !list.rows[i].left_out)) view.action = ListForm::SwitchRow{i};
    stack.clear(cell);
  }
}

// On one row where there is room, so that the names under it show without scrolling.
void draw_import_row(OverviewView& view, Stack& stack, bool has_names) {
  Page& page = view.page;
  const Words& words = view.words;
  const ListForm& form = view.screen.list;
  const bool one_row = has_names && stack.room() >= Width::tablet;
  Rect area = stack.top();
  const Rect beside = area.cut_right(one_row ? area.share(2, 5) : 0, one_row ? space::m : 0);
  Stack naming = Stack::in(area);
  if (has_names) {
    const BoxInput input =
        labelled_box(page, naming, words("Class name"), form.class_name, {.hint = words("You can leave this empty")});
    if (input.edited) view.action = ListForm::EditClassName{*input.edited};
    if (input.submitted) view.action = ListForm::Import{};
  }
  Stack buttons = one_row ? Stack{beside.x, naming.bottom() - control_size + space::hair, beside.width} : naming;
  const bool ready = !form.plan.pupils.empty() && !form.plan.too_many_pupils;
  const int cue = form.file_name.empty() ? 0 : form.files_opened;
  Flow flow(buttons);
  if (ready && button(page, flow, words("Import"), {.look = Look::primary, .hue = &page.theme.green, .cue = cue}))
    view.action = ListForm::Import{};
  if (button(page, flow, words("Cancel"), {.cue = ready ? 0 : cue})) view.action = ListForm::Cancel{};
  stack.clear(naming);
  stack.clear(buttons);
}

}  // namespace

void draw_list_box(OverviewView& view, Stack& stack) {
  const Words& words = view.words;
  Card card(view.page, stack);
  heading(view.page, card.inside, words("Add pupils"));
  const std::string hint = words("Paste or type the names, one on each line");
  const BoxInput input = labelled_box(view.page, card.inside, words("Class list"), view.screen.list.typed,
                                      {.role = Role::text_area, .hint = hint, .height = picture::m});
  if (input.edited) view.action = ListForm::EditList{*input.edited};
  Flow flow(card.inside);
  file_button(view.page, flow, words("Class list file"), {.key = ListForm::source});
}

void draw_list_preview(OverviewView& view, Stack& stack, const ClassList& list) {
  Page& page = view.page;
  const Words& words = view.words;
  const ListForm& form = view.screen.list;
  Card card(page, stack, {.hue = list.fault ? &page.theme.red : nullptr});
  Stack& inside = card.inside;
  heading(page, inside, form.file_name.empty() ? words("Check the names") : form.file_name);
  text(page, inside, list.fault ? list_fault_text(words, *list.fault, list.fault_line) : plan_text(words, form.plan),
       {.role = Role::status, .key = "plan"});
  draw_import_row(view, inside, !list.fault);
  ask<ListForm::ChooseOrder>(view, inside, list.doubts.last_name_first, words("Which comes first in your list?"),
                             {words("First name"), words("Last name")});
  ask<ListForm::ChooseSame>(view, inside, form.plan.same_as_in_other_classes,
                            words("Some of these names are in another class too."),
                            {words("They are different children"), words("Move them to this class")});
  const Slice slice = Slice::of(list.rows.size(), pupils_a_page, form.page);
  draw_rows(view, inside, list, slice);
  if (const auto turn = pager(page, inside, slice)) view.action = ListForm::TurnTo{*turn};
  if (list.names().size() < list.rows.size()) view.note(inside, words("Only the ticked names are imported."));
  draw_rarer_questions(view, inside, list.doubts);
}

}  // namespace tallystick
