#include "classroom/codes/hand_in_code.h"

#include <algorithm>

#include "classroom/codes/packed_record.h"
#include "classroom/order.h"
#include "classroom/record/hand_in.h"
#include "classroom/roster/fields.h"
#include "classroom/term/class_link.h"

namespace tallystick {
namespace {

// The digit is the format's version. A desk of an earlier release can still read a code that has no skills.
constexpr std::string_view code_start = "TS1-";
constexpr std::string_view start_with_skills = "TS2-";
constexpr std::string_view any_version = code_start.substr(0, 2);

// Its rows are pupils. A field is the id of the newest batch that a code left out, with the start of the code's oldest.
constexpr std::string_view gaps = "gaps";

// What the teacher needs to know about the child and these batches. The rest is in the file only.
Roster roster_for(const Roster& whole, std::string_view pupil, bool with_name, std::span<const Batch> batches) {
  Roster needed;
  for (const auto& [address, content] : whole.entries()) {
    const bool is_alias = address.table == table::pupils && address.field == roster_field::same_as;
    const bool is_name = address.table == table::pupils && address.row == pupil &&
                         (address.field == roster_field::name || address.field == roster_field::emblem);
    const auto is_moved = [&at = address](const Batch& batch) { return batch.id == at.field; };
    const bool is_move = address.table == table::moves &&
                         (resolve_pupil(whole, content->value) != pupil || std::ranges::any_of(batches, is_moved));
    if (is_alias || (is_name && with_name) || is_move ||
        (is_childs_own(address.table) && address.table != gaps && !address.row.empty()))
      needed.merge(address, *content);
  }
  return needed;
}

bool is_code_start(std::string_view text) {
  return text.size() >= code_start.size() && text.starts_with(any_version) && text[2] >= '1' && text[2] <= '9' &&
         text[3] == '-';
}

std::string pupil_of(std::string_view code) {
  if (!is_code_start(code)) return {};
  const std::string_view id = code.substr(code_start.size(), code.find('-', code_start.size()) - code_start.size());
  return is_id(id) ? std::string(id) : std::string();
}

// Removes the code that the text begins with, if it is whole.
std::optional<std::string> take_whole_code(std::string_view& text) {
  std::string code;
  bool follows_break = false;
  for (std::size_t at = 0; at < text.size() && code.size() < longest_code; ++at) {
    if (follows_break && is_code_start(text.substr(at))) break;
    follows_break = !is_base64url(text[at]);
    if (follows_break && std::string_view(" \t\r\n\f>").find(text[at]) == std::string_view::npos) break;
    if (follows_break) continue;
    code += text[at];
    if (!unsealed(code)) continue;
    text.remove_prefix(at + 1);
    return code;
  }
  return std::nullopt;
}

}  // namespace

std::string write_code(const Roster& roster, std::string_view pupil, const std::vector<Batch>& batches,
                       std::int64_t now, std::size_t longest) {
  const std::string id = resolve_pupil(roster, pupil);
  const Roster whole = record_of(roster, id, {}).roster;
  const bool with_name = !has_id_from_link(roster, id);
  const auto code_of = [&](std::size_t count) {
    const std::span newest = std::span(batches).last(count);
    Record record{roster_for(whole, id, with_name, newest), {newest.begin(), newest.end()}};
    for (const Batch& batch : newest) {
      if (!batch.assignment.empty()) record.roster.copy_from(roster, table::assignments, batch.assignment);
    }
    if (count < batches.size()) {
      const std::int64_t before = count > 0 ? newest.front().sitting.started : now;
      record.roster.set({gaps, id, batches[batches.size() - count - 1].id}, std::to_string(before));
    }
    Packer packer;
    const bool has_skills = std::ranges::any_of(
        newest, [](const Batch& batch) { return std::ranges::any_of(batch.sitting.answers, &Answer::is_of_skill); });
    pack_hand_in(packer, now, record, has_skills);
    const std::string start = std::string(has_skills ? start_with_skills : code_start).append(id).append("-");
    return packer.failed() ? std::string() : sealed(start + packer.finish());
  };
  // Each batch takes ten characters for its id alone.
  std::size_t fits = 0;
  for (std::size_t too_many = std::min(batches.size(), longest / 10) + 1; fits + 1 < too_many;) {
    // Growing from the newest keeps the cost apart from the length of the history.
    const std::size_t tried = std::min((fits + too_many) / 2, (2 * fits) + 16);
    const std::string code = code_of(tried);
    (!code.empty() && code.size() <= longest ? fits : too_many) = tried;
  }
  return code_of(fits);
}

ReadRecord read_code(std::string_view code) {
  const auto inside = code.size() <= longest_code ? unsealed(code) : std::nullopt;
  if (!inside) return {.fault = RecordFault::cut_short};
  const std::string pupil = pupil_of(*inside);
  const bool has_skills = code.starts_with(start_with_skills);
  if (is_code_start(code) && !code.starts_with(code_start) && !has_skills) return {.fault = RecordFault::newer_version};
  const std::size_t start = code_start.size() + pupil.size() + 1;
  if (pupil.empty() || start > inside->size()) return {.fault = RecordFault::damaged};
  Packer packer(inside->substr(start));
  Record record;
  const std::int64_t made = pack_hand_in(packer, 0, record, has_skills);
  if (packer.failed()) return {.fault = RecordFault::damaged};
  // The record's reader is the one judge of what a record may hold.
  return read_record(write_record(record, {.kind = RecordKind::hand_in, .made = made, .pupil = pupil}));
}

std::vector<FoundCode> find_codes(std::string_view text) {
  // Shorter words that begin or end like a code, as many ids do, are taken for something else.
  constexpr std::size_t shortest_start = 16;
  constexpr std::size_t shortest_end = 60;
  std::vector<FoundCode> found;
  while (!text.empty()) {
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, is_base64url) - text.begin());
    const std::string_view word = text.substr(0, length);
    std::size_t start = word.find(any_version);
    while (start != std::string_view::npos && !is_code_start(word.substr(start)))
      start = word.find(any_version, start + 1);
    if (start != std::string_view::npos) {
      std::string_view rest = text.substr(start);
      if (std::optional<std::string> code = take_whole_code(rest)) {
        found.push_back({*code, pupil_of(*code), true});
        text = rest;
        continue;
      }
    }
    if (start != std::string_view::npos && length - start >= shortest_start) {
      found.push_back({std::string(word.substr(start, longest_code)), pupil_of(word.substr(start))});
    } else if (length >= shortest_end && looks_sealed(word) && !unsealed(word)) {
      // It has lost its start, unless it is the last line of one that is named already.
      if (found.empty() || found.back().is_whole || looks_sealed(found.back().text))
        found.push_back({std::string(word.substr(0, longest_code))});
    }
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return found;
}

std::vector<MissingWork> missing_work(const Roster& roster, std::string_view pupil, const std::vector<Batch>& batches) {
  std::vector<MissingWork> missing;
  for (const std::string& id : ids_of(roster, pupil)) {
    for (const auto& [address, content] : roster.entries(gaps, id)) {
      const bool was_given_away = !roster.get({table::moves, id, address.field}).empty();
      if (was_given_away || std::ranges::find(batches, address.field, &Batch::id) != batches.end()) continue;
      MissingWork gap{.before = roster_value::number_in(content->value, latest_time)};
      for (const Batch& batch : batches) {
        if (batch.sitting.started < gap.before) gap.after = std::max(gap.after, batch.sitting.started);
      }
      missing.push_back(gap);
    }
  }
  sort_by(missing, [](const MissingWork& gap) { return SortKey{gap.before, {}}; });
  return missing;
}

}  // namespace tallystick
