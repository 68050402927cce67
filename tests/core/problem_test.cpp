#include "core/problem.h"

#include <doctest/doctest.h>

using namespace tallystick;

namespace {

using enum Operation;
using Reading = std::variant<Problem, ProblemFault>;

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
    CHECK(parse_problem(text) == Reading{Problem{multiply, 6, 7}});
  }
  for (const std::string text : {"56/7", "56 ÷ 7", "56:7"})
    CHECK(parse_problem(text) == Reading{Problem{divide, 56, 7}});
  CHECK(parse_problem("1 435+146") == Reading{Problem{add, 1435, 146}});
  CHECK(parse_problem("82−59") == Reading{Problem{subtract, 82, 59}});
}

TEST_CASE("a problem that cannot be asked gives its cause") {
  CHECK(parse_problem("3-5") == Reading{ProblemFault::negative});
  CHECK(parse_problem("7/2") == Reading{ProblemFault::remainder});
  CHECK(parse_problem("5/0") == Reading{ProblemFault::zero_divisor});
  CHECK(parse_problem("0/0") == Reading{ProblemFault::zero_divisor});
  for (const std::string text : {"10000000+1", "9999999x9999999", "1+4294967297", "1+99999999999999999999"}) {
    CAPTURE(text);
    CHECK(parse_problem(text) == Reading{ProblemFault::too_large});
  }
  for (const std::string text : {"", "=", "42", "6x", "x7", "1+2+3", "-3+5", "1.5x2", "six times seven"}) {
    CAPTURE(text);
    CHECK(parse_problem(text) == Reading{ProblemFault::unreadable});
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
        CHECK((parse_problem(compact_text(problem)) == Reading{problem}) == legal);
        CHECK((parse_problem(display_text(problem)) == Reading{problem}) == legal);
      }
    }
  }
  CHECK(compact_text({multiply, 6, 7}) == "6x7");
  CHECK(display_text({multiply, 6, 7}) == "6 × 7");
}
