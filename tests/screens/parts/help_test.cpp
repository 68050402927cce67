#include "screens/parts/question/help.h"

#include <doctest/doctest.h>

#include <array>
#include <string>

#include "classroom/record/record.h"
#include "learning/facts/explanation.h"
#include "learning/path/path.h"
#include "learning/samples.h"
#include "learning/written/mistakes.h"
#include "screens/parts/question/question.h"

using namespace tallystick;

namespace {

bool is_within_ten(const Problem& problem) {
  return is_additive(problem.operation) && std::max<std::int64_t>(problem.left, problem.answer()) <= 10;
}

// Gives the response after two seconds.
Answer respond(Question& question, Shared& shared, std::int64_t response) {
  shared.now.active_milliseconds += 2000;
  question.update(entry::Edit{std::to_string(response)}, shared);
  const std::optional<Answer> answer = question.update(entry::Submit{}, shared);
  if (answer) question.give_verdict(*answer, false, shared);
  return answer.value_or(Answer{.milliseconds = -1});
}

// Worked out apart from Problem::answer().
std::string statement(const Problem& problem) {
  const std::int64_t left = problem.left;
  const std::int64_t right = problem.right;
  const std::array answers{left + right, left - right, left * right, right == 0 ? 0 : left / right};
  const std::array signs{" + ", " − ", " × ", " ÷ "};
  const auto index = static_cast<std::size_t>(problem.operation) - 1;
  return std::to_string(left) + signs[index] + std::to_string(right) + " = " + std::to_string(answers[index]);
}

}  // namespace

TEST_CASE("every try is timed, with help on show or without") {
  Shared shared;
  Question question;
  question.ask({Problem{Operation::multiply, 6, 7}}, shared);
  CHECK(respond(question, shared, 41).milliseconds == 2000);
  CHECK(respond(question, shared, 40).milliseconds == 2000);
  CHECK(respond(question, shared, 42).milliseconds == 2000);

  question.ask({Problem{Operation::multiply, 6, 7}}, shared);
  CHECK_FALSE(question.help.is_on_show());
  CHECK(respond(question, shared, 13).milliseconds == 2000);
  CHECK(question.help.hint_text(shared.words) == "Hint: Did you add instead? Look at the sign.");
  CHECK(respond(question, shared, 42).milliseconds == 2000);
}

TEST_CASE("a number to type gets no help") {
  Shared shared;
  Question question;
  question.ask({.problem = {Operation::add, 47, 0}, .is_typing = true}, shared);
  for (int miss = 0; miss < 3; ++miss) CHECK_FALSE(respond(question, shared, 74).is_right());
  CHECK_FALSE(question.help.is_on_show());
  CHECK(question.text(shared.words) == "Type 47");
}

TEST_CASE("within 10, every hint is one short clause, with nothing of multiplying and with counters to tap") {
  const Words words;
  for (int step = 1; step <= last_early_step; ++step) {
    for (const Fact& fact : step_facts(step)) {
      for (int response = 0; response <= 30; ++response) {
        if (response == fact.problem().answer()) continue;
        Help help(fact.problem());
        for (int attempt = 1; attempt <= 3; ++attempt) {
          help.note_miss({fact.problem(), response, attempt}, 0);
          const std::string hint = help.hint_text(words);
          CAPTURE(hint);
          REQUIRE(hint.find_first_of(",?.") == hint.size() - 1);
          REQUIRE(std::ranges::count(hint, ' ') <= 4);
          REQUIRE(hint.find("multipl") == std::string::npos);
        }
        REQUIRE(help.counted());
      }
      REQUIRE(std::holds_alternative<Counters>(explain(fact.problem()).picture));
    }
  }
}

TEST_CASE("a first hint holds no digit, and beyond 10 shows just where a cause fits") {
  const Words words;
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, 12, 0)) {
      for (int response = 0; response <= 60; ++response) {
        if (response == problem.answer()) continue;
        Help help(problem);
        help.note_miss({problem, response}, 0);
        const std::string hint = help.hint_text(words);
        REQUIRE(hint.starts_with("Hint: ") == (is_within_ten(problem) || !diagnose(problem, response).empty()));
        REQUIRE(hint.find_first_of("0123456789") == std::string::npos);
      }
    }
  }
}

