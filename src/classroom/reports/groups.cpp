#include "classroom/reports/groups.h"

#include <algorithm>
#include <utility>

#include "classroom/order.h"

namespace tallystick {
namespace {

// 7 × 8 is in two tables, so a child's answers often fit a second need almost as well as the first.
constexpr float nearly_as_strong = 0.8F;

bool fits(const PupilReport& pupil, const Need& need) {
  const Need& first = pupil.needs.front();
  // The strengths of the two sorts are not on one scale.
  return (need.kind == NeedKind::misconception) == (first.kind == NeedKind::misconception) &&
         need.strength >= nearly_as_strong * first.strength;
}

// Takes from `waiting` those who share the need that fits most of them best.
SmallGroup take_group(const ClassReport& report, std::vector<std::size_t>& waiting) {
  struct Candidate {
    const Need* need = nullptr;
    float weight = 0;
  };
  std::vector<Candidate> candidates;
  for (const std::size_t position : waiting) {
    const PupilReport& pupil = report.pupils[position];
    for (const Need& need : pupil.needs) {
      if (!fits(pupil, need)) break;
      const auto same =
          std::ranges::find_if(candidates, [&](const Candidate& one) { return one.need->is_same_as(need); });
      (same == candidates.end() ? candidates.emplace_back(Candidate{&need}) : *same).weight +=
          need.strength / pupil.needs.front().strength;
    }
  }
  const Need& shared = *std::ranges::max_element(candidates, {}, &Candidate::weight)->need;
  SmallGroup group;
  std::erase_if(waiting, [&](std::size_t position) {
    const PupilReport& pupil = report.pupils[position];
    const auto own = std::ranges::find_if(pupil.needs, [&](const Need& need) { return need.is_same_as(shared); });
    if (own == pupil.needs.end() || !fits(pupil, *own)) return false;
    group.members.push_back({position, *own});
    return true;
  });
  return group;
}

// Two tables can share a lesson, and so can two faults in one operation.
bool can_join(const Need& one, const Need& other) {
  if (one.kind == NeedKind::misconception) return false;
  return one.kind == other.kind && (one.kind == NeedKind::weak_table || one.operation == other.operation);
}

void sort_by_size(std::vector<SmallGroup>& groups) {
  sort_by(groups, [](const SmallGroup& group) { return SortKey{-std::ssize(group.members), {}}; });
}

// The smallest that can join another does. Where none can, the smallest is left out.
void make_one_fewer(std::vector<SmallGroup>& groups) {
  for (std::size_t from = groups.size(); from-- > 0;) {
    for (std::size_t into = from; into-- > 0;) {
      if (!can_join(groups[from].need(), groups[into].need())) continue;
      for (SmallGroup::Member& member : groups[from].members) groups[into].members.push_back(std::move(member));
      groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(from));
      return sort_by_size(groups);
    }
  }
  groups.pop_back();
}

// Fewer than half of the plan's days, or of what the keenest quarter did where the whole class had a short week.
SmallGroup absent_group(const ClassReport& report) {
  std::vector<SortKey> days;
  for (const PupilReport& pupil : report.pupils) {
    if (pupil.days.any()) days.push_back({pupil.days_practised(), {}});
  }
  SmallGroup group;
  if (days.empty()) return group;
  const auto usual = static_cast<int>(days[sorted_positions(days)[days.size() * 3 / 4]].number);
  for (std::size_t position = 0; position < report.pupils.size(); ++position) {
    const PupilReport& pupil = report.pupils[position];
    const int expected = std::min(usual, pupil.planned_days);
    // They may have practised on any day that no hand-in covers.
    if (pupil.needs.empty() && pupil.attendance != Attendance::not_handed_in &&
        2 * (pupil.days_practised() + report.days_not_covered(pupil)) < expected) {
      group.members.push_back(
          {position, {.kind = NeedKind::absence, .tries = expected, .poor = expected - pupil.days_practised()}});
    }
  }
  return group;
}

}  // namespace

std::vector<Problem> SmallGroup::problems() const {
  // The first few members are enough to choose a lesson by, and keep this quick for a whole school.
  constexpr std::size_t most_heard = 40;
  std::vector<Problem> all;
  std::vector<SortKey> keys;
  for (std::size_t i = 0; i < std::min(members.size(), most_heard); ++i) {
    for (const Problem& problem : members[i].need.problems) {
      const auto place = static_cast<std::size_t>(std::ranges::find(all, problem) - all.begin());
      if (place == all.size()) {
        all.push_back(problem);
        keys.emplace_back();
      }
      --keys[place].number;
    }
  }
  std::vector<Problem> sorted;
  for (const std::size_t place : sorted_positions(keys)) sorted.push_back(all[place]);
  return sorted;
}

std::vector<int> SmallGroup::tables() const {
  std::vector<int> found;
  if (need().kind == NeedKind::weak_table) {
    for (int table = 0; table <= largest_factor; ++table) {
      if (std::ranges::any_of(members, [&](const Member& one) { return one.need.table == table; }))
        found.push_back(table);
    }
    return found;
  }
  if (need().kind > NeedKind::missed_facts || need().operation != Operation::add) return found;
  const std::vector<Problem> all = problems();
  const auto covers = [&](int one, int other) {
    const auto with_either = std::ranges::count_if(all, [&](const Problem& problem) {
      return problem.operation == Operation::add &&
             (problem.left == one || problem.right == one || problem.left == other || problem.right == other);
    });
    return 5 * with_either >= 4 * std::ssize(all);
  };
  // Every small sum has a small number in it, so those tell nothing.
  constexpr int least_telling = 6;
  for (const int apart : {0, 1}) {
    for (int high = largest_addend; high - apart >= least_telling; --high) {
      if (covers(high - apart, high)) return apart == 0 ? std::vector{high} : std::vector{high - 1, high};
    }
  }
  return found;
}

std::vector<SmallGroup> small_groups(const ClassReport& report) {
  std::vector<std::size_t> waiting;
  for (std::size_t position = 0; position < report.pupils.size(); ++position) {
    if (!report.pupils[position].needs.empty()) waiting.push_back(position);
  }
  std::vector<SmallGroup> groups;
  while (!waiting.empty()) groups.push_back(take_group(report, waiting));
  sort_by_size(groups);
  SmallGroup absent = absent_group(report);
  while (groups.size() + (absent.members.empty() ? 0 : 1) > most_groups) make_one_fewer(groups);
  if (!absent.members.empty()) groups.push_back(std::move(absent));
  return groups;
}

std::vector<std::size_t> group_numbers(const ClassReport& report, const std::vector<SmallGroup>& groups) {
  std::vector<std::size_t> numbers(report.pupils.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (const SmallGroup::Member& member : groups[i].members) numbers[member.position] = i + 1;
  }
  return numbers;
}

}  // namespace tallystick
