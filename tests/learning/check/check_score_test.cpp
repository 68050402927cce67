#include "learning/check/check_score.h"

#include <doctest/doctest.h>

#include "learning/facts/mastery.h"
#include "learning/written/mistakes.h"

using namespace tallystick;

namespace {

constexpr std::int64_t now = 1'773'046'800;

// `r` is a right answer, and `w` a wrong one.
Sitting sitting_of(std::string terms, std::string_view marks, std::int64_t when = now) {
  Sitting sitting{.activity = Activity::check, .started = when, .terms = std::move(terms)};
  for (const char mark : marks)
    sitting.answers.push_back({{Operation::multiply, 7, 8}, mark == 'r' ? 56 : 54, 1, 2000, when});
  return sitting;
}

Sitting timed_out(std::int64_t response) {
  Sitting sitting = sitting_of("", "www");
  for (Answer& answer : sitting.answers) {
    answer.response = response;
    answer.timed_out = true;
    answer.blank = response == 0;
  }
  return sitting;
}

}  // namespace

TEST_CASE("a score leaves out the warm-up, and needs every question") {
  const Sitting whole = sitting_of("warmup=2&questions=3&seconds=6", "rrrwr");
  const Sitting part = sitting_of("warmup=2&questions=3&seconds=6", "r", now + 1);
  const Sitting other{.started = now, .answers = whole.answers};
  const std::vector<TakenCheck> checks = checks_taken(std::vector{&part, &other, &whole}, now);
  REQUIRE(checks.size() == 2);
  CHECK(checks[0].is_finished());
  CHECK(checks[0].score() == 2);
  CHECK_FALSE(checks[1].is_finished());
  CHECK(checks[1].counted().empty());
}

TEST_CASE("the sittings of one check are joined, and no question counts twice") {
  TakenCheck begun{{.warm_up = 1, .questions = 4, .seconds = std::nullopt, .draw = 77}};
  const Sitting first = sitting_of(begun.next_terms(), "rr");
  begun.answers = first.answers;
  CHECK(begun.next_terms() == "warmup=1&questions=4&seconds=off&draw=77&after=2");
  const Sitting one_tab = sitting_of(begun.next_terms(), "ww", now + 1);
  const Sitting other_tab = sitting_of(begun.next_terms(), "rrr", now + 2);
  const std::vector<TakenCheck> checks = checks_taken(std::vector{&first, &one_tab, &other_tab}, now);
  REQUIRE(checks.size() == 1);
  CHECK(checks[0].terms == begun.terms);
  CHECK(checks[0].is_finished());
  CHECK(checks[0].score() == 2);
  // As where the first part was given to another child.
  CHECK_FALSE(checks_taken(std::vector{&other_tab}, now).at(0).is_finished());
}

TEST_CASE("terms that make no sense harm nothing") {
  for (const char* terms : {"", "=&&=", "warmup=-4&questions=0", "warmup=99999999999&questions=x&after=2000000000"}) {
    const Sitting sitting = sitting_of(terms, "rr");
    const TakenCheck check = checks_taken(std::vector{&sitting}, now).at(0);
    CHECK(check.terms.questions > 0);
    CHECK(check.score() <= check.terms.questions);
  }
}

TEST_CASE("an answer that the clock cut off is no evidence, and a whole one is") {
  const Fact fact{Operation::multiply, 7, 8};
  const auto state_after = [&](const Sitting& sitting) { return Mastery(std::vector{&sitting}, now).state(fact, 6); };
  CHECK(state_after(timed_out(0)) == FactState::unseen);
  CHECK(state_after(timed_out(5)) == FactState::unseen);
  CHECK(state_after(timed_out(54)) == FactState::needs_work);
  CHECK(state_after(timed_out(56)) == FactState::fluent);
  CHECK(state_after(sitting_of("", "www")) == FactState::needs_work);
}

TEST_CASE("an empty box is not taken for the mistake of answering 0") {
  Sitting sitting = timed_out(0);
  for (int i = 0; i < 3; ++i) sitting.answers[static_cast<std::size_t>(i)].problem = {Operation::multiply, 1, 4 + i};
  CHECK(recurring_causes(std::vector<const Sitting*>{&sitting}, now).empty());
  for (Answer& answer : sitting.answers) answer.blank = answer.timed_out = false;
  CHECK_FALSE(recurring_causes(std::vector<const Sitting*>{&sitting}, now).empty());
}
