#include "screens/opened.h"
#include "screens/paper/arithmetic_paper.h"
#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "screens/parts/skills/skill_words.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using PaperAction = std::optional<ArithmeticPaper::Action>;

constexpr std::string_view list_icon = "b6 6 38 38 8 b56 6 38 38 8 b6 56 38 38 8 b56 56 38 38 8";

void draw_start(Page& page, Stack& body, const ArithmeticPaper& paper, PaperAction& action) {
  const Words& words = page.words;
  std::string work = words("{0}: {1}", level_name(words, paper.plan.level.value_or(0), paper.plan.by_year),
                           words.plural("{0} question", "{0} questions", std::ssize(paper.questions)));
  work.append("\n").append(paper.answered() > 0 ? words("{0} of {1} done", paper.answered(), paper.questions.size())
                                                : words("You can go back and change your answers."));
  if (draw_start_card(page, body, work, std::nullopt)) action = ArithmeticPaper::Start{};
  if (page.shared.pupil == guest_id && paper.answered() > 0 &&
      centred_button(page, body, words("Not my work: begin afresh"), {.icon = icon::again}))
    action = ArithmeticPaper::BeginAfresh{};
  if (paper.can_take_answers(page.shared) &&
      centred_button(page, body, words("I worked as {0} by mistake", page.shared.name_of(paper.begun_by))))
    action = ArithmeticPaper::TakeAnswers{};
}

void draw_asking(Page& page, Stack& body, const ArithmeticPaper& paper, PaperAction& action) {
  const Words& words = page.words;
  auto [answering, panel, is_tall] = draw_question(page, body, paper.round.question);
  if (answering) action = *answering;
  const std::size_t count = paper.questions.size();
  const std::string name = words("Question {0} of {1}", paper.place + 1, count);
  const std::string all = words("All questions");
  ButtonStyle list{.icon = list_icon};
  Rect list_place;
  if (is_tall) {
    text(page, panel.cut_top(picture::icon, space::xs), name, {.align = Align::centre, .key = "place"});
    progress_bar(page, panel.cut_top(picture::mark, space::m), words("Goal"), paper.answered(),
                 static_cast<int>(count));
    list_place = panel.cut_bottom(target_size, space::s);
    panel = panel.cut_bottom(target_size);
  } else {
    panel = Rect::around(panel.centre(), panel.width, target_size);
    list.label = "";
    list_place = panel.cut_right(target_size, space::xs);
    const Rect count_place = panel.cut_left(panel.width - (2 * target_size) - space::xs);
    page.paint.text(count_place, std::to_string(paper.place + 1) + " / " + std::to_string(count), body_size,
                    page.theme.ink);
    page.add(Role::text, name, count_place, "place").font_size = 1;
  }
  if (paper.place > 0 &&
      button(page, panel.column(0, 2, space::xs), words("Previous question"), {.icon = icon::back, .label = ""}))
    action = ArithmeticPaper::GoTo{paper.place - 1};
  if (button(page, panel.column(1, 2, space::xs), words("Next question"), {.icon = icon::forward, .label = ""}))
    action = ArithmeticPaper::GoTo{paper.place + 1};
  if (button(page, list_place, all, list)) action = ArithmeticPaper::GoTo{count};
}

void draw_list(Page& page, Stack& body, const ArithmeticPaper& paper, PaperAction& action) {
  const Words& words = page.words;
  body.narrow(column::text);
  Card card(page, body);
  Stack& inside = card.inside;
  heading(page, inside, words("{0} of {1} done", paper.answered(), paper.questions.size()), Align::centre);
  text(page, inside, words("Tap a number to look at that question again."), {.align = Align::centre});
  const int columns = inside.columns_of(control_size);
  Flow flow(inside);
  for (std::size_t place = 0; place < paper.answers.size(); ++place) {
    const bool is_blank = paper.answers[place].blank;
    const std::string number = std::to_string(place + 1);
    const Rect cell = flow.take_cell(columns, control_size);
    if (button(page, cell, words("Question {0}", number),
               {.look = is_blank ? Look::plain : Look::soft,
                .hue = &page.theme.blue,
                .label = number,
                .hint = is_blank ? words("No answer") : paper_answer_text(words, paper.answers[place]),
                .attention_count = place == 0 ? 1 : 0}))
      action = ArithmeticPaper::GoTo{place};
    if (!is_blank) page.paint.box(Rect::around(cell.at(0.5F, 0.8F), space::xl, 3), page.theme.blue.strong);
  }
  text(page, inside, words("Once you finish, your answers cannot be changed."), {.align = Align::centre});
  if (centred_button(page, inside, words("Finish the paper"),
                     {.look = Look::primary, .hue = &page.theme.green, .size = large_size}))
    action = ArithmeticPaper::Finish{};
}

// The same question with its right answer.
Answer put_right(Answer answer) {
  if (const std::optional<SkillItem> item = SkillItem::read(answer.skill.item)) {
    answer.skill.response = response_text(pose(*item).answer);
  } else {
    answer.response = answer.problem.answer();
    answer.remainder = answer.problem.remainder();
  }
  return answer;
}

void draw_result(Page& page, Stack& body, const ArithmeticPaper& paper) {
  const Words& words = page.words;
  PaperScore score;
  for (const Answer& answer : paper.answers) score.count(answer);
  body.narrow(column::card);
  {
    Card card(page, body);
    text(page, card.inside, words("Marks: {0} of {1}", score.marks, score.out_of),
         {.size = title_size, .colour = page.theme.green.strong, .align = Align::centre, .role = Role::heading});
    draw_assignment_hand_in(page, card.inside);
    if (page.shared.pupil == guest_id) afresh_button(page, card.inside);
  }
  if (score.marks == score.out_of) return;
  Card card(page, body);
  heading(page, card.inside, words("The right answers to those that you missed"));
  for (std::size_t place = 0; place < paper.answers.size(); ++place) {
    if (!paper.answers[place].is_right())
      text(page, card.inside,
           words("{0}: {1}", words("Question {0}", place + 1),
                 paper_answer_text(words, put_right(paper.answers[place]))));
  }
}

}  // namespace

template <>
void View<ArithmeticPaper>::draw(Page& page, Stack& body, const ArithmeticPaper& screen, PaperAction& action) {
  page.part = static_cast<int>(screen.round.stage);
  switch (screen.round.stage) {
    case Round::Stage::waiting:
      return draw_start(page, body, screen, action);
    case Round::Stage::asking:
      return draw_asking(page, body, screen, action);
    case Round::Stage::pausing:
      return draw_list(page, body, screen, action);
    case Round::Stage::finished:
      return draw_result(page, body, screen);
  }
}

template ScreenKind kind_of<ArithmeticPaper>();

}  // namespace tallystick
