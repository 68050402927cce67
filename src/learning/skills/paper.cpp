#include "learning/skills/paper.h"

#include <algorithm>
#include <array>
#include <string>
#include <tuple>

#include "core/utf8.h"
#include "learning/skills/standing.h"

namespace tallystick {
namespace {

// Each is a skill and a stage. England's Key Stage 2 papers of 2016 to 2019 have, on average, 13 questions of two whole
// numbers, 9 of fractions, 5 of decimals, 4 of long multiplication or division, 3 of percentages and 3 others.
constexpr std::string_view year_six =
    "mental-addsub4 column-addsub3 mental-muldiv1 column-mul1 missing3 three-terms3 frac-addsub-like2 column-addsub4 "
    "mental-muldiv2 place-value2 dec-addsub2 column-mul2 mental-muldiv3 column-addsub4 column-div2 order-ops1 shift4 "
    "frac-of3 dec-addsub4 percent-of1 column-mul4 frac-addsub1 dec-times2 column-div4 frac-times2 percent-of2 "
    "frac-addsub3 dec-times3 mixed-addsub3 column-mul4 frac-divide2 percent-of3 order-ops4 frac-times-whole4 "
    "mixed-addsub4 column-div4";

constexpr std::array<std::size_t, last_planned_level + 1> lengths{10, 15, 20, 25, 30, 30};

// As many as there is room for: this level's, from its last stages back, and then those of the level before.
std::vector<SkillStage> stages_for(int level, bool by_year, std::size_t room) {
  std::vector<SkillStage> stages;
  for (int from = level; from >= std::max(level - 1, 0); --from) {
    for (int rank = 0; rank < 4; ++rank) {
      for (const Skill* skill : all_skills()) {
        const int stage = skill->top_stage(from, by_year) - rank;
        const bool is_calculation = skill->pose != nullptr || skill->stage_of != nullptr;
        if (is_calculation && stage > 0 && skill->level(stage, by_year) == from && stages.size() < room)
          stages.push_back({skill, stage});
      }
    }
  }
  std::ranges::sort(stages, {}, [&](SkillStage one) {
    return std::tuple(one.skill->level(one.stage, by_year), one.skill->place, one.stage);
  });
  return stages;
}

std::vector<Task> facts_for(int level, bool by_year, std::size_t count, Random& random) {
  int last = 1;
  while (last < path_length && path_step(last + 1).level(by_year) <= level) ++last;
  std::vector<Task> facts;
  for (int step = last > last_step_of_sums ? last_step_of_sums - 1 : 1; step <= last; ++step) {
    for (const Fact& fact : step_facts(step)) {
      if (is_telling(fact)) facts.push_back({fact.problem()});
    }
  }
  random.shuffle(facts);
  facts.resize(std::min(facts.size(), count));
  return facts;
}

}  // namespace

std::vector<Task> paper_questions(const SkillPlan& plan, Random random) {
  const int level = plan.level.value_or(0);
  std::vector<SkillStage> stages;
  std::vector<Task> paper;
  if (plan.by_year && level == last_planned_level) {
    for (const std::string_view one : split(year_six, " "))
      stages.push_back({find_skill(one.substr(0, one.size() - 1)), one.back() - '0'});
  } else {
    const std::size_t length = lengths[static_cast<std::size_t>(level)];
    stages = stages_for(level, plan.by_year, length - (level < last_planned_level ? 4 : 0));
    paper = facts_for(level, plan.by_year, length - stages.size(), random);
  }
  std::vector<std::string> asked;
  for (const auto& [skill, stage] : stages) {
    Task task;
    do {
      task = draw_task(*skill, random, stage, asked);
    } while (!SkillItem::read(task.skill_item).value_or(SkillItem()).givens.empty());
    task.keys = skill->keys;
    asked.push_back(paper.emplace_back(std::move(task)).question());
  }
  return paper;
}

int marks_for(const Problem& problem) {
  const bool is_long = problem.form == Form::plain && !is_additive(problem.operation) &&
                       std::min(problem.left, problem.right) > largest_factor;
  return is_long ? 2 : 1;
}

}  // namespace tallystick
