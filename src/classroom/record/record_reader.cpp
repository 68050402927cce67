#include <yyjson.h>

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <memory>
#include <span>
#include <utility>

#include "classroom/files/text_file.h"
#include "classroom/names.h"
#include "classroom/record/record_format.h"
#include "classroom/record/record_json.h"
#include "core/json_writer.h"
#include "core/utf8.h"
#include "learning/skills/item.h"

namespace tallystick {
namespace {

namespace format = record_format;

using Names = std::initializer_list<std::string_view>;

bool is_among(std::string_view name, Names names) { return std::ranges::find(names, name) != names.end(); }

// Walks parsed JSON. It keeps the first fault, and gives harmless values after one, so no step needs its own check.
class RecordReader {
 public:
  ReadRecord read(yyjson_val* root) {
    if (!yyjson_is_str(yyjson_obj_get(root, "format")) || text(root, "format") != format::name) {
      return {.fault = RecordFault::other_file};
    }
    version_ = number(yyjson_obj_get(root, "version"), {1, largest_counter});
    if (version_ > record_version) return {.fault = RecordFault::newer_version};
    ReadRecord result{.label = read_label(root)};
    result.record.roster = read_roster(yyjson_obj_get(root, "roster"));
    for (yyjson_obj_iter all = members(root); yyjson_val* key = next(all);) {
      if (is_among(text(key), {"format", "version", "kind", "made", "pupil", "parts", "roster", "batches"})) continue;
      result.record.roster.merge({table::members, {}, text(key)}, {0, json_of(yyjson_obj_iter_get_val(key))});
    }
    Record unsorted;
    for (yyjson_arr_iter batches = items(yyjson_obj_get(root, "batches")); yyjson_val* batch = next(batches);) {
      unsorted.batches.push_back(read_batch(batch));
    }
    // Stored documents are exempt: two tabs may pass the limit together, and nothing of theirs may be lost.
    if (result.label.kind != RecordKind::document && count_pupils(result.record.roster) > most_pupils) {
      require(false, RecordFault::too_many_pupils);
    }
    if (fault_) return {.fault = fault_};
    merge(result.record, std::move(unsorted));
    return result;
  }

 private:
  void require(bool holds, RecordFault fault = RecordFault::damaged) {
    if (!holds && !fault_) fault_ = fault;
  }

  std::string_view text(yyjson_val* value) {
    require(yyjson_is_str(value));
    return yyjson_is_str(value) ? std::string_view(yyjson_get_str(value), yyjson_get_len(value)) : std::string_view();
  }

  // Empty where the member is missing.
  std::string_view text(yyjson_val* object, const char* key) {
    yyjson_val* value = yyjson_obj_get(object, key);
    return value == nullptr ? std::string_view() : text(value);
  }

  // Numbers come as their text, so that one that is only carried keeps every digit.
  static std::string_view digits(yyjson_val* value) { return {yyjson_get_raw(value), yyjson_get_len(value)}; }

  std::int64_t number(yyjson_val* value, format::Range range) {
    const std::string_view written = yyjson_is_raw(value) ? digits(value) : "";
    std::int64_t whole = 0;
    const auto read = std::from_chars(written.data(), written.data() + written.size(), whole);
    require(read.ec == std::errc() && read.ptr == written.data() + written.size());
    require(whole >= range.least && whole <= range.most);
    return std::clamp(whole, range.least, range.most);
  }

  // False where the member is missing.
  bool flag(yyjson_val* object, const char* key) {
    yyjson_val* value = yyjson_obj_get(object, key);
    require(value == nullptr || yyjson_is_bool(value));
    return yyjson_is_true(value);
  }

  int small_number(yyjson_val* value, format::Range range) { return static_cast<int>(number(value, range)); }

  // A name that this version lacks comes from a later one.
  std::optional<std::uint8_t> choice(yyjson_val* value, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), text(value));
    if (found == names.end()) return std::nullopt;
    return static_cast<std::uint8_t>(found - names.begin());
  }

  yyjson_arr_iter items(yyjson_val* array) {
    require(yyjson_is_arr(array));
    return yyjson_arr_iter_with(array);
  }
  yyjson_arr_iter items(yyjson_val* array, std::size_t count) {
    require(yyjson_arr_size(array) == count);
    return items(array);
  }
  yyjson_obj_iter members(yyjson_val* object) {
    require(yyjson_is_obj(object));
    return yyjson_obj_iter_with(object);
  }
  yyjson_val* next(yyjson_arr_iter& array) { return fault_ ? nullptr : yyjson_arr_iter_next(&array); }
  yyjson_val* next(yyjson_obj_iter& object) { return fault_ ? nullptr : yyjson_obj_iter_next(&object); }

