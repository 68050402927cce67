#include "classroom/reports/paper_report.h"

#include <algorithm>

#include "classroom/order.h"
#include "core/link.h"

namespace tallystick {
namespace {

void add_score(std::vector<SkillScore>& scores, const SkillScore& more) {
  const auto found = std::ranges::find(scores, more.skill, &SkillScore::skill);
  Score& score = (found != scores.end() ? *found : scores.emplace_back(SkillScore{more.skill})).score;
  score = {score.questions + more.score.questions, score.right + more.score.right};
}

}  // namespace

bool is_paper(const Assignment& assignment) { return parse_link(assignment.link).route == paper_route; }

void score_paper(AssignmentResult& result, const Assignment& assignment, const std::vector<Batch>& batches) {
  result.progress = {};
  result.fluent = result.untimed = 0;
  for (const Batch& batch : batches) {
    for (const Answer& answer : batch.sitting.answers) {
      if (batch.assignment != assignment.id || result.progress.finished == assignment.goal) break;
      const int right = answer.is_right() ? 1 : 0;
      result.completion = Completion::done;
      result.progress = {result.progress.finished + 1, result.progress.right_first_time + right};
      result.paper.count(answer);
      if (const Skill* skill = skill_of(answer).skill) add_score(result.skills, {skill, {1, right}});
    }
  }
}

std::vector<SkillScore> weakest_skills(const ClassReport& report, std::size_t assignment, std::size_t most) {
  std::vector<SkillScore> scores;
  for (const PupilReport& pupil : report.pupils) {
    for (const SkillScore& own : pupil.assignments[assignment].skills) add_score(scores, own);
  }
  std::erase_if(scores, [](const SkillScore& one) { return one.score.right == one.score.questions; });
  sort_by(scores, [](const SkillScore& one) { return SortKey{(1000 * one.score.percent()) + one.skill->place, {}}; });
  scores.resize(std::min(scores.size(), most));
  return scores;
}

}  // namespace tallystick
