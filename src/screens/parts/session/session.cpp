#include "screens/parts/session/session.h"

#include <utility>

#include "app/tutor_settings.h"
#include "app/voice.h"

namespace tallystick {

PathPlace current_place(const Shared& shared, FluencyLimit limit) {
  return find_place(current_path(shared), current_mastery(shared), limit);
}

TrainerPlan Session::plan_for(const Shared& shared, std::optional<int> limit) {
  TrainerPlan plan{.short_session = shared.has_setting(setting_key::short_session),
                   .limit = limit ? limit : fluency_limit(shared),
                   .utc_offset_minutes = shared.now.utc_offset_minutes};
  if (limit == 0 || plan.short_session) plan.limit.reset();
  return plan;
}

void Session::begin(TrainerPlan plan, Random random, Shared& shared) {
  if (const auto left = shared.who.question_left(shared)) plan.fact_left = as_fact(*left);
  const bool on_path = plan.path.has_value();
  trainer = Trainer(std::move(plan), current_mastery(shared), random, shared.now.unix_seconds);
  first_place = on_path ? std::optional(trainer.place()) : std::nullopt;
  ask_next(shared);
}

void Session::ask_next(Shared& shared) {
  if (trainer.is_done()) {
    play(shared, Chime::fanfare);
    say(shared, question.entry.feedback.text + " " + shared.words("Done for today"));
  } else if (const auto number = trainer.number_to_type()) {
    question.ask_to_type(*number, shared);
  } else {
    question.ask(Teaching{lesson_for(trainer.fact(), trainer.mastery(), shared.now.unix_seconds), trainer.support()},
                 shared);
  }
}

std::optional<Answer> Session::update(const Question::Action& action, Shared& shared) {
  const std::optional<Answer> answer = trainer.is_done() ? std::nullopt : question.update(action, shared);
  if (!answer) return std::nullopt;
  const int stars = trainer.mastery().reward().stars;
  trainer.count_earlier_misses(answer->attempt - 1);
  Trainer::Result result = trainer.respond(answer->response, answer->milliseconds, answer->when, answer->support);
  if (result.typing) shared.who.record(*result.typing, shared);
  if (result.answer) shared.who.record(*result.answer, shared);
  if (trainer.mastery().reward().stars > stars) star_earned_at = shared.now.active_milliseconds;
  if (result.right) ask_next(shared);
  return std::move(result.answer);
}

}  // namespace tallystick
