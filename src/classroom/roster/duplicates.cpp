#include "classroom/roster/duplicates.h"

#include <algorithm>

#include "classroom/names.h"
#include "classroom/order.h"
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

// The strangers of one class, or those of no class, in order of their names' keys.
struct List {
  std::string class_id;
  std::vector<Pupil> pupils;
  std::vector<std::string> keys;
};

std::vector<List> lists_of(std::vector<Pupil> pupils) {
  sort_by(pupils, [](const Pupil& pupil) { return SortKey{0, pupil.class_id + ' ' + name_key(pupil.name)}; });
  std::vector<List> lists;
  for (Pupil& pupil : pupils) {
    if (lists.empty() || lists.back().class_id != pupil.class_id) lists.push_back({pupil.class_id});
    lists.back().keys.push_back(name_key(pupil.name));
    lists.back().pupils.push_back(std::move(pupil));
  }
  return lists;
}

struct Pair {
  const Pupil* local = nullptr;
  const Pupil* arriving = nullptr;
};

// Those with a name that each list has exactly once.
std::vector<Pair> namesakes(const List& local, const List& arriving) {
  std::vector<Pair> pairs;
  for (std::size_t i = 0; i < local.keys.size(); ++i) {
    const auto found = std::ranges::equal_range(arriving.keys, local.keys[i]);
    if (found.size() != 1 || std::ranges::equal_range(local.keys, local.keys[i]).size() != 1) continue;
    pairs.push_back(
        {&local.pupils[i], &arriving.pupils[static_cast<std::size_t>(found.begin() - arriving.keys.begin())]});
  }
  return pairs;
}

// One Ana in each of two classes is chance. Most of a list is the same children.
bool are_one_list(const Roster& roster, const List& local, const List& arriving, std::size_t shared) {
  const auto name_of = [&](const List& list) {
    return folded(roster.get({table::classes, list.class_id, roster_field::name}));
  };
  const auto [fewer, more] = std::minmax({local.pupils.size(), arriving.pupils.size()});
  if (2 * shared <= fewer) return false;
  const bool may_be_one = local.class_id.empty() || arriving.class_id.empty() || name_of(local) == name_of(arriving);
  return may_be_one || (shared > 1 && 2 * shared > more);
}

void join_classes(Roster& roster, const std::string& from, const std::string& into) {
  for (const Pupil& pupil : pupils_in(roster, from)) set_class(roster, pupil.id, into);
  for (const Assignment& assignment : assignments(roster)) {
    if (assignment.class_id == from) roster.set({table::assignments, assignment.id, roster_field::class_id}, into);
  }
  remove_class(roster, from);
}

// Joins the pairs in which neither pupil has another partner.
std::vector<std::string> join(Roster& roster, const std::vector<Pair>& pairs) {
  std::vector<std::string> names;
  for (const Pair& pair : pairs) {
    const auto overlaps = [&](const Pair& other) {
      return other.local == pair.local || other.arriving == pair.arriving;
    };
    if (std::ranges::count_if(pairs, overlaps) > 1) continue;
    // The file's id is the one that other devices know, unless only the pupil here is on a class list.
    const bool keep_local = pair.arriving->class_id.empty() && !pair.local->class_id.empty();
    const Pupil& kept = keep_local ? *pair.local : *pair.arriving;
    join_pupils(roster, keep_local ? pair.arriving->id : pair.local->id, kept.id);
    names.push_back(kept.name);
  }
  return names;
}

}  // namespace

std::optional<SchoolClass> duplicate_class(const Roster& roster, std::string_view name, std::string_view own_id) {
  for (const SchoolClass& other : classes(roster)) {
    if (other.id != own_id && name_key(other.name) == name_key(name)) return other;
  }
  return std::nullopt;
}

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

bool is_short_for(std::string_view part, std::string_view whole) {
  if (part.empty()) return false;
  while (!part.empty()) {
    const std::string_view word = part.substr(0, part.find(' '));
    part.remove_prefix(std::min(word.size() + 1, part.size()));
    std::size_t at = whole.find(word);
    while (at != std::string_view::npos && at > 0 && whole[at - 1] != ' ') at = whole.find(word, at + 1);
    if (at == std::string_view::npos) return false;
  }
  return true;
}

std::vector<std::string> join_duplicate_lists(Roster& merged, const Roster& here, const Roster& from_file) {
  const std::vector<List> local_lists = lists_of(strangers(here, from_file, merged));
  const std::vector<List> arriving_lists = lists_of(strangers(from_file, here, merged));
  std::vector<Pair> pairs;
  for (const List& local : local_lists) {
    for (const List& arriving : arriving_lists) {
      const std::vector<Pair> found = namesakes(local, arriving);
      if (!are_one_list(merged, local, arriving, found.size())) continue;
      pairs.insert(pairs.end(), found.begin(), found.end());
      const bool two_classes = !local.class_id.empty() && !arriving.class_id.empty();
      if (two_classes && from_file.entries(table::classes, local.class_id).empty()) {
        join_classes(merged, local.class_id, arriving.class_id);
      }
    }
  }
  return join(merged, pairs);
}

std::vector<std::string> join_self_added(Roster& merged, const Roster& here, const Roster& from_file) {
  const std::vector<Pupil> local = strangers(here, from_file, merged);
  const std::vector<Pupil> listed = pupils(from_file);
  std::vector<Pair> pairs;
  for (const Pupil& child : local) {
    if (!child.class_id.empty()) continue;
    const std::string plain = folded(child.name);
    const std::vector<std::string_view> named = from_file.index().named(from_file, name_key(child.name));
    for (const Pupil& pupil : listed) {
      const auto is_theirs = [&](std::string_view id) { return resolve_pupil(from_file, id) == pupil.id; };
      // `Ana` fits Ana Muñoz, and is no guess at Anabel.
      const bool fits = (folded(pupil.name) + ' ').starts_with(plain + ' ') ||
                        (plain.find(' ') != std::string::npos && is_short_for(plain, folded(pupil.name)));
      if (fits || std::ranges::any_of(named, is_theirs)) pairs.push_back({&child, &pupil});
    }
  }
  // One who was here already is a reason to doubt, and is never joined.
  std::vector<const Pupil*> doubted;
  for (const Pair& pair : pairs) {
    if (find_pupil(here, pair.arriving->id) || !is_listed(merged, pair.arriving->id)) doubted.push_back(pair.local);
  }
  std::erase_if(pairs, [&](const Pair& pair) { return std::ranges::count(doubted, pair.local) > 0; });
  return join(merged, pairs);
}

}  // namespace tallystick
