#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "learning/facts/mastery.h"
#include "learning/guessing.h"
#include "learning/written/mistakes.h"

// What one child's answers say that they need. docs/tutor.md has the rules.
namespace tallystick {

// Older work says little about what to teach next week.
inline constexpr int days_of_evidence = 14;

enum class NeedKind : std::uint8_t {
  // Facts are right, but slow.
  counting,
  // Facts are wrong, and not those of one table.
  missed_facts,
  weak_table,
  faulty_procedure,
  // Longer problems are wrong, with no one cause.
  written_method,
  no_growth,
  // One faulty idea explains their misses at a skill.
  misconception,
  // Facts are answered wildly, which says nothing of what is known.
  guessing,
  // Only a group has this one, since it takes the rest of the class to tell.
  absence,
};

struct Need {
  NeedKind kind = NeedKind::counting;
  // Of most of the poor tries.
  Operation operation = Operation::add;
  // Of a weak table.
  int table = 0;
  // Of a faulty procedure.
  Cause cause = Cause::carry_dropped;
  // The tries that bear on it, and those among them that show it.
  int tries = 0;
  int poor = 0;
  // In standard deviations above what a child without the need would show.
  float strength = 0;
  // Where it showed, most often first.
  std::vector<Problem> problems;
  // The latest poor try at the first of those.
  Answer example;
  // Its label, in English.
  const char* misconception = nullptr;

  // Whether one lesson would serve both.
  [[nodiscard]] bool is_same_as(const Need& other) const;
};

// Such as 7 + 1 or 9 ÷ 9: there is nothing to count, and it would make a poor example.
inline bool has_zero_or_one(const Fact& fact) { return fact.first <= 1 || fact.second <= 1; }

// Gathers a child's tries, oldest first.
class Evidence {
 public:
  // `day` is the child's own. `is_recent` is within `days_of_evidence`.
  void add(const Answer& answer, Activity activity, std::int64_t day, bool is_recent);

  // The strongest first. `has_stalled`: no more facts are fluent than before the recent days, and the path goes on.
  [[nodiscard]] std::vector<Need> needs(const Mastery& mastery, FluencyLimit limit, bool has_stalled) const;
  // Whether finding no need means that there is none.
  [[nodiscard]] bool is_enough() const;

 private:
  struct Meetings {
    std::optional<std::int64_t> first_day;
    // The count of questions when it was last asked.
    int last_question = 0;
  };
  struct DatedTry {
    Answer answer;
    // Counted in days of practice.
    int day = 0;
  };

  [[nodiscard]] std::optional<Need> guessing() const;

  // By Fact::slot().
  std::vector<Meetings> meetings_ = std::vector<Meetings>(fact_slots);
  // None on the day that the Trainer brought the fact in, and none that may be an echo.
  std::vector<DatedTry> fact_tries_;
  std::vector<Answer> written_tries_;
  // The first tries at facts, of a child who was guessing.
  std::vector<DatedTry> guesses_;
  // Of every recent question on a fact.
  std::vector<int> days_asked_;
  GuessWatch watch_;
  // Of right answers with a 0 or a 1 in them.
  std::vector<int> rule_milliseconds_;
  int questions_ = 0;
  int days_practised_ = 0;
  int questions_before_today_ = 0;
  std::optional<std::int64_t> last_day_;
};

}  // namespace tallystick
