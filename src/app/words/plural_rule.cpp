#include "app/words/plural_rule.h"

#include <array>

namespace tallystick {
namespace {

using Number = std::int64_t;

struct Operator {
  std::string_view sign;
  int precedence;
  Number (*apply)(Number, Number);
};

// A sign comes before any that it starts with.
constexpr std::array<Operator, 9> operators{{
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b ? 1 : 0; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b ? 1 : 0; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b ? 1 : 0; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b ? 1 : 0; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b ? 1 : 0; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b ? 1 : 0; }},
    {"%", 5, [](Number a, Number b) -> Number { return b > 0 ? a % b : 0; }},
}};

class Evaluator {
 public:
  Evaluator(std::string_view rule, Number count) : rest_(rule), count_(count) {}

  Number conditional() {
    const Number condition = binary(1);
    if (!take("?")) return condition;
    const Number if_true = conditional();
    take(":");
    const Number if_false = conditional();
    return condition != 0 ? if_true : if_false;
  }

 private:
  bool take(std::string_view token) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  const Operator* take_operator(int lowest_precedence) {
    for (const Operator& candidate : operators) {
      if (candidate.precedence >= lowest_precedence && take(candidate.sign)) return &candidate;
    }
    return nullptr;
  }

  Number binary(int lowest_precedence) {
    Number value = operand();
    while (const Operator* next = take_operator(lowest_precedence)) {
      value = next->apply(value, binary(next->precedence + 1));
    }
    return value;
  }

  Number operand() {
    if (take("n")) return count_;
    if (take("!")) return operand() == 0 ? 1 : 0;
    Number value = 0;
    if (take("(")) {
      value = conditional();
      take(")");
      return value;
    }
    for (; !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; rest_.remove_prefix(1)) {
      value = (value * 10) + (rest_.front() - '0');
    }
    return value;
  }

  std::string_view rest_;
  Number count_;
};

}  // namespace

std::int64_t plural_form(std::string_view rule, std::int64_t count) { return Evaluator(rule, count).conditional(); }

}  // namespace tallystick