  void copy(JsonWriter& json, yyjson_val* value, int depth) {
    constexpr int deepest = 32;
    require(depth <= deepest);
    if (yyjson_is_obj(value)) {
      json.open('{');
      for (yyjson_obj_iter all = members(value); yyjson_val* key = next(all);) {
        copy(json.key(text(key)), yyjson_obj_iter_get_val(key), depth + 1);
      }
      json.close('}');
    } else if (yyjson_is_arr(value)) {
      json.open('[');
      for (yyjson_arr_iter all = items(value); yyjson_val* item = next(all);) copy(json, item, depth + 1);
      json.close(']');
    } else if (yyjson_is_str(value)) {
      json.string(text(value));
    } else if (yyjson_is_bool(value)) {
      json.raw(yyjson_is_true(value) ? "true" : "false");
    } else {
      json.raw(yyjson_is_raw(value) ? digits(value) : "null");
    }
  }

  std::string json_of(yyjson_val* value) {
    JsonWriter json;
    copy(json, value, 0);
    return json.take();
  }

  void note_other_members(yyjson_val* object, Names known) {
    for (yyjson_obj_iter all = members(object); yyjson_val* key = next(all);) {
      if (!is_among(text(key), known)) carries_ = true;
    }
  }

  Label read_label(yyjson_val* root) {
    const std::optional<std::uint8_t> kind = choice(yyjson_obj_get(root, "kind"), format::kinds);
    require(kind.has_value(), RecordFault::newer_version);
    Label label{.kind = static_cast<RecordKind>(kind.value_or(0)), .pupil = std::string(text(root, "pupil"))};
    if (yyjson_val* made = yyjson_obj_get(root, "made")) label.made = number(made, format::times);
    if (yyjson_val* parts = yyjson_obj_get(root, "parts")) label.parts = number(parts, format::counters);
    const bool of_one_pupil = label.kind == RecordKind::hand_in || label.kind == RecordKind::pupil_file;
    require(of_one_pupil ? is_id(label.pupil) : label.pupil.empty());
    return label;
  }

  // Ids become keys and file names, so they are checked wherever they stand.
  void check_value(const Address& address, const Versioned& content) {
    const std::string_view value = content.value;
    const bool pupil = address.table == table::pupils;
    if (pupil || address.table == table::classes || address.table == table::moves) require(is_id(address.row));
    if (address.table == table::moves) require(is_id(address.field) && (content.withdrawn || is_id(value)));
    if (pupil && address.field == roster_field::same_as) require(value.empty() || is_id(value));
    if (address.field == roster_field::name &&
        (pupil || address.table == table::classes || address.table == table::assignments)) {
      require(count_code_points(value) <= longest_name, RecordFault::name_too_long);
    }
  }

  Roster read_roster(yyjson_val* json) {
    Roster roster;
    for (yyjson_obj_iter tables = members(json); yyjson_val* table = next(tables);) {
      for (yyjson_obj_iter rows = members(yyjson_obj_iter_get_val(table)); yyjson_val* row = next(rows);) {
        for (yyjson_obj_iter fields = members(yyjson_obj_iter_get_val(row)); yyjson_val* field = next(fields);) {
          const Address address{text(table), text(row), text(field)};
          yyjson_arr_iter pair = items(yyjson_obj_iter_get_val(field), 2);
          Versioned content{number(next(pair), format::counters)};
          yyjson_val* value = next(pair);
          content.withdrawn = version_ > 1 && yyjson_is_null(value);
          if (!content.withdrawn) content.value = text(value);
          constexpr std::size_t longest_part = 4 * longest_name;
          for (const std::string_view part : {address.table, address.row})
            require(!part.empty() && part.size() <= longest_part);
          check_value(address, content);
          roster.merge(address, content);
        }
      }
    }
    return roster;
  }

  // Cells in any other shape are a later version's, and are only carried.
  std::vector<WrittenRow> read_cells(yyjson_val* json) {
    std::vector<WrittenRow> rows;
    for (yyjson_obj_iter all = yyjson_obj_iter_with(json); yyjson_val* key = next(all);) {
      yyjson_val* row = yyjson_obj_iter_get_val(key);
      if (yyjson_is_str(row)) rows.push_back({std::string(text(key)), std::string(text(row))});
    }
    if (rows.empty() || rows.size() != yyjson_obj_size(json)) carries_ = true;
    return rows;
  }

  // False where it was given with a kind of help that this version lacks, and so cannot be judged.
  bool read_details(yyjson_val* json, Answer& answer) {
    note_other_members(json, {"help", "timed_out", "blank", "remainder", "cells"});
    answer.timed_out = flag(json, "timed_out");
    answer.blank = flag(json, "blank");
    if (yyjson_val* remainder = yyjson_obj_get(json, "remainder")) {
      answer.remainder = small_number(remainder, format::typed_numbers);
    }
    if (yyjson_val* cells = yyjson_obj_get(json, "cells")) answer.cells = read_cells(cells);
    yyjson_val* help = yyjson_obj_get(json, "help");
    const std::optional<std::uint8_t> support = help == nullptr ? std::uint8_t{0} : choice(help, format::supports);
    answer.support = static_cast<Support>(support.value_or(0));
    return support.has_value();
  }

