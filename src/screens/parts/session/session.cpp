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
  return shown_place(current_path(shared), current_mastery(shared), limit);
}

TrainerPlan Session::plan_for(const Shared& shared, std::optional<int> limit) {
  TrainerPlan plan{.short_session = shared.has_setting(setting_key::short_session),
                   .limit = limit ? limit : fluency_limit(shared),
                   .utc_offset_minutes = shared.now.utc_offset_minutes};
  if (limit == 0 || plan.short_session) plan.limit.reset();
  return plan;
}

void Session::begin(TrainerPlan plan, Random random, Round& round, Shared& shared) {
  round.begin(shared);
  if (const auto left = read_compact_text(shared.who.question_left(shared))) plan.fact_left = as_fact(*left);
  // The guest's may be only those that have not been put aside.
  const bool is_one_run = shared.pupil == guest_id || round.goal;
  const std::vector<Batch> run = is_one_run ? shared.who.work_done(shared) : std::vector<Batch>();
  const BrokenSession broken =
      broken_session(shared.now.day(), is_one_run ? sittings_of(run) : shared.history.sittings(), plan.short_session);
  const bool has_goal = round.goal && !round.goal->reached();
  if (has_goal) plan.goal = round.goal->questions - round.goal->progress.finished;
  if (!round.goal) plan.done_already = broken.effort;

  // What grew before the break is news too.
  const bool goes_on = broken.first != nullptr && (has_goal || !round.goal);
  std::optional<Mastery> at_first;
  Mastery mastery(shared.history.sittings(), shared.now.unix_seconds,
                  [&](const Sitting& /*sitting*/, const Answer& answer, const Mastery& so_far) {
                    if (goes_on && !at_first && answer == *broken.first) at_first = so_far;
                  });
  const Mastery& before = at_first ? *at_first : mastery;
  plan.stars_already = mastery.reward().stars - before.reward().stars;
  first_place = plan.path ? std::optional(shown_place(*plan.path, before, plan.limit)) : std::nullopt;
  garden_before_ = garden_of(before, shared);
  news = what_grew(garden_before_, garden_of(mastery, shared));
  trainer = Trainer(std::move(plan), std::move(mastery), random);
  round.ask_next(trainer, shared);
  record_terms(shared);
  announce_end(round, shared);
}

void Session::record_terms(Shared& shared) const {
  Work work = shared.who.work();
  if (std::exchange(work.terms, trainer.terms().text()) != work.terms) shared.who.begin(std::move(work));
}

void Session::announce_end(const Round& round, Shared& shared) const {
  if (round.stage != Round::Stage::finished) return;
  play(shared, Chime::fanfare);
  std::string grown;
  for (const std::string& sentence : news_text(shared.words, news)) grown += (grown.empty() ? "" : " ") + sentence;
  say_in_turn(shared, {round.question.entry.feedback.text, shared.words("Done for today"), grown});
}

void Session::update(const Question::Action& action, Round& round, Shared& shared) {
  const int stars = trainer.mastery().reward().stars;
  if (!round.update(action, trainer, shared)) return;
  record_terms(shared);
  if (trainer.mastery().reward().stars > stars) star_earned_at = shared.now.active_milliseconds;
  news = what_grew(garden_before_, garden_of(trainer.mastery(), shared));
  announce_end(round, shared);
}

}  // namespace tallystick
