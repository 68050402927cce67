#include "learning/skills/strand.h"

#include <doctest/doctest.h>

#include <functional>
#include <map>
#include <set>

#include "learning/sitter.h"
#include "learning/skills/paper.h"

namespace tallystick {
namespace {

// A child who is right wherever `knows` says, with or without a lesson.
struct Scripted {
  StrandTerms terms;
  std::function<bool(SkillStage)> knows;
  Standings standings = Standings();
  std::int64_t now = 100 * seconds_a_day;
  std::vector<SkillStage> asked;
  int lessons = 0;

  void sit(int days, int questions) {
    for (; days > 0; --days, now += seconds_a_day) {
      SkillStrand strand(terms, standings, Random(static_cast<std::uint64_t>(now)));
      for (int i = 0; i < questions; ++i) {
        const Task task = strand.next(now).value_or(Task());
        const bool is_right = knows(asked.emplace_back(strand.asked));
        lessons += task.is_taught ? 1 : 0;
        Answer answer{
            .problem = task.problem, .when = now += 20, .support = task.is_taught ? Support::lesson : Support::none};
        if (task.skill_item.empty()) {
          answer.response = task.problem.answer() + (is_right ? 0 : 1);
          answer.remainder = task.problem.remainder();
        } else {
          answer.problem = no_problem;
          answer.skill = {task.skill_item, "0", is_right};
        }
        strand.note(answer);
      }
      standings = strand.standings;
    }
  }

