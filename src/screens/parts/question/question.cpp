#include "screens/parts/question/question.h"

#include <algorithm>
#include <array>
#include <utility>

#include "app/voice.h"
#include "core/match.h"
#include "core/typed_number.h"
#include "core/utf8.h"
#include "screens/parts/question/forms.h"

namespace tallystick {
namespace {

// A voice would read the `r` of `3 r 2` as a letter.
std::string answer_speech(const Words& words, const Help& help) {
  const Problem& problem = help.problem();
  if (help.answer_text().empty() || problem.remainder() == 0) return help.answer_text();
  // TRANSLATORS: For reading aloud.
  return words("{0} divided by {1} is {2}, remainder {3}.", problem.left, problem.right, problem.result(),
               problem.remainder());
}

}  // namespace

void Question::ask(const Task& task, Shared& shared) {
  const bool just_praised =
      std::exchange(is_just_finished_, false) && entry.feedback.given_at == shared.now.active_milliseconds;
  if (!just_praised) entry.feedback.give("", Mood::neutral, shared.now);
  // A child who answers in the box, though the grid is there, is left in the box.
  const bool keeps_to_box =
      just_praised && help.grid && focus != Focus::grid && help.support() == Support::none && !help.has_missed();
  skill = task.skill_item.empty() ? nullptr : make_skill_question(task, shared);
  problem = task.problem;
  is_typing = task.is_typing;
  seat = task.seat.value_or(0);
  help = Help(problem, written_method(shared));
  if (task.teaching) help.teach(*task.teaching, shared.now.active_milliseconds);
  set_in_columns(in_columns);
  if (task.opens_grid) help.open_grid();
  if (task.is_taught && !skill) help.teach_method();
  if (task.keys) extra_keys = *task.keys;
  clear();
  if (keeps_to_box) focus = Focus::answer;
  attempt = 1;
  since = shared.now.active_milliseconds;
  say_in_turn(shared, {entry.feedback.text, lesson_speech(shared.words), speech(shared.words)});
}

void Question::clear() {
  entry.typed.clear();
  typed_remainder.clear();
  help.rub_out();
  grid_has_news_ = holds_old_part_ = false;
  focus = help.grid && !help.states_answer() ? Focus::grid : Focus::answer;
}

void Question::set_in_columns(bool is_wanted) {
  in_columns = is_wanted;
  const bool was_open = help.grid.has_value();
  if (in_columns && !skill && (!problem.has_blank() || is_worked_in_columns(problem))) help.open_grid();
  if (!in_columns && help.grid && !help.grid->has_writing() && !help.step()) help.grid.reset();
  if (help.grid.has_value() != was_open)
    focus = help.grid && entry.typed.empty() && !help.states_answer() ? Focus::grid : Focus::answer;
}

std::string Question::lesson_speech(const Words& words) const {
  if (skill) return skill->help_speech(words);
  return help.lesson() ? help.lesson()->speech(words) : "";
}

Unfinished Question::so_far(const Shared& shared) const {
  Unfinished tried{skill ? skill->item : compact_text(problem), shared.who.work().assignment, attempt - 1, support()};
  if (is_typing || gets_one_try) return tried;
  for (const Unfinished& earlier : unfinished_questions(shared, shared.who.pupil(seat))) {
    if (earlier.question != tried.question || earlier.assignment != tried.assignment) continue;
    tried.misses = std::max(tried.misses, earlier.misses);
    tried.support = std::max(tried.support, earlier.support);
  }
  return tried;
}

void Question::remember(Shared& shared) const {
  if (!is_typing) note_unfinished(shared, shared.who.pupil(seat), so_far(shared));
}

void Question::step_back(Shared& shared) {
  help.step_back();
  if (skill && skill->step > 0U) skill->step = skill->step.value_or(1) - 1;
  say(shared, skill ? skill->help_speech(shared.words) : help.step_text(shared.words));
  // At the first step the button is gone, so the box or the grid takes the focus.
  is_watching = (skill ? skill->step : help.step()) != 0U;
  if (!is_watching) entry.feedback.give("", Mood::neutral, shared.now);
}

void Question::show_me(Shared& shared) {
  if (is_typing || withholds_help) return;
  if (skill) {
    skill->show_next_step();
  } else {
    help.show_me(shared.now.active_milliseconds);
  }
  remember(shared);
  const Words& words = shared.words;
  is_watching = skill ? !skill->states_answer() : help.has_next_step();
  grid_has_news_ = is_watching && help.grid && help.grid->has_writing();
  if (is_watching) {
    // The child may go on alone from any step.
    if (help.grid && entry.typed.empty() && !help.states_answer()) focus = Focus::grid;
    entry.feedback.text.clear();
    say(shared, skill ? skill->help_speech(words) : help.step_text(words));
    return;
  }
  entry.typed.clear();
  focus = Focus::answer;
  holds_old_part_ = false;
  entry.feedback.give(prompt(words), Mood::neutral, shared.now);
  say_in_turn(shared,
              {help.hint_text(words), help.step_text(words),
               skill || help.lesson() ? lesson_speech(words) : answer_speech(words, help), entry.feedback.text});
}

void Question::write(std::string_view typed, Shared& shared) {
  if (!help.grid) return;
  focus = Focus::grid;
  if (typed.empty()) help.grid->erase();
  bool is_refused = false;
  while (!typed.empty() && !is_refused) {
    std::string character;
    append_code_point(character, take_code_point(typed));
    if (problem.form == Form::with_remainder && lower_case(character) == "r") {
      grid_has_news_ = help.grid->has_writing();
      holds_old_part_ = false;
      typed_remainder = typed;
      focus = Focus::remainder;
      return;
    }
    const TypedNumber digit = parse_typed_number(character);
    is_refused = digit.fault && digit.fault != NumberFault::empty;
    if (!digit.fault) help.grid->write(static_cast<int>(digit.value));
  }
  grid_has_news_ = help.grid->has_writing();
  holds_old_part_ = false;
  // What is left in the box would be checked in the grid's place.
  entry.typed.clear();
  if (is_refused) {
    entry.feedback.give(shared.words("Write one digit in each square."), Mood::neutral, shared.now);
  } else if (entry.feedback.mood != Mood::bad) {
    // The last problem's praise would seem to be for this working.
    entry.feedback.text.clear();
  }
}

void Question::give_verdict(const Answer& answer, bool was_guess, Shared& shared) {
  attempt = answer.attempt + 1;
  since = shared.now.active_milliseconds;
  const Words& words = shared.words;
  if (was_guess) {
    entry.feedback.give(words("Take your time"), Mood::neutral, shared.now);
  } else if (answer.is_right()) {
    entry.feedback.give(words("Very good!"), Mood::good, shared.now);
    praised = skill ? skill->solved_text(words, answer.skill) : (is_typing ? "" : fact_text(problem));
    praised_skill = skill;
    play(shared, Chime::right);
  } else {
    entry.feedback.give(words("No. Please try again."), Mood::bad, shared.now);
    play(shared, Chime::wrong);
  }
  is_just_finished_ = answer.is_right();
  if (skill) skill->note(answer);
  if (answer.is_right()) {
    if (!is_typing) forget_unfinished(shared, shared.who.pupil(seat), so_far(shared));
    return;
  }
  if (!is_typing && !skill) help.note_miss(answer, since);
  if (was_guess) help.show_lesson(since);
  if (!help.grid && focus == Focus::grid) focus = Focus::answer;
  if (help.states_answer()) {
    typed_remainder.clear();
    holds_old_part_ = false;
    focus = Focus::answer;
  } else if (diagnose(answer).has(Cause::remainder_wrong)) {
    // The hint asks for the remainder alone.
    entry.typed = std::to_string(answer.response);
    holds_old_part_ = true;
    focus = Focus::remainder;
  }
  remember(shared);
  say_in_turn(shared, {entry.feedback.text, help.hint_text(words), help.step_text(words),
                       skill || was_guess ? lesson_speech(words) : answer_speech(words, help),
                       states_answer() ? prompt(words) : speech(words)});
}

std::optional<Answer> Question::update(const Action& action, Shared& shared) {
  std::optional<Answer> answer;
  is_watching = false;
  match(
      action,
      [&](const entry::Edit& edit) {
        entry.typed = edit.text;
        holds_old_part_ = false;
        focus = Focus::answer;
      },
      [&](entry::Submit) { answer = check(shared); }, [&](Focus taken) { focus = taken; },
      [&](const EditRemainder& edit) {
        if (problem.form != Form::with_remainder) return;
        typed_remainder = edit.text;
        holds_old_part_ = false;
        focus = Focus::remainder;
      },
      [&](OpenGrid) {
        if (skill) return;
        help.open_grid();
        focus = Focus::grid;
      },
      [&](PointAt point) {
        if (!help.grid) return;
        help.grid->point_at(point.cell);
        focus = Focus::grid;
      },
      [&](const Write& writing) { write(writing.text, shared); },
      [&](WrittenMethod chosen) {
        choose_written_method(shared, chosen);
        help.set_method(chosen);
      },
      [&](Help::Count tap) { help.count(tap.counter, shared); }, [&](Help::StepBack) { step_back(shared); },
      [&](const SkillQuestion::Pick& picked) { answer = pick(picked, shared); }, [&](Help::ShowMe) { show_me(shared); },
      [&](ShownLesson::Replay) { help.replay_lesson(shared); });
  return answer;
}

std::string Question::text(const Words& words) const {
  // TRANSLATORS: Asks the child to copy a number, to measure their typing speed.
  if (is_typing) return words("Type {0}", problem.left);
  return skill ? skill->text(words) : question_text(words, problem);
}

std::string Question::prompt(const Words& words) const {
  if (skill) return skill->prompt(words);
  return problem.has_blank() ? words("Now type the missing number.") : words("Now type the answer.");
}

}  // namespace tallystick
