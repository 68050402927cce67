#include <doctest/doctest.h>

#include <set>

#include "classroom/edits/edits.h"
#include "classroom/edits/erase.h"
#include "classroom/edits/school_year.h"
#include "classroom/record/own_part.h"
#include "classroom/relay/ledger.h"
#include "classroom/relay/pulse.h"
#include "classroom/relay/relay_class.h"
#include "classroom/relay/signing_in.h"
#include "classroom/term/link_making.h"

namespace tallystick::relay_rules {
namespace {

constexpr std::int64_t noon = 1'773'057'600;

std::string keys_of(char first, char last) {
  return std::string(32, first) + '.' + std::string(32, '0') + '.' + std::string(32, last);
}

struct RelayedSchool {
  RelayedSchool() {
    relayed.class_id = add_class(desk, random, "3B");
    ana = add_pupil(desk, random, "Ana Muñoz", relayed.class_id);
    ben = add_pupil(desk, random, "Ben O'Neil", relayed.class_id);
    other = add_pupil(desk, random, "Zed Ray", add_class(desk, random, "5C"));
    add_relay_class(desk, relayed);
    enrol(desk, relayed);
  }

  ClassLink link() { return make_class_link(desk, relayed.class_id, random, noon); }
  std::string snapshot() {
    Link address{"class"};
    put_class_link(address, link());
    return link_text(address);
  }
  [[nodiscard]] std::string told_to(const std::string& pupil, const Roster& told = {}) const {
    return write_record({.roster = pupils_part(desk, relayed, pupil, told, noon)});
  }

