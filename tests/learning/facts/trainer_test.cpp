#include "learning/sitter.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "learning/pupil.h"

using namespace tallystick;
using namespace tallystick::samples;

namespace {

bool has_met(const Fact& fact, const std::vector<Answer>& earlier) {
  return std::ranges::any_of(
      earlier, [&](const Answer& answer) { return same_family(fact, as_fact(answer.problem).value_or(Fact{})); });
}

}  // namespace

TEST_CASE("a session is five minutes of answering, and at most 150 questions") {
  CHECK(Pupil{.milliseconds = 1000}.play().size() == 150);
  CHECK(Pupil{.milliseconds = 10'000}.play().size() == 30);
  CHECK(Pupil{.milliseconds = 0}.play().size() == 150);
  // Looking away for an hour does not use up the session.
  CHECK(Pupil{.milliseconds = 3'600'000}.play().size() == 10);
}

TEST_CASE("a short session is twenty questions with no limit, and only its goal ends an assignment") {
  const std::vector<Answer> answers = Pupil{.milliseconds = 60'000}.play({.short_session = true});
  CHECK(answers.size() == 20);
  for (const Answer& answer : answers) CHECK(answer.milliseconds == 60'000);
  CHECK(Pupil{.milliseconds = 60'000}.play({.short_session = true, .goal = 130}).size() == 130);
  CHECK(Pupil{knows_none}.play({.goal = 3}).size() == 3);
  CHECK(Pupil{}.play({.goal = 0}).empty());
  CHECK(Pupil{}.play({.facts = {.tables = {15}}}).empty());
}

TEST_CASE("the first session measures typing, within the pupil's own numbers") {
  Pupil pupil;
  const TrainerPlan plan{.facts = {.operations = {Operation::add}, .within = 5}};
  pupil.play(plan);
  pupil.play(plan);
  CHECK(pupil.record[0].typing.size() == 3);
  for (const Typing& typing : pupil.record[0].typing) CHECK((typing.number >= 0 && typing.number <= 5));
  CHECK(pupil.record[1].typing.empty());
  CHECK(replay(pupil.record, monday + day).answered() == 300);
}

TEST_CASE("an item stays until it is answered rightly") {
  samples::Sitter trainer({}, {}, Random(1), monday);
  const auto number = trainer.number_to_type();
  const samples::Sitter::Result mistyped = trainer.respond(1000, 900, monday);
  CHECK((!mistyped.right && !mistyped.answer && !mistyped.typing));
  CHECK(trainer.number_to_type() == number);
  while (const auto next = trainer.number_to_type()) trainer.respond(*next, 900, monday);

  const Problem problem = trainer.problem();
  for (int attempt = 1; attempt <= 30; ++attempt) {
    CHECK(trainer.respond(1000, 20'000, monday).answer == Answer{problem, 1000, attempt, 20'000, monday});
  }
  CHECK(trainer.misses() == 30);
  CHECK(trainer.respond(problem.answer(), 0, monday).right);
  CHECK_FALSE(trainer.is_done());
  CHECK(trainer.summary().questions == 1);
  CHECK(trainer.summary().right_first_time == 0);
}

TEST_CASE("questions stay within the choice, and none is asked twice running") {
  Random random(5);
  for (int trial = 0; trial < 40; ++trial) {
    const TrainerPlan plan{.facts = {.operations = {all_operations[random.index(4)]}, .within = random.between(2, 12)}};
    const std::vector<Fact> facts = chosen_facts(plan.facts);
    Pupil pupil{[&](const Fact&, const std::vector<Answer>&) { return !random.one_in(1 + (trial % 4)); }};
    const std::vector<Answer> answers = pupil.play(plan);
    for (const Answer& answer : answers) REQUIRE(std::ranges::count(facts, answer.problem, &Fact::problem) == 1);
    CHECK(std::ranges::adjacent_find(answers, {}, &Answer::problem) == answers.end());
  }
  CHECK(Pupil{knows_none}.play({.facts = {.operations = {Operation::add}, .within = 0}, .goal = 5}).size() == 5);
}

TEST_CASE("a miss returns soon, and then at growing intervals") {
  Pupil pupil{[](const Fact&, const std::vector<Answer>& earlier) { return earlier.size() != 10; }};
  const std::vector<Answer> answers = pupil.play();
  std::vector<std::size_t> gaps;
  for (std::size_t i = 11, last = 10; i < answers.size(); ++i) {
    if (answers[i].problem == answers[10].problem) gaps.push_back(i - std::exchange(last, i));
  }
  REQUIRE(gaps.size() >= 3);
  CHECK(gaps[0] <= 5);
  CHECK(gaps[1] > gaps[0]);
  CHECK(gaps[2] > gaps[1]);
}

TEST_CASE("a beginner gets new facts in strategy order, and mostly succeeds") {
  Pupil pupil{[](const Fact& fact, const std::vector<Answer>& earlier) {
    return std::min(fact.first, fact.second) <= 1 || has_met(fact, earlier);
  }};
  std::vector<int> stages;
  int pictures = 0;
  for (const Answer& answer : pupil.play({.goal = 80})) {
    if (answer.support == Support::picture) ++pictures;
    if (!answer.is_right() || answer.support == Support::lesson)
      stages.push_back(strategy_stage(as_fact(answer.problem).value_or(Fact{})));
  }
  CHECK(stages.size() >= 3);
  // Each comes back three times.
  CHECK(stages.size() <= 80 / 4);
  CHECK(std::ranges::is_sorted(stages));
  CHECK(pupil.summary.right_first_time == pupil.summary.questions - std::ssize(stages) - pictures);
  CHECK(pupil.summary.to_work_on.size() == stages.size());
  // Eighty questions at two seconds, and some lessons at ten.
  CHECK(pupil.summary.stars_earned == 4);
}

TEST_CASE("the first session takes a strong pupil to the hard facts, and a week fills their grid") {
  Pupil pupil;
  const std::vector<Answer> answers = pupil.play();
  CHECK(std::ranges::any_of(std::span(answers).first(20), [](const Answer& answer) {
    return strategy_stage(as_fact(answer.problem).value_or(Fact{})) >= 7;
  }));
  for (int session = 1; session < 5; ++session) pupil.play();
  const std::int64_t now = pupil.record.back().answers.back().when;
  CHECK(replay(pupil.record, now).grid(Operation::multiply, 10, now, 6).count(FactState::fluent) == 121);
}

TEST_CASE("a pupil who lacks three facts meets them in at least 15% of the questions on days 4 to 7") {
  Random random(11);
  const std::vector<Fact> facts = chosen_facts({});
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    std::set<std::size_t> lacking;
    while (lacking.size() < 6) {
      const Fact fact = facts[random.index(facts.size())];
      if (fact.first != fact.second && !rule_of(fact)) lacking.insert({fact.slot(), fact.mirror().slot()});
    }
    const auto is_lacking = [&](const Answer& answer) {
      return answer.support != Support::lesson && lacking.contains(as_fact(answer.problem).value_or(Fact{}).slot());
    };
    // Half of these pupils never learn the three, and half keep them until the end of each session.
    Pupil pupil{[&](const Fact& fact, const std::vector<Answer>& earlier) {
      return !lacking.contains(fact.slot()) || (seed % 2 == 0 && has_met(fact, earlier));
    }};
    pupil.seed = seed;
    double met = 0;
    double asked = 0;
    for (int session = 1; session <= 7; ++session) {
      const std::vector<Answer> answers = pupil.play({.goal = seed % 4 < 2 ? 80 : 60});
      if (session < 4) continue;
      met += static_cast<double>(std::ranges::count_if(answers, is_lacking));
      asked += static_cast<double>(answers.size());
    }
    CAPTURE(seed);
    CHECK(met / asked >= 0.15);
    if (seed % 2 == 1) CHECK(met / asked <= 0.25);
  }
}

TEST_CASE("no fact is asked more than five times in a session where there is a choice, but for a lesson") {
  Random random(2);
  for (int trial = 0; trial < 16; ++trial) {
    Pupil pupil{[&](const Fact&, const std::vector<Answer>&) { return !random.one_in(1 + (trial % 4)); }};
    pupil.takes = [&](const Fact&) { return random.between(500, 1000 + (trial * 700)); };
    const TrainerPlan plan{.facts = {.operations = {all_operations[static_cast<std::size_t>(trial / 4)]}}};
    for (int session = 0; session < 3; ++session) {
      std::map<Problem, int> times;
      for (const Answer& answer : pupil.play(plan))
        REQUIRE(++times[answer.problem] <= (answer.support == Support::lesson ? 6 : 5));
    }
  }
}

TEST_CASE("a child who counts gets a few new facts a day, and the slow ones get the practice and a lesson") {
  const auto is_counted = [](const Fact& fact) { return std::min(fact.first, fact.second) > 1; };
  Pupil pupil;
  pupil.takes = [&](const Fact& fact) { return is_counted(fact) ? 9000 : 2000; };
  std::set<std::pair<int, int>> families;
  for (int session = 0; session < 5; ++session) {
    int counted = 0;
    int lessons = 0;
    for (const Answer& answer : pupil.play({.facts = {.operations = {Operation::add}}})) {
      const Fact fact = as_fact(answer.problem).value_or(Fact{});
      if (!is_counted(fact)) continue;
      ++counted;
      if (answer.support == Support::lesson) ++lessons;
      families.insert(std::minmax(fact.first, fact.second));
    }
    CHECK(counted >= 15);
    if (session > 0) CHECK(lessons > 0);
  }
  CHECK(families.size() <= 3 * 5);
}

TEST_CASE("help fades from the lesson to its picture to nothing, and a child who knows gets none") {
  Pupil beginner{[](const Fact& fact, const std::vector<Answer>& earlier) {
    return std::min(fact.first, fact.second) <= 1 || has_met(fact, earlier);
  }};
  std::map<Problem, std::vector<Support>> help;
  const std::vector<Answer> answers = beginner.play();
  for (const Answer& answer : answers) help[answer.problem].push_back(answer.support);
  // The session's end cut these short.
  for (const Answer& answer : std::span(answers).last(8)) help.erase(answer.problem);
  std::erase_if(help, [](const auto& entry) { return entry.second[0] != Support::lesson; });
  CHECK(help.size() >= 2);
  for (const auto& [problem, shown] : help) {
    REQUIRE(shown.size() >= 3);
    CHECK(shown[1] == Support::picture);
    CHECK(std::ranges::count(shown, Support::none) == std::ssize(shown) - 2);
  }
  for (const Answer& answer : Pupil{}.play()) CHECK(answer.support == Support::none);
}