TEST_CASE("help grows to a picture and then to steps, each with all its numbers filled in") {
  const Words words;
  const auto is_whole = [](const std::string& text) { return !text.empty() && text.find('{') == std::string::npos; };
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, 13, 60)) {
      CAPTURE(compact_text(problem));
      Help help(problem);
      help.note_miss({problem, largest_answer, 1}, 0);
      REQUIRE_FALSE(help.shows_picture());
      help.note_miss({problem, largest_answer, 2}, 0);
      REQUIRE((help.shows_picture() && is_whole(help.hint_text(words))));
      REQUIRE(help.answer_text().empty());
      help.note_miss({problem, largest_answer, 3}, 0);
      REQUIRE(help.answer_text() == statement(problem));
      REQUIRE(help.step().has_value() == is_worked_in_columns(problem));
      while (help.has_next_step()) {
        help.show_me(0);
        REQUIRE(is_whole(help.step_text(words)));
      }
    }
  }
}

TEST_CASE("`Show me` leads to the answer of every problem, by a fact's lesson or by steps whose last states it") {
  const Words words;
  for (const Operation operation : all_operations) {
    for (int left = 0; left <= 150; ++left) {
      for (int right = 0; right <= 30; ++right) {
        const Problem problem{operation, left, right};
        if (!is_legal(problem)) continue;
        CAPTURE(compact_text(problem));
        Help help(problem);
        help.show_me(0);
        REQUIRE(help.lesson().has_value() == as_fact(problem).has_value());
        for (std::size_t step = 0; help.grid && step + 1 < help.grid->sheet().steps.size(); ++step) {
          REQUIRE((help.step() == step && help.answer_text().empty() && !help.step_text(words).empty()));
          help.show_me(0);
        }
        REQUIRE(help.answer_text() == statement(problem));
      }
    }
  }
}

TEST_CASE("an answer is recorded with the most help that was on show") {
  Shared shared;
  Question question;
  const FactLesson lesson = lesson_for({Operation::multiply, 6, 7});
  for (const Support support : {Support::none, Support::picture, Support::lesson}) {
    question.ask({.problem = lesson.fact.problem(), .teaching = Teaching{lesson, support}}, shared);
    CHECK(question.help.lesson().has_value() == (support != Support::none));
    CHECK(respond(question, shared, 42).support == support);
  }

  question.ask({Problem{Operation::divide, 90, 18}}, shared);
  CHECK_FALSE(question.update(Help::ShowMe{}, shared));
  const Answer copied = respond(question, shared, 5);
  CHECK((copied.attempt == 1 && copied.support == Support::show_me && copied.milliseconds > 0));
  CHECK_FALSE(is_right_first_time(copied));

  question.ask({.problem = lesson.fact.problem(), .teaching = Teaching{lesson, Support::picture}}, shared);
  for (int miss = 0; miss < 3; ++miss) CHECK(respond(question, shared, 1).support == Support::picture);
  CHECK(question.help.answer_text() == "6 × 7 = 42");
  CHECK(respond(question, shared, 42).support == Support::answer);
}

TEST_CASE("`Show me` gives the lesson that was chosen for the child") {
  Shared shared;
  Question question;
  const FactLesson own = lessons_for({Operation::multiply, 6, 7}).back();
  question.ask({.problem = own.fact.problem(), .teaching = Teaching{own}}, shared);
  question.update(Help::ShowMe{}, shared);
  CHECK(question.help.lesson()->lesson.method == own.method);
}

TEST_CASE("a second Enter on the emptied box leaves the verdict standing") {
  Shared shared;
  Question question;
  question.ask({Problem{Operation::multiply, 6, 7}}, shared);
  for (const auto& [response, verdict] : {std::pair{41, "No. Please try again."}, {42, "Very good!"}}) {
    respond(question, shared, response);
    CHECK_FALSE(question.update(entry::Submit{}, shared));
    CHECK(question.entry.feedback.text == verdict);
  }
}
