// A session as a journey: how far the child has travelled, and what their companion notices on the way.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "learning/facts/facts.h"
#include "learning/timeline.h"
#include "learning/verdicts.h"

namespace tallystick {

inline constexpr int legs_a_journey = 5;
// That is worth telling.
inline constexpr int shortest_run = 5;

// `progress` is from 0 to 1.
int legs_done(float progress);

// Days and weeks with work in the Trainer. Only those count, so a child who was away has missed no place.
struct Travels {
  // These two leave out this week, and today.
  int weeks = 0;
  int days = 0;
  // Of those days.
  int days_this_week = 0;
  bool has_begun_this_week = false;
};

// Something true about the last answer.
struct Remark {
  enum class Kind : std::uint8_t {
    // `number` is the leg that has ended.
    arrival,
    // It is the right answers in a row.
    longest_run,
    run,
    // It is the days since the fact was missed.
    comeback,
    // It is all the right answers so far.
    milestone,
    quickest,
    kept_trying,
  };

  Kind kind = Kind::arrival;
  int number = 0;
  Fact fact;

  friend bool operator==(const Remark&, const Remark&) = default;
};

class Journey {
 public:
  Journey() = default;
  // `progress` is that of the session which is about to go on.
  Journey(Sittings sittings, std::int64_t now, int utc_offset_minutes, FluencyLimit limit, float progress = 0);

  // With the session's progress after it.
  void add(const Answer& answer, float progress);

  // Whether it is about the very last answer.
  [[nodiscard]] bool is_remark_new() const { return remark && answers_since_remark_ == 0; }

  Travels travels;
  // The days of each week of `travels`, and last those of this week.
  std::vector<int> days_by_week{0};
  // It stays for a few answers, so that a quick child sees it too. A miss ends it.
  std::optional<Remark> remark;
  // These three are today's.
  int longest_run = 0;
  bool has_beaten_best_run = false;
  int comebacks = 0;

 private:
  struct Seen {
    // The last day on which it was asked, and whether it was missed then.
    std::int64_t day = 0;
    bool was_missed = false;
    int times_right = 0;
    int quickest = 0;
  };

  void begin_day(std::int64_t day);
  std::optional<Remark> notice(const Answer& answer, bool is_of_session = true);
  std::optional<Remark> notice_fact(const Fact& fact, const Answer& answer);
  std::optional<Remark> notice_run(const Answer& answer);

  bool is_timed_ = false;
  std::vector<Seen> seen_ = std::vector<Seen>(fact_slots);
  std::int64_t day_ = 0;
  int legs_ = 0;
  int right_answers_ = 0;
  int run_ = 0;
  // Of the runs that have ended.
  int best_run_ = 0;
  int answers_since_remark_ = 0;
};

}  // namespace tallystick
