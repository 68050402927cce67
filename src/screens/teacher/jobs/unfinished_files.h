#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// The names of files whose import has not ended. They are kept in the roster, so a page that is closed leaves them.
class UnfinishedFiles {
 public:
  // Call it before the roster is saved.
  void note(const std::vector<std::string_view>& being_read, Roster& roster) const;
  // Names those that an earlier page left, until the teacher has opened them again or closed the message.
  void tell(const Shared& shared, Outcome& outcome);
  void forget(std::string_view file);
  // False where there were none.
  bool forget_all();

 private:
  std::vector<std::string> left_;
};

}  // namespace tallystick
