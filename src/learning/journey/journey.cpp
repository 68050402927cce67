#include "learning/journey/journey.h"

#include <algorithm>
#include <utility>

namespace tallystick {
namespace {

constexpr int answers_on_show = 3;
// A remark must stay a treat, and reading one takes a child's time.
constexpr int answers_between_remarks = 2;
constexpr int answers_before_small_remark = 9;
// A personal best needs some tries to beat, and a margin that is more than luck.
constexpr int tries_to_beat = 3;
constexpr int least_milliseconds_gained = 300;

void add_once(std::vector<std::int64_t>& numbers, std::int64_t number) {
  if (std::find(numbers.rbegin(), numbers.rend(), number) == numbers.rend()) numbers.push_back(number);
}

bool is_round_run(int run) { return run == shortest_run || run == 10 || run % 25 == 0; }

bool is_milestone(int right_answers) { return right_answers == 100 || right_answers % 250 == 0; }

}  // namespace

int legs_done(float progress) { return static_cast<int>((progress * legs_a_journey) + 0.0001F); }

Journey::Journey(Sittings sittings, std::int64_t now, int utc_offset_minutes, FluencyLimit limit, float progress)
    : is_timed_(limit.has_value()), legs_(legs_done(progress)) {
  const std::int64_t today = day_number(now, utc_offset_minutes);
  const std::int64_t this_week = week_number(now, utc_offset_minutes);
  std::vector<std::int64_t> days;
  std::vector<std::int64_t> weeks;
  for (const Sitting* sitting : in_order(sittings, now)) {
    if (sitting->answers.empty()) continue;
    const std::int64_t day = day_number(sitting->answers[0].when, sitting->utc_offset_minutes);
    const bool is_session = sitting->activity == Activity::trainer;
    begin_day(day);
    for (const Answer& answer : sitting->answers) notice(answer, is_session);
    if (!is_session) continue;
    const std::int64_t week = week_number(sitting->answers[0].when, sitting->utc_offset_minutes);
    if (day != today) add_once(days, day);
    if (week != this_week) add_once(weeks, week);
    travels.has_begun_this_week |= week == this_week;
    days_by_week.resize(weeks.size() + 1);
    if (std::ssize(days) > travels.days) ++days_by_week[week == this_week ? weeks.size() : weeks.size() - 1];
    travels.days = static_cast<int>(days.size());
  }
  travels.weeks = static_cast<int>(weeks.size());
  travels.days_this_week = days_by_week.back();
  begin_day(today);
}

void Journey::begin_day(std::int64_t day) {
  if (std::exchange(day_, day) == day) return;
  best_run_ = std::max(best_run_, std::exchange(run_, 0));
  longest_run = 0;
  has_beaten_best_run = false;
  comebacks = 0;
}

std::optional<Remark> Journey::notice_fact(const Fact& fact, const Answer& answer) {
  Seen& seen = seen_[fact.slot()];
  const Seen before = seen;
  const bool is_first_today = std::exchange(seen.day, day_) != day_;
  seen.was_missed = !answer.is_right() || answer.support == Support::show_me || (seen.was_missed && !is_first_today);
  if (!is_right_first_time(answer)) return std::nullopt;
  if (answer.milliseconds > 0)
    seen.quickest = seen.times_right++ == 0 ? answer.milliseconds : std::min(seen.quickest, answer.milliseconds);
  if (is_first_today && before.was_missed) {
    ++comebacks;
    return Remark{Remark::Kind::comeback, static_cast<int>(day_ - before.day), fact};
  }
  const bool is_best =
      before.times_right >= tries_to_beat && seen.quickest + least_milliseconds_gained <= before.quickest;
  return is_timed_ && is_best ? std::optional(Remark{Remark::Kind::quickest, 0, fact}) : std::nullopt;
}

std::optional<Remark> Journey::notice_run(const Answer& answer) {
  if (!answer.is_right() || answer.support >= Support::show_me) {
    best_run_ = std::max(best_run_, std::exchange(run_, 0));
    return std::nullopt;
  }
  // Help that came unasked is no fault of the child's, and no merit.
  if (!is_right_first_time(answer)) return std::nullopt;
  longest_run = std::max(longest_run, ++run_);
  if (run_ == best_run_ + 1 && best_run_ >= shortest_run) {
    has_beaten_best_run = true;
    return Remark{Remark::Kind::longest_run, run_};
  }
  return is_round_run(run_) ? std::optional(Remark{Remark::Kind::run, run_}) : std::nullopt;
}

// The rarest thing that is true of it. Runs count only in sessions, since elsewhere a child picks the questions.
std::optional<Remark> Journey::notice(const Answer& answer, bool is_of_session) {
  if (!answer.is_sound()) return std::nullopt;
  right_answers_ += answer.is_right() ? 1 : 0;
  const std::optional<Fact> fact = as_fact(answer.problem);
  const std::optional<Remark> of_run = answer.attempt == 1 && is_of_session ? notice_run(answer) : std::nullopt;
  const std::optional<Remark> of_fact = answer.attempt == 1 && fact ? notice_fact(*fact, answer) : std::nullopt;
  if (!answer.is_right()) return std::nullopt;
  if (is_milestone(right_answers_)) return Remark{Remark::Kind::milestone, right_answers_};
  if (answer.attempt > 1 && answer.support < Support::show_me) return Remark{Remark::Kind::kept_trying};
  const bool is_comeback = of_fact && of_fact->kind == Remark::Kind::comeback;
  return of_run && (!is_comeback || of_run->kind == Remark::Kind::longest_run) ? of_run : of_fact;
}

void Journey::add(const Answer& answer, float progress) {
  using Kind = Remark::Kind;
  std::optional<Remark> noticed = notice(answer);
  if (++answers_since_remark_ >= answers_on_show || !answer.is_right()) remark.reset();
  if (noticed) {
    const bool is_rare = noticed->kind == Kind::longest_run || noticed->kind == Kind::milestone;
    const int wait = noticed->kind >= Kind::quickest ? answers_before_small_remark : answers_between_remarks;
    if (!is_rare && answers_since_remark_ < wait) noticed.reset();
  }
  if (legs_done(progress) > legs_) noticed = {Kind::arrival, legs_ = legs_done(progress)};
  if (!noticed) return;
  remark = noticed;
  answers_since_remark_ = 0;
}

}  // namespace tallystick
