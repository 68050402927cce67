#include "screens/parts/candidate_view.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

namespace {

void draw_changes(DeskView& view, Stack& stack, const FileChanges& changes) {
  const auto tell = [&](const char* english, const std::set<std::string>& names) {
    std::vector<std::string> listed;
    for (const std::string& name : names) listed.push_back(name.empty() ? view.words("Everybody") : name);
    if (!listed.empty()) text(view.page, stack, view.words(english, list_text(view.words, listed, pupils_a_page)));
  };
  tell(translatable("The file would replace the name, the plan or the form of these classes: {0}"),
       changes.changed_classes);
  tell(translatable(
           "The file would change the name, class or settings of these pupils, or which work belongs to them: {0}"),
       changes.changed_pupils);
  tell(translatable("The file would change these assignments: {0}"), changes.changed_assignments);
  tell(translatable("The file may add to the work of these pupils: {0}"), changes.grown_pupils);
  tell(translatable("The file would add these classes: {0}"), changes.new_classes);
  tell(translatable("The file would add these pupils: {0}"), changes.new_pupils);
}

void draw_doubtful(DeskView& view, Stack& stack, const FileQuestion& asked) {
  const std::vector<DuplicatePupil>& pairs = asked.whole.restored.doubtful;
  if (pairs.empty()) return;
  text(view.page, stack, view.words("These pupils on your list may be the same children as pupils in the file:"));
  Stack rows = Stack::in(stack.top(), 0);
  for (std::size_t i = 0; i < std::min(pairs.size(), pupils_a_page); ++i) {
    Stack lines = view.pupil_row(rows, pairs[i].local);
    view.note(lines, candidate_text(view.page.shared, pairs[i].local));
    text(view.page, lines, view.words("In the file: {0}", pairs[i].arriving.name));
    rows.clear(lines);
  }
  stack.clear(rows);
  if (pairs.size() > pupils_a_page) view.note(stack, view.words("and {0} more", pairs.size() - pupils_a_page));
  if (check_box(view.page, stack, view.words("They are the same children"), asked.joins_doubtful))
    view.common = Desk::SwitchJoining{};
}

}  // namespace

void draw_file_question(DeskView& view, Stack& stack, const FileQuestion& asked) {
  using Answer = FileQuestion::Answer;
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack, {.hue = &page.theme.gold});
  Stack& inside = card.inside;
  heading(page, inside, words("Open {0}?", asked.source.name()));
  text(page, inside, words("This file can change more than one pupil. Nothing will change until you choose below."),
       {.role = Role::status, .key = "file question"});
  draw_changes(view, inside, asked.whole.changes);
  draw_doubtful(view, inside, asked);
  Flow flow(inside);
  if (button(page, flow, words("Open all of it"), {.look = Look::soft}))
    view.common = Desk::AnswerAboutFile{Answer::open};
  if (!asked.whole.own_name.empty() && button(page, flow, words("Take only the work of {0}", asked.whole.own_name)))
    view.common = Desk::AnswerAboutFile{Answer::own_work};
  if (button(page, flow, words("Leave this file out"), {.key = "whole file", .attention_count = 1}))
    view.common = Desk::AnswerAboutFile{Answer::leave_out};
}

}  // namespace tallystick
