#include "screens/parts/question/help.h"

#include <algorithm>
#include <array>
#include <utility>

#include "learning/facts/explanation.h"
#include "learning/written/mistakes.h"
#include "screens/parts/question/forms.h"

namespace tallystick {
namespace {

constexpr int misses_until_answer = 3;

// In the order of HintKind. They are questions, because a guess can look like any of these.
constexpr std::array hints{
    translatable("Did you land next door in the times table? You are one step away."),
    translatable("Did you use a different sign? Look at it again."),
    translatable("Did you count one too many or too few? Start counting after the first number."),
    translatable("Did you swap the digits round?"),
    translatable("Did you mix up the rules for zero and one?"),
    translatable("Did you forget to carry?"),
    translatable("Did you write each column's total side by side? Keep its ones, and carry its tens."),
    translatable("Did you take the smaller digit from the larger? If the top one is too small, borrow."),
    translatable("Did you borrow, but forget to take one from the next column?"),
    translatable("Did borrowing across the zero go wrong? The zero and the digit before it both change."),
    translatable("Did you forget to move each new row over? The tens digit stands for tens."),
    translatable("Did you leave out a zero? Each time it does not go, write a zero."),
    translatable("Did you land two steps away in the times table?"),
    translatable("Did you think of a fact close by? Check both numbers."),
    translatable("Did you multiply by a zero and keep the digit? Anything times zero is zero."),
    translatable("Did the borrowing go wrong? A top digit is too small, and the next column must lend to it.")};
static_assert(hints.size() == static_cast<std::size_t>(HintKind::borrowing) + 1);

// Where only one other operation gives the response.
constexpr std::array operation_hints{translatable("Did you add instead? Look at the sign."),
                                     translatable("Did you subtract instead? Look at the sign."),
                                     translatable("Did you multiply instead? Look at the sign."),
                                     translatable("Did you divide instead? Look at the sign.")};

// In the order of StrategyKind.
constexpr std::array strategies{translatable("Adding or taking away nothing changes nothing."),
                                translatable("Start at {0} and count on {1}."),
                                translatable("It is a double. Count {0} pairs, in twos."),
                                translatable("Work out {0} + {0}, then add one more."),
                                translatable("Make ten first: {0} + {1}. Then add {2} more."),
                                translatable("You have a full ten, and {0} more."),
                                translatable("Start at {0}, and add {1} in parts."),
                                translatable("You take them all away. How many are left?"),
                                translatable("Start at {0} and count back."),
                                translatable("Count up from {0} to {1}. How many steps is that?"),
                                translatable("Go back to ten first: {0} − {1}. Then take away the rest."),
                                translatable("Start at {0}, and take away {1} in parts."),
                                translatable("There are no groups at all. How many does that make?"),
                                translatable("There is just one group. How many are in it?"),
                                translatable("Count in steps of {0}. Take {1} steps."),
                                translatable("Double {0}, then double it again."),
                                translatable("Work out {0} × {1}, then take away {1}."),
                                translatable("Split it up: {0} × {2} and {1} × {2}. Then add them."),
                                translatable("Multiply the parts for each box, then add up the boxes."),
                                translatable("There is nothing to share. How many does each get?"),
                                translatable("Put each one in a group of its own. How many groups are there?"),
                                translatable("How many groups of {0} make {1}?"),
                                translatable("Divide each part by {0}, then add up the answers.")};
static_assert(strategies.size() == static_cast<std::size_t>(StrategyKind::divide_in_parts) + 1);

const char* hint_sentence(HintKind kind, const Answer& miss) {
  const std::vector<Operation> used = other_operations_giving(miss.problem, miss.response);
  if (kind == HintKind::other_operation && used.size() == 1)
    return operation_hints[static_cast<std::size_t>(used[0]) - 1];
  return hints[static_cast<std::size_t>(kind)];
}

// No-break spaces round each sign, so that a line never ends in the middle of `13 − 3`.
std::string keep_sums_whole(std::string text) {
  for (const Operation operation : all_operations) {
    const std::string sign(symbol(operation));
    const std::string spaced = " " + sign + " ";
    const std::string bound = "\u00A0" + sign + "\u00A0";
    for (std::size_t at = text.find(spaced); at != std::string::npos; at = text.find(spaced))
      text.replace(at, spaced.size(), bound);
  }
  return text;
}

std::string column_text(const Words& words, const Step& step, Operation operation) {
  // TRANSLATORS: No full stop: more of the sentence may follow.
  const std::string sum = step.kind == StepKind::add_rows ? words("This column comes to {0}", step.a)
                                                          : display_text({operation, step.a, step.b});
  std::string text;
  if (step.c > 0) {
    // TRANSLATORS: {0} is a sum such as "7 + 5", or "This column comes to 12".
    text = words("{0}, and the {1} carried makes {2}.", sum, step.c, step.result);
  } else {
    text = sum + (step.kind == StepKind::add_rows ? "" : " = " + std::to_string(step.result)) + ".";
  }
  return text + " " +
         (step.carry > 0 ? words("Write {0} and carry {1}.", step.result % 10, step.carry)
                         : words("Write {0}.", step.result));
}

}  // namespace

std::string fact_text(const Problem& problem) { return equation_text(problem, std::to_string(problem.answer())); }

void Help::teach(const Teaching& teaching, double now) {
  own_lesson_ = teaching.lesson;
  support_ = teaching.support;
  if (support_ != Support::none) lesson_ = {teaching.lesson, support_ == Support::picture, now};
}

void Help::note_miss(const Answer& answer, double now) {
  ++misses_;
  std::vector<const char*> hint;
  if (!is_indirect()) {
    for (const HintKind kind : hint_for(diagnose(problem_, answer.response)))
      hint.push_back(hint_sentence(kind, answer));
  }
  miss_ = answer;
  hint_is_stale_ = hint == hint_ && !is_indirect();
  hint_ = std::move(hint);
  if (misses_ == 2 && is_worked_in_columns(problem_.calculation())) work_ = work_out(problem_.calculation());
  if (answer.attempt < misses_until_answer) return;
  support_ = Support::answer;
  states_answer_ = true;
  if (lesson_) show_whole_lesson(lesson_->lesson.fact, now);
  // The first step only sets the problem out, which is little help to a child who has missed three times.
  go_to_step(step_.value_or(0) + 1);
}

void Help::show(ShowStep request) {
  go_to_step(request.step);
  if (step_) support_ = std::max(support_, Support::show_me);
}

void Help::show_me(double now) {
  support_ = std::max(support_, Support::show_me);
  hint_is_stale_ = true;
  if (const auto fact = as_fact(problem_.calculation())) {
    states_answer_ = true;
    show_whole_lesson(*fact, now);
  } else {
    work_ = work_out(problem_.calculation());
    go_to_step(step_ ? *step_ + 1 : 0);
  }
}

void Help::replay_lesson(Shared& shared) {
  if (lesson_) lesson_->replay(shared);
}

void Help::go_to_step(std::size_t step) {
  if (work_.steps.empty()) return;
  step_ = std::min(step, work_.steps.size() - 1);
  if (*step_ + 1 == work_.steps.size()) states_answer_ = true;
}

void Help::show_whole_lesson(const Fact& fact, double now) {
  lesson_ = {.lesson = own_lesson_ ? *own_lesson_ : lesson_for(fact), .shown_at = now, .has_banner = false};
}

std::string Help::answer_text() const { return states_answer_ ? fact_text(problem_) : ""; }

std::string Help::hint_text(const Words& words) const {
  std::string text;
  const auto append = [&](const std::string& sentence) { text += (text.empty() ? "" : " ") + sentence; };
  if (!hint_is_stale_) {
    for (const char* sentence : hint_) append(words(sentence));
    if (miss_ && is_indirect()) append(form_hint(words, *miss_));
  }
  if (shows_picture() && is_indirect()) {
    append(form_strategy(words, problem_));
  } else if (shows_picture()) {
    const Strategy strategy = explain(problem_).strategy;
    append(words(strategies[static_cast<std::size_t>(strategy.kind)], strategy.a, strategy.b, strategy.c));
  }
  return text.empty() ? text : words("Hint: {0}", keep_sums_whole(text));
}

std::string Help::step_text(const Words& words) const {
  if (!step_) return states_answer_ ? form_solution(words, problem_) : "";
  const Operation operation = problem_.calculation().operation;
  const Step& step = work_.steps[*step_];
  switch (step.kind) {
    case StepKind::set_out:
      return operation == Operation::divide ? words("Set it out like this, and start on the left.")
                                            : words("Line up the digits, and start with the ones on the right.");
    case StepKind::borrow:
      return words("{0} is less than {1}, so borrow from the next column. Now it is {2}.", step.a, step.b, step.result);
    case StepKind::borrow_for_zero:
      return words(
          "You need to borrow, but 0 has nothing to lend. It borrows first: {0} becomes {1}, and 0 becomes 10.", step.a,
          step.b);
    case StepKind::shift:
      return words.plural("The next digit stands for {1}, so start its row with {0} zero.",
                          "The next digit stands for {1}, so start its row with {0} zeros.", step.a, step.result);
    case StepKind::divide:
      return words("How many times does {0} go into {1}? Write {2} on top.", step.b, step.a, step.result);
    case StepKind::take_away:
      return words("{0} × {1} = {2}. Take that from {3}, which leaves {4}.", step.a, step.b, step.a * step.b, step.c,
                   step.result);
    case StepKind::bring_down:
      return words("Bring down the {0}, to make {1}.", step.a, step.result);
    case StepKind::add_rows:
      if (work_.steps[*step_ - 1].kind == step.kind) break;
      return words("Now add the rows.") + " " + column_text(words, step, operation);
    case StepKind::add_column:
    case StepKind::subtract_column:
    case StepKind::multiply_digit:
      break;
  }
  return column_text(words, step, operation);
}

}  // namespace tallystick