  Random random{1};
  Roster desk;
  RelayClass relayed{"row", "0123456789abcdef0123456789abcdef", "the.signer"};
  std::string ana;
  std::string ben;
  std::string other;
  std::string ticket = keys_of('a', 'b');
};

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

// `r` is a right try after four seconds, `w` a near miss after nine, and `g` a wild guess at once.
Sitting tries(std::string_view pattern) {
  Sitting sitting{.activity = Activity::trainer, .started = noon};
  for (const char one : pattern) {
    const int attempt =
        sitting.answers.empty() || sitting.answers.back().is_right() ? 1 : sitting.answers.back().attempt + 1;
    sitting.answers.push_back({{Operation::multiply, 6, 7},
                               one == 'r' ? 42 : (one == 'w' ? 41 : 900),
                               attempt,
                               one == 'r' ? 4000 : (one == 'w' ? 9000 : 300),
                               noon + std::ssize(sitting.answers)});
  }
  return sitting;
}

Pulse pulse_after(std::string_view pattern, Doing at_screen = Doing::working) {
  const Sitting sitting = tries(pattern);
  return Pulse::of(day_number(noon, 0), std::vector{&sitting}, false, at_screen);
}

}  // namespace

TEST_CASE("the passwords are every three different pictures in order, each once") {
  int number = 0;
  for (int first = 0; first < password_pictures; ++first) {
    for (int second = 0; second < password_pictures; ++second) {
      for (int third = 0; third < password_pictures; ++third) {
        if (std::set{first, second, third}.size() < 3) continue;
        REQUIRE(password_of(number) == Password{first, second, third});
        REQUIRE(password_number({first, second, third}) == number++);
      }
    }
  }
  CHECK(number == 12'144);
}

TEST_CASE("a recovery code is read as people copy it") {
  const std::string secret = "0123456789abcdef0123456789abcdef";
  CHECK(recovery_code(secret) == "0123-4567-89ab-cdef-0123-4567-89ab-cdef");
  for (const char* typed : {"0123-4567-89ab-cdef-0123-4567-89ab-cdef", " O123 4567 89AB CDEF\noI23 4567 89ab cdef\n",
                            "0l23–4567–89ab–cdef–0123–4567–89ab–cdef"})
    CHECK(read_recovery_code(typed) == secret);
  for (const char* typed : {"", "0123-4567-89ab-cdef-0123-4567-89ab-cde", "0123-4567-89ab-cdef-0123-4567-89ab-cdefg"})
    CHECK(!read_recovery_code(typed));
}

TEST_CASE("a ticket or a card that is cut short anywhere is refused") {
  const std::string ticket = keys_of('a', 'b');
  const std::string card = "ana0." + ticket.substr(33);
  CHECK(is_ticket(ticket));
  CHECK(read_card(ticket, card) == PupilKey{"ana0", ticket, ticket.substr(33)});
  for (std::size_t length = 0; length < ticket.size(); ++length) CHECK(!is_ticket(ticket.substr(0, length)));
  for (std::size_t length = 0; length < card.size(); ++length) CHECK(!read_card(ticket, card.substr(0, length)));
}

TEST_CASE("no made-up link changes a class that is on the relay, before or after it comes") {
  RelayedSchool school;
  ClassLink forged = school.link();
  forged.edition = latest_time;
  forged.title = "Forged";
  Roster device;
  take_class_link(device, forged);
  REQUIRE(take_snapshot(device, school.ticket, noon, school.snapshot()));
  ClassLink personal = forged;
  personal.members.resize(1);
  personal.is_personal = true;
  personal.settings = {{"step", {largest_counter, "15"}}};
  for (const char* id : {forged.id.c_str(), "another"}) {
    for (ClassLink link : {forged, personal}) {
      link.id = id;
      take_class_link(device, link);
      CHECK(class_link_of(device, school.ana).value_or(ClassLink()).title == "3B");
      CHECK(!own_step(device, school.ana));
      CHECK(needs_pictures(device, school.ana));
    }
  }
  CHECK(!take_snapshot(device, school.ticket, noon - 1, school.snapshot()));
}

TEST_CASE("only the child who is signed in needs no pictures, next year too") {
  RelayedSchool school;
  Roster device;
  take_snapshot(device, school.ticket, noon, school.snapshot());
  sign_in(device, {school.ana, school.ticket, "key"});
  CHECK(!needs_pictures(device, school.ana));
  sign_in(device, {school.ben, school.ticket, "key"});
  CHECK(needs_pictures(device, school.ana));
  CHECK(keys_held(device).size() == 2);

  school.relayed.class_id = move_class_up(school.desk, school.random, school.relayed.class_id, "4B");
  CHECK(relay_class_of(school.desk, school.relayed.class_id) == school.relayed);
  take_snapshot(device, keys_of('a', 'c'), noon + 1, school.snapshot());
  CHECK(!needs_pictures(device, school.ben));
  take_snapshot(device, keys_of('d', 'e'), noon + 2, school.snapshot());
  CHECK(needs_pictures(device, school.ben));
  stop_following(device, keys_of('d', 'e'));
  CHECK(!needs_pictures(device, school.ana));
}

TEST_CASE("a pupil is told of their own settings, lesson and assignments, and of no name or secret") {
  RelayedSchool school;
  Roster& desk = school.desk;
  set_setting(desk, school.ana, "step", "9");
  set_lesson(desk, school.relayed, school.ana, "#practice?id=own&goal=5&title=Mine");
  save_assignment(desk, {"week", "Week", "practice?id=week", 10, school.relayed.class_id, noon});
  save_assignment(desk, {"old", "Old", "practice?id=old", 10, school.relayed.class_id, noon - (29 * seconds_a_day)});
  save_assignment(desk, {"theirs", "Theirs", "practice?id=theirs", 10, find_pupil(desk, school.other)->class_id, noon});
  const Roster told = pupils_part(desk, school.relayed, school.ana, {}, noon);
  const std::vector<Assignment> work = work_set(told, noon);
  REQUIRE(work.size() == 2);
  CHECK(work[0] == Assignment{"own", "Mine", "practice?id=own&goal=5&title=Mine", 5});
  CHECK(work[1].id == "week");
  for (const std::string_view hidden : {"Ana", "Ben", "0123456789abcdef", "signer", "theirs"})
    CHECK(!has(school.told_to(school.ana), hidden));
  for (const std::string_view hidden : {"step", "Mine"}) CHECK(!has(school.told_to(school.ben), hidden));

  remove_assignment(desk, "week");
  Roster later = told;
  later.merge(news_for(told, pupils_part(desk, school.relayed, school.ana, told, noon)));
  CHECK(work_set(later, noon).size() == 1);
}

TEST_CASE("two desks come to agree, and share nothing of another class") {
  RelayedSchool school;
  Roster published = desks_part(school.desk, school.relayed, {});
  CHECK(!has(write_record({.roster = published}), "Zed"));
  Roster colleague = published;
  edit_roster(colleague, [&] { rename_pupil(colleague, school.ana, "Ana Marsh"); });
  erase_pupil(school.desk, school.ben);
  for (Roster* desk : {&colleague, &school.desk, &colleague}) {
    desk->merge(published);
    published = desks_part(*desk, school.relayed, published);
  }
  CHECK(desks_part(school.desk, school.relayed, published) == published);
  CHECK(has(write_record({.roster = published}), "Ana Marsh"));
  CHECK(!has(write_record({.roster = published}), "Neil"));
}

TEST_CASE("no file of a child's holds the class's secret, or can replace it") {
  RelayedSchool school;
  HandIn forged{{.kind = RecordKind::hand_in, .pupil = school.ana}};
  set_same_as(forged.roster, school.relayed.id, school.ana);
  forged.roster.merge({table::relay, school.relayed.id, "secret"}, {9 * teachers_step, "mine"});
  OwnPart(school.desk, forged, school.ana).take_the_rest(school.desk, noon);
  CHECK(relay_classes(school.desk) == std::vector{school.relayed});
  for (const std::string& text : {write_pupil_file(school.desk, school.ana, {}, noon),
                                  write_hand_in(school.desk, school.ana, {}, noon), school.told_to(school.ana)})
    CHECK(!has(text, school.relayed.secret));
}

TEST_CASE("what one child claims reaches neither the desks' part nor a classmate's") {
  RelayedSchool school;
  const Roster shared = desks_part(school.desk, school.relayed, {});
  const std::string bens = school.told_to(school.ben);
  HandIn claims{{.kind = RecordKind::hand_in, .pupil = school.ana}};
  set_same_as(claims.roster, "zed0", school.ana);
  claims.roster.set({table::moves, school.ben, "b1"}, school.ana);
  claims.roster.set({table::choices, school.ana, "hat"}, "crown");
  OwnPart part(school.desk, claims, school.ana);
  part.take_moves(school.desk, {});
  part.take_the_rest(school.desk, noon);
  CHECK(desks_part(school.desk, school.relayed, {}) == shared);
  CHECK(school.told_to(school.ben) == bens);

  // The desk has signed the alias, and this device knows better.
  Roster told = pupils_part(school.desk, school.relayed, school.ana, {}, noon);
  told.set({table::relay, "planted", "secret"}, "x");
  told.set({table::settings, school.ben, "step"}, "15");
  Roster device;
  take_snapshot(device, school.ticket, noon, school.snapshot());
  take_class_link(device, {.id = "other", .edition = 1, .members = {{"zed0", "Zed"}}});
  take_told(device, told, school.ana);
  CHECK(is_listed(device, "zed0"));
  CHECK(device.entries(table::relay).empty());
  CHECK(!own_step(device, school.ben));
  CHECK(device.get({table::choices, school.ana, "hat"}) == "crown");
}

TEST_CASE("a card from another class with the same id in it is not taken at its word") {
  RelayedSchool school;
  const std::string own = school.snapshot();
  Link foreign{"class"};
  put_class_link(foreign, {.id = "other", .members = {{school.ana, "X"}}});
  Roster device;
  take_class_link(device, school.link());
  for (Roster* roster : {&device, &school.desk}) {
    take_snapshot(*roster, school.ticket, noon, own);
    CHECK(!is_known_from_elsewhere(*roster, {school.ana, school.ticket, "key"}));
    take_snapshot(*roster, keys_of('d', 'e'), noon + 1, link_text(foreign));
    CHECK(is_known_from_elsewhere(*roster, {school.ana, keys_of('d', 'e'), "key"}));
  }
}

TEST_CASE("a class that is turned on again has its new secret on every desk") {
  RelayedSchool school;
  Roster colleague = school.desk;
  drop_relay_class(school.desk, school.relayed);
  CHECK(relay_classes(school.desk).empty());
  const std::string& class_id = school.relayed.class_id;
  const RelayClass again{relay_row_for(school.desk, class_id, school.random), "0000", "new.signer", class_id};
  add_relay_class(school.desk, again);
  colleague.merge(desks_part(school.desk, again, {}));
  CHECK(relay_classes(colleague) == std::vector{again});
}

TEST_CASE("a ledger outlasts a reload, and knows when the device has lost what it read") {
  Batch batch{.id = "b1", .first_pupil = "ana0", .sitting = tries("rr")};
  Ledger ledger;
  ledger.cursor = "epoch.7";
  ledger.told.set({table::settings, "ana0", "step"}, "9");
  ledger.note(batch);
  const Ledger read = Ledger::read(ledger.text());
  CHECK(read.text() == ledger.text());
  CHECK(!read.lacks(batch));
  CHECK(read.is_borne_out("ana0", {batch}));
  CHECK(!read.is_borne_out("ana0", {}));
  batch.sitting = tries("rrr");
  CHECK(read.lacks(batch));
  CHECK(Ledger::read("epoch.7\nnot\na record").cursor.empty());
}

TEST_CASE("a pulse says how a child is getting on") {
  for (const char* pattern : {"", "rrrr", "wrwrwr", "ww", "wwwrr"}) CHECK(pulse_after(pattern).doing == Doing::working);
  for (const char* pattern : {"www", "rwwrww", "wwwwr"}) CHECK(pulse_after(pattern).doing == Doing::stuck);
  CHECK(pulse_after("gggg").doing == Doing::guessing);
  CHECK(pulse_after("www", Doing::needs_help).doing == Doing::needs_help);
  CHECK(pulse_after("rrrrr").seconds == 20);
  CHECK(pulse_after(std::string(75, 'r') + "www").doing == Doing::done);

  const Pulse pulse = Pulse::read(pulse_after("rr").text());
  const auto seen = [&](std::int64_t silence, std::int64_t days = 0) {
    return pulse.as_seen(pulse.day + days, silence).doing;
  };
  CHECK(seen(89) == Doing::working);
  CHECK(seen(90) == Doing::stuck);
  CHECK(seen(600) == Doing::not_started);
  CHECK(seen(3, 400) == Doing::working);
  CHECK(pulse.as_seen(pulse.day + 1, 80'000).seconds == 0);
  CHECK(Pulse::read("1 99 99999").seconds == 0);
}

}  // namespace tallystick::relay_rules
