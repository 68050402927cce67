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
  const bool keeps_to_box = just_praised && help.grid && focus != Focus::grid && help.support() == Support::none;
  problem = task.problem;
  is_typing = task.is_typing;
  seat = task.seat.value_or(0);
  help = Help(problem, written_method(shared));
  if (task.teaching) help.teach(*task.teaching, shared.now.active_milliseconds);
  set_in_columns(in_columns);
  clear();
  if (keeps_to_box) focus = Focus::answer;
  attempt = 1;
  since = shared.now.active_milliseconds;
  say_in_turn(shared, {entry.feedback.text, lesson_speech(shared.words), text(shared.words)});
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
  if (in_columns && (!problem.has_blank() || is_worked_in_columns(problem))) help.open_grid();
  if (!in_columns && help.grid && !help.grid->has_writing() && !help.step()) help.grid.reset();
  if (help.grid.has_value() != was_open)
    focus = help.grid && entry.typed.empty() && !help.states_answer() ? Focus::grid : Focus::answer;
}

std::string Question::lesson_speech(const Words& words) const {
  return help.lesson() ? help.lesson()->speech(words) : "";
}

Unfinished Question::so_far(const Shared& shared) const {
  Unfinished tried{problem, shared.who.work().assignment, attempt - 1, help.support()};
  if (is_typing || gets_one_try) return tried;
  for (const Unfinished& earlier : unfinished_questions(shared, shared.who.pupil(seat))) {
    if (earlier.problem != problem || earlier.assignment != tried.assignment) continue;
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
  say(shared, help.step_text(shared.words));
  // At the first step the button is gone, so the box or the grid takes the focus.
  is_watching = help.step() != 0U;
  if (!is_watching) entry.feedback.give("", Mood::neutral, shared.now);
}

void Question::show_me(Shared& shared) {
  if (is_typing || withholds_help) return;
  help.show_me(shared.now.active_milliseconds);
  remember(shared);
  const Words& words = shared.words;
  is_watching = help.has_next_step();
  grid_has_news_ = is_watching && help.grid && help.grid->has_writing();
  if (is_watching) {
    // The child may go on alone from any step.
    if (entry.typed.empty() && !help.states_answer()) focus = Focus::grid;
    entry.feedback.text.clear();
    say(shared, help.step_text(words));
    return;
  }
  entry.typed.clear();
  focus = Focus::answer;
  holds_old_part_ = false;
  entry.feedback.give(prompt(words), Mood::neutral, shared.now);
  say_in_turn(shared, {help.hint_text(words), help.step_text(words),
                       help.lesson() ? lesson_speech(words) : answer_speech(words, help), entry.feedback.text});
}

void Question::write(std::string_view typed, Shared& shared) {
  if (!help.grid) return;
  focus = Focus::grid;
  if (typed.empty()) help.grid->erase();
  bool is_refused = false;
  while (!typed.empty() && !is_refused) {
    std::string character;
    append_code_point(character, take_code_point(typed));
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

std::optional<Working::Result> Question::take_typed(Shared& shared) {
  if (problem.form == Form::with_remainder) {
    const QuotientText parts = split_at_remainder(entry.typed);
    if (!parts.remainder.empty()) typed_remainder = parts.remainder;
    entry.typed = std::string(parts.quotient);
  }
  focus = Focus::answer;
  const auto number = entry.take(shared);
  return number ? std::optional(Working::Result{*number}) : std::nullopt;
}

std::optional<Working::Result> Question::take_response(Shared& shared) {
  // All of `3 r 2` may be typed in either box.
  if (!split_at_remainder(typed_remainder).remainder.empty()) entry.typed = std::exchange(typed_remainder, {});
  const bool is_from_grid =
      entry.typed.empty() && help.grid &&
      (focus == Focus::grid || grid_has_news_ || (!typed_remainder.empty() && help.grid->has_writing()));
  std::optional<Working::Result> response = is_from_grid ? help.grid->finish() : take_typed(shared);
  if (is_from_grid) {
    const bool was_shown = response && response->number == problem.answer() && !help.grid->has_writing();
    focus = was_shown ? Focus::answer : Focus::grid;
    if (!response || !help.grid->has_writing()) {
      entry.feedback.give(was_shown ? prompt(shared.words) : shared.words("Fill in the squares of the answer first."),
                          Mood::neutral, shared.now);
      say(shared, entry.feedback.text);
      return std::nullopt;
    }
  }
  if (!response || trim(typed_remainder).empty()) return response;

  NumberEntry second{std::exchange(typed_remainder, {}), entry.feedback};
  if (const auto remainder = second.take(shared)) {
    // No remainder is as large as this, so one that is cut down to it stays wrong.
    response->remainder = static_cast<int>(std::min<std::int64_t>(*remainder, largest_operand));
    return response;
  }
  entry = {is_from_grid ? "" : std::to_string(response->number), second.feedback};
  focus = Focus::remainder;
  return std::nullopt;
}

Answer Question::answer_of(const Working::Result& response, const Shared& shared) const {
  const Unfinished tried = so_far(shared);
  const Timer clock = gets_one_try ? shared.timer : Timer{since};
  const double taken = shared.now.active_milliseconds - clock.started;
  return {
      .problem = problem,
      .response = response.number,
      .attempt = tried.misses + 1,
      .milliseconds = static_cast<int>(std::clamp<double>(taken, 1, clock.length.value_or(longest_try_milliseconds))),
      .when = shared.now.unix_seconds,
      .support = tried.support,
      .remainder = response.remainder,
      .cells = help.grid && help.grid->has_writing() && has_working(problem) ? help.grid->rows()
                                                                             : std::vector<WrittenRow>()};
}

Answer Question::give_up(bool timed_out, const Shared& shared) const {
  const TypedNumber typed = parse_typed_number(timed_out ? entry.typed : "");
  Answer answer = answer_of({typed.fault ? 0 : typed.value}, shared);
  answer.timed_out = timed_out;
  answer.blank = typed.fault.has_value();
  return answer;
}

std::optional<Answer> Question::check(Shared& shared) {
  const bool may_be_second_press =
      gets_one_try ? shared.now.active_milliseconds - shared.timer.started < double_press_milliseconds
                   : entry.feedback.is_verdict();
  // An empty `Remainder` beside a quotient that was kept may be meant as 0.
  const bool may_mean_zero = focus == Focus::remainder && problem.remainder() == 0 &&
                             shared.now.active_milliseconds - since > double_press_milliseconds;
  const bool is_empty = entry.typed.empty() && typed_remainder.empty() && !grid_has_news_;
  if ((is_empty || (holds_old_part_ && !may_mean_zero)) && may_be_second_press) {
    // The box takes the focus again.
    ++entry.feedback.attention_count;
    return std::nullopt;
  }
  if (is_empty && help.states_answer()) {
    focus = Focus::answer;
    entry.feedback.give(prompt(shared.words), Mood::neutral, shared.now);
    say(shared, entry.feedback.text);
    return std::nullopt;
  }
  const std::string beside_grid = entry.typed.empty() ? typed_remainder : "";
  const auto response = take_response(shared);
  if (!response) return std::nullopt;
  grid_has_news_ = false;
  // A slip elsewhere on the grid does not cost a right remainder.
  typed_remainder = focus == Focus::grid && response->remainder == problem.remainder() ? beside_grid : "";
  holds_old_part_ = !typed_remainder.empty();
  return answer_of(*response, shared);
}

void Question::give_verdict(const Answer& answer, bool was_guess, Shared& shared) {
  attempt = answer.attempt + 1;
  since = shared.now.active_milliseconds;
  const Words& words = shared.words;
  if (was_guess) {
    entry.feedback.give(words("Take your time"), Mood::neutral, shared.now);
  } else if (answer.is_right()) {
    entry.feedback.give(words("Very good!"), Mood::good, shared.now);
    praised = is_typing ? "" : fact_text(problem);
    play(shared, Chime::right);
  } else {
    entry.feedback.give(words("No. Please try again."), Mood::bad, shared.now);
    play(shared, Chime::wrong);
  }
  is_just_finished_ = answer.is_right();
  if (answer.is_right()) {
    if (!is_typing) forget_unfinished(shared, shared.who.pupil(seat), so_far(shared));
    return;
  }
  if (!is_typing) help.note_miss(answer, since);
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
                       was_guess ? lesson_speech(words) : answer_speech(words, help),
                       help.states_answer() ? prompt(words) : text(words)});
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
      [&](Help::ShowMe) { show_me(shared); }, [&](ShownLesson::Replay) { help.replay_lesson(shared); });
  return answer;
}

std::string Question::text(const Words& words) const {
  // TRANSLATORS: Asks the child to copy a number, to measure their typing speed.
  if (is_typing) return words("Type {0}", problem.left);
  return question_text(words, problem);
}

std::string Question::prompt(const Words& words) const {
  return problem.has_blank() ? words("Now type the missing number.") : words("Now type the answer.");
}

std::string operation_name(const Words& words, Operation operation) {
  constexpr std::array names{translatable("Addition"), translatable("Subtraction"), translatable("Multiplication"),
                             translatable("Division")};
  return words(names[static_cast<std::size_t>(operation) - 1]);
}

}  // namespace tallystick
