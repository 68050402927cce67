#include "classroom/roster/same_child.h"

#include <algorithm>
#include <map>
#include <string>

#include "classroom/names.h"
#include "core/take_until.h"
#include "core/utf8.h"

namespace tallystick {

namespace {

std::string_view first_word(std::string_view text) { return text.substr(0, text.find(' ')); }

// Pupil 12 does not begin with Pupil 1.
bool begins_with_name(std::string_view whole, std::string_view start) {
  return !start.empty() && whole.starts_with(start) &&
         (whole.size() == start.size() || !is_digit(start.back()) || !is_digit(whole[start.size()]));
}

// Whether each word of `part` begins a word of `whole`, in their order. Both are folded.
bool is_short_for(std::string_view part, std::string_view whole) {
  if (part.empty()) return false;
  for (; !part.empty() && !whole.empty(); take_until(whole, ' ')) {
    if (begins_with_name(whole, first_word(part))) take_until(part, ' ');
  }
  return part.empty();
}

}  // namespace

std::vector<Candidate> candidates_for(const Roster& roster, std::string_view name, Likeness loosest) {
  std::vector<Candidate> found;
  const auto add = [&](std::string_view id, Likeness likeness) {
    std::optional<Pupil> pupil = likeness <= loosest ? find_pupil(roster, id) : std::nullopt;
    const auto is_found = [&](const Candidate& other) { return other.pupil.id == pupil->id; };
    if (pupil && std::ranges::none_of(found, is_found)) found.push_back({std::move(*pupil), likeness});
  };
  const std::string key = name_key(name);
  const std::vector<std::string_view> bearers = roster.index().named(roster, roster_field::name, key);
  for (const std::string_view id : bearers) {
    if (resolve_pupil(roster, id) == id) add(id, Likeness::own_name);
  }
  for (const std::string_view id : bearers) add(id, Likeness::earlier_name);
  for (const std::string_view id : roster.index().named(roster, roster_field::earlier_name, key))
    add(id, Likeness::earlier_name);
  const std::string plain = folded(name);
  for (const Likeness likeness : {Likeness::shortened, Likeness::faint}) {
    if (likeness > loosest) break;
    for (const auto& [id, other] : roster.index().pupils()) {
      if (likeness == Likeness::shortened && first_word(plain) != first_word(other)) continue;
      if (is_short_for(plain, other) || is_short_for(other, plain)) add(id, likeness);
    }
  }
  return found;
}

std::optional<Pupil> sure_match(const Roster& roster, std::string_view name, std::string_view class_id) {
  std::vector<Candidate> listed = candidates_for(roster, name, Likeness::faint);
  std::erase_if(listed, [](const Candidate& candidate) { return candidate.pupil.removed; });
  if (listed.empty()) return std::nullopt;
  const auto& [pupil, likeness] = listed.front();
  if (likeness > Likeness::earlier_name || (!class_id.empty() && pupil.class_id != class_id)) return std::nullopt;
  const std::string plain = folded(name);
  for (std::size_t i = 1; i < listed.size(); ++i) {
    if (listed[i].likeness == likeness || begins_with_name(folded(listed[i].pupil.name), plain)) return std::nullopt;
  }
  return pupil;
}

std::vector<Pupil> namesakes_among(const std::vector<Pupil>& pupils) {
  std::map<std::string, int> bearers;
  for (const Pupil& pupil : pupils) ++bearers[name_key(pupil.name)];
  std::vector<Pupil> found;
  for (const Pupil& pupil : pupils) {
    if (bearers[name_key(pupil.name)] > 1) found.push_back(pupil);
  }
  return found;
}

}  // namespace tallystick
