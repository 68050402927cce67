#include <yyjson.h>

#include <algorithm>
#include <memory>
#include <span>

#include "classroom/names.h"
#include "classroom/record/record_format.h"
#include "classroom/record/record_json.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

namespace format = record_format;

// Walks parsed JSON. It keeps the first fault, and gives harmless values after one, so no step needs its own check.
class RecordReader {
 public:
  ReadRecord read(yyjson_val* root) {
    if (!yyjson_is_str(yyjson_obj_get(root, "format")) || text(root, "format") != format::name) {
      return {.fault = RecordFault::other_file};
    }
    if (number(yyjson_obj_get(root, "version"), {1, largest_counter}) > record_version) {
      return {.fault = RecordFault::newer_version};
    }
    ReadRecord result{.label = read_label(root)};
    result.record.roster = read_roster(yyjson_obj_get(root, "roster"));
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

  std::int64_t number(yyjson_val* value, format::Range range) {
    const std::int64_t whole = yyjson_get_sint(value);
    const bool wrapped = yyjson_is_uint(value) && whole < 0;
    require(yyjson_is_int(value) && !wrapped && whole >= range.least && whole <= range.most);
    return std::clamp(whole, range.least, range.most);
  }

  int small_number(yyjson_val* value, format::Range range) { return static_cast<int>(number(value, range)); }

  // A name that this version lacks comes from a later one.
  std::uint8_t choice(yyjson_val* value, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), text(value));
    require(found != names.end(), RecordFault::newer_version);
    return found == names.end() ? 0 : static_cast<std::uint8_t>(found - names.begin());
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

  Label read_label(yyjson_val* root) {
    Label label{.kind = static_cast<RecordKind>(choice(yyjson_obj_get(root, "kind"), format::kinds)),
                .pupil = std::string(text(root, "pupil"))};
    if (yyjson_val* made = yyjson_obj_get(root, "made")) label.made = number(made, format::times);
    if (yyjson_val* parts = yyjson_obj_get(root, "parts")) label.parts = number(parts, format::counters);
    const bool of_one_pupil = label.kind == RecordKind::hand_in || label.kind == RecordKind::pupil_file;
    require(of_one_pupil ? is_id(label.pupil) : label.pupil.empty());
    return label;
  }

  // Ids become keys and file names, so they are checked wherever they stand.
  void check_register(const Address& address, std::string_view value) {
    const bool pupil = address.table == table::pupils;
    if (pupil || address.table == table::classes || address.table == table::moves) require(is_id(address.row));
    if (address.table == table::moves) require(is_id(address.field) && is_id(value));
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
          const Register content{number(next(pair), format::counters), std::string(text(next(pair)))};
          constexpr std::size_t longest_part = 4 * longest_name;
          for (const std::string_view part : {address.table, address.row})
            require(!part.empty() && part.size() <= longest_part);
          check_register(address, content.value);
          roster.merge(address, content);
        }
      }
    }
    return roster;
  }

  Answer read_answer(yyjson_val* json, std::int64_t before) {
    yyjson_arr_iter parts = items(json, 5);
    const std::optional<Problem> problem = read_compact_text(text(next(parts)));
    require(problem.has_value());
    return {.problem = problem.value_or(Problem()),
            .response = number(next(parts), format::responses),
            .attempt = small_number(next(parts), format::attempts),
            .milliseconds = small_number(next(parts), format::durations),
            .when = before + number(next(parts), {format::times.least - before, format::times.most - before})};
  }

  Batch read_batch(yyjson_val* json) {
    Batch batch{.id = std::string(text(json, "id")),
                .home = std::string(text(json, "home")),
                .assignment = std::string(text(json, "assignment"))};
    require(is_id(batch.id) && is_id(batch.home));
    Sitting& sitting = batch.sitting;
    sitting.activity = static_cast<Activity>(choice(yyjson_obj_get(json, "activity"), format::activities));
    sitting.started = number(yyjson_obj_get(json, "started"), format::times);
    sitting.utc_offset_minutes = small_number(yyjson_obj_get(json, "utc_offset"), format::utc_offsets);
    yyjson_val* answers = yyjson_obj_get(json, "answers");
    sitting.answers.reserve(yyjson_arr_size(answers));
    for (yyjson_arr_iter list = items(answers); yyjson_val* answer = next(list);) {
      sitting.answers.push_back(
          read_answer(answer, sitting.answers.empty() ? sitting.started : sitting.answers.back().when));
    }
    if (yyjson_val* typing = yyjson_obj_get(json, "typing")) {
      for (yyjson_arr_iter list = items(typing); yyjson_val* item = next(list);) {
        yyjson_arr_iter parts = items(item, 2);
        sitting.typing.push_back(
            {small_number(next(parts), format::typed_numbers), small_number(next(parts), format::durations)});
      }
    }
    return batch;
  }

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
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): yyjson writes to the text only when a flag asks it to.
  char* bytes = const_cast<char*>(text.data());
  const std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> json(
      yyjson_read_opts(bytes, text.size(), 0, nullptr, &error), yyjson_doc_free);
  if (!json) return {.fault = syntax_fault(text, error.code)};
  return RecordReader().read(yyjson_doc_get_root(json.get()));
}

}  // namespace tallystick
