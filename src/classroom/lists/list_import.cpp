#include "classroom/lists/list_import.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "classroom/names.h"
#include "classroom/roster/same_child.h"
#include "classroom/term/link_making.h"

namespace tallystick {
namespace {

// Decides who the names of one class of a list are, or those that have no class.
class Pairing {
 public:
  Pairing(const Roster& roster, ImportPlan& plan, const std::vector<std::size_t>& positions,
          std::set<std::string>& taken)
      : roster_(roster), plan_(plan), taken_(taken) {
    std::map<std::string, std::size_t> votes;
    for (const std::size_t position : positions) {
      const Name& name = names_.emplace_back(
          Name{position, candidates_for(roster, plan.pupils[position].listed.name, Likeness::shortened)});
      std::set<std::string> classes;
      for (const Candidate& one : name.candidates) {
        if (!one.pupil.removed && (one.likeness <= Likeness::earlier_name || positions.size() > 1))
          classes.insert(one.pupil.class_id);
      }
      for (const std::string& id : classes) ++votes[id];
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    const std::string& class_name = plan.pupils[positions.front()].listed.class_name;
    // One Ana in each of two classes is chance. Most of a list is the same children.
    if (most != votes.end() && most->second * 2 > names_.size() && (most->second > 1 || class_name.empty()))
      same_list_ = most->first;
    if (class_name.empty()) at_hand_ = same_list_;
    if (std::string id = class_named(roster, class_name); !id.empty()) at_hand_ = std::move(id);
  }

  // A list of the class at hand needs no questions. One name pasted alone may be a joiner with a classmate's name.
  void pair_in_class() {
    if (!at_hand_) return;
    const std::vector<Pupil> everybody = pupils(roster_);
    const bool is_sure =
        std::ssize(names_) * 2 > std::ranges::count(everybody, *at_hand_, &Pupil::class_id) && names_.size() > 1;
    // Those spelled the same go first, so that Lee Kim does not take Kim Lee's place.
    pair_in(*at_hand_, is_sure, [](const Candidate& one, const std::string& name) { return one.pupil.name == name; });
    for (const Likeness likeness : {Likeness::own_name, Likeness::earlier_name})
      pair_in(*at_hand_, is_sure, [&](const Candidate& one, const std::string&) { return one.likeness == likeness; });
  }

  // Where it is another class's list, or has more of the children's names.
  void guess_the_rest() {
    if (!same_list_) return;
    for (const Likeness likeness : {Likeness::earlier_name, Likeness::shortened}) {
      pair_in(*same_list_, false, [&](const Candidate& one, const std::string&) {
        return one.likeness <= likeness && (one.likeness <= Likeness::earlier_name || is_fitted_once(one.pupil.id));
      });
    }
  }

  // Gives the names that are in doubt their candidates, but for those who are surely another name on the list.
  void ask(const std::set<std::string>& sure_ids) {
    for (const Name& name : names_) {
      for (const Candidate& one : name.candidates) {
        if (!name.is_sure && !sure_ids.contains(one.pupil.id))
          plan_.pupils[name.position].candidates.push_back(one.pupil);
      }
    }
  }

  void place_newcomers(std::string_view class_on_show) {
    const bool are_joiners = names_.size() <= 2 || names_.size() * 2 < pupils_in(roster_, class_on_show).size();
    const std::string class_id = same_list_.value_or(are_joiners ? std::string(class_on_show) : "");
    for (const Name& name : names_) {
      PlannedPupil& pupil = plan_.pupils[name.position];
      if (!pupil.known || pupil.known->removed)
        pupil.listed.class_name = roster_.get({table::classes, class_id, roster_field::name});
    }
  }

  void add_sure_ids(std::set<std::string>& ids) const {
    for (const Name& name : names_) {
      if (const std::optional<Pupil>& known = plan_.pupils[name.position].known; known && name.is_sure)
        ids.insert(known->id);
    }
  }

 private:
  struct Name {
    std::size_t position = 0;
    std::vector<Candidate> candidates;
    bool is_sure = false;
  };

  template <class Test>
  void pair_in(const std::string& class_id, bool is_sure, Test fits) {
    for (Name& name : names_) {
      PlannedPupil& planned = plan_.pupils[name.position];
      for (const Candidate& one : name.candidates) {
        const bool is_free = !planned.known && !one.pupil.removed && !taken_.contains(one.pupil.id);
        if (!is_free || one.pupil.class_id != class_id || !fits(one, planned.listed.name)) continue;
        planned.known = one.pupil;
        taken_.insert(one.pupil.id);
        name.is_sure = is_sure;
      }
    }
  }

  [[nodiscard]] bool is_fitted_once(const std::string& id) const {
    return std::ranges::count_if(names_, [&](const Name& name) {
             const auto is_them = [&](const Candidate& one) { return one.pupil.id == id; };
             return !plan_.pupils[name.position].known && std::ranges::any_of(name.candidates, is_them);
           }) == 1;
  }

  const Roster& roster_;
  ImportPlan& plan_;
  // The ids that any name of the list has been paired with.
  std::set<std::string>& taken_;
  std::vector<Name> names_;
  // The class here that has most of these names, and the one that the list names or else is. Empty for no class.
  std::optional<std::string> same_list_;
  std::optional<std::string> at_hand_;
};

// An answer about one name goes before an answer about all, and both before a guess. Nobody is two names.
void take_answers(ImportPlan& plan, const SameChildren& answers) {
  const auto give = [&](PlannedPupil& pupil, const Pupil& known) {
    for (PlannedPupil& other : plan.pupils) {
      if (other.known && other.known->id == known.id) other.known.reset();
    }
    pupil.known = known;
  };
  std::set<std::string> taken;
  for (PlannedPupil& pupil : plan.pupils) {
    if (!pupil.candidates.empty() && answers.all == false) pupil.known.reset();
    if (pupil.known) taken.insert(pupil.known->id);
  }
  for (PlannedPupil& pupil : plan.pupils) {
    for (const Pupil& candidate : pupil.candidates) {
      if (!pupil.known && answers.all == true && taken.insert(candidate.id).second) pupil.known = candidate;
    }
  }
  for (const auto& [position, id] : answers.each) {
    if (position >= plan.pupils.size() || plan.pupils[position].candidates.empty()) continue;
    PlannedPupil& pupil = plan.pupils[position];
    pupil.known.reset();
    if (const auto chosen = std::ranges::find(pupil.candidates, id, &Pupil::id); chosen != pupil.candidates.end())
      give(pupil, *chosen);
  }
}

// A pupil who is here keeps their name, but may learn where it divides.
void divide_name(Roster& roster, std::string_view id, const ListedPupil& listed) {
  if (listed.last_name.empty()) return;
  const std::optional<Pupil> pupil = find_pupil(roster, id);
  if (pupil && pupil->name == listed.name && pupil->first_name.empty() && pupil->last_name.empty())
    set_names(roster, id, listed.first_name, listed.last_name);
}

}  // namespace

std::size_t ImportPlan::count_new() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(pupils, [](const PlannedPupil& pupil) { return !pupil.known; }));
}