  [[nodiscard]] const SkillStanding& of(std::string_view id) const { return standings.of(*find_skill(id)); }
  [[nodiscard]] std::int64_t count(std::string_view id) const {
    return std::ranges::count(asked, id, [](SkillStage one) { return one.skill->id; });
  }
};

int grade_of(SkillStage one) { return one.skill->level(one.stage, false); }

TEST_CASE("a child who knows it all gets no lesson, nothing from the infants, and at most two questions a stage") {
  Scripted child{{.level = 5, .step = path_length}, [](SkillStage) { return true; }};
  std::map<std::pair<const Skill*, int>, int> before_passing;
  while (!std::ranges::all_of(child.standings.all(), &SkillStanding::is_finished) && child.asked.size() < 400) {
    const Standings before = child.standings;
    child.sit(1, 1);
    const SkillStage last = child.asked.back();
    if (before.of(*last.skill).passed < last.stage && last.stage > last.skill->last_stage_of_choices)
      CHECK(++before_passing[{last.skill, last.stage}] <= 2);
    CHECK(grade_of(last) >= 2);
  }
  CHECK((child.asked.size() < 400 && child.lessons == 0));
}

TEST_CASE("placement finds the last grade that a child knows, and teaching begins just above it") {
  for (int known = 1; known <= 4; ++known) {
    CAPTURE(known);
    Scripted child{{.level = 5, .step = path_length}, [&](SkillStage one) { return grade_of(one) <= known; }};
    child.sit(5, 3);
    CHECK(SkillStrand(child.terms, child.standings, Random()).is_placed());
    child.asked.clear();
    child.sit(10, 6);
    CHECK(child.standings.cleared_level(false) == known);
    CHECK(std::ranges::all_of(child.asked, [&](SkillStage one) { return grade_of(one) <= known + 2; }));
  }
}

TEST_CASE("a beginner is taught counting first, and nothing whose facts they lack") {
  Scripted child{{.level = 0, .step = 1}, [](SkillStage) { return true; }};
  child.sit(1, 1);
  CHECK((child.count("count") == 1 && child.lessons == 1));
  child.sit(30, 8);
  CHECK((child.of("tens-ones").passed > 0 && child.count("bonds") == 0 && child.count("roman") == 0));
  CHECK(std::ranges::all_of(child.asked, [](SkillStage one) { return grade_of(one) <= 1; }));
}

TEST_CASE("a plan that stops asks nothing past its level") {
  Scripted child{{.level = 2, .stops = true, .step = path_length}, [](SkillStage) { return true; }};
  child.sit(30, 10);
  CHECK(std::ranges::all_of(child.asked, [](SkillStage one) { return grade_of(one) <= 2; }));
}

TEST_CASE("a child who fails a skill is taken to what it rests on, keeps their stages, and is named to the teacher") {
  Scripted child{{.level = 4, .stops = true, .step = path_length}, [](SkillStage) { return true; }};
  child.sit(25, 10);
  const int passed = child.of("frac-addsub-like").passed;
  REQUIRE(child.of("frac-addsub-like").is_finished());
  child.knows = [](SkillStage one) { return grade_of(one) <= 4 && one.skill->id != "frac-addsub-like"; };
  child.terms = {.level = 5, .step = path_length, .pinned = "frac-addsub"};
  child.sit(12, 10);
  CHECK(child.of("frac-addsub-like").of(passed).needs_work);
  CHECK(child.of("frac-addsub-like").passed == passed);
  CHECK((child.of("frac-addsub").is_stuck(child.now) && !child.of("round").is_stuck(child.now)));
}

TEST_CASE("a pinned skill has most of the questions until it is passed, and a passed stage returns after longer gaps") {
  Scripted child{{.level = 3, .step = path_length, .pinned = "round"}, [](SkillStage) { return true; }};
  child.sit(1, 9);
  CHECK(child.count("round") >= 6);

  Scripted learner{{.level = 0, .stops = true, .step = 1}, [](SkillStage) { return true; }};
  learner.sit(40, 4);
  CHECK(learner.of("count").of(1).reviews >= 3);
}

TEST_CASE("skills take more of a session as facts become fluent, or the teacher's share, or none") {
  const auto facts_part = [](const SkillPlan& skills, bool knows_facts) {
    Mastery mastery;
    float part = 0;
    for (std::int64_t day = 0; day < 8; ++day) {
      std::int64_t now = (100 + day) * seconds_a_day;
      samples::Sitter sitter({.path = Path{7, path_length}, .skills = skills}, mastery, Random(1), now);
      while (!sitter.is_done()) {
        const bool slips = !knows_facts && !sitter.number_to_type() && sitter.misses() == 0 && now % 3 == 0;
        sitter.respond(sitter.problem().answer() + (slips ? 1 : 0), knows_facts ? 2000 : 7000, now += 7);
      }
      CHECK(sitter.trainer().awaits_skills() == skills.is_on());
      part = sitter.progress();
      mastery = sitter.mastery();
      for (int i = 0; i < 2; ++i)
        mastery.add({.problem = no_problem, .when = now, .skill = {"count:1:3;0;3", "3", true}}, 0);
    }
    return part;
  };
  CHECK(facts_part({.level = 5}, false) >= 0.94F);
  CHECK(facts_part({.level = 5}, true) <= 0.35F);
  CHECK(facts_part({.level = 5, .percent = 50}, false) == doctest::Approx(0.5).epsilon(0.05));
  CHECK(facts_part({.level = 5, .pinned = "round"}, false) == doctest::Approx(0.6).epsilon(0.05));
  CHECK(facts_part({.percent = 0}, false) == 1);
}

TEST_CASE("a plan's skills are read as they were written, and what cannot be read is left as usual") {
  for (const SkillPlan& plan : {SkillPlan(), SkillPlan{0}, SkillPlan{5, true, 0}, SkillPlan{.pinned = "round"},
                                SkillPlan{3, false, 75, "frac-of"}})
    CHECK(SkillPlan::read(plan.text()) == plan);
  CHECK(SkillPlan{5, true, 50, "round"}.text() == "y6.50.round");
  for (const char* text : {"y0", "g6", "x3", "g", ".101", "..<b>", "-1.-1"})
    CHECK(SkillPlan::read(text) == SkillPlan());
}

TEST_CASE("every level has a paper of different questions, and Year 6's has the shape of the real one") {
  for (const bool by_year : {false, true}) {
    for (int level = 0; level <= last_planned_level; ++level) {
      std::set<std::string> asked;
      const std::vector<Task> paper = paper_questions({level, by_year}, Random(7));
      for (const Task& task : paper) asked.insert(task.question());
      CHECK((asked.size() == paper.size() && paper.size() == paper_questions({level, by_year}, Random(8)).size()));
      CHECK(paper.size() >= 10);
    }
  }
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    int marks = 0;
    std::map<std::string, int> kinds;
    for (const Task& task : paper_questions({last_planned_level, true}, Random(seed))) {
      marks += marks_for(task.problem);
      const std::string text = task.question().substr(task.skill_item.rfind(':', task.skill_item.find(':') + 2) + 1);
      ++kinds[task.skill_item.empty()               ? ""
              : text.find('%') != std::string::npos ? "%"
              : text.find('/') != std::string::npos ? "/"
              : text.find('.') != std::string::npos ? "."
                                                    : ""];
    }
    CHECK((marks == 40 && kinds["%"] == 3 && kinds["/"] == 9 && kinds["."] == 5 && kinds[""] == 19));
  }
}

// The native tests and those of the web build come from different compilers.
TEST_CASE("the lesson after a miss is on the same sort of question") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    SkillStrand strand({.level = 4, .step = path_length, .pinned = "count"}, Standings(), Random(seed));
    const auto miss = [&] {
      const Task task = strand.next(0).value_or(Task());
      strand.note({.problem = no_problem, .skill = {task.skill_item, "99", false}});
      return std::pair(pose(SkillItem::read(task.skill_item).value_or(SkillItem())).asks.english, task.is_taught);
    };
    const char* missed = miss().first;
    CHECK(miss() == std::pair(missed, true));
  }
}

TEST_CASE("a seed gives the same paper on every device") {
  std::uint32_t sum = 0;
  for (const Task& task : paper_questions({last_planned_level, true}, Random(1))) {
    for (const char byte : task.question()) sum = (31 * sum) + static_cast<unsigned char>(byte);
  }
  CHECK(sum == 1385040359);
}

}  // namespace
}  // namespace tallystick
