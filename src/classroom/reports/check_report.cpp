#include "classroom/reports/check_report.h"

#include <algorithm>
#include <utility>

#include "classroom/order.h"
#include "classroom/roster/duplicates.h"
#include "core/link.h"
#include "learning/check/check_score.h"

namespace tallystick {
namespace {

MissedFact& entry_for(Problem problem, std::vector<MissedFact>& facts) {
  if (is_commutative(problem.operation) && problem.left > problem.right) std::swap(problem.left, problem.right);
  const auto found = std::ranges::find(facts, problem, &MissedFact::problem);
  return found != facts.end() ? *found : facts.emplace_back(MissedFact{problem});
}

void add_to_history(CheckHistory& history, const TakenCheck& check) {
  history.scores.push_back({check.answers.back().when, check.score(), check.terms.questions});
  for (const Answer& answer : check.counted()) {
    MissedFact& fact = entry_for(answer.problem, history.facts);
    fact.asked = 1;
    fact.missed = answer.is_right() ? 0 : 1;
  }
}

}  // namespace

bool is_check(const Assignment& assignment) { return parse_link(assignment.link).route == check_route; }

void score_checks(AssignmentResult& result, const Assignment& assignment, const std::vector<Batch>& batches,
                  const Mastery& mastery, FluencyLimit limit, std::int64_t now) {
  std::vector<const Sitting*> sittings;
  for (const Batch& batch : batches) {
    if (batch.assignment == assignment.id) sittings.push_back(&batch.sitting);
  }
  for (const TakenCheck& check : checks_taken(sittings, now)) {
    if (check.is_finished()) {
      add_to_history(result.checks, check);
    } else if (!result.checks.scores.empty()) {
      continue;
    }
    result.completion = check.is_finished() ? Completion::done : Completion::started;
    result.progress = {static_cast<int>(check.counted().size()), check.score()};
    result.fluent = result.untimed = 0;
    for (const Answer& answer : check.counted()) result.count_speed(answer, mastery, limit);
  }
}

std::vector<CheckScore> scores_over_time(const ClassReport& report, const PupilReport& pupil, std::size_t assignment) {
  std::vector<CheckScore> scores;
  for (std::size_t other = 0; other < report.assignments.size(); ++other) {
    const std::vector<CheckScore>& more = pupil.assignments[other].checks.scores;
    if (!more.empty() && is_same_work(report.assignments[other], report.assignments[assignment]))
      scores.insert(scores.end(), more.begin(), more.end());
  }
  sort_by(scores, [](const CheckScore& score) { return SortKey{score.when, {}}; });
  return scores;
}

std::vector<MissedFact> most_missed_facts(const ClassReport& report, std::size_t assignment, std::size_t most) {
  std::vector<MissedFact> facts;
  for (const PupilReport& pupil : report.pupils) {
    for (const MissedFact& own : pupil.assignments[assignment].checks.facts) {
      MissedFact& fact = entry_for(own.problem, facts);
      fact.asked += own.asked;
      fact.missed += own.missed;
    }
  }
  std::erase_if(facts, [](const MissedFact& fact) { return fact.missed == 0; });
  // Of two that as many missed, the one that fewer were asked is the worse.
  const auto pupils = std::ssize(report.pupils);
  sort_by(facts, [&](const MissedFact& fact) {
    return SortKey{fact.asked - (fact.missed * pupils), compact_text(fact.problem)};
  });
  facts.resize(std::min(facts.size(), most));
  return facts;
}

}  // namespace tallystick
