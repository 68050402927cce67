#include "learning/facts/mastery.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <limits>

#include "learning/samples.h"

using namespace tallystick;
using namespace tallystick::samples;

namespace {

constexpr Fact fact{Operation::multiply, 6, 7};
constexpr Problem six_sevens{Operation::multiply, 6, 7};
constexpr std::int64_t year = 365 * day;

// One sitting a day from Monday: `r` is right, `s` right but slow, `w` wrong.
std::vector<Sitting> days(std::string_view outcomes, const Problem& asked = six_sevens) {
  std::vector<Sitting> sittings;
  std::int64_t when = monday;
  for (const char outcome : outcomes) {
    sittings.push_back(
        sitting({outcome == 'w' ? wrong(asked, when) : right(asked, when, outcome == 's' ? 9000 : 2000)}));
    when += day;
  }
  return sittings;
}

Mastery after(std::string_view outcomes) { return replay(days(outcomes), monday + (20 * day)); }

}  // namespace

TEST_CASE("a fact's state follows its last three tries") {
  CHECK(after("").state(fact, 6) == FactState::unseen);
  for (const char* tries : {"w", "ww", "rww", "wwr"}) CHECK(after(tries).state(fact, 6) == FactState::needs_work);
  for (const char* tries : {"r", "rw", "wr", "sss", "ssr"}) CHECK(after(tries).state(fact, 6) == FactState::learning);
  for (const char* tries : {"rr", "wwrr", "rsr", "rwr"}) CHECK(after(tries).state(fact, 6) == FactState::fluent);
}

