#include "classroom/roster/duplicates.h"

#include <algorithm>
#include <map>

#include "classroom/names.h"
#include "classroom/roster/same_child.h"
#include "core/link.h"

namespace tallystick {
namespace {

Link work_in_link(const Assignment& assignment) {
  Link link = parse_link(assignment.link);
  link.remove("id");
  link.remove("title");
  return link;
}

// Those of `side` whom `other` knows by none of their ids, and who are not yet joined to anybody.
std::vector<Pupil> strangers(const Roster& side, const Roster& other, const Roster& merged) {
  std::vector<Pupil> found = pupils(side);
  std::erase_if(found, [&](const Pupil& pupil) {
    const auto is_known = [&](const std::string& id) { return !other.entries(table::pupils, id).empty(); };
    return !is_listed(merged, pupil.id) || std::ranges::any_of(ids_of(merged, pupil.id), is_known);
  });
  return found;
}

// In each of the file's classes, the pupil whom the name fits best, unless it fits two alike.
std::vector<Candidate> best_of_each_class(const Roster& from_file, std::string_view name) {
  std::vector<Candidate> all = candidates_for(from_file, name, Likeness::shortened);
  std::erase_if(all, [](const Candidate& one) { return one.pupil.removed; });
  std::vector<Candidate> best;
  for (const Candidate& one : all) {
    const auto is_rival = [&](const Candidate& other) {
      return other.pupil.class_id == one.pupil.class_id && other.likeness <= one.likeness;
    };
    if (std::ranges::count_if(all, is_rival) == 1) best.push_back(one);
  }
  return best;
}

bool may_be_one_class(const Roster& roster, const std::string& one, const std::string& other) {
  const auto key = [&](const std::string& id) {
    return class_key(roster.get({table::classes, id, roster_field::name}));
  };
  return one.empty() || other.empty() || key(one) == key(other);
}

void join_classes(Roster& roster, const std::string& from, const std::string& into) {
  for (const Pupil& pupil : pupils_in(roster, from)) set_class(roster, pupil.id, into);
  for (const Assignment& assignment : assignments(roster)) {
    if (assignment.class_id == from) roster.set({table::assignments, assignment.id, roster_field::class_id}, into);
  }
  remove_class(roster, from);
}

}  // namespace

bool is_same_work(const Assignment& one, const Assignment& other) {
  return one.goal == other.goal && work_in_link(one) == work_in_link(other);
}

std::optional<Assignment> duplicate_assignment(const Roster& roster, const Assignment& assignment) {
  for (const Assignment& other : assignments(roster)) {
    if (other.id != assignment.id && other.class_id == assignment.class_id &&
        folded(other.title) == folded(assignment.title) && is_same_work(other, assignment)) {
      return other;
    }
  }
  return std::nullopt;
}

std::vector<DuplicatePupil> duplicate_pupils(const Roster& merged, const Roster& here, const Roster& from_file,
                                             bool self_added) {
  const std::vector<Pupil> local = strangers(here, from_file, merged);
  const std::vector<Pupil> arriving = strangers(from_file, here, merged);
  std::vector<DuplicatePupil> found;
  std::map<std::pair<std::string, std::string>, std::ptrdiff_t> shared_by_classes;
  for (const Pupil& pupil : local) {
    for (const auto& [other, likeness] : best_of_each_class(from_file, pupil.name)) {
      if (std::ranges::find(arriving, other.id, &Pupil::id) == arriving.end()) continue;
      const bool is_exact = likeness <= Likeness::earlier_name;
      found.push_back({pupil, other, is_exact && may_be_one_class(merged, pupil.class_id, other.class_id)});
      shared_by_classes[{pupil.class_id, other.class_id}] += is_exact ? 1 : 0;
    }
  }
  // One Ana in each of two classes is chance. Most of a list is the same children.
  std::erase_if(found, [&](const DuplicatePupil& pair) {
    const std::string& ours = pair.local.class_id;
    const std::string& theirs = pair.arriving.class_id;
    if (self_added) return !ours.empty();
    const std::ptrdiff_t shared = shared_by_classes[{ours, theirs}];
    const auto [fewer, more] = std::minmax(
        {std::ranges::count(local, ours, &Pupil::class_id), std::ranges::count(arriving, theirs, &Pupil::class_id)});
    return may_be_one_class(merged, ours, theirs) ? 2 * shared <= fewer : shared < 2 || 2 * shared <= more;
  });
  std::vector<DuplicatePupil> alone;
  for (const DuplicatePupil& pair : found) {
    const auto is_rival = [&](const DuplicatePupil& other) {
      return (other.local.id == pair.local.id || other.arriving.id == pair.arriving.id) &&
             other.is_sure >= pair.is_sure;
    };
    if (std::ranges::count_if(found, is_rival) == 1) alone.push_back(pair);
  }
  return alone;
}

void join_duplicates(Roster& merged, const Roster& from_file, const std::vector<DuplicatePupil>& duplicates) {
  for (const auto& [local, arriving, is_sure] : duplicates) {
    const bool has_two_classes = !local.class_id.empty() && !arriving.class_id.empty();
    if (has_two_classes && from_file.entries(table::classes, local.class_id).empty())
      join_classes(merged, local.class_id, arriving.class_id);
    // The file's id is the one that other devices know, unless only the pupil here is on a class list.
    const bool keeps_local = arriving.class_id.empty() && !local.class_id.empty();
    join_pupils(merged, keeps_local ? arriving.id : local.id, keeps_local ? local.id : arriving.id);
  }
}

}  // namespace tallystick
