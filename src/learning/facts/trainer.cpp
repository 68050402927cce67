#include "learning/facts/trainer.h"

#include <algorithm>
#include <utility>

#include "learning/timeline.h"

namespace tallystick {
namespace {

constexpr int first_typing_items = 3;
// A child whose device forgets them is placed every day, and must still get to practise.
constexpr int most_trials = 8;
// Where no fact needs practice, skills begin after so many questions.
constexpr int least_facts = 8;

// Those of the facts are all plain.
bool is_of_skills_part(const Answer& answer) { return answer.problem.form != Form::plain || !as_fact(answer.problem); }

std::vector<Fact> planned_facts(const TrainerPlan& plan) {
  if (plan.step) return {step_facts(*plan.step).begin(), step_facts(*plan.step).end()};
  if (!plan.path) return chosen_facts(plan.facts);
  std::vector<Fact> facts;
  const Path& path = *plan.path;
  for (int step = path.is_own ? path.first : 1; step <= (path.stops ? path.last : path_length); ++step) {
    for (const Fact& fact : step_facts(step)) facts.push_back(fact);
  }
  return facts;
}

int typing_items_wanted(const Mastery& mastery) {
  if (mastery.typing_items() < first_typing_items) return first_typing_items - mastery.typing_items();
  // A slow typist is measured again each session, so that the allowance shrinks as they speed up.
  return mastery.typing_allowance_milliseconds(0) > 0 ? 1 : 0;
}

float share(int part, int whole) { return part >= whole ? 1 : static_cast<float>(part) / static_cast<float>(whole); }

// In the order that they were done.
template <class Take>
void each_item_on(std::int64_t day, Sittings sittings, Take take) {
  for (const Sitting* sitting : sittings) {
    if (sitting->activity != Activity::trainer) continue;
    const auto is_then = [&](std::int64_t when) { return day_number(when, sitting->utc_offset_minutes) == day; };
    const bool is_review = SessionTerms::read(sitting->terms).is_review;
    for (const Typing& typing : sitting->typing) {
      if (is_then(sitting->started)) take(typing, is_review);
    }
    for (const Answer& answer : sitting->answers) {
      if (is_then(answer.when)) take(answer, is_review);
    }
  }
}

}  // namespace

float Effort::share_of_session(bool short_session) const {
  if (short_session || is_review) return share(questions - guessed_, short_session_questions);
  return std::max(share(questions - guessed_, most_session_questions), share(milliseconds, session_milliseconds));
}

void Effort::add(const Answer& answer) {
  guesses_.add(answer);
  has_begun_skills = is_of_skills_part(answer);
  const int most = has_begun_skills ? most_milliseconds_a_skill : most_milliseconds_a_fact;
  milliseconds_on_question_ = std::min(milliseconds_on_question_ + answer.milliseconds, most);
  if (!answer.is_right()) return;
  ++questions;
  if (is_right_first_time(answer)) ++right_first_time;
  const int taken = std::exchange(milliseconds_on_question_, 0);
  if (guesses_.is_guessing()) {
    ++guessed_;
  } else {
    milliseconds = std::min(milliseconds + taken, session_milliseconds);
  }
}

void Effort::add(const Typing& typing) {
  milliseconds = std::min(milliseconds + std::min(typing.milliseconds, most_milliseconds_a_fact), session_milliseconds);
}

Effort effort_on(std::int64_t day, std::span<const Sitting* const> sittings) {
  Effort effort;
  each_item_on(day, sittings, [&](const auto& item, bool is_review) {
    // More practice does not undo a day that was done.
    if (!effort.is_review || effort.share_of_session(false) < 1) effort.is_review = is_review;
    effort.add(item);
  });
  return effort;
}

BrokenSession broken_session(std::int64_t day, Sittings sittings, bool short_session) {
  BrokenSession session;
  each_item_on(day, sittings, [&]<class Item>(const Item& item, bool is_review) {
    session.effort.is_review = is_review;
    if constexpr (std::is_same_v<Item, Answer>) {
      if (session.first == nullptr) session.first = &item;
      if (item.attempt == 1 && !is_right_first_time(item) && !is_of_skills_part(item))
        session.missed.push_back(as_fact(item.problem).value_or(Fact()));
    }
    session.effort.add(item);
    if (session.effort.share_of_session(short_session) >= 1) session = {};
  });
  return session;
}

Trainer::Trainer(TrainerPlan plan, Mastery mastery, Random random)
    : plan_(std::move(plan)),
      mastery_(std::move(mastery)),
      random_(random),
      facts_(planned_facts(plan_)),
      scheduler_(facts_, plan_.short_session ? std::nullopt : plan_.limit),
      typing_items_left_(typing_items_wanted(mastery_)),
      stars_at_start_(mastery_.reward().stars - plan_.stars_already),
      effort_(plan_.done_already) {
  if (plan_.short_session) plan_.limit.reset();
  if (!plan_.path || plan_.goal) plan_.skills.percent = 0;
  effort_.has_begun_skills &= plan_.skills.is_on();
  if (effort_.questions > 0 || effort_.has_begun_skills) typing_items_left_ = 0;
  for (const Fact& fact : plan_.missed_already) met(fact).missed = true;
  if (plan_.path) place_ = find_place(*plan_.path, mastery_, plan_.limit);
}

float Trainer::progress() const {
  return plan_.goal ? share(effort_.questions, *plan_.goal) : effort_.share_of_session(plan_.short_session);
}

SessionTerms Trainer::terms() const {
  if (!plan_.path || place_.is_trial) return {};
  return {place_.step, effort_.is_review};
}

void Trainer::note(const Answer& answer) {
  if (number_to_type_) {
    if (!answer.is_right()) return;
    mastery_.add(as_typing(answer));
    effort_.add(as_typing(answer));
    --typing_items_left_;
  } else {
    if (skills_) {
      skills_->note(answer);
    } else if (answer.attempt == 1) {
      if (!plan_.fact_left) scheduler_.note(answer, mastery_);
      met(fact_).missed |= !is_right_first_time(answer);
    }
    mastery_.add(answer, plan_.utc_offset_minutes);
    effort_.add(answer);
    if (answer.is_right()) plan_.fact_left.reset();
  }
}

void Trainer::give_skills(std::shared_ptr<Source> skills) {
  skills_ = std::move(skills);
  if (skills_) return;
  plan_.skills.percent = 0;
  effort_.has_begun_skills = false;
}

std::optional<Task> Trainer::next(std::int64_t now) {
  if (facts_.empty() || progress() >= 1) return std::nullopt;
  if (skills_) return skills_->next(now);
  std::optional<Task> task = effort_.has_begun_skills ? std::nullopt : next_fact(now);
  effort_.has_begun_skills = !task;
  if (task) task->keys = "";
  return task;
}

// Nothing where it is the turn of the skills.
std::optional<Task> Trainer::next_fact(std::int64_t now) {
  number_to_type_ = typing_items_left_ > 0 ? std::optional(draw_number_to_type()) : std::nullopt;
  if (number_to_type_) return Task{.problem = {Operation::add, *number_to_type_, 0}, .is_typing = true};
  if (plan_.path) place_ = find_place(*plan_.path, mastery_, plan_.limit);
  if (place_.is_trial && trials_++ >= most_trials) place_.skip_trial();
  const bool has_skills = plan_.path && plan_.skills.is_on();
  if (has_skills) {
    const float share = plan_.skills.share(*plan_.path, place_, mastery_, now);
    // A skill's question takes longer, and a short session counts only questions.
    if (progress() >= 1 - (plan_.short_session && !plan_.skills.percent ? std::min(share, 0.4F) : share) - 0.001F)
      return std::nullopt;
  }
  const Scheduler::Choice choice = plan_.fact_left
                                       ? Scheduler::Choice{*plan_.fact_left}
                                       : scheduler_.next({mastery_, plan_.path ? &place_ : nullptr, now, random_});
  if (has_skills && choice.is_spare && !plan_.skills.percent && effort_.questions >= least_facts) return std::nullopt;
  fact_ = choice.fact;
  // It stays one after a slip, or the bar would run back.
  effort_.is_review |= plan_.path && choice.is_spare && !has_skills;
  return Task{.problem = fact_.problem(), .teaching = Teaching{lesson_for(fact_, mastery_, now), choice.support}};
}

// The larger of a few of the pupil's own answers, since most of those that are hard to recall are large.
int Trainer::draw_number_to_type() {
  const std::span<const Fact> facts = plan_.path ? step_facts(place_.step) : facts_;
  std::optional<int> number;
  for (int draw = 0; draw < 3 || (!number && draw < 50); ++draw) {
    const auto answer = static_cast<int>(facts[random_.index(facts.size())].problem().answer());
    if (answer != number_to_type_) number = std::max(number.value_or(0), answer);
  }
  return number.value_or(number_to_type_.value_or(0));
}

Trainer::Met& Trainer::met(const Fact& fact) {
  const auto found = std::ranges::find(met_, fact, &Met::fact);
  return found != met_.end() ? *found : met_.emplace_back(Met{fact});
}

SessionSummary Trainer::summary() const {
  SessionSummary summary{effort_.questions, effort_.right_first_time, mastery_.reward().stars - stars_at_start_};
  for (const Met& entry : met_) {
    // A miss in placement may be far above the child.
    const bool is_reached = !plan_.path || step_of(entry.fact) <= place_.step;
    if (!is_secure(mastery_.state(entry.fact, plan_.limit)) && entry.missed && is_reached)
      summary.to_work_on.push_back(entry.fact);
  }
  return summary;
}

}  // namespace tallystick
