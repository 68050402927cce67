#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/roster/roster.h"

namespace tallystick {

enum class ImportStep : std::uint8_t { add, already_here, join_class, bring_back };

struct PlannedPupil {
  std::string name;
  ImportStep step = ImportStep::add;
  // Of the pupil who is here already.
  std::string id;
};

struct ImportPlan {
  // One for each name, in the list's order.
  std::vector<PlannedPupil> pupils;
  // Set where some names are in other classes too: whether they were taken for the same children.
  std::optional<bool> same_as_in_other_classes;
  bool too_many_pupils = false;

  [[nodiscard]] std::size_t count(ImportStep step) const;
};

// Pairs each name with at most one pupil who is here, so a list imported again adds nobody, and two pupils of one
// name stay two. With no `class_id`, a pupil of any class may be paired, and stays in it.
ImportPlan plan_import(const Roster& roster, const std::vector<std::string>& names, std::string_view class_id,
                       std::optional<bool> same_as_in_other_classes = {});
// The ids of the new pupils. It does nothing where the plan has too many.
std::vector<std::string> carry_out(Roster& roster, Random& random, const ImportPlan& plan, std::string_view class_id);

}  // namespace tallystick
