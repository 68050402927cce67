#include "classroom/lists/list_import.h"

#include <algorithm>

#include "classroom/names.h"

namespace tallystick {
namespace {

// Where a pupil is, in the order in which they are paired.
enum class Nearness : std::uint8_t { in_class, in_no_class, removed, in_other_class, taken };

struct Candidate {
  std::string id;
  std::string name;
  std::string key;
  Nearness nearness = Nearness::in_class;
};

std::vector<Candidate> candidates(const Roster& roster, std::string_view class_id) {
  std::vector<Candidate> found;
  for (const std::vector<Pupil>& group : {pupils(roster), removed_pupils(roster)}) {
    for (const Pupil& pupil : group) {
      Nearness nearness = pupil.class_id.empty() ? Nearness::in_no_class : Nearness::in_other_class;
      if (class_id.empty() || pupil.class_id == class_id) nearness = Nearness::in_class;
      if (pupil.removed && nearness == Nearness::in_other_class) continue;
      found.push_back({pupil.id, pupil.name, name_key(pupil.name), pupil.removed ? Nearness::removed : nearness});
    }
  }
  return found;
}

// Returns how many it paired. Those spelled the same go first, so that Lee Kim does not take Kim Lee's place.
std::size_t pair_up(std::vector<PlannedPupil>& planned, std::vector<Candidate>& here, Nearness nearness,
                    ImportStep step) {
  std::size_t paired = 0;
  for (const bool exactly : {true, false}) {
    for (PlannedPupil& pupil : planned) {
      if (!pupil.id.empty()) continue;
      const std::string key = exactly ? pupil.name : name_key(pupil.name);
      for (Candidate& candidate : here) {
        if (candidate.nearness != nearness || (exactly ? candidate.name : candidate.key) != key) continue;
        candidate.nearness = Nearness::taken;
        pupil.id = candidate.id;
        pupil.step = step;
        ++paired;
        break;
      }
    }
  }
  return paired;
}

}  // namespace

std::size_t ImportPlan::count(ImportStep step) const {
  return static_cast<std::size_t>(
      std::count_if(pupils.begin(), pupils.end(), [step](const PlannedPupil& pupil) { return pupil.step == step; }));
}

ImportPlan plan_import(const Roster& roster, const std::vector<std::string>& names, std::string_view class_id,
                       std::optional<bool> same_as_in_other_classes) {
  ImportPlan plan;
  for (const std::string& name : names) plan.pupils.push_back({.name = name});
  std::vector<Candidate> here = candidates(roster, class_id);
  pair_up(plan.pupils, here, Nearness::in_class, ImportStep::already_here);
  pair_up(plan.pupils, here, Nearness::in_no_class, ImportStep::join_class);
  pair_up(plan.pupils, here, Nearness::removed, ImportStep::bring_back);

  // One Ana in each of two classes is chance. Most of a list is the same children.
  std::vector<PlannedPupil> with_others = plan.pupils;
  if (const std::size_t others = pair_up(with_others, here, Nearness::in_other_class, ImportStep::join_class)) {
    plan.same_as_in_other_classes = same_as_in_other_classes.value_or(others * 2 > names.size());
    if (*plan.same_as_in_other_classes) plan.pupils.swap(with_others);
  }
  const std::size_t more = plan.count(ImportStep::add) + plan.count(ImportStep::bring_back);
  plan.too_many_pupils = more > 0 && count_pupils(roster) + more > most_pupils;
  return plan;
}

std::vector<std::string> carry_out(Roster& roster, Random& random, const ImportPlan& plan, std::string_view class_id) {
  if (plan.too_many_pupils) return {};
  std::vector<std::string> new_names;
  for (const PlannedPupil& pupil : plan.pupils) {
    if (pupil.step == ImportStep::add) {
      new_names.push_back(pupil.name);
      continue;
    }
    bring_back_pupil(roster, pupil.id);
    if (!class_id.empty()) set_class(roster, pupil.id, class_id);
  }
  return add_pupils(roster, random, new_names, class_id);
}

}  // namespace tallystick
