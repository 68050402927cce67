#include "classroom/lists/list_import.h"

#include <algorithm>
#include <map>
#include <set>

#include "classroom/names.h"
#include "classroom/roster/duplicates.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// Where a pupil is, as seen from a name on the list, in the order in which they are paired.
enum class Nearness : std::uint8_t { in_class, in_no_class, removed, in_other_class, out_of_reach };

ImportStep step_for(Nearness nearness) {
  if (nearness == Nearness::in_class) return ImportStep::already_here;
  return nearness == Nearness::removed ? ImportStep::bring_back : ImportStep::join_class;
}

// A name, in the forms that are compared.
struct Named {
  std::string name;
  std::string key;
  std::vector<std::string> words;
  // Empty for no class.
  std::string class_key;
  bool paired = false;

  Named(const std::string& whole, std::string_view class_name)
      : name(whole), key(name_key(whole)), class_key(name_key(class_name)) {
    const std::string plain = folded(whole);
    for (const std::string_view word : split(plain, " ")) words.emplace_back(word);
  }
};

// Whether one name is the other with middle names, initials or a second surname put in.
bool adds_names(const Named& one, const Named& other) {
  const bool in_order = one.words.size() <= other.words.size();
  const std::vector<std::string>& fewer = in_order ? one.words : other.words;
  const std::vector<std::string>& more = in_order ? other.words : one.words;
  if (fewer.size() < 2 || fewer.front() != more.front()) return false;
  std::size_t found = 0;
  for (const std::string& word : more) {
    if (found == fewer.size()) break;
    const std::string& wanted = fewer[found];
    const bool initial = found + 1 < fewer.size() && std::min(word.size(), wanted.size()) == 1 && word[0] == wanted[0];
    if (word == wanted || initial) ++found;
  }
  return found == fewer.size();
}

// A value, so that a pairing can be tried on a copy.
class Pairing {
 public:
  Pairing(const Roster& roster, const std::vector<ListedPupil>& listed) : here_(pupils(roster)) {
    for (Pupil& pupil : removed_pupils(roster)) here_.push_back(std::move(pupil));
    for (const Pupil& pupil : here_) {
      known_.emplace_back(pupil.name, roster.get({table::classes, pupil.class_id, roster_field::name}));
      by_key_[known_.back().key].push_back(known_.size() - 1);
    }
    for (const ListedPupil& pupil : listed) {
      plan.pupils.push_back({pupil});
      wanted_.emplace_back(pupil.name, pupil.class_name);
    }
  }

  // These return how many they paired. Those spelled the same go first, so that Lee Kim does not take Kim Lee's place.
  std::size_t pair_equals(Nearness wanted) {
    std::size_t paired = 0;
    for (const bool exactly : {true, false}) {
      for (std::size_t i = 0; i < wanted_.size(); ++i) {
        for (const std::size_t k : by_key_[wanted_[i].key]) {
          if (nearness(i, k) != wanted || (exactly && known_[k].name != wanted_[i].name)) continue;
          pair(i, k);
          ++paired;
          break;
        }
      }
    }
    return paired;
  }

  // Only where each of the two has no other such match.
  std::size_t pair_longer_names() {
    std::vector<std::pair<std::size_t, std::size_t>> matches;
    std::vector<int> of_wanted(wanted_.size());
    std::vector<int> of_known(known_.size());
    for (std::size_t i = 0; i < wanted_.size(); ++i) {
      for (std::size_t k = 0; k < known_.size() && !wanted_[i].paired; ++k) {
        if (nearness(i, k) > Nearness::in_no_class || !adds_names(wanted_[i], known_[k])) continue;
        ++of_known[k];
        if (of_wanted[i]++ == 0) matches.emplace_back(i, k);
      }
    }
    std::erase_if(matches, [&](const auto& match) { return of_wanted[match.first] > 1 || of_known[match.second] > 1; });
    for (const auto& [i, k] : matches) pair(i, k);
    if (!matches.empty()) plan.more_names = {wanted_[matches[0].first].name, known_[matches[0].second].name};
    return matches.size();
  }

  // A list with no classes, most of which is one class already, brings that class its newcomers.
  void place_newcomers(const Roster& roster) {
    if (!plan.class_names().empty()) return;
    std::map<std::string_view, std::size_t> sizes;
    for (std::size_t k = 0; k < here_.size(); ++k) sizes[here_[k].class_id] += known_[k].paired ? 1U : 0U;
    for (const auto& [class_id, size] : sizes) {
      if (size * 2 <= plan.pupils.size()) continue;
      for (PlannedPupil& pupil : plan.pupils) {
        if (pupil.step == ImportStep::add)
          pupil.listed.class_name = roster.get({table::classes, class_id, roster_field::name});
      }
    }
  }

  ImportPlan plan;

 private:
  [[nodiscard]] Nearness nearness(std::size_t i, std::size_t k) const {
    if (wanted_[i].paired || known_[k].paired) return Nearness::out_of_reach;
    const bool in_class = wanted_[i].class_key.empty() || wanted_[i].class_key == known_[k].class_key;
    const bool in_no_class = here_[k].class_id.empty();
    if (here_[k].removed) return in_class || in_no_class ? Nearness::removed : Nearness::out_of_reach;
    if (in_class) return Nearness::in_class;
    return in_no_class ? Nearness::in_no_class : Nearness::in_other_class;
  }

