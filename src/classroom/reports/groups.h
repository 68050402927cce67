#pragma once

#include <cstddef>
#include <vector>

#include "classroom/reports/report.h"

namespace tallystick {

// One for each day of next week.
inline constexpr std::size_t most_groups = 5;

// Children whom one lesson would serve.
struct SmallGroup {
  struct Member {
    // In ClassReport::pupils.
    std::size_t position = 0;
    Need need;
  };
  // Never empty. Their needs are all of one kind.
  std::vector<Member> members;

  // The one that the group was formed for.
  [[nodiscard]] const Need& need() const { return members.front().need; }
  // Where the need showed, those that most members share first.
  [[nodiscard]] std::vector<Problem> problems() const;
  // The weak tables, or the one or two numbers that nearly all of its sums have. Else empty.
  [[nodiscard]] std::vector<int> tables() const;
};

// The largest first, and those who were absent last. No child is in two.
std::vector<SmallGroup> small_groups(const ClassReport& report);

// By position in ClassReport::pupils: the number of the child's group, from 1, or 0 for none.
std::vector<std::size_t> group_numbers(const ClassReport& report, const std::vector<SmallGroup>& groups);

}  // namespace tallystick
