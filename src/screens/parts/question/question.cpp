#include "screens/parts/question/question.h"

#include <algorithm>
#include <array>

#include "app/voice.h"
#include "core/match.h"
#include "screens/parts/question/forms.h"

namespace tallystick {
namespace {

constexpr double longest_try_milliseconds = 3'600'000;

}  // namespace

void Question::ask(const Problem& next, Shared& shared) {
  is_typing = false;
  put_up(Help(next), shared);
}

void Question::ask(const Teaching& teaching, Shared& shared) {
  is_typing = false;
  Help fresh(teaching.lesson.fact.problem());
  fresh.teach(teaching, shared.now.active_milliseconds);
  put_up(fresh, shared);
}

void Question::ask_to_type(int number, Shared& shared) {
  is_typing = true;
  put_up(Help({Operation::add, number, 0}), shared);
}

void Question::put_up(const Help& fresh, Shared& shared) {
  const bool just_praised =
      entry.feedback.mood == Mood::good && entry.feedback.given_at == shared.now.active_milliseconds;
  if (!just_praised) entry.feedback.give("", Mood::neutral, shared.now);
  entry.typed.clear();
  problem = fresh.problem();
  help = fresh;
  attempt = 1;
  since = shared.now.active_milliseconds;
  say_in_turn(shared, {entry.feedback.text, lesson_speech(shared.words), text(shared.words)});
}

std::string Question::lesson_speech(const Words& words) const {
  return help.lesson() ? help.lesson()->speech(words) : "";
}

Unfinished Question::so_far(const Shared& shared) const {
  Unfinished tried{problem, shared.who.work().assignment, attempt - 1, help.support()};
  if (is_typing) return tried;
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

void Question::show_step(Help::ShowStep request, Shared& shared) {
  const bool had_step = help.step().has_value();
  help.show(request);
  remember(shared);
  const bool is_last = request.step + 1 >= help.work().steps.size();
  say_in_turn(shared, {help.step_text(shared.words), is_last ? help.answer_text() : ""});
  // The button that led to either end is gone, so the box takes the focus.
  const bool went_back_to_first = request.step == 0 && had_step;
  if (went_back_to_first || is_last)
    entry.feedback.give(is_last ? shared.words("Now type the answer.") : "", Mood::neutral, shared.now);
}

void Question::show_me(Shared& shared) {
  if (is_typing) return;
  help.show_me(shared.now.active_milliseconds);
  remember(shared);
  const Words& words = shared.words;
  if (help.step() && *help.step() + 1 < help.work().steps.size()) {
    // The focus stays on the button, for the next step.
    entry.feedback.text.clear();
    say(shared, help.step_text(words));
    return;
  }
  entry.typed.clear();
  entry.feedback.give(words("Now type the answer."), Mood::neutral, shared.now);
  say_in_turn(shared,
              {help.step_text(words), help.lesson() ? lesson_speech(words) : help.answer_text(), entry.feedback.text});
}

std::optional<Answer> Question::check(Shared& shared) {
  if (entry.typed.empty() && entry.feedback.is_verdict()) {
    // The box takes the focus again.
    ++entry.feedback.cue;
    return std::nullopt;
  }
  const auto response = entry.take(shared);
  if (!response) return std::nullopt;

  const Unfinished tried = so_far(shared);
  const bool is_timed = !help.has_card() && tried.support <= Support::picture;
  const double taken = std::clamp(shared.now.active_milliseconds - since, 1.0, longest_try_milliseconds);
  const Answer answer{
      problem,      *response, tried.misses + 1, is_timed ? static_cast<int>(taken) : 0, shared.now.unix_seconds,
      tried.support};
  attempt = answer.attempt + 1;
  since = shared.now.active_milliseconds;
  const Words& words = shared.words;
  if (answer.is_right()) {
    entry.feedback.give(words("Very good!"), Mood::good, shared.now);
    play(shared, Chime::right);
    if (!is_typing) forget_unfinished(shared, shared.who.pupil(seat), tried);
  } else {
    entry.feedback.give(words("No. Please try again."), Mood::bad, shared.now);
    play(shared, Chime::wrong);
    if (!is_typing) help.note_miss(answer, since);
    remember(shared);
    say_in_turn(shared,
                {entry.feedback.text, help.hint_text(words), help.step_text(words), help.answer_text(), text(words)});
  }
  return answer;
}

std::optional<Answer> Question::update(const Action& action, Shared& shared) {
  std::optional<Answer> answer;
  match(
      action, [&](const entry::Edit& edit) { entry.typed = edit.text; }, [&](entry::Submit) { answer = check(shared); },
      [&](Help::ShowStep request) { show_step(request, shared); }, [&](Help::ShowMe) { show_me(shared); },
      [&](ShownLesson::Replay) { help.replay_lesson(shared); });
  return answer;
}

std::string Question::text(const Words& words) const {
  // TRANSLATORS: Asks the child to copy a number, to measure their typing speed.
  if (is_typing) return words("Type {0}", problem.left);
  return question_text(words, problem);
}

std::string operation_name(const Words& words, Operation operation) {
  constexpr std::array names{translatable("Addition"), translatable("Subtraction"), translatable("Multiplication"),
                             translatable("Division")};
  return words(names[static_cast<std::size_t>(operation) - 1]);
}

}  // namespace tallystick