std::size_t ImportPlan::count_brought_back() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(pupils, [](const PlannedPupil& pupil) { return pupil.known && pupil.known->removed; }));
}

std::vector<std::string> ImportPlan::class_names() const {
  std::vector<std::string> names;
  std::set<std::string> keys{""};
  for (const PlannedPupil& pupil : pupils) {
    if (keys.insert(class_key(pupil.listed.class_name)).second) names.push_back(pupil.listed.class_name);
  }
  return names;
}

std::vector<ListedPupil> joined_lists(const std::vector<std::vector<ListedPupil>>& lists,
                                      std::vector<std::size_t>& places) {
  std::vector<ListedPupil> all;
  std::map<std::string, std::vector<std::size_t>> in_all;
  places.clear();
  for (const std::vector<ListedPupil>& list : lists) {
    std::map<std::string, std::size_t> in_this;
    for (const ListedPupil& pupil : list) {
      const std::string key = name_key(pupil.name) + '\n' + class_key(pupil.class_name);
      std::vector<std::size_t>& bearers = in_all[key];
      if (in_this[key] == bearers.size()) {
        bearers.push_back(all.size());
        all.push_back(pupil);
      }
      places.push_back(bearers[in_this[key]++]);
    }
  }
  return all;
}

ImportPlan plan_import(const Roster& roster, const std::vector<ListedPupil>& listed, const SameChildren& answers,
                       std::string_view class_on_show) {
  if (listed.size() > most_pupils) return {.too_many_pupils = true};
  ImportPlan plan;
  std::map<std::string, std::vector<std::size_t>> by_class;
  for (const ListedPupil& pupil : listed) {
    by_class[class_key(pupil.class_name)].push_back(plan.pupils.size());
    plan.pupils.push_back({pupil});
  }
  std::set<std::string> taken;
  std::set<std::string> sure_ids;
  std::vector<Pairing> pairings;
  for (const auto& [key, positions] : by_class) {
    Pairing& pairing = pairings.emplace_back(roster, plan, positions, taken);
    pairing.pair_in_class();
    pairing.add_sure_ids(sure_ids);
  }
  for (Pairing& pairing : pairings) {
    pairing.guess_the_rest();
    pairing.ask(sure_ids);
  }
  take_answers(plan, answers);
  if (by_class.size() == 1 && by_class.contains("")) pairings.front().place_newcomers(class_on_show);
  const std::size_t more = plan.count_new() + plan.count_brought_back();
  plan.too_many_pupils = more > 0 && count_pupils(roster) + more > most_pupils;
  return plan;
}

