#include <algorithm>

#include "classroom/reports/group_work.h"
#include "screens/parts/lesson/lesson_view.h"
#include "screens/parts/question/grid_view.h"
#include "screens/parts/question/help_view.h"
#include "screens/parts/question/written_method.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/site_address.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/friday/friday_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/maths_pictures.h"

namespace tallystick {
namespace {

// Draws something that was made for one child's screen at this width, and then enlarges it to fill the window's height.
template <class Draw>
void draw_enlarged(Page& page, Stack& stack, float width, Draw draw) {
  const Enlarger enlarger(page);
  Stack small{0, 0, std::min(width, stack.width), stack.gap};
  draw(small);
  const float room = page.viewport.height - stack.y - (2 * stack.gap);
  const float scale = std::max(1.0F, std::min(stack.width / small.width, room / small.bottom()));
  const Rect place = stack.take_middle(small.width * scale, small.bottom() * scale);
  enlarger.place({place.x, place.y}, scale);
}

void draw_projected_fact(Page& page, Stack& stack, const ShownLesson& shown) {
  const Columns columns(stack, stack.room() == Width::laptop, {.right = column::side});
  draw_enlarged(page, columns.left, column::side,
                [&](Stack& small) { draw_picture(page, small, shown.lesson.picture, {.taught_at = shown.shown_at}); });
  Card card(page, columns.right);
  const float size = page.viewport.pick(large_size, large_size, display_size);
  text(page, card.inside, shown.idea(page.words),
       {.size = size, .align = Align::centre, .role = Role::status, .key = "idea"});
  const Hue* hue = &page.theme.blue;
  for (const Statement& statement : shown.lesson.statements) {
    text(page, card.inside, statement_text(statement), {.size = size, .colour = hue->strong, .align = Align::centre});
    hue = &page.theme.orange;
  }
  text(page, card.inside, statement_text(shown.conclusion()),
       {.size = size, .colour = page.theme.green.strong, .align = Align::centre});
}

void turn_step(FridayView& view, const std::optional<Question::Action>& pressed) {
  const std::size_t step = view.screen.step;
  if (pressed)
    view.action = FridayPage::ShowStep{std::holds_alternative<Help::StepBack>(*pressed) ? step - 1 : step + 1};
}

// The child's own screen, less its box.
void draw_skill_example(FridayView& view, Stack& stack, const Task& task) {
  Page& page = view.page;
  const std::shared_ptr<SkillQuestion> question = make_skill_question(task, page.shared);
  for (std::size_t step = 0; step <= view.screen.step; ++step) question->show_next_step();
  const auto draw_figure = [&](Stack& into) {
    question->draw_figure(page, into.take(question->least_figure_height(page, into.width, Fit::roomy) + space::l), "");
    if (question->answering != SkillQuestion::Answering::typed)
      question->draw_controls(page, into.take(question->controls_height(page, into.width)),
                              {.feedback = {.attention_count = 0}});
    if (const float least = question->least_picture_height(page, into.width, Fit::roomy); least > 0)
      question->draw_picture(page, into.take(least + space::xl));
  };
  const auto draw_steps = [&](Stack& into) {
    turn_step(view, draw_step_buttons(page, into.take(target_size), Help(), question.get()));
    question->draw_words(page, into, Fit::roomy);
  };
  text(page, stack, question->speaks_for_itself ? "" : question->text(view.words), {.size = large_size});
  if (!view.screen.projecting) {
    Card card(page, stack);
    draw_steps(card.inside);
    return draw_figure(card.inside);
  }
  const Columns columns(stack, stack.room() == Width::laptop, {.right = column::side});
  draw_enlarged(page, columns.left, column::side + picture::s, draw_figure);
  draw_enlarged(page, columns.right, column::name + picture::s, draw_steps);
}

void draw_example(FridayView& view, Stack& stack, const Task& task) {
  if (!task.skill_item.empty()) return draw_skill_example(view, stack, task);
  Page& page = view.page;
  const FridayPage& screen = view.screen;
  const Problem& problem = task.problem;
  if (const std::optional<Fact> fact = as_fact(problem)) {
    const ShownLesson shown{.lesson = group_lesson(*fact), .shown_at = screen.shown_at};
    if (screen.projecting) return draw_projected_fact(page, stack, shown);
    if (draw_lesson(page, stack, shown)) view.action = FridayPage::ShowExample{screen.example};
    return;
  }
  Help help(problem, written_method(page.shared));
  for (std::size_t step = 0; step <= screen.step; ++step) help.show_me(screen.shown_at);
  const auto draw_sheet = [&](Stack& into) { draw_grid_picture(page, into, help, 2 * picture::xl); };
  const auto draw_steps = [&](Stack& into) {
    const Rect buttons = help.step() ? into.take(target_size) : Rect{};
    draw_hint(page, into, help, Fit::roomy);
    turn_step(view, draw_step_buttons(page, buttons, help));
  };
  if (!screen.projecting) {
    draw_steps(stack);
    return draw_sheet(stack);
  }
  const Columns columns(stack, help.grid && stack.room() == Width::laptop, {.right = column::side});
  if (help.grid) draw_enlarged(page, columns.left, column::side, draw_sheet);
  draw_enlarged(page, columns.right, column::side, draw_steps);
}

void draw_example_buttons(FridayView& view, Flow& flow, const std::vector<Task>& examples) {
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const bool is_shown = i == view.screen.example;
    if (button(view.page, flow,
               examples[i].skill_item.empty() ? display_text(examples[i].problem) : view.words("Example {0}", i + 1),
               {.look = is_shown ? Look::primary : Look::plain,
                .hue = &view.page.theme.blue,
                .flags = is_shown ? Node::chosen : 0U}))
      view.action = FridayPage::ShowExample{i};
  }
}

void draw_members(FridayView& view, Stack& stack, const ClassReport& report, const SmallGroup& group) {
  const Words& words = view.words;
  Stack rows = Stack::in(stack.top(), 0);
  for (const SmallGroup::Member& member : group.members) {
    const PupilReport& pupil = report.pupils[member.position];
    Stack lines = view.pupil_row(rows, pupil.pupil);
    view.note(lines, member.need.kind == NeedKind::absence ? dates_text(words, report, pupil)
                                                           : evidence_text(words, report, {{member}}));
    rows.clear(lines);
  }
  stack.clear(rows);
}

void draw_link(FridayView& view, Stack& stack, const std::string& link) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  if (!draw_site_address(view, card.inside)) return;
  labelled_box(page, card.inside, words("Link for this group"), link, {.flags = Node::read_only});
  Flow flow(card.inside);
  if (button(page, flow, words("Copy link"))) view.action = FridayPage::CopyGroupLink{link};
  text(page, card.inside, view.screen.copied ? words("Copied. Paste it into your classroom site.") : "",
       {.role = Role::status, .key = "copied"});
  view.note(card.inside, words("Like the class link, this link holds the class's short names and plan."));
  draw_length_warning(view, card.inside, link);
}

}  // namespace

