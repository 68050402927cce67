#include "screens/parts/candidate_view.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/overview/list/preview_view.h"
#include "screens/teacher/overview/overview_view.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

constexpr std::size_t previews_a_page = 4;

std::string plan_text(const Words& words, const ListForm& form) {
  const ImportPlan& plan = form.plan;
  if (plan.too_many_pupils) return list_fault_text(words, ListFault::too_many_pupils, 0);
  if (!plan.pupils.empty() && !form.can_import())
    return words("Before you import, say whether each name below is a new pupil or one who is here already.");
  const auto known = static_cast<std::int64_t>(plan.pupils.size() - plan.count_new());
  const auto back = static_cast<std::int64_t>(plan.count_brought_back());
  std::string summary = words.plural("{0} new pupil", "{0} new pupils", static_cast<std::int64_t>(plan.count_new()));
  if (known > back) append_item(summary, words.plural("{0} is here already", "{0} are here already", known - back));
  if (back > 0)
    append_item(summary, words.plural("{0} removed pupil comes back", "{0} removed pupils come back", back));
  return summary;
}

std::string fault_text(const Words& words, const ClassList& list) {
  return list.fault ? list_fault_text(words, *list.fault, list.fault_line) : "";
}

// A newcomer's name comes with no class, and the teacher should not have to spell it.
void draw_classes(OverviewView& view, Stack& stack) {
  const ImportPlan& plan = view.screen.list.plan;
  const std::vector<std::string> names = plan.class_names();
  if (!names.empty()) {
    stack.keep_close(space::s);
    view.note(stack, view.words(names.size() > 1 ? translatable("Classes: {0}") : translatable("Class: {0}"),
                                first_few(names)));
  } else if (plan.count_new() > 0) {
    constexpr std::size_t most_offered = 12;
    const std::vector<SchoolClass> all = classes(view.page.shared.roster);
    Flow flow(stack);
    for (const SchoolClass& one : all) {
      const bool is_offered =
          one.id == view.desk.class_id || (view.desk.class_id.empty() && all.size() <= most_offered);
      if (is_offered &&
          button(view.page, flow, view.words("Put them in {0}", one.name), {.look = Look::soft, .key = one.id}))
        view.action = ListForm::EditClassName{one.name};
    }
  }
}

void draw_class_question(OverviewView& view, Stack& stack) {
  const Words& words = view.words;
  if (const auto chosen = ask<ListForm::ChooseClassEach>(
          view.page, stack, view.screen.list.each_a_class, words("Is each list a class?"),
          {words("No, they go together"), words("Yes, with the list’s name")}))
    view.action = *chosen;
}

void draw_same_child_question(OverviewView& view, Stack& stack, std::size_t position) {
  constexpr std::size_t most_candidates = 12;
  const PlannedPupil& pupil = view.screen.list.plan.pupils[position];
  const std::string question = view.words("Is {0} a new pupil, or one who is here already?", pupil.listed.name);
  const Group group(view.page, Role::group, question, stack, std::to_string(position));
  text(view.page, stack, question);
  stack.keep_close();
  const std::span shown = std::span(pupil.candidates).first(std::min(pupil.candidates.size(), most_candidates));
  const Columns columns(stack, stack.room() >= Width::tablet, {.left = column::name});
  if (button(view.page, columns.left.take(columns.beside ? big_control_size : control_size), view.words("A new pupil"),
             {.look = pupil.known ? Look::plain : Look::soft,
              .hue = &view.page.theme.green,
              .icon = pupil.known ? "" : icon::tick,
              .flags = pupil.known ? 0U : Node::chosen}))
    view.action = ListForm::ChooseSame{position};
  const std::string chosen = view.screen.list.needs_answer(position) ? "" : pupil.known.value_or(Pupil()).id;
  if (const auto pressed = candidate_buttons(view.page, columns.right, shown, chosen))
    view.action = ListForm::ChooseSame{position, shown[*pressed].id};
}

