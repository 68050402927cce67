#include "screens/parts/session/session.h"

#include <algorithm>
#include <utility>

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "ui/scenes/plants.h"

namespace tallystick {

std::vector<std::string> news_text(const Words& words, const GardenNews& news) {
  std::vector<std::string> sentences;
  const auto flowers = static_cast<int>(std::ranges::count(news.grown, Growth::flower, &Plant::growth));
  if (!news.grown.empty())
    sentences.push_back(
        words("You grew {0}!", growth_text(words, flowers, static_cast<int>(news.grown.size()) - flowers)));
  if (news.watered > 0)
    sentences.push_back(words.plural("You watered {0} plant.", "You watered {0} plants.", news.watered));
  for (const int step : news.finished_steps)
    sentences.push_back(words("{0} comes to live in your garden!", words(animal_of_bed(step).name)));
  return sentences;
}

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
  garden_before_ = garden_of(trainer.mastery(), shared);
  news = {};
  ask_next(shared);
}

void Session::ask_next(Shared& shared) {
  if (trainer.is_done()) {
    play(shared, Chime::fanfare);
    std::string grown;
    for (const std::string& sentence : news_text(shared.words, news)) grown += (grown.empty() ? "" : " ") + sentence;
    say_in_turn(shared, {question.entry.feedback.text, shared.words("Done for today"), grown});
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
  news = what_grew(garden_before_, garden_of(trainer.mastery(), shared));
  if (result.right) ask_next(shared);
  return std::move(result.answer);
}

}  // namespace tallystick
