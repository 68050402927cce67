#include "classroom/relay/ledger.h"

#include <algorithm>
#include <span>

#include "classroom/record/hand_in.h"
#include "classroom/roster/fields.h"
#include "core/utf8.h"

namespace tallystick {

// A line each for the cursor and the two rosters, and then one for each batch: its full id, a space and its length.
std::string Ledger::text() const {
  std::string lines = cursor + '\n' + write_record({.roster = claimed}) + '\n' + write_record({.roster = told});
  for (const auto& [name, length] : lengths_) lines += '\n' + name + ' ' + std::to_string(length);
  return lines;
}

Ledger Ledger::read(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  Ledger ledger;
  if (lines.size() < 3) return ledger;
  ReadRecord claimed = read_record(lines[1]);
  ReadRecord told = read_record(lines[2]);
  if (claimed.fault || told.fault) return ledger;
  ledger.cursor = lines[0];
  ledger.claimed = std::move(claimed.record.roster);
  ledger.told = std::move(told.record.roster);
  for (const std::string_view line : std::span(lines).subspan(3)) {
    const std::size_t gap = line.rfind(' ');
    ledger.lengths_[std::string(line.substr(0, gap))] =
        static_cast<std::size_t>(roster_value::number_in(line.substr(gap + 1), largest_record_bytes));
  }
  return ledger;
}

void Ledger::note(const Batch& batch) {
  std::size_t& length = lengths_[full_id(batch)];
  length = std::max(length, length_of(batch));
}

bool Ledger::has_begun(const Batch& batch) const { return lengths_.contains(full_id(batch)); }

bool Ledger::lacks(const Batch& batch) const {
  const auto found = lengths_.find(full_id(batch));
  return found == lengths_.end() || found->second < length_of(batch);
}

bool Ledger::is_borne_out(std::string_view pupil, const std::vector<Batch>& stored) const {
  Ledger here;
  for (const Batch& batch : stored) here.note(batch);
  const std::string own = std::string(pupil) + ' ';
  return std::ranges::all_of(lengths_, [&](const auto& entry) {
    return !entry.first.starts_with(own) || here.lengths_[entry.first] >= entry.second;
  });
}

Roster news_for(const Roster& theirs, const Roster& mine) {
  Roster merged = theirs;
  Roster news;
  for (const auto& [address, content] : mine.entries_with_withdrawn()) {
    const int before = merged.edition();
    merged.merge(address, *content);
    if (merged.edition() != before) news.merge(address, *content);
  }
  return news;
}

Roster childs_part(const Roster& roster, std::string_view pupil) {
  const std::string id = resolve_pupil(roster, pupil);
  Roster part = record_of(roster, id, {}).roster;
  for (const auto& [address, content] : roster.entries(table::settings, id)) part.merge(address, *content);
  return part;
}

}  // namespace tallystick
