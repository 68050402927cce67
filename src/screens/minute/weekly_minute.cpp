#include "screens/minute/weekly_minute.h"

#include <algorithm>
#include <cmath>

#include "app/links/link_values.h"
#include "app/voice.h"
#include "classroom/term/plan.h"
#include "core/match.h"

namespace tallystick {
namespace {

std::optional<MinuteMix> link_mix(Shared& shared) {
  const auto id = shared.link.get("mix");
  const std::optional<MinuteMix> mix = read_minute_mix(id.value_or(""));
  if (id && !mix) reject_value(shared, "mix", *id);
  return mix;
}

}  // namespace

WeeklyMinute::WeeklyMinute(Shared& shared)
    : round({.feedback = Round::Feedback::none}, std::nullopt, shared), linked_mix_(link_mix(shared)) {}

MinuteMix WeeklyMinute::mix(const Shared& shared) const {
  return linked_mix_.value_or(
      plan_of(shared.roster, shared.pupil).value_or(Plan()).minute.value_or(MinuteMix::within_20));
}

std::optional<Task> WeeklyMinute::next(std::int64_t /*now*/) { return Task{questions_[answered_ % questions_.size()]}; }

void WeeklyMinute::note(const Answer& answer) {
  ++answered_;
  digits += digits_right(answer);
}

void WeeklyMinute::recall(const Shared& shared) {
  const std::vector<TakenMinute> taken = minutes_taken(shared.history.sittings(), shared.now.unix_seconds);
  broken_off_ = static_cast<int>(std::ranges::count(taken, shared.now.week(), &TakenMinute::week));
  best_before.reset();
  // The guest may be anybody, so each of their minutes stands alone.
  if (shared.pupil == guest_id) return;
  for (const TakenMinute& one : taken) {
    const std::optional<TakenMinute> counted = minute_of_week(taken, one.week);
    if (counted && counted->week < shared.now.week() && counted->mix == mix(shared))
      best_before = std::max(best_before.value_or(0), counted->digits);
  }
  if (const auto done = minute_of_week(taken, shared.now.week())) {
    digits = done->digits;
    round.stage = Round::Stage::finished;
  }
}

void WeeklyMinute::begin(Shared& shared) {
  constexpr int most_draws = 999'999'999;
  constexpr std::int64_t goes_a_week = 1000;
  questions_ =
      minute_questions(mix(shared), static_cast<std::uint64_t>((shared.now.week() * goes_a_week) + broken_off_));
  answered_ = 0;
  digits = 0;
  round.begin(shared, minute_terms(mix(shared), shared.random.between(1, most_draws)));
  round.ask_next(*this, shared);
  shared.timer = {shared.now.active_milliseconds, minute_milliseconds};
}

// An answer's time is read from the timer, so that starts again with what is left of the minute.
void WeeklyMinute::ask_another(Shared& shared) {
  const auto taken = static_cast<int>(std::lround(shared.now.active_milliseconds - shared.timer.started));
  shared.timer = {shared.now.active_milliseconds, std::max(shared.timer.length.value_or(0) - taken, 1)};
  round.ask_next(*this, shared);
}

void WeeklyMinute::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const Question::Action& answering) {
        if (round.update(answering, *this, shared)) ask_another(shared);
      },
      [&](Start) {
        if (round.stage == Round::Stage::waiting && shared.history.loaded()) begin(shared);
      },
      [&](Skip) {
        // The second of a double tap must not give up the next question too.
        if (round.stage != Round::Stage::asking ||
            shared.now.active_milliseconds - round.question.since < double_press_milliseconds)
          return;
        // It is not recorded, since the fact may never have been taught.
        ++answered_;
        ask_another(shared);
      });
}

void WeeklyMinute::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::TimeUp>(event) && round.stage == Round::Stage::asking) {
    round.give_up(true, *this, shared);
    round.stage = Round::Stage::finished;
    shared.timer = {shared.now.active_milliseconds, late_tap_milliseconds};
    play(shared, Chime::fanfare);
    say_in_turn(shared, {shared.words("The minute is over!"), shared.words("Digits right: {0}", digits)});
  } else if (!round.receive(event, shared) && std::holds_alternative<event::HistoryLoaded>(event) &&
             round.stage == Round::Stage::waiting) {
    recall(shared);
    if (round.stage == Round::Stage::waiting) say(shared, whose_work_text(shared));
  }
}

}  // namespace tallystick