void draw_group(FridayView& view, Stack& stack, const ClassReport& report, const std::vector<SmallGroup>& groups,
                std::size_t number) {
  Page& page = view.page;
  const Words& words = view.words;
  const SmallGroup& group = groups[number - 1];
  const std::vector<Task> examples = lesson_examples(report, group);
  const Task& example = examples[std::min(view.screen.example, examples.size() - 1)];
  Flow toolbar(stack);
  if (view.screen.projecting) {
    page.part = 1;
    if (button(page, toolbar, words("Back to the group"), {.icon = icon::back, .attention_count = 1}))
      view.action = FridayPage::SwitchProjecting{};
    draw_example_buttons(view, toolbar, examples);
    return draw_example(view, stack, example);
  }
  if (button(page, toolbar, words("Back to Friday's page"), {.icon = icon::back}))
    view.common = Desk::OpenPage{desk_route::friday};
  if (button(page, toolbar, words("Project the lesson"), {.look = Look::primary, .attention_count = 1}))
    view.action = FridayPage::SwitchProjecting{};
  if (button(page, toolbar, words("Print the group's worksheets")))
    view.common = Desk::Export{.output = Desk::Output::worksheets, .group = number};

  const std::string fragment = group_link(report, group, view.screen.class_link);
  if (!view.screen.class_link.ticket.empty() && button(page, toolbar, words("Send the practice to this group"))) {
    FridayPage::SendLesson lesson{parse_link(fragment)};
    for (const SmallGroup::Member& member : group.members)
      lesson.pupils.push_back(report.pupils[member.position].pupil.id);
    view.action = std::move(lesson);
  }
  // Any other is of the drop, and has been read on the page before.
  if (view.desk.outcome.is_of(step::lesson)) draw_outcome(view, stack);

  const Columns columns(stack, stack.room() == Width::laptop, {.right = column::side});
  {
    Card card(page, columns.left);
    card.inside.gap = space::s;
    heading(page, card.inside, numbered_title(words, groups, number));
    draw_members(view, card.inside, report, group);
    heading(page, card.inside, words("A five-minute lesson"));
    for (const std::string& line : lesson_script(words, report, group)) text(page, card.inside, line);
  }
  draw_link(view, columns.left, site_address(page.shared).value_or("") + fragment);
  Flow flow(columns.right);
  draw_example_buttons(view, flow, examples);
  draw_example(view, columns.right, example);
}

}  // namespace tallystick
