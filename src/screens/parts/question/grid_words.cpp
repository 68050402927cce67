#include "screens/parts/question/grid_words.h"

#include <array>

namespace tallystick {
namespace {

std::string place_name(const Words& words, int place) {
  // TRANSLATORS: The columns of a written sum, from the right.
  constexpr std::array names{translatable("ones"),          translatable("tens"),
                             translatable("hundreds"),      translatable("thousands"),
                             translatable("ten thousands"), translatable("hundred thousands"),
                             translatable("millions"),      translatable("ten millions")};
  const auto index = static_cast<std::size_t>(place);
  return index < names.size() ? words(names[index]) : words("place {0}", place + 1);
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
         (step.result >= 10 ? words("Write {0} and carry {1}.", step.written, step.result / 10)
                            : words("Write {0}.", step.written));
}

}  // namespace

std::string cell_name(const Words& words, Operation operation, const Cell& cell) {
  const std::string place = place_name(words, cell.place);
  // TRANSLATORS: This and the next few name a square of a written sum, for a screen reader. {0} is "tens" or the like.
  if (cell.line == Line::answer) return words("{0} of the answer", place);
  if (cell.line == Line::regrouped) return words("{0} after regrouping", place);
  if (cell.line == Line::paid_back) return words("one added to the bottom {0}", place);
  if (cell.line == Line::left_over) return words("left over, to the {0}", place);
  if (cell.line == Line::difference) return words("{0} left in step {1}", place, cell.number);
  if (cell.line == Line::carry)
    return cell.number == 0 ? words("carry to the {0}", place)
                            : words("carry to the {0}, for row {1}", place, cell.number);
  return operation == Operation::divide ? words("{0} to take away in step {1}", place, cell.number)
                                        : words("{0} of row {1}", place, cell.number);
}

std::string worked_step_text(const Words& words, Operation operation, const WorkedSteps& sheet, std::size_t position) {
  const Step& step = sheet.steps[position];
  switch (step.kind) {
    case StepKind::set_out:
      return operation == Operation::divide ? words("Set it out like this, and start on the left.")
                                            : words("Line up the digits, and start with the ones on the right.");
    case StepKind::carry:
      return words("Put the {0} that you carry in the next column's small square.", step.written);
    case StepKind::carry_in_front:
      return words("There are no more columns, so write the {0} that you carry in front.", step.written);
    case StepKind::shift:
      return words.plural("The next digit stands for {1}, so start its row with {0} zero.",
                          "The next digit stands for {1}, so start its row with {0} zeros.", step.a, step.result);
    case StepKind::lend:
      return words("{0} is less than {1}, so the next column lends one: {2} becomes {3}.", step.b, step.c, step.a,
                   step.result);
    case StepKind::lend_for_zero:
      return words("{0} is less than {1}, but 0 has nothing to lend. Go further left: {2} becomes {3}.", step.b, step.c,
                   step.a, step.result);
    case StepKind::pass_on:
      return words("Now 0 becomes 10. It lends one too, which leaves 9.");
    case StepKind::borrow:
      return words("The borrowed 1 is worth ten here, so {0} becomes {1}.", step.a, step.result);
    case StepKind::add_ten:
      return words("{0} is less than {1}, so give it a little 1. That is ten more, which makes {2}.", step.a, step.b,
                   step.result);
    case StepKind::pay_back:
      return words("Add that ten to the bottom number too: in the next column, {0} becomes {1}.", step.a, step.result);
    case StepKind::carry_left_over:
      return words("That leaves {0}. Write it small, before the next digit.", step.result);
    case StepKind::divide:
      return words("How many times does {0} go into {1}?", step.b, step.a) + " " + words("Write {0}.", step.written);
    case StepKind::multiply_back:
      return words("Multiply back: {0} × {1} = {2}.", step.a, step.b, step.result) + " " +
             words("Write {0}.", step.written);
    case StepKind::take_away:
      return words("Take it away: {0} − {1} = {2}.", step.a, step.b, step.result) + " " +
             words("Write {0}.", step.written);
    case StepKind::bring_down:
      return words("Bring down the {0}, to make {1}.", step.a, step.result);
    case StepKind::add_rows:
      if (sheet.cells[step.cell].place > 0) break;
      return words("Now add the rows.") + " " + column_text(words, step, operation);
    case StepKind::add_column:
    case StepKind::subtract_column:
    case StepKind::multiply_digit:
      break;
  }
  return column_text(words, step, operation);
}

std::string slip_question(const Words& words, const Slip& slip) {
  if (!slip.fact) return {};
  if (slip.fact->operation == Operation::divide)
    return words("How many times does {0} go into {1}?", slip.fact->right, slip.fact->left);
  // TRANSLATORS: {0} is a sum such as "8 × 7".
  return words("What is {0}?", display_text(*slip.fact)) +
         (slip.has_carry ? " " + words("Then add what you carried.") : "");
}

}  // namespace tallystick
