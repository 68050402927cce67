#include "classroom/relay/signing_in.h"

#include <algorithm>

#include "classroom/roster/fields.h"
#include "core/take_until.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// Rows of the device's table. By ticket: the link's id and the snapshot's version. By pupil: a ticket and a key.
constexpr std::string_view snapshots_row = "snapshots";
constexpr std::string_view keys_row = "keys";
constexpr std::string_view signed_in_setting = "signed in";
constexpr std::size_t key_digits = 32;

bool is_keys(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> keys = split(text, ".");
  return text.size() + 1 == count * (key_digits + 1) && keys.size() == count &&
         std::ranges::all_of(keys, [](std::string_view key) {
           return key.size() == key_digits && key.find_first_not_of("0123456789abcdef") == std::string_view::npos;
         });
}

std::pair<std::string_view, std::string_view> two_words(std::string_view text, char between = ' ') {
  const std::string_view first = take_until(text, between);
  return {first, text};
}

std::string_view link_id_of(const Roster& roster, std::string_view ticket) {
  return two_words(roster.get({table::device, snapshots_row, ticket})).first;
}

}  // namespace

int password_number(const Password& password) {
  int number = 0;
  for (int place = 0; place < 3; ++place) {
    const auto* const here = password.data() + place;
    const auto passed = std::count_if(password.data(), here, [&](int earlier) { return earlier < *here; });
    number = (number * (password_pictures - place)) + *here - static_cast<int>(passed);
  }
  return number;
}

Password password_of(int number) {
  constexpr int second = password_pictures - 1;
  constexpr int third = password_pictures - 2;
  Password password{number / third / second % password_pictures, number / third % second, number % third};
  password[2] += password[2] >= password[1] ? 1 : 0;
  for (int* later : {&password[1], &password[2]}) *later += *later >= password[0] ? 1 : 0;
  return password;
}

bool is_ticket(std::string_view text) { return is_keys(text, 3); }

std::int64_t snapshot_version(const Roster& roster, std::string_view ticket) {
  const auto [link, version] = two_words(roster.get({table::device, snapshots_row, ticket}));
  return ticket_of_link(roster, link) == ticket ? roster_value::number_in(version, largest_counter) : 0;
}

bool take_snapshot(Roster& roster, std::string_view ticket, std::int64_t version, std::string_view snapshot) {
  auto read = class_link_in(parse_link(snapshot));
  auto* link = std::get_if<ClassLink>(&read);
  if (link == nullptr || link->is_personal || version <= snapshot_version(roster, ticket)) return false;
  roster.set({table::device, snapshots_row, ticket}, link->id + ' ' + std::to_string(version));
  // Their teacher lists them, so they are nobody else.
  for (const ClassLink::Member& member : link->members) {
    if (!roster_value::teacher_has_set(roster, member.id, roster_field::same_as)) set_same_as(roster, member.id, {});
  }
  link->edition = version;
  link->ticket = ticket;
  take_class_link(roster, *link);
  return true;
}

void mark_outdated(Roster& roster, std::string_view ticket, bool is_outdated) {
  if (snapshot_version(roster, ticket) > 0)
    roster.set({table::device, outdated_row, link_id_of(roster, ticket)}, is_outdated ? roster_value::yes : "");
}

void stop_following(Roster& roster, std::string_view ticket) {
  if (snapshot_version(roster, ticket) > 0) roster.set({table::device, tickets_row, link_id_of(roster, ticket)}, {});
}

std::vector<std::string> followed_tickets(const Roster& roster) {
  std::vector<std::string> tickets;
  for (const Roster::Entry& entry : roster.entries(table::device, tickets_row)) {
    if (!entry.content->value.empty()) tickets.push_back(entry.content->value);
  }
  return tickets;
}

std::optional<ClassLink> link_of_ticket(const Roster& roster, std::string_view ticket) {
  const std::string_view id = link_id_of(roster, ticket);
  return id.empty() ? std::nullopt : kept_link(roster, id);
}

std::optional<PupilKey> read_card(std::string_view ticket, std::string_view card) {
  const auto [pupil, key] = two_words(card, '.');
  if (!is_id(pupil) || !is_keys(key, 2)) return std::nullopt;
  return PupilKey{std::string(pupil), std::string(ticket), std::string(key)};
}

bool is_known_from_elsewhere(const Roster& roster, const PupilKey& card) {
  std::vector<std::string_view> own_links;
  for (const Roster::Entry& entry : roster.entries(table::device, snapshots_row)) {
    if (entry.address.field.starts_with(card.ticket.substr(0, key_digits)))
      own_links.push_back(link_id_of(roster, entry.address.field));
  }
  if (roster_value::teacher_has_set(roster, card.pupil, roster_field::name) &&
      !was_made_here(roster, link_id_of(roster, card.ticket)))
    return true;
  return std::ranges::any_of(links_with(roster, card.pupil),
                             [&](const std::string& link) { return std::ranges::count(own_links, link) == 0; });
}

std::vector<PupilKey> keys_held(const Roster& roster) {
  std::vector<PupilKey> keys;
  for (const auto& [address, content] : roster.entries(table::device, keys_row)) {
    const auto [ticket, key] = two_words(content->value);
    if (!key.empty()) keys.push_back({std::string(address.field), std::string(ticket), std::string(key)});
  }
  return keys;
}

void drop_key(Roster& roster, std::string_view pupil) {
  roster.set({table::device, keys_row, pupil}, {});
  if (signed_in(roster) == pupil) sign_out(roster);
}

std::string_view signed_in(const Roster& roster) { return device_setting(roster, signed_in_setting); }

void sign_in(Roster& roster, const PupilKey& key) {
  roster.set({table::device, keys_row, key.pupil}, key.ticket + ' ' + key.key);
  set_device_setting(roster, signed_in_setting, key.pupil);
}

void sign_out(Roster& roster) { set_device_setting(roster, signed_in_setting, {}); }

bool needs_pictures(const Roster& roster, std::string_view pupil) {
  const std::string id = id_on_relay(roster, pupil);
  if (id.empty()) return false;
  // A ticket begins with its class's name on the relay, which next year's ticket shares.
  const std::string_view relay_class = ticket_of_link(roster, joined_link(roster, pupil)).substr(0, key_digits);
  return signed_in(roster) != id || !roster.get({table::device, keys_row, id}).starts_with(relay_class);
}

bool uses_relay(const Roster& roster) { return !signed_in(roster).empty() || !followed_tickets(roster).empty(); }

}  // namespace tallystick
