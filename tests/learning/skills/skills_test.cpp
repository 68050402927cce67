#include <doctest/doctest.h>

#include <set>

#include "core/utf8.h"
#include "learning/skills/given_reference.h"
#include "learning/skills/parts.h"
#include "learning/skills/skill_drill.h"
#include "learning/skills/strand.h"

namespace tallystick {
namespace {

Posed posed_as_own(std::string_view typed) {
  const OwnQuestion question = read_own_question(typed);
  REQUIRE_MESSAGE(std::holds_alternative<SkillItem>(question), std::string(typed));
  return pose(std::get<SkillItem>(question));
}

TEST_CASE("every stage of every skill has true answers, steps and pictures") {
  for (const Skill* skill : all_skills()) {
    for (int stage = 1; stage <= skill->stages() && skill->stage_of == nullptr; ++stage) {
      Random random(static_cast<std::uint64_t>(stage));
      std::set<std::string> seen;
      std::string faults;
      for (int drawn = 0; drawn < 1000 && faults.size() < 200; ++drawn) {
        const std::string text = draw_task(*skill, random, stage).skill_item;
        if (!seen.insert(text).second) continue;
        const Posed posed = pose(SkillItem::read(text).value_or(SkillItem()));
        std::string fault =
            posed.is_calculation() ? reference::fault_in(posed) : reference::fault_in_given(posed, skill->id);
        if (posed.lesson.english == nullptr || !posed.picture) fault += "no lesson or no picture";
        const auto is_on_keypad = [&](char key) {
          return (key >= '0' && key <= '9') || skill->keys.find(key) != std::string_view::npos;
        };
        if (!posed.scale && !std::ranges::all_of(response_text(posed.answer), is_on_keypad))
          fault += "a key is missing";
        if (!fault.empty()) faults.append(text).append(": ").append(fault).append("\n");
      }
      CHECK_MESSAGE(faults.empty(), faults);
      CHECK_MESSAGE(seen.size() >= 12, std::string(skill->id), " ", stage);
    }
  }
}

TEST_CASE("a skill has a place of its own, two to four stages, and an example that it takes") {
  std::set<int> places;
  for (const Skill* skill : all_skills()) {
    CAPTURE(std::string(skill->id));
    CHECK(places.insert(skill->place).second);
    CHECK((skill->stages() >= 2 && skill->stages() <= 4));
    CHECK((skill->years.size() == skill->grades.size() && std::ranges::is_sorted(skill->grades) &&
           std::ranges::is_sorted(skill->years)));
    for (const std::string_view need : split(skill->needs, " "))
      CHECK((find_skill(need) != nullptr ? find_skill(need)->place < skill->place : step_for_facts(need) > 0));
    if (skill->pose != nullptr) CHECK(std::get<SkillItem>(read_own_question(skill->example)).skill == skill->id);
  }
}

TEST_CASE("a skill of problems draws many at each stage, which count for that stage alone") {
  for (const Skill* skill : all_skills()) {
    for (int stage = 1; stage <= skill->stages() && skill->stage_of != nullptr; ++stage) {
      Random random(1);
      std::set<Problem> seen;
      for (int drawn = 0; drawn < 1000; ++drawn) seen.insert(draw_task(*skill, random, stage).problem);
      CHECK(seen.size() >= 12);
      CHECK(std::ranges::all_of(seen, [&](const Problem& problem) {
        const SkillStage place = skill_of({problem});
        return place.skill == skill && place.stage == stage;
      }));
    }
  }
}

TEST_CASE("givens that no skill drew are posed without harm, and keep the answer that they came with") {
  Random random(1);
  for (const Skill* skill : all_skills()) {
    for (int trial = 0; trial < 400 && skill->pose_givens != nullptr; ++trial) {
      SkillItem item = SkillItem::read(draw_task(*skill, random, random.between(1, skill->stages())).skill_item)
                           .value_or(SkillItem());
      item.givens.resize(std::max<std::size_t>(1, random.one_in(4) ? random.index(12) : item.givens.size()));
      for (int changes = random.between(1, 2); changes > 0; --changes) {
        item.givens[random.index(item.givens.size())] =
            one_of(random, {whole_number(0), whole_number(random.between(-3, 12)), whole_number(9'999'999),
                            whole_number(-9'999'999), fraction(random.between(0, 9), 1000), decimal(1, 4),
                            mixed_number(999, 999, 1)});
      }
      CHECK(pose(item).value == item.question.answer());
    }
  }
}

TEST_CASE("each kind of story has eight settings or more, asks for every place, and is not solved by its keywords") {
  for (const Skill* skill : all_skills()) {
    if (!skill->id.starts_with("story-")) continue;
    CAPTURE(std::string(skill->id));
    Random random(1);
    std::set<std::int64_t> settings;
    std::set<std::int64_t> forms;
    int solved = 0;
    constexpr int stories = 600;
    for (int drawn = 0; drawn < stories; ++drawn) {
      const Posed posed = pose(
          SkillItem::read(draw_task(*skill, random, 1 + (drawn % skill->stages())).skill_item).value_or(SkillItem()));
      settings.insert(posed.whole(0));
      forms.insert(posed.whole(1));
      solved += reference::is_near(reference::answer_by_keywords(posed), reference::value_of(posed.value)) ? 1 : 0;
    }
    CHECK((settings.size() >= 8 && forms.size() >= 3));
    // A stage takes four right of five.
    CHECK(solved <= stories * 6 / 10);
    MESSAGE(std::string(skill->id), ": keywords solve ", 100 * solved / stories, "%");
  }
}

std::string any_expression(Random& random, int depth) {
  const int small = random.between(0, 12);
  const int large = random.between(1, one_of(random, {9, 9, 120, 5000}));
  if (depth == 0) {
    return one_of(
        random, {line(small), line(large), line(large), line(fraction(small, large)), line(fraction(large, small + 1)),
                 line(decimal(large, random.between(1, 3))), line(mixed_number(small, large, 7)), line(100)});
  }
  std::string left = any_expression(random, random.between(0, depth - 1));
  if (random.one_in(10)) left = line(large) + one_of(random, {"%", "²", "³"});
  const std::string right = any_expression(random, random.between(0, depth - 1));
  const std::string whole = line(left, one_of(random, {"+", "+", "-", "-", "x", "x", ":", "of"}), right);
  return random.one_in(4) ? "(" + whole + ")" : whole;
}

TEST_CASE("whatever a teacher asks has true steps, whether or not it fits a skill") {
  Random random(1);
  std::set<std::string> skills;
  std::string faults;
  for (int trial = 0; trial < 6000 && faults.size() < 1000; ++trial) {
    std::string typed = any_expression(random, one_of(random, {0, 1, 1, 1, 2, 3}));
    if (random.one_in(4)) {
      const std::string open = one_of<std::string>(
          random, {"?", "? + 3", "40 - ?", "?/12", "6/?", "?%", "2 x (? - 1)", "800 + ? + 6", "? x 4"});
      typed = random.one_in(2) ? line(typed, "=", open) : line(open, "=", typed);
    }
    const OwnQuestion question = read_own_question(typed);
    const auto* item = std::get_if<SkillItem>(&question);
    // The reference has only 16 digits.
    if (item == nullptr || item->question.answer().bottom() > 1'000'000) continue;
    skills.insert(item->skill);
    REQUIRE_MESSAGE(SkillItem::read(item->text()).value_or(SkillItem()).question.text() == item->question.text(),
                    typed);
    if (const std::string fault = reference::fault_in(pose(*item)); !fault.empty())
      faults.append(item->text()).append(": ").append(fault).append("\n");
  }
  CHECK_MESSAGE(faults.empty(), faults);
  CHECK(skills.size() > 20);
}

TEST_CASE("a wrong answer gets the cause that gives it, and others get none") {
  struct Case {
    const char* question;
    const char* typed;
    std::string_view label;
  };
  for (const auto& [question, typed, label] :
       std::initializer_list<Case>{{"2/7 + 1/4", "3/11", "Adds or subtracts the tops and the bottoms"},
                                   {"5/7 - 2/7", "3/0", "Adds or subtracts the tops and the bottoms"},
                                   {"2/7 + 1/4", "3/28", "Finds a common denominator and leaves the tops alone"},
                                   {"5/7 - 1/4", "4/7", "Works on the tops and keeps one of two unlike bottoms"},
                                   {"4 1/7 - 1 3/7", "3 2/7", "Takes the smaller fraction part from the larger"},
                                   {"2/7 x 3/7", "6/7", "Keeps the common denominator, as in addition"},
                                   {"4 x 2/7", "8/28", "Multiplies top and bottom by the whole number"},
                                   {"4.27 + 31", "4.58", "Lines up the last digits, not the points"},
                                   {"2.61 + 1.57", "3.118", "Treats each side of the point as its own whole number"},
                                   {"4.7 + 3.8", "7.5", "A forgotten carry"},
                                   {"1.3 x 1.2", "15.6", "Right digits, with the point in the wrong place"},
                                   {"3.7 x 10", "3.70", "Puts a zero on the end of a decimal"},
                                   {"9 + 3 = ? + 4", "12", "Reads = as “write the answer”"},
                                   {"3/4 = ?/12", "11", "Adds the same number to top and bottom"},
                                   {"20 - 4 x 3", "48", "Works from left to right, whatever the signs"},
                                   {"0.3 = ?%", "3", "Misplaces the point in a percentage, as in 0.3 = 3%"},
                                   {"9 : 4", "2.1", "Writes the remainder after the point"},
                                   {"2/7 + 1/4", "9/13", ""},
                                   {"2/7 + 1/4", "30/56", ""}}) {
    CAPTURE(std::string(question));
    const std::optional<Misconception> cause = cause_of(posed_as_own(question), read_typed_value(typed, ".").number);
    CHECK(std::string(cause ? cause->label : "") == std::string(label));
  }
}

TEST_CASE("a teacher's facts and written sums stay problems, and a bare number is left out") {
  for (const char* typed : {"6x7", "56:7", "435 + 146", "6 x ? = 42", "17/5r"})
    CHECK(std::holds_alternative<Problem>(read_own_question(typed)));
  for (const char* typed : {"5", "0.75", "3/4", "3/4 = ?"})
    CHECK(std::holds_alternative<Number>(read_own_question(typed)));
  CHECK(posed_as_own("1.250 + 2").answer.text() == "3.25");
  CHECK(posed_as_own("3 - 5").answer.text() == "−2");
  CHECK(posed_as_own("56/7").answer.text() == "8");
}

TEST_CASE("a teacher's question gets only a skill and a lesson that suit it") {
  const auto item = [](std::string_view text) { return std::get<SkillItem>(read_own_question(text, ",")); };
  for (const char* text : {"3+4+?=10", "6+6+6+6", "2x3x4x5"}) CHECK(item(text).skill == no_skill);
  for (const char* text : {"12,5% of 80", "150%", "1/999+1/998+1/997"})
    CHECK(pose(item(text)).lesson.english == nullptr);
  CHECK(std::string_view(pose(item("4200:70")).lesson.english).starts_with("Divide both numbers by"));
  CHECK(pose(item("1,7x60")).steps.front().line == "1.7 × 60 = 17 × 6");
  CHECK(std::holds_alternative<Squares>(pose(item("1% of 1200")).picture.value_or(PlaceChart())));
  for (const char* text : {"11/4 = 2 ?/4", "2 3/? = 3,5 - 1/2"}) CHECK(item(text).question.answer() == 3);
  CHECK(std::holds_alternative<Bars>(pose(item("0,6x7")).picture.value_or(PlaceChart())));
  for (const char* text : {"1 250 + 3,5", "1\u202f250 + 3,5", "1\u00a0250+3,5"})
    CHECK(item(text).question.text() == "1250 + 3.5");
  CHECK(item("1 125/1000 + 1").question.answer() == Rational(17, 8));
  CHECK(std::holds_alternative<ExpressionFault>(read_own_question("1 200/4 + 1", ",")));
}

TEST_CASE("four right of five pass a stage, and no miss undoes it") {
  const Skill& skill = *find_skill("frac-addsub");
  SkillDrill drill({{&skill}}, Random(1), true);
  drill.begin(0, {}, {}, 0);
  std::string stages;
  for (const char outcome : std::string_view("LRRwRRLwwwwwwRRRR")) {
    const Task task = drill.next(0).value_or(Task());
    CHECK(task.is_taught == (outcome == 'L'));
    stages += std::to_string(drill.stage);
    drill.note({.problem = no_problem,
                .support = task.is_taught ? Support::lesson : Support::none,
                .skill = {task.skill_item, "1", outcome != 'w'}});
  }
  drill.next(0);
  CHECK(stages + std::to_string(drill.stage) == "111111222222222223");
}

}  // namespace
}  // namespace tallystick