  void pair(std::size_t i, std::size_t k) {
    plan.pupils[i].step = step_for(nearness(i, k));
    plan.pupils[i].id = here_[k].id;
    wanted_[i].paired = known_[k].paired = true;
  }

  std::vector<Pupil> here_;
  // In step with `here_`, and with the plan's pupils.
  std::vector<Named> known_;
  std::vector<Named> wanted_;
  std::map<std::string, std::vector<std::size_t>> by_key_;
};

// A pupil who is here keeps their name, but may learn where it divides.
void divide_name(Roster& roster, std::string_view id, const ListedPupil& listed) {
  if (listed.last_name.empty()) return;
  const std::optional<Pupil> pupil = find_pupil(roster, id);
  if (pupil && pupil->name == listed.name && pupil->first_name.empty() && pupil->last_name.empty())
    set_names(roster, id, listed.first_name, listed.last_name);
}

}  // namespace

std::size_t ImportPlan::count(ImportStep step) const {
  return static_cast<std::size_t>(
      std::count_if(pupils.begin(), pupils.end(), [step](const PlannedPupil& pupil) { return pupil.step == step; }));
}

std::vector<std::string> ImportPlan::class_names() const {
  std::vector<std::string> names;
  std::set<std::string> keys{""};
  for (const PlannedPupil& pupil : pupils) {
    if (keys.insert(name_key(pupil.listed.class_name)).second) names.push_back(pupil.listed.class_name);
  }
  return names;
}

std::vector<ListedPupil> joined_lists(const std::vector<std::vector<ListedPupil>>& lists) {
  std::vector<ListedPupil> all;
  std::map<std::string, std::size_t> in_all;
  for (const std::vector<ListedPupil>& list : lists) {
    std::map<std::string, std::size_t> in_this;
    for (const ListedPupil& pupil : list) {
      const std::string key = name_key(pupil.name) + '\n' + name_key(pupil.class_name);
      if (++in_this[key] <= in_all[key]) continue;
      ++in_all[key];
      all.push_back(pupil);
    }
  }
  return all;
}

ImportPlan plan_import(const Roster& roster, const std::vector<ListedPupil>& listed, const SameChildren& answers) {
  if (listed.size() > most_pupils) return {.too_many_pupils = true};
  Pairing pairing(roster, listed);
  for (const Nearness nearness : {Nearness::in_class, Nearness::in_no_class, Nearness::removed})
    pairing.pair_equals(nearness);

  SameChildren doubts;
  // One Ana in each of two classes is chance. Most of a list is the same children.
  Pairing trial = pairing;
  if (const std::size_t others = trial.pair_equals(Nearness::in_other_class)) {
    doubts.in_other_classes = answers.in_other_classes.value_or(others * 2 > listed.size());
    if (*doubts.in_other_classes) pairing = trial;
  }
  trial = pairing;
  if (trial.pair_longer_names() > 0) doubts.with_more_names = answers.with_more_names.value_or(true);
  if (doubts.with_more_names.value_or(false)) pairing = trial;
  pairing.place_newcomers(roster);

  ImportPlan plan = std::move(pairing.plan);
  plan.doubts = doubts;
  plan.more_names = trial.plan.more_names;
  const std::size_t more = plan.count(ImportStep::add) + plan.count(ImportStep::bring_back);
  plan.too_many_pupils = more > 0 && count_pupils(roster) + more > most_pupils;
  return plan;
}

std::vector<std::string> carry_out(Roster& roster, Random& random, const ImportPlan& plan) {
  if (plan.too_many_pupils) return {};
  std::map<std::string, std::vector<const PlannedPupil*>> by_class;
  for (const PlannedPupil& pupil : plan.pupils) by_class[name_key(pupil.listed.class_name)].push_back(&pupil);
  std::vector<std::string> new_ids;
  for (const auto& [key, members] : by_class) {
    const std::string& class_name = members.front()->listed.class_name;
    std::string class_id = class_named(roster, class_name);
    if (class_id.empty() && !key.empty()) class_id = add_class(roster, random, class_name);
    std::vector<std::string> new_names;
    for (const PlannedPupil* pupil : members) {
      if (pupil->step == ImportStep::add) new_names.push_back(pupil->listed.name);
      if (pupil->step == ImportStep::bring_back) bring_back_pupil(roster, pupil->id);
      if (pupil->step != ImportStep::add && !class_id.empty()) set_class(roster, pupil->id, class_id);
    }
    std::size_t next = new_ids.size();
    for (std::string& id : add_pupils(roster, random, new_names, class_id)) new_ids.push_back(std::move(id));
    for (const PlannedPupil* pupil : members)
      divide_name(roster, pupil->step == ImportStep::add ? new_ids[next++] : pupil->id, pupil->listed);
  }
  return new_ids;
}

std::string class_named(const Roster& roster, std::string_view name) {
  return duplicate_class(roster, name).value_or(SchoolClass()).id;
}

}  // namespace tallystick
