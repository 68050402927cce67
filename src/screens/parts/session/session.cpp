#include "screens/parts/session/session.h"

#include <algorithm>
#include <utility>

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/term/plan.h"
#include "core/typed_number.h"
#include "ui/scenes/plants.h"

namespace tallystick {

namespace {

void stop_waiting(Shared& shared) {
  if (!Session::is_resuming(shared)) return;
  shared.link.remove(resume_parameter);
  shared.show_link();
  shared.timer = {};
}

}  // namespace

SkillPlan current_skill_plan(const Shared& shared) {
  return shared.link.get("skills") == "0" ? SkillPlan{.percent = 0} : skill_plan_of(shared.roster, shared.pupil);
}

std::vector<std::string> news_text(const Words& words, const Session& session) {
  const GardenNews& news = session.news;
  std::vector<std::string> sentences;
  if (session.trees_grown.size() == 1) {
    sentences.push_back(words("Your tree grew: {0}.", words(session.trees_grown[0].skill->name)));
  } else if (!session.trees_grown.empty()) {
    sentences.push_back(words.plural("{0} tree grew!", "{0} trees grew!", std::ssize(session.trees_grown)));
  }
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
  TrainerPlan plan{.skills = current_skill_plan(shared),
                   .short_session = shared.has_setting(setting_key::short_session),
                   .limit = limit ? limit : fluency_limit(shared),
                   .utc_offset_minutes = shared.now.utc_offset_minutes};
  if (limit == 0 || plan.short_session) plan.limit.reset();
  return plan;
}

void Session::prepare(Shared& shared) {
  if (current_skill_plan(shared).is_on()) send_for_skills(shared);
}

bool Session::is_resuming(const Shared& shared) { return shared.link.get(resume_parameter).has_value(); }

void Session::turn_to_skills(Round& round, Shared& shared) {
  if (!trainer.awaits_skills()) return;
  const TrainerPlan& plan = trainer.plan();
  const Path path = plan.path.value_or(Path());
  const PathPlace& place = trainer.place();
  skills = make_skill_strand({plan.skills.level_at(path, place), plan.skills.by_year, path.stops,
                              std::max(place.step, place.beside.value_or(0)), plan.skills.pinned},
                             shared);
  if (skills) {
    trainer.give_skills(skills);
    return round.ask_next(trainer, shared);
  }
  // If it is any longer, the session goes on with facts.
  constexpr int patience_milliseconds = 8000;
  round.stage = Round::Stage::asking;
  shared.timer = {shared.now.active_milliseconds, patience_milliseconds};
  shared.link.set(resume_parameter, std::to_string(shared.who.sitting_began(shared)));
  shared.show_link();
  send_for_skills(shared);
}

void Session::receive(const Event& event, Round& round, Shared& shared) {
  if (!trainer.awaits_skills()) return;
  if (std::holds_alternative<event::PupilChanged>(event) || std::holds_alternative<event::DayChanged>(event))
    stop_waiting(shared);
  if (!std::holds_alternative<event::WholeUnavailable>(event) && !std::holds_alternative<event::TimeUp>(event)) return;
  stop_waiting(shared);
  trainer.give_skills(nullptr);
  round.ask_next(trainer, shared);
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
  if (!round.goal) plan.missed_already = broken.missed;
  if (const auto began = shared.link.get(resume_parameter)) {
    plan.done_already.has_begun_skills = true;
    shared.who.take_up_sitting(parse_typed_number(*began).value, shared);
  }
  stop_waiting(shared);
  began_ = broken.first != nullptr ? broken.first->when : shared.now.unix_seconds;
  skills.reset();
  trees_grown.clear();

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
  turn_to_skills(round, shared);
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
  for (const std::string& sentence : news_text(shared.words, *this)) grown += (grown.empty() ? "" : " ") + sentence;
  say_in_turn(shared, {round.question.entry.feedback.text, shared.words("Done for today"), grown});
}

void Session::update(const Question::Action& action, Round& round, Shared& shared) {
  const int stars = trainer.mastery().reward().stars;
  if (trainer.awaits_skills() || !round.update(action, trainer, shared)) return;
  turn_to_skills(round, shared);
  trees_grown.clear();
  for (const SkillStanding& tree : skills ? std::span(skills->standings.all()) : std::span<const SkillStanding>()) {
    // Not those that placement has passed unasked.
    if (tree.passed_at >= began_ && tree.last_asked >= began_) trees_grown.push_back(tree);
  }
  record_terms(shared);
  if (trainer.mastery().reward().stars > stars) star_earned_at = shared.now.active_milliseconds;
  news = what_grew(garden_before_, garden_of(trainer.mastery(), shared));
  announce_end(round, shared);
}

}  // namespace tallystick
