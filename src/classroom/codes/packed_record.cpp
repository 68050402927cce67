#include "classroom/codes/packed_record.h"

#include <algorithm>
#include <utility>

#include "classroom/record/record_format.h"
#include "learning/skills/item.h"

namespace tallystick {
namespace {

namespace format = record_format;

// No enum class, since they are added to.
// Those with room after them have odds for each operation, or for each value of a flag.
enum Field : Packer::Field {
  made_at,
  values,
  counter,
  batches,
  as_json,
  activity,
  sequence,
  started,
  utc_offset,
  answers,
  typing,
  typed_number,
  typing_milliseconds,
  attempt,
  blank,
  left_over,
  seconds,
  form,
  rows,
  same_row_name,
  same_table,
  same_row,
  same_pupil,
  same_assignment,
  same_terms,
  same_device,
  timed_out,
  same_problem,
  support = same_problem + 2,
  response = support + 2,
  milliseconds = response + 2,
  operation = milliseconds + 2,
  first_number = operation + 4,
  second_number = first_number + 4,
  skill_and_stage = second_number + 4,
  written_as,
  of_skill,
};

Packer::Field by(Field field, bool condition) { return field + (condition ? 1 : 0); }
Packer::Field by(Field field, Operation sign) { return static_cast<Packer::Field>(field + static_cast<int>(sign) - 1); }

template <class Value>
void pack(Packer& packer, Packer::Field field, Value& value, std::int64_t most) {
  value = static_cast<Value>(packer.number(field, static_cast<std::int64_t>(value), most));
}

template <class Value>
void pack_near(Packer& packer, Packer::Field field, Value& value, std::int64_t expected, format::Range range) {
  value = static_cast<Value>(std::clamp(packer.near(field, value, expected), range.least, range.most));
}

void pack_if_new(Packer& packer, Field same, std::string& text, const std::string& last) {
  text = packer.flag(same, text == last) ? last : packer.id(text);
}

void pack_problem(Packer& packer, Problem& problem, Operation last) {
  const Operation sign = all_operations[static_cast<std::size_t>(
      packer.number(by(operation, last), static_cast<int>(problem.operation) - 1, all_operations.size() - 1))];
  // A difference or a quotient is smaller, and so shorter, than the number that it is taken from.
  const bool is_division = sign == Operation::divide;
  const std::int64_t right = packer.number(by(second_number, sign), problem.right, largest_operand);
  std::int64_t left = is_division && right > 0 ? problem.left / right : problem.left;
  const std::int64_t taken = sign == Operation::subtract ? right : 0;
  left = packer.number(by(first_number, sign), left - taken, largest_operand) + taken;
  if (is_division && right > 0) left = (left * right) + packer.number(left_over, problem.left % right, right - 1);
  problem = {sign, static_cast<int>(std::min<std::int64_t>(left, largest_operand)), static_cast<int>(right),
             problem.form};
  pack(packer, form, problem.form, static_cast<std::int64_t>(Form::with_remainder));
  if (!is_legal(problem)) packer.fail();
}

// What stands before the expression in each skill's item that a code has had so far. Null in version 1.
using SkillsSeen = std::vector<std::string>*;

void pack_item(Packer& packer, std::string& item, std::vector<std::string>& seen) {
  const std::size_t length = std::min(item.find(':'), item.size()) + std::string_view(":1:").size();
  const std::string start = item.substr(0, length);
  auto place = static_cast<std::size_t>(std::ranges::find(seen, start) - seen.begin());
  pack(packer, skill_and_stage, place, std::ssize(seen));
  if (place >= seen.size()) seen.push_back(packer.text(start));
  item = seen[std::min(place, seen.size() - 1)] + packer.text(item.substr(start.size()));
}

// A right response is nearly always the answer in one of three forms.
void pack_response(Packer& packer, SkillTry& tried) {
  const std::optional<SkillItem> item = SkillItem::read(tried.item);
  if (!item) return packer.fail();
  const Rational value = item->question.answer();
  const std::array usual{response_text(as_mixed(value)), response_text(as_fraction(value)),
                         response_text(as_decimal(value))};
  auto place = static_cast<std::size_t>(std::ranges::find(usual, tried.response) - usual.begin());
  pack(packer, written_as, place, usual.size());
  tried.response = place < usual.size() ? usual[place] : packer.text(tried.response);
  const std::optional<Number> given = read_response(tried.response);
  if (!given) return packer.fail();
  tried.is_right = item->accepts(given->value());
}

void pack_answer(Packer& packer, Answer& answer, const Answer& last, SkillsSeen skills) {
  const bool was_missed = !last.is_right();
  const bool is_again =
      packer.flag(by(same_problem, was_missed), answer.problem == last.problem && answer.skill.item == last.skill.item);
  if (is_again) {
    answer.problem = last.problem;
    answer.skill.item = last.skill.item;
  } else if (skills != nullptr && packer.flag(by(of_skill, last.is_of_skill()), answer.is_of_skill())) {
    answer.problem = no_problem;
    pack_item(packer, answer.skill.item, *skills);
    if (!answer.is_of_skill()) packer.fail();
  } else {
    pack_problem(packer, answer.problem, last.problem.operation);
  }
  if (packer.failed()) return;
  pack_near(packer, attempt, answer.attempt, is_again && was_missed ? last.attempt + 1 : 1, format::attempts);
  pack(packer, by(support, answer.attempt > 1), answer.support, format::supports.size() - 1);
  const bool is_unaided = answer.attempt == 1 && answer.support == Support::none;
  if (answer.is_of_skill()) {
    pack_response(packer, answer.skill);
  } else {
    pack_near(packer, by(response, is_unaided), answer.response, answer.problem.answer(), format::responses);
  }
  pack(packer, left_over, answer.remainder, format::typed_numbers.most);
  answer.timed_out = packer.flag(timed_out, answer.timed_out);
  answer.blank = packer.flag(blank, answer.blank);
  pack(packer, by(milliseconds, is_unaided), answer.milliseconds, format::durations.most);
  pack_near(packer, seconds, answer.when, last.when + (answer.milliseconds / 1000), format::times);
  answer.cells.resize(packer.count(rows, answer.cells.size()));
  for (std::size_t i = 0; i < answer.cells.size(); ++i) {
    pack_if_new(packer, same_row_name, answer.cells[i].name, i < last.cells.size() ? last.cells[i].name : "");
    answer.cells[i].text = packer.text(answer.cells[i].text);
  }
}

// What this version does not know goes as the record's own JSON.
void pack_as_json(Packer& packer, Batch& batch) {
  ReadRecord read = read_record(packer.text(packer.is_reading() ? "" : write_record({.batches = {batch}})));
  if (read.record.batches.size() == 1) {
    batch = std::move(read.record.batches.front());
  } else {
    packer.fail();
  }
}

void pack_batch(Packer& packer, Batch& batch, const Batch& last, SkillsSeen skills) {
  if (packer.flag(as_json, !batch.verbatim.empty())) {
    pack_as_json(packer, batch);
    return;
  }
  Sitting& sitting = batch.sitting;
  batch.id = packer.id(batch.id);
  pack_if_new(packer, same_pupil, batch.first_pupil, last.first_pupil);
  pack_if_new(packer, same_assignment, batch.assignment, last.assignment);
  pack_if_new(packer, same_terms, sitting.terms, last.sitting.terms);
  pack_if_new(packer, same_device, sitting.device, last.sitting.device);
  pack(packer, activity, sitting.activity, format::activities.size() - 1);
  pack_near(packer, sequence, sitting.sequence, last.sitting.sequence, format::counters);
  pack_near(packer, started, sitting.started, last.sitting.started, format::times);
  pack_near(packer, utc_offset, sitting.utc_offset_minutes, last.sitting.utc_offset_minutes, format::utc_offsets);
  sitting.answers.resize(packer.count(answers, sitting.answers.size()));
  const Answer start{.when = sitting.started};
  for (std::size_t i = 0; i < sitting.answers.size() && !packer.failed(); ++i)
    pack_answer(packer, sitting.answers[i], i > 0 ? sitting.answers[i - 1] : start, skills);
  sitting.typing.resize(packer.count(typing, sitting.typing.size()));
  for (Typing& item : sitting.typing) {
    pack(packer, typed_number, item.number, format::typed_numbers.most);
    pack(packer, typing_milliseconds, item.milliseconds, format::durations.most);
  }
}

void pack_roster(Packer& packer, Roster& roster) {
  const std::vector<Roster::Entry> entries = roster.entries();
  const Versioned none;
  std::string last_table;
  std::string last_row;
  for (std::size_t i = 0, count = packer.count(values, entries.size()); i < count && !packer.failed(); ++i) {
    const auto [address, content] = packer.is_reading() ? Roster::Entry{.content = &none} : entries[i];
    std::string table(address.table);
    std::string row(address.row);
    pack_if_new(packer, same_table, table, last_table);
    pack_if_new(packer, same_row, row, last_row);
    const std::string field = packer.id(address.field);
    const std::int64_t edits = packer.number(counter, content->counter, largest_counter);
    const std::string value = packer.id(content->value);
    // A row without a name would be written as raw JSON.
    if (row.empty()) packer.fail();
    roster.merge({table, row, field}, {edits, value});
    last_table = std::move(table);
    last_row = std::move(row);
  }
}

}  // namespace

std::int64_t pack_hand_in(Packer& packer, std::int64_t made, Record& record, bool has_skills) {
  // Each batch costs far more than the one of the allowance that it is counted as.
  constexpr std::size_t most_batches = 1000;
  made = packer.number(made_at, made, latest_time);
  pack_roster(packer, record.roster);
  record.batches.resize(static_cast<std::size_t>(packer.number(batches, std::ssize(record.batches), most_batches)));
  const Batch start{.sitting = {.started = made}};
  std::vector<std::string> skills;
  for (std::size_t i = 0; i < record.batches.size() && !packer.failed(); ++i)
    pack_batch(packer, record.batches[i], i > 0 ? record.batches[i - 1] : start, has_skills ? &skills : nullptr);
  return made;
}

}  // namespace tallystick
