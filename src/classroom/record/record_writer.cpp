#include <algorithm>

#include "classroom/record/record_format.h"
#include "classroom/record/record_json.h"
#include "core/json_writer.h"

namespace tallystick {
namespace {

namespace format = record_format;

void write_number(JsonWriter& json, std::int64_t value, format::Range range) {
  json.number(std::clamp(value, range.least, range.most));
}

void write_roster(JsonWriter& json, const Roster& roster) {
  for (const auto& [address, content] : roster.entries(table::members)) {
    if (address.row.empty()) json.key(address.field).raw(content->value);
  }
  json.key("roster").open('{');
  const std::vector<Roster::Entry> entries = roster.entries_with_withdrawn();
  const Address* last = nullptr;
  for (const auto& [address, content] : entries) {
    if (address.row.empty()) continue;
    const bool new_table = last == nullptr || last->table != address.table;
    const bool new_row = new_table || last->row != address.row;
    if (last != nullptr && new_row) json.close('}');
    if (last != nullptr && new_table) json.close('}');
    if (new_table) json.key(address.table).open('{');
    if (new_row) json.key(address.row).open('{');
    json.key(address.field).open('[');
    write_number(json, content->counter, format::counters);
    if (content->withdrawn) {
      json.raw("null");
    } else {
      json.string(content->value);
    }
    json.close(']');
    last = &address;
  }
  for (int depth = last == nullptr ? 1 : 3; depth > 0; --depth) json.close('}');
}

// A plain answer has none.
void write_details(JsonWriter& json, const Answer& answer) {
  if (answer.support == Support::none && !answer.timed_out && !answer.blank && answer.remainder == 0 &&
      answer.cells.empty())
    return;
  json.open('{');
  if (answer.support != Support::none) {
    json.key("help").string(format::supports[static_cast<std::size_t>(answer.support)]);
  }
  if (answer.timed_out) json.key("timed_out").raw("true");
  if (answer.blank) json.key("blank").raw("true");
  if (answer.remainder != 0) write_number(json.key("remainder"), answer.remainder, format::typed_numbers);
  if (!answer.cells.empty()) {
    json.key("cells").open('{');
    for (const WrittenRow& row : answer.cells) json.key(row.name).string(row.text);
    json.close('}');
  }
  json.close('}');
}

void write_answers(JsonWriter& json, const Sitting& sitting) {
  json.key("answers").open('[');
  std::int64_t before = std::clamp(sitting.started, format::times.least, format::times.most);
  for (const Answer& answer : sitting.answers) {
    if (!answer.is_sound()) continue;
    const std::int64_t when = std::clamp(answer.when, format::times.least, format::times.most);
    json.open('[');
    json.string(answer.question());
    if (answer.is_of_skill()) {
      json.string(answer.skill.response);
    } else {
      write_number(json, answer.response, format::responses);
    }
    write_number(json, answer.attempt, format::attempts);
    write_number(json, answer.milliseconds, format::durations);
    json.number(when - before);
    write_details(json, answer);
    json.close(']');
    before = when;
  }
  json.close(']');
}

void write_batch(JsonWriter& json, const Batch& batch) {
  if (!batch.verbatim.empty()) {
    json.raw(batch.verbatim);
    return;
  }
  const Sitting& sitting = batch.sitting;
  json.open('{');
  json.key("id").string(batch.id);
  json.key("home").string(batch.first_pupil);
  if (!batch.assignment.empty()) json.key("assignment").string(batch.assignment);
  json.key("activity").string(format::activities[static_cast<std::size_t>(sitting.activity)]);
  if (!sitting.terms.empty()) json.key("terms").string(sitting.terms);
  if (is_id(sitting.device)) json.key("device").string(sitting.device);
  if (sitting.sequence != 0) write_number(json.key("sequence"), sitting.sequence, format::counters);
  write_number(json.key("started"), sitting.started, format::times);
  write_number(json.key("utc_offset"), sitting.utc_offset_minutes, format::utc_offsets);
  write_answers(json, sitting);
  if (!sitting.typing.empty()) {
    json.key("typing").open('[');
    for (const Typing& typing : sitting.typing) {
      json.open('[');
      write_number(json, typing.number, format::typed_numbers);
      write_number(json, typing.milliseconds, format::durations);
      json.close(']');
    }
    json.close(']');
  }
  json.close('}');
}

}  // namespace

std::string write_record(const Record& record, const Label& label) {
  JsonWriter json;
  json.open('{');
  json.key("format").string(format::name);
  json.key("version").number(record_version);
  json.key("kind").string(format::kinds[static_cast<std::size_t>(label.kind)]);
  if (label.made != 0) write_number(json.key("made"), label.made, format::times);
  if (!label.pupil.empty()) json.key("pupil").string(label.pupil);
  if (label.parts != 0) write_number(json.key("parts"), label.parts, format::counters);
  write_roster(json, record.roster);
  json.key("batches").open('[');
  for (const Batch& batch : record.batches) write_batch(json, batch);
  json.close(']');
  json.close('}');
  return json.take();
}

}  // namespace tallystick
