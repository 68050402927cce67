#include "classroom/term/class_link.h"

#include <algorithm>
#include <array>

#include "classroom/codes/packer.h"
#include "classroom/names.h"
#include "classroom/roster/fields.h"
#include "classroom/term/form.h"

namespace tallystick {
namespace {

using roster_value::teacher_has_set;

// Version 2 adds the plan's settings and a child's step. A link with none of them is the same in version 1.
constexpr char first_version = '1';
constexpr char newest_version = '2';

// Rows of the device's table. A link is under its id, and a personal one under that, a space and its pupil's.
constexpr std::string_view links = "links";
// The extras of each, under the same key.
constexpr std::string_view link_extras = "link skills";
constexpr std::string_view skills_parameter = "s";
constexpr std::string_view minute_parameter = "m";
constexpr std::string_view joined = "joined";
constexpr std::string_view made = "made";
// A setting of the device.
constexpr std::string_view last_opened = "last link";

enum LinkField : Packer::Field {
  edition,
  step,
  days,
  members,
  emblem,
  is_personal,
  settings,
  setting_counter,
  choice,
  limit
};

char version_of(const ClassLink& link) {
  Plan plan = link.plan;
  plan.read_extras({});
  return link.reached == 0 && plan == Plan{plan.first, plan.last, plan.days} ? first_version : newest_version;
}

void pack(Packer& packer, ClassLink& link, char version) {
  constexpr std::int64_t most_settings = 32;
  const auto small = [&](LinkField field, auto value, std::int64_t most) {
    return static_cast<decltype(value)>(packer.number(field, static_cast<std::int64_t>(value), most));
  };
  link.id = packer.id(link.id);
  link.edition = packer.number(edition, link.edition, largest_counter);
  link.title = packer.text(link.title);
  // A later version's path may be longer.
  link.plan.first = std::clamp(small(step, link.plan.first, 255), 1, path_length);
  link.plan.last = std::clamp(small(step, link.plan.last, 255), link.plan.first, path_length);
  link.plan.days = std::max(small(days, link.plan.days, 7), 1);
  link.form = packer.text(link.form);
  link.members.resize(small(members, link.members.size(), most_pupils_in_link));
  for (ClassLink::Member& member : link.members) {
    member.id = packer.id(member.id);
    member.name = packer.text(member.name);
    member.emblem = small(emblem, member.emblem, emblem_count - 1);
  }
  link.is_personal = packer.flag(is_personal, link.is_personal);
  link.settings.resize(small(settings, link.settings.size(), most_settings));
  for (ClassLink::Setting& own : link.settings) {
    own.key = packer.text(own.key);
    own.content.counter = packer.number(setting_counter, own.content.counter, largest_counter);
    own.content.value = packer.text(own.content.value);
  }
  if (version == first_version) return;
  for (bool* is_on : {&link.plan.stops, &link.plan.speaks, &link.plan.short_session})
    *is_on = packer.flag(choice, *is_on);
  const int seconds = small(limit, link.plan.limit.value_or(0), longest_fluency_limit);
  link.plan.limit = seconds > 0 ? FluencyLimit(seconds) : std::nullopt;
  link.reached = std::min(small(step, link.reached, 255), path_length);
}

bool is_sound(const ClassLink& link) {
  const auto is_name = [](const std::string& name) { return clean_name(name) == name && !name_fault(name); };
  const auto is_pupil = [&](const ClassLink::Member& member) {
    return is_id(member.id) && member.id != guest_id && is_name(member.name);
  };
  const auto is_setting = [&](const ClassLink::Setting& own) {
    return is_name(own.key) && (own.content.value.empty() || is_name(own.content.value));
  };
  return is_id(link.id) && (link.title.empty() || is_name(link.title)) &&
         (link.form.empty() || is_form_start(link.form)) && std::ranges::all_of(link.members, is_pupil) &&
         std::ranges::all_of(link.settings, is_setting) &&
         (link.is_personal ? link.members.size() == 1 : link.settings.empty() && link.reached == 0);
}

std::string personal_key(std::string_view link_id, std::string_view pupil) {
  return std::string(link_id).append(" ").append(pupil);
}

// What a teacher has set on this device says more than a link does.
void list_member(Roster& roster, const ClassLink::Member& member) {
  if (resolve_pupil(roster, member.id) != member.id) return;
  if (!teacher_has_set(roster, member.id, roster_field::name)) rename_pupil(roster, member.id, member.name);
  if (!teacher_has_set(roster, member.id, roster_field::emblem)) set_emblem(roster, member.id, member.emblem);
  if (!teacher_has_set(roster, member.id, roster_field::removed)) bring_back_pupil(roster, member.id);
}

// True where it had any.
bool drop_erased_members(const Roster& roster, ClassLink& link) {
  return std::erase_if(link.members, [&](const ClassLink::Member& one) { return is_erased(roster, one.id); }) > 0;
}

// Their work stays, and a link that has them brings them back.
void drop_leavers(Roster& roster, const ClassLink& old, const ClassLink& link) {
  // A teacher who takes the names out has not sent anybody away.
  if (link.members.empty()) return;
  for (const ClassLink::Member& member : old.members) {
    if (link.has_member(member.id) || roster.get({table::device, joined, member.id}) != link.id) continue;
    if (!teacher_has_set(roster, member.id, roster_field::name) && resolve_pupil(roster, member.id) == member.id)
      remove_pupil(roster, member.id);
  }
}

}  // namespace

std::optional<ClassLink> kept_link(const Roster& roster, std::string_view key) {
  // Every layout asks for the pupil's plan, so the latest class's link and the latest personal one stay unpacked.
  static std::array<std::pair<std::string, std::optional<ClassLink>>, 2> latest;
  auto& [packed, link] = latest[is_id(key) ? 0 : 1];
  if (const std::string_view text = roster.get({table::device, links, key}); text != packed) {
    const auto read = read_class_link(packed = text);
    link = std::holds_alternative<ClassLink>(read) ? std::optional(std::get<ClassLink>(read)) : std::nullopt;
  }
  if (link) link->plan.read_extras(roster.get({table::device, link_extras, key}));
  return link;
}

std::string_view ticket_of_link(const Roster& roster, std::string_view link_id) {
  return roster.get({table::device, tickets_row, link_id});
}

std::string id_on_relay(const Roster& roster, std::string_view pupil) {
  const std::string_view link_id = joined_link(roster, pupil);
  if (ticket_of_link(roster, link_id).empty()) return {};
  const ClassLink link = kept_link(roster, link_id).value_or(ClassLink());
  for (const std::string& id : ids_of(roster, pupil)) {
    if (link.has_member(id)) return id;
  }
  return {};
}

bool ClassLink::has_member(std::string_view pupil) const {
  return std::ranges::find(members, pupil, &Member::id) != members.end();
}

std::string write_class_link(ClassLink link) {
  Packer packer;
  const char version = version_of(link);
  pack(packer, link, version);
  return sealed(version + packer.finish());
}

std::variant<ClassLink, LinkFault> read_class_link(std::string_view text) {
  const auto inside = unsealed(text);
  if (!inside) return LinkFault::damaged;
  const char version = inside->front();
  if (version != first_version && version != newest_version) return LinkFault::newer_version;
  Packer packer(inside->substr(1));
  ClassLink link;
  pack(packer, link, version);
  if (packer.failed() || !is_sound(link)) return LinkFault::damaged;
  return link;
}

void put_class_link(Link& address, const ClassLink& link) {
  if (!link.card.empty()) address.set(card_parameter, link.card);
  if (!link.ticket.empty()) return address.set(ticket_parameter, link.ticket);
  // These go first, so that a link which is cut short is known to be damaged.
  if (link.plan.skills != SkillPlan()) address.set(skills_parameter, link.plan.skills.text());
  if (link.plan.minute) address.set(minute_parameter, minute_mix_id(*link.plan.minute));
  address.set(class_parameter, write_class_link(link));
}

std::variant<ClassLink, LinkFault> class_link_in(const Link& address) {
  auto read = read_class_link(address.get(class_parameter).value_or(""));
  if (auto* link = std::get_if<ClassLink>(&read)) {
    link->plan.skills = SkillPlan::read(address.get(skills_parameter).value_or(""));
    link->plan.minute = read_minute_mix(address.get(minute_parameter).value_or(""));
  }
  return read;
}

ClassLink take_class_link(Roster& roster, ClassLink link) {
  const bool is_signed = !link.ticket.empty();
  if (!is_signed && !ticket_of_link(roster, link.id).empty()) return kept_link(roster, link.id).value_or(link);
  if (is_signed) roster.set({table::device, tickets_row, link.id}, link.ticket);
  if (drop_erased_members(roster, link) && link.is_personal) return link;
  const std::string key = link.is_personal ? personal_key(link.id, link.members[0].id) : link.id;
  if (link.is_personal && id_on_relay(roster, link.members[0].id).empty()) {
    const std::string pupil = resolve_pupil(roster, link.members[0].id);
    for (const ClassLink::Setting& own : link.settings) roster.merge({table::settings, pupil, own.key}, own.content);
  }
  std::optional<ClassLink> kept = kept_link(roster, key);
  if (is_signed && kept) kept->edition = 0;
  // A page that knew nothing of the extras may have kept this edition without them.
  const std::string extras = link.plan.extras();
  if (!kept || kept->edition < link.edition || (kept->edition == link.edition && !extras.empty())) {
    roster.set({table::device, link_extras, key}, extras);
    if (kept) kept->plan.read_extras(extras);
  }
  // A card that is printed again later has the same edition, and a further step.
  if (kept && std::pair(kept->edition, kept->reached) >= std::pair(link.edition, link.reached)) return *kept;
  if (kept) drop_leavers(roster, *kept, link);
  roster.set({table::device, links, key}, write_class_link(link));
  std::size_t listed = count_pupils(roster);
  for (const ClassLink::Member& member : link.members) {
    // Another link may know them better: their own card, their class's, or that of the class that they moved to.
    const std::optional<ClassLink> other = class_link_of(roster, member.id);
    const bool is_on_relay = !id_on_relay(roster, member.id).empty() &&
                             roster.get({table::device, outdated_row, joined_link(roster, member.id)}).empty();
    if (is_on_relay == is_signed ? other && other->edition > link.edition : is_on_relay) continue;
    if (!is_listed(roster, member.id) && listed++ >= most_pupils) break;
    list_member(roster, member);
    join_class(roster, member.id, link);
  }
  return link;
}

ClassLink open_class_link(Roster& roster, const ClassLink& link) {
  set_device_setting(roster, last_opened, link.id);
  return take_class_link(roster, link);
}

std::string_view link_at_hand(const Roster& roster) { return device_setting(roster, last_opened); }

void join_class(Roster& roster, std::string_view pupil, const ClassLink& link) {
  if (!is_erased(roster, pupil)) roster.set({table::device, joined, resolve_pupil(roster, pupil)}, link.id);
}

std::string_view joined_link(const Roster& roster, std::string_view pupil) {
  return roster.get({table::device, joined, resolve_pupil(roster, pupil)});
}

std::optional<ClassLink> class_link_of(const Roster& roster, std::string_view pupil) {
  const std::string_view id = joined_link(roster, pupil);
  if (id.empty()) return std::nullopt;
  std::optional<ClassLink> own = kept_link(roster, personal_key(id, pupil));
  std::optional<ClassLink> shared = kept_link(roster, id);
  return own && ticket_of_link(roster, id).empty() && (!shared || own->edition >= shared->edition) ? own : shared;
}

std::optional<ClassLink> todays_class(const Roster& roster, std::string_view pupil) {
  const std::string_view at_hand = link_at_hand(roster);
  const bool signs_in = pupil == guest_id && !ticket_of_link(roster, at_hand).empty();
  return signs_in ? kept_link(roster, at_hand) : class_link_of(roster, pupil);
}

std::vector<std::string> links_with(const Roster& roster, std::string_view pupil) {
  std::vector<std::string> ids;
  for (const Roster::Entry& entry : roster.entries(table::device, links)) {
    if (const auto link = kept_link(roster, entry.address.field); link && link->has_member(pupil))
      ids.push_back(link->id);
  }
  return ids;
}

void drop_erased_from_links(Roster& roster) {
  for (const Roster::Entry& entry : roster.entries(table::device, links)) {
    std::optional<ClassLink> link = kept_link(roster, entry.address.field);
    if (link && drop_erased_members(roster, *link))
      roster.set(entry.address, link->is_personal ? "" : write_class_link(*link));
  }
}

std::string class_name_of(const Roster& roster, const Pupil& pupil) {
  if (!pupil.class_id.empty()) return std::string(roster.get({table::classes, pupil.class_id, roster_field::name}));
  return class_link_of(roster, pupil.id).value_or(ClassLink()).title;
}

void note_made_here(Roster& roster, std::string_view link_id) {
  roster.set({table::device, made, link_id}, roster_value::yes);
}

bool was_made_here(const Roster& roster, std::string_view link_id) {
  return !roster.get({table::device, made, link_id}).empty();
}

}  // namespace tallystick
