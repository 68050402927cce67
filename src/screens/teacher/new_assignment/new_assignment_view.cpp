#include "app/words/maths_words.h"
#include "learning/skills/posing.h"
#include "screens/opened.h"
#include "screens/parts/drill_view.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/new_assignment/new_assignment.h"
#include "screens/teacher/new_assignment/own_questions.h"

namespace tallystick {
namespace {

using Box = NewAssignment::Box;
using FormView = PageView<NewAssignment>;

void draw_box(FormView& view, Stack& stack, Box box, std::string_view name, const BoxStyle& style) {
  const BoxInput input = labelled_box(view.page, stack, name, view.screen.text(box), style);
  if (input.edited) view.action = NewAssignment::Edit{box, *input.edited};
  if (input.submitted) view.action = NewAssignment::MakeLink{};
}

void draw_tables(FormView& view, Stack& stack) {
  const NewAssignment& form = view.screen;
  const Group group(view.page, Role::group, view.words("Tables"), stack);
  Flow flow(stack);
  for (std::size_t table = 0; table < form.tables.size(); ++table) {
    const ButtonStyle style{.look = form.tables[table] ? Look::primary : Look::plain,
                            .hue = &view.page.theme.blue,
                            .flags = form.tables[table] ? unsigned{Node::chosen} : 0U};
    if (control(view.page, Role::check_box, flow.take(target_size + space::hair, target_size + space::hair),
                std::to_string(table), style))
      view.action = NewAssignment::SwitchTable{table};
  }
}

void draw_numbers(FormView& view, Stack& stack) {
  const Words& words = view.words;
  const NewAssignment& form = view.screen;
  const bool is_practice = form.activity == SetActivity::practice;
  constexpr std::array whole_range{translatable("By level"), translatable("All the facts"),
                                   translatable("As in England's check")};
  std::vector<std::string> options{words(whole_range[static_cast<std::size_t>(form.activity)]), words("Up to a number"),
                                   words("Tables")};
  if (is_practice) options.push_back(words("My own problems"));
  if (const auto chosen = choice(view.page, stack, words("Numbers"), options, static_cast<std::size_t>(form.numbers)))
    view.action = NewAssignment::ChooseNumbers{static_cast<NumberChoice>(*chosen)};
  if (form.numbers == NumberChoice::within) {
    draw_box(view, stack, Box::within, words("Largest number"), {.role = Role::number_box});
  } else if (form.numbers == NumberChoice::tables) {
    draw_tables(view, stack);
  } else if (form.numbers == NumberChoice::problems) {
    draw_box(view, stack, Box::problems, words("Problems"),
             {.role = Role::text_area,
              .hint = shown_line(words, "6x7\n3/4 + 1/8\n25% of 80\n0.6 x ? = 4.2"),
              .height = picture::l});
    view.note(stack, words("One on each line. Use / for a fraction, : or ÷ to divide, and ? for a missing number."));
    for (const std::string& line : own_questions_text(words, parse_link(form.made.value_or(Assignment()).link))) {
      text(view.page, stack, line);
      stack.keep_close(space::hair);
    }
  } else if (form.is_englands_check()) {
    view.note(stack, words("25 questions from the tables of 2 to 12, with more of the hard ones, and no help."));
  } else if (is_practice) {
    options.clear();
    for (int level = 1; level <= 4; ++level)
      options.push_back(words.plural("Level {0}: {0} digit", "Level {0}: {0} digits", level));
    options.push_back(words("1 to 20"));
    if (const auto chosen = choice(view.page, stack, words("Grade level"), options, form.level))
      view.action = NewAssignment::ChooseLevel{*chosen};
  }
}

void draw_skills(FormView& view, Stack& stack) {
  const Words& words = view.words;
  const NewAssignment& form = view.screen;
  std::vector<std::string> stages{words("Each child's own")};
  for (std::size_t stage = 1; stage <= form.most_stages(); ++stage) stages.push_back(std::to_string(stage));
  const Group group(view.page, Role::group, words("Skills"), stack);
  Stack rows = Stack::in(stack.top(), 0);
  for (std::size_t i = 0; i < all_skills().size(); ++i) {
    const Skill& skill = *all_skills()[i];
    if (check_box(view.page, rows, skill_title(words, skill), form.skills.contains(i)))
      view.action = NewAssignment::SwitchSkill{i};
  }
  stack.clear(rows);
  if (const auto chosen = choice(view.page, stack, words("Stage"), stages, form.stage))
    view.action = NewAssignment::ChooseStage{*chosen};
}

void draw_paper(FormView& view, Stack& stack) {
  const Words& words = view.words;
  constexpr std::size_t levels = last_planned_level + 1;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < 2 * levels; ++i)
    names.push_back(level_name(words, static_cast<int>(i % levels), i >= levels));
  const SkillPlan& paper = view.screen.paper;
  if (const auto chosen = choice(view.page, stack, words("Grade or year"), names,
                                 static_cast<std::size_t>(paper.level.value_or(0)) + (paper.by_year ? levels : 0)))
    view.action = NewAssignment::ChoosePaper{{static_cast<int>(*chosen % levels), *chosen >= levels}};
  view.note(stack, words("Children answer with no help, and can go back to earlier questions. Each link is a new "
                         "paper, which you can also print with its answer key."));
}

void draw_work(FormView& view, Stack& stack) {
  const Words& words = view.words;
  const NewAssignment& form = view.screen;
  Card card(view.page, stack);
  Stack& inside = card.inside;
  heading(view.page, inside, words("New assignment"));
  std::vector<std::string> options;
  options.reserve(standards.size());
  for (const Standard& standard : standards) options.emplace_back(standard.code);
  if (const auto chosen =
          choice(view.page, inside, words("Start from a Common Core standard, if you like"), options, form.standard))
    view.action = NewAssignment::ChooseStandard{*chosen};
  text(view.page, inside, form.standard ? words(standards[*form.standard].aim) : "",
       {.role = Role::status, .key = "standard"});
  if (const auto chosen = choice(
          view.page, inside, words("Activity"),
          {words("Practice"), words("Fact Trainer"), words("Tables Check"), words("Skills"), words("Arithmetic paper")},
          static_cast<std::size_t>(form.activity)))
    view.action = NewAssignment::ChooseActivity{static_cast<SetActivity>(*chosen)};
  if (form.activity == SetActivity::skills) return draw_skills(view, inside);
  if (form.activity == SetActivity::paper) return draw_paper(view, inside);
  if (form.activity == SetActivity::practice) {
    Flow flow(inside);
    if (const auto chosen = kind_choice(view.page, flow, form.kind)) view.action = NewAssignment::ChooseKind{*chosen};
  }
  if (form.asks("bonds")) {
    draw_box(view, inside, Box::bonds, words("Total"), {.role = Role::number_box});
    return;
  }
  if (form.numbers != NumberChoice::problems && !form.is_englands_check()) {
    options.clear();
    for (std::size_t i = 0; i < operation_choices.size(); ++i) options.push_back(operation_choice_name(words, i));
    if (const auto chosen = choice(view.page, inside, words("Operation"), options, form.operation))
      view.action = NewAssignment::ChooseOperation{*chosen};
  }
  draw_numbers(view, inside);
  Flow flow(inside);
  if (const auto chosen = form.may_regroup() ? regroup_choice(view.page, flow, form.regroups) : std::nullopt)
    view.action = NewAssignment::ChooseRegrouping{*chosen};
}

void draw_check_terms(FormView& view, Stack& stack) {
  const Words& words = view.words;
  const NewAssignment& form = view.screen;
  draw_box(view, stack, Box::seconds, words("Seconds for each question (0 for no limit)"), {.role = Role::number_box});
  if (check_box(view.page, stack, words("Wait for Next between questions"), form.waits_for_next))
    view.action = NewAssignment::SwitchWaiting{};
  if (!form.waits_for_next)
    draw_box(view, stack, Box::pause, words("Seconds between questions"), {.role = Role::number_box});
  if (check_box(view.page, stack, words("Three warm-up questions"), form.has_warm_up))
    view.action = NewAssignment::SwitchWarmUp{};
  if (check_box(view.page, stack, words("Show the time left"), form.shows_time_left))
    view.action = NewAssignment::SwitchTimeLeft{};
}

void draw_terms(FormView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  const NewAssignment& form = view.screen;
  Card card(page, stack);
  Stack& inside = card.inside;
  if (classes(page.shared.roster).size() > 1) {
    if (const auto chosen = view.class_choice(inside, words("Everybody"), form.class_id))
      view.action = NewAssignment::ChooseClass{*chosen};
  }
  draw_box(view, inside, Box::title, words("Title"), {.hint = form.usual_title(words)});
  if (form.activity == SetActivity::check) {
    draw_check_terms(view, inside);
  } else if (form.activity != SetActivity::paper) {
    draw_box(view, inside, Box::goal, words("Goal, in questions"), {.role = Role::number_box});
  }
  if (form.activity == SetActivity::practice || form.activity == SetActivity::trainer) {
    draw_box(view, inside, Box::limit, words("Seconds that count as fluent (0 for no limit)"),
             {.role = Role::number_box, .hint = words("Each pupil's own setting")});
  }
  if (form.activity == SetActivity::practice &&
      check_box(page, inside, words("Always show the working grid"), form.in_columns))
    view.action = NewAssignment::SwitchColumns{};
  if (check_box(page, inside, words("Read aloud"), form.speak)) view.action = NewAssignment::SwitchSpeech{};
  std::string faults;
  for (const std::string& fault : form.faults) append_item(faults, fault, "\n");
  text(page, inside, faults, {.colour = page.theme.red.strong, .role = Role::status, .key = "faults"});
  Flow flow(inside);
  if (form.made) {
    if (form.was_set_before)
      text(page, inside,
           words("You have set this assignment already, so this is the same link. To make a new assignment, change the "
                 "title."));
    draw_assignment_link(view, inside, *form.made, 1);
    Flow after(inside);
    if (form.activity == SetActivity::paper && button(page, after, words("Print the paper and its key")))
      view.action = NewAssignment::PrintPaper{};
  } else if (button(page, flow, words("Make link"), {.look = Look::primary})) {
    view.action = NewAssignment::MakeLink{};
  }
}

}  // namespace

template <>
void View<NewAssignment>::draw(Page& page, Stack& body, const NewAssignment& screen,
                               std::optional<NewAssignment::Action>& action) {
  FormView view(page, screen, action);
  draw_page_top(view, body);
  const Columns columns(body, body.room() == Width::laptop, {.right = column::side});
  draw_work(view, columns.left);
  draw_terms(view, columns.right);
}

template ScreenKind kind_of<NewAssignment>();

}  // namespace tallystick
