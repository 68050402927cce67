#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/lists/class_list.h"
#include "classroom/roster/roster.h"
#include "core/random.h"

namespace tallystick {

struct PlannedPupil {
  ListedPupil listed;
  // Who they are taken to be. Nothing for a new pupil.
  std::optional<Pupil> known;
  // Where the teacher is asked: the pupils that they may be, the closest first.
  std::vector<Pupil> candidates;
};

struct ImportPlan {
  // One for each name, in the list's order.
  std::vector<PlannedPupil> pupils;
  bool too_many_pupils = false;

  [[nodiscard]] std::size_t count_new() const;
  [[nodiscard]] std::size_t count_brought_back() const;
  // Each once, in the list's order.
  [[nodiscard]] std::vector<std::string> class_names() const;
};

// The teacher's answers about the names that have candidates.
struct SameChildren {
  // For all of them: whether each is its closest candidate.
  std::optional<bool> all;
  // For one, by its position: a pupil's id, or empty for a new pupil.
  std::map<std::size_t, std::string> each;
};

// Several lists as one. A name that two of them have in one class is one child. `places` is given the position in it
// of each name of each list.
std::vector<ListedPupil> joined_lists(const std::vector<std::vector<ListedPupil>>& lists,
                                      std::vector<std::size_t>& places);

// Pairs each name with at most one pupil who is here, so a list imported again adds nobody, and two pupils of one
// name stay two. Where the list names no class, a few joiners go into `class_on_show`.
ImportPlan plan_import(const Roster& roster, const std::vector<ListedPupil>& listed, const SameChildren& answers = {},
                       std::string_view class_on_show = {});
// The ids of the new pupils. It makes the classes that are new, and does nothing where the plan has too many pupils.
std::vector<std::string> carry_out(Roster& roster, Random& random, const ImportPlan& plan);

// Its id, or else empty.
std::string class_named(const Roster& roster, std::string_view name);

}  // namespace tallystick
