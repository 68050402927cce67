#include "screens/parts/question/help.h"

#include <doctest/doctest.h>

#include <string>

#include "learning/samples.h"
#include "learning/written/mistakes.h"
#include "screens/parts/question/question.h"

using namespace tallystick;

namespace {

// Gives the response after two seconds.
Answer respond(Question& question, Shared& shared, std::int64_t response) {
  shared.now.active_milliseconds += 2000;
  question.update(entry::Edit{std::to_string(response)}, shared);
  return question.update(entry::Submit{}, shared).value_or(Answer{.milliseconds = -1});
}

}  // namespace

TEST_CASE("time with help on show is not counted") {
  Shared shared;
  Question question;
  question.ask({Operation::multiply, 6, 7}, shared);
  CHECK(respond(question, shared, 41).milliseconds == 2000);
  CHECK(respond(question, shared, 40).milliseconds == 2000);
  CHECK(respond(question, shared, 42).milliseconds == 0);

  question.ask({Operation::multiply, 6, 7}, shared);
  CHECK_FALSE(question.help.is_on_show());
  CHECK(respond(question, shared, 13).milliseconds == 2000);
  CHECK(question.help.hint_text(shared.words) == "Hint: Did you add instead? Look at the sign.");
  CHECK(respond(question, shared, 42).milliseconds == 0);
}

TEST_CASE("a number to type gets no help") {
  Shared shared;
  Question question;
  question.ask_to_type(47, shared);
  for (int miss = 0; miss < 3; ++miss) CHECK_FALSE(respond(question, shared, 74).is_right());
  CHECK_FALSE(question.help.is_on_show());
  CHECK(question.text(shared.words) == "Type 47");
}

TEST_CASE("a first hint holds no digit, and shows just where a cause fits") {
  const Words words;
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, 12, 0)) {
      for (int response = 0; response <= 60; ++response) {
        if (response == problem.answer()) continue;
        Help help;
        help.note_miss({problem, response});
        const std::string hint = help.hint_text(words);
        REQUIRE(hint.starts_with("Hint: ") == !diagnose(problem, response).empty());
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
      const Answer miss{problem, largest_answer};
      Help help;
      help.note_miss(miss);
      REQUIRE_FALSE(help.shows_picture());
      help.note_miss(miss);
      REQUIRE((help.shows_picture() && is_whole(help.hint_text(words))));
      help.note_miss(miss);
      REQUIRE(help.step().has_value() == is_worked_in_columns(problem));
      for (std::size_t step = 0; step < help.work().steps.size(); ++step) {
        help.show({step});
        REQUIRE(is_whole(help.step_text(words)));
      }
    }
  }
}
