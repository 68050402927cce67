#include "classroom/term/link_making.h"

#include <algorithm>
#include <array>
#include <map>

#include "classroom/codes/packer.h"
#include "classroom/names.h"
#include "classroom/roster/fields.h"
#include "classroom/term/form.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::string_view id_field = "link_id";
// The checksum of what the personal links held, when they were last given out.
constexpr std::string_view cards_field = "link_cards";
// They are no business of other families, so only a personal link has them.
constexpr std::array personal_settings{own_step_key, setting_key::fluency_limit, setting_key::short_session,
                                       setting_key::speak};

struct DividedName {
  std::string first;
  std::string rest;
};

DividedName divided(const Pupil& pupil) {
  if (!pupil.first_name.empty()) return {pupil.first_name, pupil.last_name};
  const std::size_t space = std::min(pupil.name.find(' '), pupil.name.size());
  return {pupil.name.substr(0, space), std::string(trim(pupil.name.substr(space)))};
}

// The fewest letters of `rest` that begin none of the others.
std::string telling_start(const std::string& rest, const std::vector<std::string>& others) {
  for (std::size_t letters = 1; letters < count_code_points(rest); ++letters) {
    const std::string start = first_code_points(rest, letters);
    const std::string plain = folded(start);
    if (trim(start) == start &&
        std::ranges::none_of(others, [&](const std::string& other) { return other.starts_with(plain); }))
      return start.ends_with('.') || letters + 1 == count_code_points(rest) ? rest : start + '.';
  }
  return rest;
}

std::vector<ClassLink::Member> members_of(const std::vector<Pupil>& pupils) {
  const std::vector<std::string> names = short_names(pupils);
  std::vector<ClassLink::Member> members;
  for (std::size_t i = 0; i < pupils.size(); ++i) members.push_back({pupils[i].id, names[i], pupils[i].emblem});
  return members;
}

std::string checksum_of(const std::string& content) { return sealed(content).substr(content.size() + 1); }

std::string checksum_of_terms(const ClassLink& link) {
  return checksum_of(write_class_link({.id = link.id, .title = link.title, .plan = link.plan, .form = link.form}) +
                     link.plan.extras());
}

// So that no short name from a link, here or in a child's backup, ever takes the place of the whole one.
void make_names_teachers(Roster& roster, const std::vector<Pupil>& pupils) {
  for (const Pupil& pupil : pupils) {
    for (const std::string_view field : {roster_field::name, roster_field::emblem}) {
      const Address address{table::pupils, pupil.id, field};
      if (!roster_value::teacher_has_set(roster, pupil.id, field)) roster.set_as_teacher(address, roster.get(address));
    }
  }
}

}  // namespace

std::vector<std::string> short_names(const std::vector<Pupil>& pupils) {
  std::vector<DividedName> names;
  std::map<std::string, std::vector<std::size_t>> bearers;
  for (const Pupil& pupil : pupils) {
    bearers[folded(names.emplace_back(divided(pupil)).first)].push_back(names.size());
  }
  std::vector<std::string> shortened;
  for (const DividedName& name : names) {
    std::vector<std::string> others;
    for (const std::size_t number : bearers[folded(name.first)]) {
      if (&names[number - 1] != &name) others.push_back(folded(names[number - 1].rest));
    }
    shortened.push_back(others.empty() ? name.first : clean_name(name.first + ' ' + telling_start(name.rest, others)));
  }
  return shortened;
}

std::int64_t link_edition(const Roster& roster, std::string_view class_id) {
  return roster_value::number_in(roster.get(plan_address(class_id, link_field::edition)), latest_time);
}

