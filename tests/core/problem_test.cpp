#include "core/problem.h"

#include <doctest/doctest.h>

using namespace tallystick;

namespace {

using enum Operation;
using Parsed = std::variant<Problem, ProblemFault>;

}  // namespace

TEST_CASE("answers are exact beyond 32 bits") {
  CHECK(Problem{add, 435, 146}.answer() == 581);
  CHECK(Problem{subtract, 82, 59}.answer() == 23);
  CHECK(Problem{divide, 56, 7}.answer() == 8);
  CHECK(Problem{multiply, 999'999, 999'999}.answer() == 999'998'000'001);
}

TEST_CASE("problems are read as people write them") {
  for (const std::string text : {"6x7", "6X7", "6*7", " 6 × 7 ", "6·7", "6 x 7 =", "٦×٧"}) {
    CAPTURE(text);
    CHECK(parse_problem(text) == Parsed{Problem{multiply, 6, 7}});
  }
  for (const std::string text : {"56/7", "56 ÷ 7", "56:7"})
    CHECK(parse_problem(text) == Parsed{Problem{divide, 56, 7}});
  CHECK(parse_problem("1 435+146") == Parsed{Problem{add, 1435, 146}});
  CHECK(parse_problem("82−59") == Parsed{Problem{subtract, 82, 59}});
}

TEST_CASE("a problem that cannot be asked gives its cause") {
  CHECK(parse_problem("3-5") == Parsed{ProblemFault::negative});
  CHECK(parse_problem("7/2") == Parsed{ProblemFault::remainder});
  CHECK(parse_problem("5/0") == Parsed{ProblemFault::zero_divisor});
  CHECK(parse_problem("0/0") == Parsed{ProblemFault::zero_divisor});
  for (const std::string text : {"10000000+1", "9999999x9999999", "1+4294967297", "1+99999999999999999999"}) {
    CAPTURE(text);
    CHECK(parse_problem(text) == Parsed{ProblemFault::too_large});
  }
  for (const std::string text : {"", "=", "42", "6x", "x7", "1+2+3", "-3+5", "1.5x2", "six times seven"}) {
    CAPTURE(text);
    CHECK(parse_problem(text) == Parsed{ProblemFault::unreadable});
  }
}

TEST_CASE("every small legal problem survives both written forms, and no other is read") {
  for (const Operation operation : all_operations) {
    for (int left = 0; left <= 25; ++left) {
      for (int right = 0; right <= 25; ++right) {
        const Problem problem{operation, left, right};
        const bool legal =
            operation == divide ? right > 0 && left % right == 0 : operation != subtract || left >= right;
        CHECK(is_legal(problem) == legal);
        CHECK((parse_problem(compact_text(problem)) == Parsed{problem}) == legal);
        CHECK((parse_problem(display_text(problem)) == Parsed{problem}) == legal);
      }
    }
  }
  CHECK(compact_text({multiply, 6, 7}) == "6x7");
  CHECK(display_text({multiply, 6, 7}) == "6 × 7");
}

TEST_CASE("a missing number is read just where one whole number fits") {
  for (const Operation operation : all_operations) {
    for (const Form form : {Form::left_missing, Form::right_missing}) {
      for (int pair = 0; pair < 13 * 13; ++pair) {
        const int known = pair / 13;
        const int result = pair % 13;
        std::vector<Problem> fitting;
        for (int tried = 0; tried <= 150; ++tried) {
          const auto [a, b] = form == Form::left_missing ? std::pair(tried, known) : std::pair(known, tried);
          const std::array holds{a + b == result, a - b == result, a * b == result, b > 0 && a == b * result};
          if (holds[static_cast<int>(operation) - 1]) fitting.push_back({operation, a, b, form});
        }
        const std::string sign{" +-x/"[static_cast<int>(operation)]};
        const std::string text =
            (form == Form::left_missing ? "?" + sign + std::to_string(known) : std::to_string(known) + sign + "?") +
            "=" + std::to_string(result);
        CAPTURE(text);
        REQUIRE(read_compact_text(text).has_value() == (fitting.size() == 1));
        if (fitting.size() != 1) continue;
        const Problem& problem = fitting[0];
        CHECK(read_compact_text(text) == problem);
        CHECK(parse_problem(display_text(problem)) == Parsed{problem});
        CHECK(problem.answer() == (form == Form::left_missing ? problem.left : problem.right));
      }
    }
  }
  const Problem problem{multiply, 6, 7, Form::right_missing};
  CHECK(display_text(problem) == "6 × ▢ = 42");
  CHECK(equation_text(problem, "8") == "6 × 8 = 42");
  CHECK(parse_problem("6 x __ = 42") == Parsed{problem});
  CHECK(parse_problem("6x7=?") == Parsed{Problem{multiply, 6, 7}});
  CHECK(parse_problem("0x?=0") == Parsed{ProblemFault::no_single_answer});
  CHECK(parse_problem("6x?=43") == Parsed{ProblemFault::no_single_answer});
  CHECK(parse_problem("?/9999999=9999999") == Parsed{ProblemFault::too_large});
  for (const char* text : {"6x7=42", "?x?=4", "6x?", "6x?=?"})
    CHECK(parse_problem(text) == Parsed{ProblemFault::unreadable});
}

TEST_CASE("a division may ask for its remainder") {
  const Problem problem{divide, 17, 5, Form::with_remainder};
  CHECK(parse_problem("17/5", true) == Parsed{problem});
  CHECK(parse_problem("17 ÷ 5 R") == Parsed{problem});
  CHECK(read_compact_text("17/5r") == problem);
  CHECK(parse_problem("6x7", true) == Parsed{Problem{multiply, 6, 7}});
  CHECK(parse_problem("6x7r") == Parsed{ProblemFault::unreadable});
  CHECK(parse_problem("5/0", true) == Parsed{ProblemFault::zero_divisor});
  CHECK((problem.is_answered_by(3, 2) && !problem.is_answered_by(3, 0) && !problem.is_answered_by(2, 7)));
  CHECK(equation_text(problem, "3", 2) == "17 ÷ 5 = 3 r 2");
}
