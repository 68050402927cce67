#include "screens/teacher/jobs/unfinished_files.h"

#include <utility>

#include "core/utf8.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// A setting of the device, with one name on each line.
constexpr std::string_view setting_name = "unfinished_files";

}  // namespace

void UnfinishedFiles::note(const std::vector<std::string_view>& being_read, Roster& roster) const {
  std::string names;
  for (const std::string& name : left_) names.append(name).append("\n");
  // The hand-ins out of one file lie together.
  std::string_view last;
  for (const std::string_view name : being_read) {
    if (std::exchange(last, name) != name) names.append(name).append("\n");
  }
  set_device_setting(roster, setting_name, names);
}

void UnfinishedFiles::tell(const Shared& shared, Outcome& outcome) {
  constexpr std::size_t most_named = 10;
  left_.clear();
  for (const std::string_view name : split(device_setting(shared.roster, setting_name), "\n")) left_.emplace_back(name);
  if (left_.empty()) return;
  outcome.clear();
  outcome.faults.push_back(shared.words(
      "A restore or import is unfinished, because the page was closed. These files were not read to the end, so open "
      "them again: {0}",
      list_text(shared.words, left_, most_named)));
}

void UnfinishedFiles::forget(std::string_view file) { std::erase(left_, trim(file)); }

bool UnfinishedFiles::forget_all() { return !std::exchange(left_, {}).empty(); }

}  // namespace tallystick
