#include <doctest/doctest.h>

#include <array>
#include <cstdlib>

#include "classroom/reports/groups.h"
#include "classroom/reports/simulated_class.h"

namespace tallystick {
namespace {

using simulated::Planted;

bool is_group_for(Planted planted, const simulated::Class& school_class, const SmallGroup& group) {
  const Need& need = group.need();
  switch (planted) {
    case Planted::counting:
      return need.kind == NeedKind::counting;
    case Planted::weak_table:
      return need.kind == NeedKind::weak_table && std::ranges::count(group.tables(), school_class.weak_table) == 1;
    case Planted::faulty_procedure:
      return need.kind == NeedKind::faulty_procedure && need.cause == school_class.fault;
    case Planted::absence:
      return need.kind == NeedKind::absence;
    case Planted::nothing:
      break;
  }
  return false;
}

struct Tally {
  int children = 0;
  // As needing help, or in any group.
  int flagged = 0;
  int in_right_group = 0;
};

// docs/measurements.md has the figures of a longer run, which CLASSES asks for.
TEST_CASE("after one week, planted needs are found and grouped, and other children are left alone") {
  // The rules were tuned on seeds below this.
  constexpr std::uint64_t first_seed = 1000;
  const char* asked = std::getenv("CLASSES");
  const std::uint64_t classes = asked != nullptr ? std::strtoull(asked, nullptr, 10) : 10;
  std::array<Tally, 5> tallies{};
  for (std::uint64_t seed = first_seed; seed < first_seed + classes; ++seed) {
    const simulated::Class school_class = simulated::class_after_a_week(seed);
    const std::vector<SmallGroup> groups = small_groups(school_class.report);
    const std::vector<std::size_t> numbers = group_numbers(school_class.report, groups);
    CHECK(groups.size() <= most_groups);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const Planted planted = school_class.planted[i];
      Tally& tally = tallies[static_cast<std::size_t>(planted)];
      ++tally.children;
      if (numbers[i] != 0 || school_class.report.pupils[i].needs_help == NeedsHelp::yes) ++tally.flagged;
      if (numbers[i] != 0 && is_group_for(planted, school_class, groups[numbers[i] - 1])) ++tally.in_right_group;
    }
  }
  Tally planted;
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    const std::string name = std::array{"nothing", "counting", "weak table", "faulty procedure", "absence"}[i];
    if (asked != nullptr) {
      MESSAGE(name, ": ", tallies[i].children, " children, ", tallies[i].flagged, " flagged, ",
              tallies[i].in_right_group, " in the right group");
    }
    if (i == 0) continue;
    planted.children += tallies[i].children;
    planted.in_right_group += tallies[i].in_right_group;
  }
  CHECK(100 * planted.in_right_group >= 90 * planted.children);
  CHECK(100 * tallies[0].flagged <= 5 * tallies[0].children);
}

}  // namespace
}  // namespace tallystick
