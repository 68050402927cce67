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

// The name in a link and among the device's settings, and its values in the order of DivisionLayout.
constexpr std::string_view division_setting = "division";
constexpr std::array<std::string_view, 2> division_values{"bracket", "right"};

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
  help = Help(problem);
  if (task.teaching) help.teach(*task.teaching, shared.now.active_milliseconds);
  if (in_columns && (!problem.has_blank() || is_worked_in_columns(problem))) help.grid.emplace(problem);
  clear();
  if (keeps_to_box) focus = Focus::answer;
  attempt = 1;
  since = shared.now.active_milliseconds;
  say_in_turn(shared, {entry.feedback.text, lesson_speech(shared.words), text(shared.words)});
}

void Question::clear() {
  entry.typed.clear();
  typed_remainder.clear();
  if (help.grid && help.grid->has_writing()) help.grid.emplace(problem);
  grid_has_news_ = false;
  focus = help.grid ? Focus::grid : Focus::answer;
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
    entry.feedback.text.clear();
    say(shared, help.step_text(words));
    return;
  }
  entry.typed.clear();
  focus = Focus::answer;
  entry.feedback.give(words("Now type the answer."), Mood::neutral, shared.now);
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
  const bool is_from_grid =
      entry.typed.empty() && help.grid &&
      (focus == Focus::grid || grid_has_news_ || (!typed_remainder.empty() && help.grid->has_writing()));
  std::optional<Working::Result> response = is_from_grid ? help.grid->result() : take_typed(shared);
  if (is_from_grid) {
    focus = Focus::grid;
    if (!response || !help.grid->has_writing()) {
      entry.feedback.give(shared.words("Fill in the squares of the answer first."), Mood::neutral, shared.now);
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
      .cells = help.grid && help.grid->has_writing() ? help.grid->rows() : std::vector<WrittenRow>()};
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
  if (entry.typed.empty() && typed_remainder.empty() && !grid_has_news_ && may_be_second_press) {
    // The box takes the focus again.
    ++entry.feedback.attention_count;
    return std::nullopt;
  }
  const auto response = take_response(shared);
  if (!response) return std::nullopt;
  grid_has_news_ = false;
  typed_remainder.clear();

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
    praised = is_typing ? std::to_string(problem.left) : fact_text(problem);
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
  remember(shared);
  say_in_turn(shared, {entry.feedback.text, help.hint_text(words), help.step_text(words),
                       was_guess ? lesson_speech(words) : answer_speech(words, help), text(words)});
}

std::optional<Answer> Question::update(const Action& action, Shared& shared) {
  std::optional<Answer> answer;
  is_watching = false;
  match(
      action,
      [&](const entry::Edit& edit) {
        entry.typed = edit.text;
        focus = Focus::answer;
      },
      [&](entry::Submit) { answer = check(shared); }, [&](Focus taken) { focus = taken; },
      [&](const EditRemainder& edit) {
        if (problem.form != Form::with_remainder) return;
        typed_remainder = edit.text;
        focus = Focus::remainder;
      },
      [&](OpenGrid) {
        if (!help.grid) help.grid.emplace(problem);
        focus = Focus::grid;
      },
      [&](PointAt point) {
        if (!help.grid) return;
        help.grid->point_at(point.cell);
        focus = Focus::grid;
      },
      [&](const Write& writing) { write(writing.text, shared); },
      [&](ChooseLayout chosen) {
        set_device_setting(shared.roster, division_setting, division_values[static_cast<std::size_t>(chosen.layout)]);
        if (!shared.link.get(division_setting)) return;
        shared.link.remove(division_setting);
        shared.show_link();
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

DivisionLayout division_layout(const Shared& shared) {
  for (const std::string& value : {lower_case(shared.link.get(division_setting).value_or("")),
                                   std::string(device_setting(shared.roster, division_setting))}) {
    if (value == division_values[0]) return DivisionLayout::bracket;
    if (value == division_values[1]) return DivisionLayout::divisor_on_right;
  }
  return shared.words.language() == "en" ? DivisionLayout::bracket : DivisionLayout::divisor_on_right;
}

std::string operation_name(const Words& words, Operation operation) {
  constexpr std::array names{translatable("Addition"), translatable("Subtraction"), translatable("Multiplication"),
                             translatable("Division")};
  return words(names[static_cast<std::size_t>(operation) - 1]);
}

}  // namespace tallystick
