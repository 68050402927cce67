#include "screens/parts/session/session.h"

#include <algorithm>
#include <utility>

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/term/plan.h"
#include "core/typed_number.h"
#include "screens/parts/rank_view.h"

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

std::vector<News> news_of(const Shared& shared, const Session& session) {
  const Words& words = shared.words;
  const World& world = *shared.world;
  const GardenNews& grew = session.news;
  const Journey& journey = session.journey;
  std::vector<News> news;
  if (session.days_this_week == planned_days(shared))
    news.push_back({Art::party_popper, words("You finished your week!")});
  for (const int step : grew.finished_steps) {
    const Keeper& keeper = world.keeper_of(step);
    news.push_back({keeper.art, words(world.keeper_comes, words(keeper.name))});
  }
  const PathPlace& place = session.trainer.place();
  if (const auto& first = session.first_place; first && !first->is_trial && !place.is_trial && place.step > first->step)
    news.push_back({Art::old_key, words("New facts unlocked: {0}", world.bed_name(words, place.step))});
  if (journey.has_beaten_best_run) {
    news.push_back({Art::trophy, words("{0} in a row. Your best ever!", journey.longest_run)});
  } else if (journey.longest_run >= shortest_run) {
    news.push_back({Art::fire, words("{0} in a row!", journey.longest_run)});
  }
  if (journey.comebacks > 0)
    news.push_back({Art::flexed_biceps,
                    words.plural("You beat {0} tricky fact.", "You beat {0} tricky facts.", journey.comebacks)});
  if (session.trees_grown > 0) news.push_back({world.tree, world.trees_grown(words, session.trees_grown)});
  if (grew.watered > 0) news.push_back({world.water, world.watered(words, grew.watered)});
  const auto flowers = static_cast<int>(std::ranges::count(grew.grown, Growth::flower, &Plant::growth));
  if (!grew.grown.empty())
    news.push_back({world.art, words(world.grown, world.growth_text(words, flowers,
                                                                    static_cast<int>(grew.grown.size()) - flowers))});
  return news;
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
    const Rank rank = skills_rank(skills->standings.all());
    skill_rank = {rank, rank.tier};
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

void Session::look_back(const Shared& shared) {
  days_this_week = days_this_week_of(shared);
  if (began_ != 0) return;
  journey = journey_of(shared, fluency_limit(shared));
  if (!is_done_today(shared)) return;
  const Rank rank = speed_rank(current_mastery(shared), fluency_limit(shared));
  speed = {rank, rank.tier};
}

std::vector<Rank> Session::new_ranks() const {
  std::vector<Rank> ranks;
  for (const std::optional<RankClimb>& climb : {speed, skill_rank}) {
    if (climb && climb->now.tier > climb->first_tier) ranks.push_back(climb->now);
  }
  return ranks;
}

float Session::progress(const Round& round) const {
  const std::optional<Goal>& goal = round.goal;
  return goal && trainer.plan().goal ? static_cast<float>(goal->progress.finished) / static_cast<float>(goal->questions)
                                     : trainer.progress();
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
  skill_rank.reset();
  trees_grown = 0;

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
  const Rank rank = speed_rank(before, fluency_limit(shared));
  speed = {rank, rank.tier};
  trainer = Trainer(std::move(plan), std::move(mastery), random);
  journey = journey_of(shared, trainer.plan().limit, progress(round));
  round.ask_next(trainer, shared);
  turn_to_skills(round, shared);
  record_terms(shared);
  if (round.stage == Round::Stage::finished) finish(shared);
}

void Session::record_terms(Shared& shared) const {
  Work work = shared.who.work();
  if (std::exchange(work.terms, trainer.terms().text()) != work.terms) shared.who.begin(std::move(work));
}

void Session::finish(Shared& shared) {
  if (speed) speed->now = speed_rank(current_mastery(shared), fluency_limit(shared));
  if (skill_rank) skill_rank->now = skills_rank(skills->standings.all());
  days_this_week = days_this_week_of(shared);
  play(shared, Chime::fanfare);
  std::string told;
  for (const Rank& rank : new_ranks())
    add_spoken_line(told, shared.words("New rank: {0}!", shared.words(tier_of(rank.ladder, rank.tier).name)));
  for (const News& one : news_of(shared, *this)) add_spoken_line(told, one.sentence);
  say_in_turn(shared, {shared.words("Very good!"), shared.words("Done for today"), told});
}

void Session::update(const Question::Action& action, Round& round, Shared& shared) {
  const int stars = trainer.mastery().reward().stars;
  const bool was_typing = round.question.is_typing;
  const std::optional<Answer> answer = trainer.awaits_skills() ? std::nullopt : round.update(action, trainer, shared);
  if (!answer) return;
  if (!was_typing) journey.add(*answer, progress(round));
  turn_to_skills(round, shared);
  // Not those that placement has passed unasked.
  const auto has_grown = [&](const SkillStanding& tree) {
    return tree.passed_at >= began_ && tree.last_asked >= began_;
  };
  if (skills) trees_grown = static_cast<int>(std::ranges::count_if(skills->standings.all(), has_grown));
  record_terms(shared);
  if (trainer.mastery().reward().stars > stars) star_earned_at = shared.now.active_milliseconds;
  news = what_grew(garden_before_, garden_of(trainer.mastery(), shared));
  if (round.stage == Round::Stage::finished) return finish(shared);
  if (journey.is_remark_new() && journey.remark.value_or(Remark()).kind == Remark::Kind::arrival)
    play(shared, Chime::fanfare);
}

}  // namespace tallystick
