#include "classroom/record/documents.h"

#include <algorithm>
#include <utility>

namespace tallystick {
namespace {

constexpr std::string_view key_prefix = "pupil-";

void add_key(std::vector<std::string>& keys, std::string_view home) {
  std::string key = document_key(home);
  if (std::find(keys.begin(), keys.end(), key) == keys.end()) keys.push_back(std::move(key));
}

}  // namespace

std::string document_key(std::string_view home) { return std::string(key_prefix).append(home); }

std::string_view home_of_key(std::string_view key) {
  if (!key.starts_with(key_prefix)) return {};
  key.remove_prefix(key_prefix.size());
  return is_id(key) ? key : std::string_view();
}

std::vector<std::string> documents_of(const Roster& roster, std::string_view pupil) {
  const std::string owner = resolve_pupil(roster, pupil);
  std::vector<std::string> keys{document_key(owner)};
  std::vector<std::string_view> ids{owner};
  for (const auto& [address, content] : roster.entries(table::pupils)) {
    if (address.field != roster_field::same_as || resolve_pupil(roster, address.row) != owner) continue;
    ids.push_back(address.row);
    add_key(keys, address.row);
  }
  for (const auto& [address, content] : roster.entries(table::moves)) {
    if (std::find(ids.begin(), ids.end(), content->value) != ids.end()) add_key(keys, address.row);
  }
  return keys;
}

std::vector<std::string> all_pupil_documents(const Roster& roster) {
  std::vector<std::string> keys{document_key(guest_id)};
  for (const std::string_view id : roster.rows(table::pupils)) {
    if (id != guest_id) keys.push_back(document_key(id));
  }
  for (const std::string_view home : roster.rows(table::moves)) add_key(keys, home);
  return keys;
}

std::vector<Document> split_into_documents(Record record) {
  Record sorted;
  merge(sorted, std::move(record));
  std::vector<Document> documents;
  if (!sorted.roster.empty()) {
    documents.push_back({std::string(roster_key), write_record({.roster = std::move(sorted.roster)})});
  }
  std::vector<Batch>& batches = sorted.batches;
  for (std::size_t next = 0; next < batches.size();) {
    const std::string home = batches[next].home;
    Record part;
    while (next < batches.size() && batches[next].home == home) part.batches.push_back(std::move(batches[next++]));
    documents.push_back({document_key(home), write_record(part)});
  }
  return documents;
}

MergedDocument merge_documents(std::string_view stored, std::string_view incoming) {
  ReadRecord arriving = read_record(incoming);
  if (arriving.fault) return {.incoming_fault = arriving.fault};
  ReadRecord held = stored.empty() ? ReadRecord() : read_record(stored);
  merge(held.record, std::move(arriving.record));
  std::string text = write_record(held.record);
  // Stored, it would never open again.
  if (text.size() > largest_record_bytes) return {.incoming_fault = RecordFault::too_large};
  return {.text = std::move(text), .stored_fault = held.fault};
}

}  // namespace tallystick