  // Nothing for one that only a later version can judge. `when` runs on from answer to answer.
  std::optional<Answer> read_answer(yyjson_val* json, std::int64_t& when) {
    yyjson_arr_iter parts = items(json, version_ > 1 && yyjson_arr_size(json) == 6 ? 6 : 5);
    const std::string_view question = text(next(parts));
    const std::optional<Problem> problem = read_compact_text(question);
    require(problem || (version_ > 1 && is_later_kind(question)));
    yyjson_val* response = next(parts);
    Answer answer{.attempt = small_number(next(parts), format::attempts),
                  .milliseconds = small_number(next(parts), format::durations)};
    when += number(next(parts), {format::times.least - when, format::times.most - when});
    yyjson_val* details = next(parts);
    const auto is_right =
        !problem && yyjson_is_str(response) ? is_right_response(question, text(response)) : std::nullopt;
    if ((!problem && !is_right) || (details != nullptr && !read_details(details, answer))) return std::nullopt;
    answer.problem = problem.value_or(no_problem);
    if (problem) {
      answer.response = number(response, format::responses);
    } else {
      answer.skill = {std::string(question), std::string(text(response)), is_right == true};
    }
    answer.when = when;
    return answer;
  }

  Batch read_batch(yyjson_val* json) {
    Batch batch{.id = std::string(text(json, "id")),
                .first_pupil = std::string(text(json, "home")),
                .assignment = std::string(text(json, "assignment"))};
    require(is_id(batch.id) && is_id(batch.first_pupil));
    Sitting& sitting = batch.sitting;
    carries_ = false;
    note_other_members(json, {"id", "home", "assignment", "activity", "terms", "device", "sequence", "started",
                              "utc_offset", "answers", "typing"});
    const std::optional<std::uint8_t> activity = choice(yyjson_obj_get(json, "activity"), format::activities);
    sitting.activity = static_cast<Activity>(activity.value_or(0));
    sitting.terms = text(json, "terms");
    sitting.device = text(json, "device");
    require(sitting.device.empty() || is_id(sitting.device));
    if (yyjson_val* sequence = yyjson_obj_get(json, "sequence")) sitting.sequence = number(sequence, format::counters);
    sitting.started = number(yyjson_obj_get(json, "started"), format::times);
    sitting.utc_offset_minutes = small_number(yyjson_obj_get(json, "utc_offset"), format::utc_offsets);
    yyjson_val* answers = yyjson_obj_get(json, "answers");
    sitting.answers.reserve(yyjson_arr_size(answers));
    std::int64_t when = sitting.started;
    for (yyjson_arr_iter list = items(answers); yyjson_val* item = next(list);) {
      const std::optional<Answer> answer = read_answer(item, when);
      if (answer && activity) sitting.answers.push_back(*answer);
    }
    batch.unread = yyjson_arr_size(answers) - sitting.answers.size();
    if (yyjson_val* typing = yyjson_obj_get(json, "typing")) {
      for (yyjson_arr_iter list = items(typing); yyjson_val* item = next(list);) {
        yyjson_arr_iter parts = items(item, 2);
        sitting.typing.push_back(
            {small_number(next(parts), format::typed_numbers), small_number(next(parts), format::durations)});
      }
    }
    if (!activity) batch.unread += std::exchange(sitting.typing, {}).size();
    if (carries_ || !activity || batch.unread > 0) batch.verbatim = json_of(json);
    return batch;
  }

  std::int64_t version_ = 0;
  // Whether the batch being read has a member that this version does not know.
  bool carries_ = false;
  std::optional<RecordFault> fault_;
};

RecordFault syntax_fault(std::string_view text, yyjson_read_code code) {
  if (code == YYJSON_READ_ERROR_MEMORY_ALLOCATION) return RecordFault::too_large;
  if (!text.starts_with('{') || !format::looks_like_ours(text)) return RecordFault::not_json;
  return code == YYJSON_READ_ERROR_UNEXPECTED_END ? RecordFault::cut_short : RecordFault::damaged;
}

}  // namespace

ReadRecord read_record(std::string_view text) {
  if (text.size() > largest_record_bytes) return {.fault = RecordFault::too_large};
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  if (text.empty()) return {.fault = RecordFault::empty};
  yyjson_read_err error{};
  // yyjson writes to the text only when a flag asks it to.
  char* bytes = const_cast<char*>(text.data());
  const std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> json(
      yyjson_read_opts(bytes, text.size(), YYJSON_READ_NUMBER_AS_RAW, nullptr, &error), yyjson_doc_free);
  if (!json) return {.fault = syntax_fault(text, error.code)};
  return RecordReader().read(yyjson_doc_get_root(json.get()));
}

}  // namespace tallystick
