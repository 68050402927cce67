#include "classroom/record/documents.h"

#include <algorithm>
#include <utility>

namespace tallystick {
namespace {

constexpr std::string_view key_prefix = "pupil-";

}  // namespace

std::string document_key(std::string_view first_pupil) { return std::string(key_prefix).append(first_pupil); }

std::string_view pupil_of_key(std::string_view key) {
  if (!key.starts_with(key_prefix)) return {};
  key.remove_prefix(key_prefix.size());
  return is_id(key) ? key : std::string_view();
}

std::vector<std::string> documents_of(const Roster& roster, std::string_view pupil) {
  const std::vector<std::string> ids = ids_of(roster, pupil);
  std::vector<std::string> keys;
  for (const std::string& id : ids) keys.push_back(document_key(id));
  for (const std::string& id : ids) {
    for (const std::string_view first_pupil : roster.index().pupils_moved_to(id)) {
      std::string key = document_key(first_pupil);
      if (std::ranges::find(keys, key) == keys.end()) keys.push_back(std::move(key));
    }
  }
  return keys;
}

std::vector<std::string> all_pupil_documents(const Roster& roster) {
  std::vector<std::string> keys{document_key(guest_id)};
  for (const std::string_view id : roster.rows(table::pupils)) {
    if (id != guest_id) keys.push_back(document_key(id));
  }
  for (const std::string_view first_pupil : roster.rows(table::moves)) {
    if (first_pupil != guest_id && roster.entries(table::pupils, first_pupil).empty())
      keys.push_back(document_key(first_pupil));
  }
  return keys;
}

}  // namespace tallystick