void draw_same_child_questions(OverviewView& view, Stack& stack) {
  const ListForm& form = view.screen.list;
  const std::vector<std::size_t> doubts = form.in_doubt();
  if (doubts.size() > 1) {
    text(view.page, stack, view.words("{0} names are like those of pupils here.", doubts.size()));
    Flow flow(stack);
    if (button(view.page, flow, view.words("They are all new pupils"))) view.action = ListForm::ChooseAllSame{false};
    if (button(view.page, flow, view.words("They are the same children"))) view.action = ListForm::ChooseAllSame{true};
  }
  const Slice slice = Slice::of(doubts.size(), ListForm::questions_a_page, form.questions_page);
  for (std::size_t i = slice.first; i < slice.end; ++i) draw_same_child_question(view, stack, doubts[i]);
  if (slice.pages <= 1) return;
  const Group group(view.page, Role::group, view.words("Names in doubt"), stack);
  if (const auto turn = pager(view.page, stack, slice)) view.action = ListForm::TurnQuestionsTo{*turn};
}

void draw_one_of_several(OverviewView& view, Stack& stack, std::size_t index) {
  const ListPreview& preview = view.screen.list.previews[index];
  Card card(view.page, stack, {.hue = preview.used && preview.list.fault ? &view.page.theme.red : nullptr});
  const Group group(view.page, Role::group, preview.title, card.inside, std::to_string(index));
  {
    const Columns columns(card.inside, card.inside.room() >= Width::tablet, {.right = column::name});
    heading(view.page, columns.left, preview.title);
    if (button(view.page, columns.right.take(control_size),
               preview.used ? view.words("Leave this list out") : view.words("Use this list"), {.key = "use"})) {
      view.action = ListForm::OnPreview{index, ListPreview::SwitchUse{}};
    }
  }
  text(view.page, card.inside,
       preview.used ? fault_text(view.words, preview.list) : view.words("This list is left out."),
       {.role = Role::status, .key = "fault"});
  if (!preview.used) return;
  if (const auto action = draw_preview(view, card.inside, view.screen.list, preview))
    view.action = ListForm::OnPreview{index, *action};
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
  const bool ready = form.can_import();
  const int attention_count = form.shows_files() ? form.files_opened : 0;
  Flow flow(buttons);
  if (ready && button(page, flow, words("Import"),
                      {.look = Look::primary, .hue = &page.theme.green, .attention_count = attention_count}))
    view.action = ListForm::Import{};
  if (button(page, flow, words("Cancel"), {.attention_count = ready ? 0 : attention_count}))
    view.action = ListForm::Cancel{};
  stack.clear(naming);
  stack.clear(buttons);
}

}  // namespace

void draw_list_box(OverviewView& view, Stack& stack, bool can_close) {
  const Words& words = view.words;
  Card card(view.page, stack);

  const std::string hint = words("Paste or type the names, one on each line");
  const BoxInput input = labelled_box(
      view.page, card.inside, words("Class list"), view.screen.list.typed,
      {.role = Role::text_area, .hint = hint, .attention_count = view.screen.list_box_requests, .height = picture::m});
  if (input.edited) view.action = ListForm::EditList{*input.edited};
  Flow flow(card.inside);
  file_button(view.page, flow, words("Class list file"),
              {.hint = words("CSV, Excel or text. You can choose several."),
               .key = ListForm::source,
               .flags = Node::several_files});
  if (can_close && button(view.page, flow, words("Close the list"))) view.action = Overview::ShowListBox{false};
}

void draw_list_preview(OverviewView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  const ListForm& form = view.screen.list;
  const ListPreview& first = form.previews.front();
  const bool alone = form.previews.size() == 1;
  const bool has_names = !form.plan.pupils.empty() || form.plan.too_many_pupils;
  {
    Card card(page, stack, {.hue = alone && first.list.fault ? &page.theme.red : nullptr});
    Stack& inside = card.inside;
    heading(page, inside, alone && form.shows_files() ? first.title : words("Check the names"));
    inside.keep_close();
    text(page, inside, alone && !has_names ? fault_text(words, first.list) : plan_text(words, form),
         {.role = Role::status, .key = "plan"});
    // While the marks are being changed the names may come and go, and the table must not jump.
    draw_import_row(view, inside, has_names || !first.marks.columns.empty() || !first.marks.counts.empty());
    if (has_names) draw_classes(view, inside);
    draw_class_question(view, inside);
    draw_same_child_questions(view, inside);
    if (alone) {
      if (const auto action = draw_preview(view, inside, form, first)) view.action = ListForm::OnPreview{0, *action};
      return;
    }
  }
  const Slice slice = Slice::of(form.previews.size(), previews_a_page, form.page);
  for (std::size_t i = slice.first; i < slice.end; ++i) draw_one_of_several(view, stack, i);
  if (const auto turn = pager(page, stack, slice)) view.action = ListForm::TurnTo{*turn};
}

}  // namespace tallystick
