#include "learning/facts/trainer.h"

#include <algorithm>
#include <utility>

#include "learning/timeline.h"

namespace tallystick {
namespace {

constexpr int first_typing_items = 3;
// A child who looks away for minutes has not practised for minutes.
constexpr int most_milliseconds_an_item = 30'000;

std::vector<Fact> planned_facts(const TrainerPlan& plan) {
  if (plan.step) return {step_facts(*plan.step).begin(), step_facts(*plan.step).end()};
  if (!plan.path) return chosen_facts(plan.facts);
  std::vector<Fact> facts;
  const int first = std::clamp(plan.path->first, 1, path_length);
  for (int step = first; step <= std::clamp(plan.path->last, first, path_length); ++step) {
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

}  // namespace

float Effort::share_of_session(bool short_session) const {
  if (short_session) return share(questions, short_session_questions);
  return std::max(share(questions, most_session_questions), share(milliseconds, session_milliseconds));
}

void Effort::add(const Answer& answer) {
  milliseconds_on_question += std::min(answer.milliseconds, most_milliseconds_an_item - milliseconds_on_question);
  if (!answer.is_right()) return;
  ++questions;
  milliseconds = std::min(milliseconds + std::exchange(milliseconds_on_question, 0), session_milliseconds);
}

void Effort::add(const Typing& typing) {
  milliseconds =
      std::min(milliseconds + std::min(typing.milliseconds, most_milliseconds_an_item), session_milliseconds);
}

Effort effort_on(std::int64_t day, std::span<const Sitting* const> sittings) {
  Effort effort;
  for (const Sitting* sitting : sittings) {
    if (sitting->activity != Activity::trainer) continue;
    const auto is_then = [&](std::int64_t when) { return day_number(when, sitting->utc_offset_minutes) == day; };
    for (const Typing& typing : sitting->typing) {
      if (is_then(sitting->started)) effort.add(typing);
    }
    for (const Answer& answer : sitting->answers) {
      if (is_then(answer.when)) effort.add(answer);
    }
  }
  return effort;
}

Trainer::Trainer(TrainerPlan plan, Mastery mastery, Random random, std::int64_t now)
    : plan_(std::move(plan)),
      mastery_(std::move(mastery)),
      random_(random),
      facts_(planned_facts(plan_)),
      scheduler_(facts_, mastery_, plan_.short_session ? std::nullopt : plan_.limit),
      typing_items_left_(typing_items_wanted(mastery_)),
      stars_at_start_(mastery_.reward().stars),
      effort_(plan_.done_already),
      done_(facts_.empty()) {
  if (plan_.short_session) plan_.limit.reset();
  if (!done_) move_on(now);
}

float Trainer::progress() const {
  return plan_.goal ? share(questions_, *plan_.goal) : effort_.share_of_session(plan_.short_session);
}

Trainer::Result Trainer::respond(std::int64_t response, int milliseconds, std::int64_t now, Support shown) {
  if (done_) return {};
  milliseconds = std::max(milliseconds, 0);
  shown = std::max(shown, support_);
  Result result;
  if (!number_to_type_) {
    result = respond_to_problem({problem_, response, misses_ + 1, milliseconds, now, shown});
  } else if (response == *number_to_type_) {
    result = {.right = true, .typing = Typing{*number_to_type_, milliseconds}};
    mastery_.add(*result.typing);
    --typing_items_left_;
  }
  if (result.answer) effort_.add(*result.answer);
  if (result.typing) effort_.add(*result.typing);
  if (result.right) {
    move_on(now);
  } else {
    ++misses_;
  }
  return result;
}

Trainer::Result Trainer::respond_to_problem(const Answer& answer) {
  if (misses_ == 0) {
    if (!plan_.fact_left) scheduler_.note(answer, mastery_);
    met(fact_).missed |= !is_right_first_time(answer);
    if (is_right_first_time(answer)) ++right_first_time_;
  }
  mastery_.add(answer, plan_.utc_offset_minutes);
  if (answer.is_right()) {
    ++questions_;
    plan_.fact_left.reset();
  }
  return {.right = answer.is_right(), .answer = answer};
}

void Trainer::move_on(std::int64_t now) {
  misses_ = 0;
  done_ = progress() >= 1;
  support_ = Support::none;
  if (plan_.path) place_ = find_place(*plan_.path, mastery_, plan_.limit);
  if (!done_ && typing_items_left_ > 0) {
    number_to_type_ = draw_number_to_type();
    return;
  }
  number_to_type_.reset();
  if (done_) return;
  const Scheduler::Choice choice = plan_.fact_left
                                       ? Scheduler::Choice{*plan_.fact_left}
                                       : scheduler_.next(mastery_, plan_.path ? &place_ : nullptr, now, random_);
  fact_ = choice.fact;
  support_ = choice.support;
  problem_ = fact_.problem();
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
  SessionSummary summary{questions_, right_first_time_, mastery_.reward().stars - stars_at_start_};
  for (const Met& entry : met_) {
    // A miss in placement may be far above the child.
    const bool is_reached = !plan_.path || step_of(entry.fact) <= place_.step;
    if (!is_secure(mastery_.state(entry.fact, plan_.limit)) && entry.missed && is_reached)
      summary.to_work_on.push_back(entry.fact);
  }
  return summary;
}

}  // namespace tallystick
