#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "classroom/lists/class_list.h"
#include "classroom/roster/roster.h"

namespace tallystick {

enum class ImportStep : std::uint8_t { add, already_here, join_class, bring_back };

struct PlannedPupil {
  ListedPupil listed;
  ImportStep step = ImportStep::add;
  // Of the pupil who is here already.
  std::string id;
};

// Whether some names are taken for children who are here already.
struct SameChildren {
  std::optional<bool> in_other_classes;
  // `Mira J. Okafor` and `Mira Okafor`.
  std::optional<bool> with_more_names;
};

struct ImportPlan {
  // One for each name, in the list's order.
  std::vector<PlannedPupil> pupils;
  // Each is set, to the answer that was used, only where there are such names.
  SameChildren doubts;
  // One such pair, for the question: as listed, and as here.
  std::pair<std::string, std::string> more_names;
  bool too_many_pupils = false;

  [[nodiscard]] std::size_t count(ImportStep step) const;
  // Each once, in the list's order.
  [[nodiscard]] std::vector<std::string> class_names() const;
};

// Several lists as one. A name that two of them have in one class is one child.
std::vector<ListedPupil> joined_lists(const std::vector<std::vector<ListedPupil>>& lists);

// Pairs each name with at most one pupil who is here, so a list imported again adds nobody, and two pupils of one
// name stay two. A name with no class may be paired with a pupil of any class, who stays in it.
ImportPlan plan_import(const Roster& roster, const std::vector<ListedPupil>& listed, const SameChildren& answers = {});
// The ids of the new pupils. It makes the classes that are new, and does nothing where the plan has too many pupils.
std::vector<std::string> carry_out(Roster& roster, Random& random, const ImportPlan& plan);
// Its id, or else empty.
std::string class_named(const Roster& roster, std::string_view name);

}  // namespace tallystick