ClassLink make_class_link(Roster& roster, std::string_view class_id, Random& random, std::int64_t now) {
  const auto get = [&](std::string_view field) { return roster.get(plan_address(class_id, field)); };
  if (!is_id(get(id_field))) roster.set(plan_address(class_id, id_field), new_id(random));
  const std::vector<Pupil> pupils = pupils_in(roster, class_id);
  make_names_teachers(roster, pupils);

  ClassLink link{.id = std::string(get(id_field)), .plan = class_plan(roster, class_id)};
  link.title = roster_value::stored_name(get(link_field::title));
  if (link.title.empty()) link.title = get(roster_field::name);
  if (const auto form = read_form_address(get(link_field::form)); const auto* start = std::get_if<std::string>(&form))
    link.form = *start;
  // Names that are left out of this link are still in the personal ones, which share its edition.
  std::string content = write_class_link(link).append(get(link_field::without_names)).append(link.plan.extras());
  link.members = members_of(pupils);
  for (const ClassLink::Member& member : link.members)
    content += member.id + member.name + std::to_string(member.emblem);
  if (!get(link_field::without_names).empty() || pupils.size() > most_pupils_in_link) link.members.clear();

  link.edition = link_edition(roster, class_id);
  const std::string sum = checksum_of(content);
  if (sum != get(link_field::content)) {
    // The count outlasts a wrong clock, and the clock outlasts the restore of an old backup.
    link.edition = std::min(std::max(now, link.edition + 1), latest_time);
    roster.set(plan_address(class_id, link_field::edition), std::to_string(link.edition));
    roster.set(plan_address(class_id, link_field::content), sum);
  }
  note_made_here(roster, link.id);
  take_class_link(roster, link);
  return link;
}

void hand_on_link(Roster& roster, std::string_view class_id) {
  for (const auto& [address, content] : roster.entries(table::classes, everybodys_row)) {
    roster.set(plan_address(class_id, address.field), content->value);
    if (address.field.starts_with("link_")) roster.set(address, {});
  }
}

std::string class_with_link(const Roster& roster, std::string_view class_id) {
  if (has_class_link(roster, class_id)) return std::string(class_id);
  const std::vector<SchoolClass> all = classes(roster);
  if (all.size() == 1 && class_id.empty() && has_class_link(roster, all[0].id)) return all[0].id;
  return has_class_link(roster, {}) ? std::string() : std::string(class_id);
}

void note_cards_given(Roster& roster, std::string_view class_id, const ClassLink& link) {
  roster.set(plan_address(class_id, cards_field), checksum_of_terms(link));
}

bool are_cards_out_of_date(const Roster& roster, std::string_view class_id, const ClassLink& link) {
  const std::string_view given = roster.get(plan_address(class_id, cards_field));
  return !given.empty() && given != checksum_of_terms(link);
}

std::size_t place_members(Roster& roster, const ClassLink& link) {
  using Pairs = std::vector<std::pair<std::string, std::string>>;
  const auto pairs_in = [&](std::string_view class_id) {
    const std::vector<ClassLink::Member> own = members_of(pupils_in(roster, class_id));
    Pairs pairs;
    for (const ClassLink::Member& member : link.members) {
      const auto is_namesake = [&](const auto& other) { return name_key(other.name) == name_key(member.name); };
      if (std::ranges::count_if(own, is_namesake) == 1 && std::ranges::count_if(link.members, is_namesake) == 1)
        pairs.emplace_back(member.id, std::ranges::find_if(own, is_namesake)->id);
    }
    // One Ana in each of two classes is chance.
    return pairs.size() > 1 && 2 * pairs.size() > link.members.size() ? pairs : Pairs();
  };
  Pairs found;
  for (const SchoolClass& one : classes(roster)) {
    Pairs pairs = pairs_in(one.id);
    if (!pairs.empty() && !found.empty()) return 0;
    if (!pairs.empty()) found = std::move(pairs);
  }
  if (Pairs pairs = pairs_in({}); pairs.size() > found.size() && (found.empty() || link.title.empty()))
    found = std::move(pairs);
  std::erase_if(found, [&](const auto& pair) { return !roster.entries(table::pupils, pair.first).empty(); });
  for (const auto& [member, pupil] : found) set_same_as(roster, member, pupil);
  return found.size();
}

std::vector<ClassLink> personal_links(const Roster& roster, std::string_view class_id, const ClassLink& link) {
  std::vector<ClassLink> links;
  for (ClassLink::Member& member : members_of(pupils_in(roster, class_id))) {
    ClassLink own{link.id, link.edition, link.title, link.plan, link.form, {std::move(member)}, true};
    for (const std::string_view key : personal_settings) {
      // One that was undone must undo itself on the child's device too.
      const Versioned& held = roster.held_at({table::settings, own.members[0].id, key});
      if (held.counter > 0) own.settings.push_back({std::string(key), {held.counter, held.value}});
    }
    links.push_back(std::move(own));
  }
  return links;
}

}  // namespace tallystick