std::vector<std::string> carry_out(Roster& roster, Random& random, const ImportPlan& plan) {
  if (plan.too_many_pupils) return {};
  std::map<std::string, std::vector<const PlannedPupil*>> by_class;
  for (const PlannedPupil& pupil : plan.pupils) by_class[class_key(pupil.listed.class_name)].push_back(&pupil);
  std::vector<std::string> new_ids;
  for (const auto& [key, members] : by_class) {
    const std::string& class_name = members.front()->listed.class_name;
    std::string class_id = class_named(roster, class_name);
    if (class_id.empty() && !key.empty()) {
      const auto is_known = [](const PlannedPupil* pupil) { return pupil->known && !pupil->known->removed; };
      const bool is_everybody = classes(roster).empty() &&
                                std::cmp_greater(2 * std::ranges::count_if(members, is_known), count_pupils(roster));
      class_id = add_class(roster, random, class_name);
      if (is_everybody) hand_on_link(roster, class_id);
    }
    std::vector<std::string> new_names;
    for (const PlannedPupil* pupil : members) {
      if (!pupil->known) new_names.push_back(pupil->listed.name);
      // A leaver who comes back does not bring last year's class along.
      if (pupil->known && (!class_id.empty() || pupil->known->removed)) set_class(roster, pupil->known->id, class_id);
      if (pupil->known && pupil->known->removed) bring_back_pupil(roster, pupil->known->id);
    }
    std::size_t next = new_ids.size();
    for (std::string& id : add_pupils(roster, random, new_names, class_id)) new_ids.push_back(std::move(id));
    for (const PlannedPupil* pupil : members)
      divide_name(roster, pupil->known ? pupil->known->id : new_ids[next++], pupil->listed);
  }
  return new_ids;
}

std::string class_named(const Roster& roster, std::string_view name) {
  return duplicate_class(roster, name).value_or(SchoolClass()).id;
}

}  // namespace tallystick
