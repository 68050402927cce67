#include "screens/paper/arithmetic_paper.h"

#include <algorithm>
#include <utility>

#include "app/links/link_values.h"
#include "app/voice.h"
#include "app/words/maths_words.h"
#include "core/match.h"
#include "core/utf8.h"
#include "screens/parts/skills/skill_words.h"

namespace tallystick {
namespace {

SkillPlan link_level(Shared& shared) {
  const std::string_view text = shared.link.get("level").value_or("");
  SkillPlan plan = SkillPlan::read(lower_case(text));
  if (plan.level) return plan;
  if (!text.empty()) reject_value(shared, "level", text);
  return {last_planned_level, true};
}

// It is written into the link, so that a reload gives the same paper.
Random papers_random(Shared& shared) {
  if (!shared.link.get("seed")) {
    shared.link.set("seed", std::to_string(shared.random.between(1, 999'999)));
    shared.show_link();
  }
  return link_random(shared);
}

Answer blank_for(const Task& task) {
  if (task.skill_item.empty()) return {.problem = task.problem, .milliseconds = 1, .blank = true};
  return {.problem = no_problem, .milliseconds = 1, .blank = true, .skill = {task.skill_item, "0"}};
}

std::string response_of(const Answer& answer) {
  return answer.is_of_skill() ? answer.skill.response : std::to_string(answer.response);
}

}  // namespace

std::string paper_answer_text(const Words& words, const Answer& answer) {
  return answer.is_of_skill() ? try_text(words, answer.skill)
                              : equation_text(answer.problem, response_of(answer), answer.remainder);
}

ArithmeticPaper::ArithmeticPaper(Shared& shared)
    : plan(link_level(shared)),
      round({.feedback = Round::Feedback::none}, Goal{0, assignment_id(shared.link.get("id").value_or(""))}, shared),
      questions(paper_questions(plan, papers_random(shared))) {
  round.question.submit_name = translatable("Next");
}

int ArithmeticPaper::answered() const { return static_cast<int>(std::ranges::count(answers, false, &Answer::blank)); }

bool ArithmeticPaper::can_take_answers(const Shared& shared) const {
  return round.stage == Round::Stage::waiting && !answers.empty() && answered() == 0 &&
         !shared.notes.get(note_name(begun_by, shared)).empty();
}

std::string ArithmeticPaper::note_name(const std::string& pupil, const Shared& shared) const {
  return "paper " + pupil + " " + plan.text() + " " + std::string(shared.link.get("seed").value_or(""));
}

void ArithmeticPaper::recall(Shared& shared) {
  answers.clear();
  left_.assign(questions.size(), std::nullopt);
  for (const Batch& batch : shared.who.work_done(shared))
    answers.insert(answers.end(), batch.sitting.answers.begin(), batch.sitting.answers.end());
  round.stage = answers.empty() ? Round::Stage::waiting : Round::Stage::finished;
  answers.resize(std::min(answers.size(), questions.size()));
  shared.who.has_draft = answers.empty() && !shared.notes.get(note_name(shared.pupil, shared)).empty();
  if (!answers.empty()) return;
  const std::vector<std::string_view> lines = split(shared.notes.get(note_name(shared.pupil, shared)), "\n");
  if (!lines.empty() && shared.pupil == guest_id && begun_by.empty()) begun_by = guest_id;
  for (const Task& task : questions) {
    Answer& answer = answers.emplace_back(blank_for(task));
    for (const std::string_view line : lines) {
      const std::vector<std::string_view> cells = split(line, "\t");
      if (cells.size() != 4 || cells[0] != task.question()) continue;
      if (answer.is_of_skill()) {
        answer.skill = {task.skill_item, std::string(cells[1]), is_right_response(cells[0], cells[1]) == true};
      } else {
        answer.response = parse_typed_number(cells[1]).value;
      }
      answer.remainder = number_in_range(cells[2], 0, largest_operand).value_or(0);
      answer.milliseconds = number_in_range(cells[3], 1, longest_try_milliseconds).value_or(1);
      answer.blank = false;
    }
  }
}

void ArithmeticPaper::save_answers(Shared& shared) {
  begun_by = shared.pupil;
  std::string lines;
  for (const Answer& answer : answers) {
    if (answer.blank || round.stage == Round::Stage::finished) continue;
    lines += answer.question() + "\t" + response_of(answer) + "\t" + std::to_string(answer.remainder) + "\t" +
             std::to_string(answer.milliseconds) + "\n";
  }
  shared.notes.set(note_name(shared.pupil, shared), lines, shared.store);
  shared.who.has_draft = !lines.empty();
}

void ArithmeticPaper::show(std::size_t wanted, Shared& shared) {
  place = std::min(wanted, questions.size());
  round.stage = place < questions.size() ? Round::Stage::asking : Round::Stage::pausing;
  if (place == questions.size()) return;
  shared.timer = {shared.now.active_milliseconds};
  Task task = questions[place];
  const Answer& answer = answers[place];
  task.keys = task.keys.value_or("");
  round.question.ask(task, shared);
  if (std::optional<Question>& left = left_[place]) {
    left->entry.feedback = round.question.entry.feedback;
    left->since = round.question.since;
    round.question = *left;
    return;
  }
  if (answer.blank) return;
  round.question.focus = Question::Focus::answer;
  round.question.entry.typed = response_of(answer);
  std::ranges::replace(round.question.entry.typed, '.', decimal_marks(shared.words).front());
  if (answer.remainder > 0) round.question.typed_remainder = std::to_string(answer.remainder);
}

bool ArithmeticPaper::pass_on(const Question::Action& action, Shared& shared) {
  Question& question = round.question;
  const Question before = question;
  std::optional<Answer> answer = question.update(action, shared);
  if (std::holds_alternative<entry::Submit>(action)) question.entry.typed = before.entry.typed;
  left_[place] = answer ? before : question;
  if (!answer) return false;
  answer->milliseconds = std::min(answer->milliseconds + answers[place].milliseconds, longest_try_milliseconds);
  // Only the answer is marked.
  answer->cells.clear();
  answers[place] = std::move(*answer);
  save_answers(shared);
  return true;
}

bool ArithmeticPaper::keep_typed(Shared& shared) {
  Question& question = round.question;
  if (round.stage != Round::Stage::asking) return true;
  const bool has_working = question.help.grid && question.help.grid->has_writing();
  if (trim(question.entry.typed).empty() && !has_working) {
    answers[place] = blank_for(questions[place]);
    save_answers(shared);
    return true;
  }
  // Working may have no answer yet.
  return pass_on(entry::Submit{}, shared) || trim(question.entry.typed).empty();
}

void ArithmeticPaper::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const Question::Action& answering) {
        if (round.stage == Round::Stage::asking && pass_on(answering, shared)) show(place + 1, shared);
      },
      [&](Start) {
        if (round.stage != Round::Stage::waiting || answers.empty()) return;
        round.begin(shared);
        show(static_cast<std::size_t>(std::ranges::find(answers, true, &Answer::blank) - answers.begin()), shared);
      },
      [&](GoTo wanted) {
        if (keep_typed(shared)) show(wanted.place, shared);
      },
      [&](Finish) {
        if (round.stage != Round::Stage::pausing) return;
        round.stage = Round::Stage::finished;
        for (Answer& answer : answers) {
          answer.when = shared.now.unix_seconds;
          shared.who.record(answer, shared);
        }
        save_answers(shared);
        play(shared, Chime::fanfare);
      },
      [&](BeginAfresh) {
        std::ranges::transform(questions, answers.begin(), blank_for);
        round.begin(shared);
        show(0, shared);
      },
      [&](TakeAnswers) {
        if (!can_take_answers(shared)) return;
        const std::string from = note_name(std::exchange(begun_by, shared.pupil), shared);
        shared.notes.set(note_name(shared.pupil, shared), std::string(shared.notes.get(from)), shared.store);
        shared.notes.set(from, "", shared.store);
        recall(shared);
      });
}

void ArithmeticPaper::receive(const Event& event, Shared& shared) {
  if (round.receive(event, shared)) answers.clear();
  const bool is_at_a_card =
      round.stage == Round::Stage::waiting || (round.stage == Round::Stage::finished && !shared.who.handing_in.way);
  if (!std::holds_alternative<event::HistoryLoaded>(event) || !is_at_a_card) return;
  recall(shared);
  if (round.stage == Round::Stage::waiting) say(shared, whose_work_text(shared));
}

}  // namespace tallystick