TEST_CASE("the fluency limit can be raised or turned off, and allows for slow typing") {
  Mastery mastery = after("sss");
  CHECK(mastery.state(fact, 9) == FactState::fluent);
  CHECK(mastery.state(fact, std::nullopt) == FactState::accurate);
  for (const int milliseconds : {1500, 60'000, 1400}) mastery.add(Typing{47, milliseconds});
  CHECK(mastery.typing_allowance_milliseconds(42) == 0);
  CHECK(mastery.state(fact, 6) == FactState::learning);
  for (int i = 0; i < 3; ++i) mastery.add(Typing{47, 6000});
  CHECK(mastery.typing_allowance_milliseconds(42) == 4200);
  CHECK(mastery.state(fact, 6) == FactState::fluent);
  CHECK(mastery.answered() == 3);
}

TEST_CASE("one slip does not wipe out mastery") {
  const Mastery slipped = after("rrrrw");
  CHECK(slipped.state(fact, 6) == FactState::fluent);
  CHECK(slipped.recall(fact, monday + (4 * day)) > 0.5F);
  CHECK(slipped.weakest(5, monday + (4 * day), 6).empty());
}

TEST_CASE("repeating a correction straight away is not fluency") {
  const Mastery mastery = replay(
      {sitting({wrong(six_sevens, monday), right(six_sevens, monday + 20), right(six_sevens, monday + 60)})}, monday);
  CHECK(mastery.state(fact, 6) == FactState::needs_work);
}

TEST_CASE("recall rises with accuracy and speed, and falls with time") {
  const std::int64_t now = monday + (3 * day);
  CHECK(after("rrr").recall(fact, now) > after("sss").recall(fact, now));
  CHECK(after("sss").recall(fact, now) > after("www").recall(fact, now));
  CHECK(after("wrr").recall(fact, now) > after("wrr").recall(fact, now + (30 * day)));
}

TEST_CASE("related facts share evidence, the mirror most") {
  const auto lift = [](const Fact& other) {
    return after("rrr").recall(other, monday + (3 * day)) - after("www").recall(other, monday + (3 * day));
  };
  CHECK(lift(fact) > lift(fact.mirror()));
  CHECK(lift(fact.mirror()) > lift(fact.inverse()));
  CHECK(lift(fact.inverse()) > 0.2F);
  CHECK(lift({Operation::add, 6, 7}) == 0);
  CHECK(after("rrr").state(fact.mirror(), 6) == FactState::unseen);
}

TEST_CASE("a child who counts is likely to be right, and does not know the fact by heart") {
  const std::int64_t now = monday + (6 * day);
  CHECK(after("ssssss").recall(fact, now) > 0.7F);
  CHECK(after("ssssss").strength(fact, now) < 0.5F);
  CHECK(after("rrrrrr").strength(fact, now) > 0.9F);
}

TEST_CASE("the chance at an unseen fact follows the pupil's skill and the fact's difficulty") {
  const Fact easy{Operation::multiply, 2, 3};
  const Fact hard{Operation::multiply, 8, 9};
  CHECK(after("rrr").recall(hard, monday) > after("www").recall(hard, monday));
  for (const char* tries : {"", "rrr", "www"})
    CHECK(after(tries).recall(easy, monday) > after(tries).recall(hard, monday));
}

TEST_CASE("an answer with help on show is no evidence of recall, and is not right first time") {
  for (const Support support : {Support::picture, Support::lesson, Support::show_me, Support::answer}) {
    std::vector<Sitting> sittings = days("rrrr");
    for (Sitting& one : sittings) one.answers[0].support = support;
    const std::int64_t now = monday + (4 * day);
    const Mastery mastery = replay(sittings, now);
    CHECK(mastery.has_met(fact));
    CHECK(mastery.state(fact, std::nullopt) == FactState::unseen);
    CHECK_FALSE(mastery.history(fact).knew_at_first_sight(std::nullopt));
    CHECK(mastery.strength(fact, now) < 0.5F);
    CHECK(mastery.trend(1, now, 0)[0].questions == 4);
    CHECK(mastery.trend(1, now, 0)[0].right_first_time == 0);
  }
}

TEST_CASE("a fact that has been fluent stays so in the record, at the limit that it met") {
  CHECK(after("rrwww").has_been_fluent(fact, 6));
  CHECK_FALSE(after("rwwr").has_been_fluent(fact, 6));
  CHECK_FALSE(after("sswww").has_been_fluent(fact, 6));
  CHECK(after("sswww").has_been_fluent(fact, 9));
}

TEST_CASE("a day with a wrong clock does no lasting harm") {
  const std::int64_t now = monday + (8 * day);
  const Mastery sound = replay(days("rrrwrrrr"), now);
  for (const std::int64_t error : {-56 * year, -3 * year, 3 * year, 80 * year}) {
    std::vector<Sitting> sittings = days("rrrwrrrr");
    sittings[3] = sitting({wrong(six_sevens, monday + error), wrong(six_sevens, monday + error + 9)});
    const Mastery mastery = replay(sittings, now);
    CHECK(mastery.state(fact, 6) == FactState::fluent);
    CHECK(mastery.recall(fact, now) == doctest::Approx(sound.recall(fact, now)).epsilon(0.1));
    CHECK(mastery.recall(fact, now + (60 * day)) < mastery.recall(fact, now));
    CHECK(mastery.trend(1, now, 0)[0].facts_known == 1);
    // Nor on the day itself.
    CHECK(replay(days("rrrwrrrr"), now + error).recall(fact, now + error) == doctest::Approx(sound.recall(fact, now)));
  }
}

TEST_CASE("replay needs no order, equals adding one at a time, and the reward never shrinks") {
  Random random(3);
  std::vector<Sitting> sittings;
  Mastery stepwise;
  const std::vector<Fact> facts = chosen_facts({.operations = {Operation::multiply, Operation::divide}});
  for (int lesson = 0; lesson < 30; ++lesson) {
    std::vector<Answer> answers;
    for (int i = 0; i < 40; ++i) {
      const Problem asked = facts[random.index(facts.size())].problem();
      const std::int64_t when = monday + (lesson * day) + i;
      answers.push_back(random.one_in(4) ? wrong(asked, when) : right(asked, when, random.between(0, 9000)));
      stepwise.add(answers.back(), 0);
    }
    Sitting numbered = sitting(answers);
    numbered.sequence = lesson + 1;
    sittings.insert(sittings.begin() + random.between(0, lesson), numbered);
  }
  const std::int64_t now = monday + (30 * day);
  const Mastery replayed = replay(sittings, now);
  CHECK(replayed.answered() == 1200);
  CHECK(replayed.reward().stars == stepwise.reward().stars);
  for (const Fact& one : facts) {
    CHECK(replayed.recall(one, now) == stepwise.recall(one, now));
    CHECK(replayed.state(one, 6) == stepwise.state(one, 6));
  }
}

TEST_CASE("absurd records give estimates between 0 and 1") {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  constexpr int most_milliseconds = std::numeric_limits<int>::max();
  Sitting absurd = sitting({right(six_sevens, most, most_milliseconds),
                            wrong(six_sevens, -most),
                            right(six_sevens, 0, -5),
                            {{Operation::divide, 5, 0}, 1, 1, 0, monday}});
  absurd.typing = {{-4, most_milliseconds}, {47, -1}};
  const Mastery mastery = replay({absurd}, monday);
  for (const std::int64_t now : {-most, monday, most}) {
    CHECK(mastery.recall(fact, now) > 0);
    CHECK(mastery.recall(fact, now) <= 1);
    CHECK(mastery.trend(4, now, 0).size() == 4);
  }
  CHECK(mastery.state(fact, most_milliseconds) == FactState::accurate);
}

TEST_CASE("the weakest facts are those missed or slow, worst first") {
  std::vector<Sitting> sittings = days("www");
  for (const Sitting& more : days("sss", {Operation::add, 8, 5})) sittings.push_back(more);
  for (const Sitting& more : days("r", {Operation::add, 2, 2})) sittings.push_back(more);
  const std::int64_t now = monday + (3 * day);
  const Mastery mastery = replay(sittings, now);
  const std::vector<FactStanding> weakest = mastery.weakest(5, now, 6);
  REQUIRE(weakest.size() == 2);
  CHECK(weakest[0].fact == fact);
  CHECK(weakest[0].misses == 3);
  CHECK(weakest[1].fact == Fact{Operation::add, 8, 5});
  CHECK(mastery.weakest(1, now, 6).size() == 1);
  CHECK(mastery.weakest(5, now, std::nullopt).size() == 1);
}

TEST_CASE("a grid holds each fact of its operation once") {
  const MasteryGrid grid = after("rr").grid(Operation::multiply, 10, monday, 6);
  CHECK(grid.cells.size() == 121);
  CHECK(grid.cells[(6 * 11) + 7].state == FactState::fluent);
  CHECK(grid.count(FactState::unseen) == 120);
  const MasteryGrid divisions = Mastery().grid(Operation::divide, 12, monday, 6);
  CHECK(divisions.rows == 13);
  CHECK(divisions.columns == 12);
  CHECK(Mastery().grid(Operation::subtract, 12, monday, 6).cells.size() == 121);
}

TEST_CASE("twenty facts that were each right once are twenty facts got right") {
  std::vector<Answer> answers;
  for (int i = 0; i < 20; ++i) answers.push_back(right({Operation::multiply, 2 + (i / 10), 1 + (i % 10)}, monday + i));
  CHECK(replay({sitting(answers)}, monday + 60).trend(1, monday + 60, 0)[0].facts_known == 20);
}

TEST_CASE("the trend counts weeks from the child's Monday, and keeps what is known through a week off") {
  const std::int64_t now = monday + (21 * day);
  const std::vector<Week> trend = replay(days("wwwwwwrrr"), now).trend(5, now, 0);
  const std::vector<std::array<int, 3>> expected{{0, 0, 0}, {7, 1, 0}, {2, 2, 1}, {0, 0, 1}, {0, 0, 1}};
  for (std::size_t i = 0; i < trend.size(); ++i) {
    CHECK(std::array{trend[i].questions, trend[i].right_first_time, trend[i].facts_known} == expected[i]);
  }
  CHECK(week_number(monday, -10 * 60) == week_number(monday, 0) - 1);
}
