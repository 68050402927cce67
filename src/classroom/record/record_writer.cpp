#include <algorithm>
#include <array>
#include <charconv>

#include "classroom/record/record_format.h"
#include "classroom/record/record_json.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

namespace format = record_format;

// Writes compact JSON, and puts in the commas.
class JsonWriter {
 public:
  void open(char bracket) {
    separate();
    text_ += bracket;
  }
  void close(char bracket) { text_ += bracket; }

  JsonWriter& key(std::string_view name) {
    string(name);
    text_ += ':';
    return *this;
  }

  void string(std::string_view value) {
    constexpr std::string_view hex = "0123456789abcdef";
    open('"');
    while (!value.empty()) {
      const char32_t code_point = take_code_point(value);
      if (code_point < ' ') {
        text_.append("\\u00").append(1, hex[code_point / 16]).append(1, hex[code_point % 16]);
        continue;
      }
      if (code_point == '"' || code_point == '\\') text_ += '\\';
      append_code_point(text_, code_point);
    }
    close('"');
  }

  void number(std::int64_t value) {
    separate();
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    text_.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
  }
  void number(std::int64_t value, format::Range range) { number(std::clamp(value, range.least, range.most)); }

  std::string take() { return std::move(text_); }

 private:
  void separate() {
    if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
  }

  std::string text_;
};

void write_roster(JsonWriter& json, const Roster& roster) {
  json.key("roster").open('{');
  const std::vector<Roster::Entry> entries = roster.entries();
  const Address* last = nullptr;
  for (const auto& [address, content] : entries) {
    const bool new_table = last == nullptr || last->table != address.table;
    const bool new_row = new_table || last->row != address.row;
    if (last != nullptr && new_row) json.close('}');
    if (last != nullptr && new_table) json.close('}');
    if (new_table) json.key(address.table).open('{');
    if (new_row) json.key(address.row).open('{');
    json.key(address.field).open('[');
    json.number(content->counter, format::counters);
    json.string(content->value);
    json.close(']');
    last = &address;
  }
  for (int depth = last == nullptr ? 1 : 3; depth > 0; --depth) json.close('}');
}

void write_answers(JsonWriter& json, const Sitting& sitting) {
  json.key("answers").open('[');
  std::int64_t before = std::clamp(sitting.started, format::times.least, format::times.most);
  for (const Answer& answer : sitting.answers) {
    if (!is_legal(answer.problem)) continue;
    const std::int64_t when = std::clamp(answer.when, format::times.least, format::times.most);
    json.open('[');
    json.string(compact_text(answer.problem));
    json.number(answer.response, format::responses);
    json.number(answer.attempt, format::attempts);
    json.number(answer.milliseconds, format::durations);
    json.number(when - before);
    json.close(']');
    before = when;
  }
  json.close(']');
}

void write_batch(JsonWriter& json, const Batch& batch) {
  const Sitting& sitting = batch.sitting;
  json.open('{');
  json.key("id").string(batch.id);
  json.key("home").string(batch.home);
  if (!batch.assignment.empty()) json.key("assignment").string(batch.assignment);
  json.key("activity").string(format::activities[static_cast<std::size_t>(sitting.activity)]);
  json.key("started").number(sitting.started, format::times);
  json.key("utc_offset").number(sitting.utc_offset_minutes, format::utc_offsets);
  write_answers(json, sitting);
  if (!sitting.typing.empty()) {
    json.key("typing").open('[');
    for (const Typing& typing : sitting.typing) {
      json.open('[');
      json.number(typing.number, format::typed_numbers);
      json.number(typing.milliseconds, format::durations);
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
  if (label.made != 0) json.key("made").number(label.made, format::times);
  if (!label.pupil.empty()) json.key("pupil").string(label.pupil);
  if (label.parts != 0) json.key("parts").number(label.parts, format::counters);
  write_roster(json, record.roster);
  json.key("batches").open('[');
  for (const Batch& batch : record.batches) write_batch(json, batch);
  json.close(']');
  json.close('}');
  return json.take();
}

}  // namespace tallystick
