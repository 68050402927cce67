#include <set>

#include "classroom/calendar.h"
#include "classroom/names.h"
#include "classroom/roster/duplicates.h"
#include "classroom/support.h"

namespace tallystick {
namespace {

TEST_CASE("names are cleaned, and otherwise kept as typed") {
  CHECK(clean_name("\u200E  Ana \t\n Muñoz\u00A0") == "Ana Muñoz");
  for (const char* name : {"%s ##1 <b>", "Nguyễn", "ليلى", "علی\u200Cرضا", "=1+1"}) CHECK(clean_name(name) == name);
  CHECK(name_fault(" \u200B ") == NameFault::empty);
  CHECK(name_fault(std::string(101, 'a')) == NameFault::too_long);
  CHECK(!name_fault(std::string(99, 'a') + "é"));
}

TEST_CASE("two ways to write a name have one key") {
  CHECK(name_key("MUÑOZ, Ana") == name_key("ana munoz"));
  CHECK(name_key("Ben O’Neil") == name_key("Ben ONeil"));
  CHECK(name_key("Chloe\u0301") == name_key("Chloé"));
  CHECK(name_key("Nguyễn Đức") == name_key("duc nguyen"));
  CHECK(name_key("ИВАН") == name_key("иван"));
  CHECK(name_key("Ana") != name_key("Anna"));
  CHECK(name_key("?") != name_key("!"));
}

TEST_CASE("pupils are listed by name, and two may share one") {
  Roster roster;
  Random random(1);
  add_pupils(roster, random, {"Zoe", "émile", "Ana", "Fay", "Ana"}, {});
  CHECK(names_of(pupils(roster)) == std::vector<std::string>{"Ana", "Ana", "émile", "Fay", "Zoe"});
}

TEST_CASE("every drawing is used before one repeats, and every emblem too") {
  Roster roster;
  Random random(2);
  std::set<int> emblems;
  std::set<int> drawings;
  for (int count = 1; count <= emblem_count; ++count) {
    const int emblem = required(find_pupil(roster, add_pupil(roster, random, "Sam"))).emblem;
    CHECK(emblems.insert(emblem).second);
    CHECK(drawings.insert(emblem % emblem_drawings).second == (count <= emblem_drawings));
  }
}

TEST_CASE("a second tab undoes no removal, and an undo beats the removal") {
  Roster roster;
  Random random(3);
  const std::string ana = add_pupil(roster, random, "Ana");
  Roster stale = roster;
  remove_pupil(roster, ana);
  rename_pupil(stale, ana, "Aa");
  roster.merge(stale);
  CHECK(names_of(removed_pupils(roster)) == std::vector<std::string>{"Aa"});
  stale = roster;
  bring_back_pupil(roster, ana);
  roster.merge(stale);
  CHECK(count_pupils(roster) == 1);
}

TEST_CASE("two pupils matched to each other on two devices are still listed once") {
  Roster roster;
  rename_pupil(roster, "a", "Ana");
  rename_pupil(roster, "b", "Annie");
  set_same_as(roster, "a", "b");
  set_same_as(roster, "b", "a");
  CHECK(names_of(pupils(roster)) == std::vector<std::string>{"Ana"});
  CHECK(resolve_pupil(roster, "b") == "a");
}

TEST_CASE("removing a class keeps its pupils") {
  Roster roster;
  Random random(4);
  const std::string room = add_class(roster, random, "Room 12");
  add_pupil(roster, random, "Ana", room);
  add_pupil(roster, random, "Ben");
  CHECK(names_of(pupils_in(roster, room)) == std::vector<std::string>{"Ana"});
  remove_class(roster, room);
  CHECK(classes(roster).empty());
  CHECK(pupils(roster).at(0).class_id.empty());
  bring_back_class(roster, room);
  CHECK(pupils(roster).at(0).class_id == room);
}

TEST_CASE("the index finds what reading every row finds, after any edits") {
  Random random(5);
  const std::vector<std::string> ids{"a", "b", "c", "d", "e", "guest"};
  for (int trial = 0; trial < 40; ++trial) {
    Roster roster;
    for (int edit = 0; edit < 25; ++edit) {
      const std::string& id = ids[random.index(ids.size())];
      if (random.one_in(2)) roster.set({table::pupils, id, roster_field::name}, random.one_in(2) ? "Ana" : "Ben");
      if (random.one_in(2)) set_same_as(roster, id, random.one_in(4) ? "" : ids[random.index(ids.size())]);
      if (random.one_in(8)) roster.withdraw({table::pupils, id, roster_field::same_as});
      CHECK(count_pupils(roster) ==
            std::ranges::count_if(ids, [&](const auto& one) { return is_listed(roster, one); }));
      std::vector<std::string> expected = ids;
      std::erase_if(expected, [&](const auto& one) { return resolve_pupil(roster, one) != resolve_pupil(roster, id); });
      CHECK(std::ranges::is_permutation(ids_of(roster, id), expected));
    }
    CHECK(pupils(roster) == pupils(read_record(write_record({roster})).record.roster));
  }
}

TEST_CASE("first and last names follow the whole name") {
  Roster roster;
  const auto parts = [&] { return pupils(roster).at(0).first_name + "|" + pupils(roster).at(0).last_name; };
  set_names(roster, "a", " Mary Ann", "de Souza");
  CHECK(pupils(roster).at(0).name == "Mary Ann de Souza");
  CHECK(parts() == "Mary Ann|de Souza");
  for (const auto& [name, divided] : {std::pair("Mary Ann de Sousa", "Mary Ann|de Sousa"),
                                      std::pair("Mary Anne de Souza", "Mary Anne|de Souza"), std::pair("Molly", "|")}) {
    rename_pupil(roster, "a", name);
    CHECK(parts() == divided);
  }
}

TEST_CASE("a class is put away with its pupils and assignments, and comes back with them") {
  Roster roster;
  Random random(6);
  const std::string room = add_class(roster, random, "Year 6");
  remove_pupil(roster, add_pupils(roster, random, {"Left early", "Ana", "Ben"}, room).front());
  add_pupil(roster, random, "Chloé");
  save_assignment(roster, {.id = "x", .class_id = room});
  const Roster before = roster;
  put_away_class(roster, room);
  CHECK(names_of(pupils(roster)) == std::vector<std::string>{"Chloé"});
  CHECK(classes(roster).empty());
  CHECK(assignments(roster).empty());
  CHECK(put_away_classes(roster).at(0).id == room);
  CHECK(pupils(restore_roster(roster, before).roster) == pupils(before));
  bring_back_class(roster, room);
  CHECK(pupils(roster) == pupils(before));
  CHECK(assignments(roster) == assignments(before));
}

TEST_CASE("a class or an assignment that is a duplicate of another is found") {
  Roster roster;
  rename_class(roster, "c", "Room 3B");
  CHECK(required(duplicate_class(roster, "room 3b")).id == "c");
  CHECK(!duplicate_class(roster, "room 3b", "c"));
  CHECK(!duplicate_class(roster, "Room 3C"));
  save_assignment(roster, {"x", "Sixes", "practice?op=3&goal=5&id=x", 5, "c", monday});
  CHECK(required(duplicate_assignment(roster, {"y", "sixes", "practice?op=3&goal=5&id=y", 5, "c"})).id == "x");
  CHECK(!duplicate_assignment(roster, {"y", "Sixes", "practice?op=4&goal=5&id=y", 5, "c"}));
  CHECK(!duplicate_assignment(roster, {"y", "Sixes again", "practice?op=3&goal=5&id=y", 5, "c"}));
  CHECK(!duplicate_assignment(roster, {"y", "Sixes", "practice?op=3&goal=5&id=y", 5, ""}));
}

TEST_CASE("an assignment met in a link never beats the teacher's") {
  Roster teachers;
  Roster childs;
  save_assignment(teachers, {.id = "x", .title = "Sixes", .goal = 20, .created = monday});
  note_assignment(childs, {.id = "x", .goal = 5, .created = monday + day});
  childs.merge(teachers);
  CHECK(assignments(childs) == assignments(teachers));
  remove_assignment(teachers, "x");
  note_assignment(teachers, {.id = "x", .goal = 5});
  CHECK(assignments(teachers).empty());
}

TEST_CASE("dates are local") {
  CHECK(iso_text(date_of(monday, 0)) == "2026-03-09");
  CHECK(iso_text(date_of(monday, -600)) == "2026-03-08");
  CHECK(iso_text(date_of(1'709'164'800, 0)) == "2024-02-29");
  CHECK(iso_text(date_of(latest_time, 60)) == "9999-12-31");
}

}  // namespace
}  // namespace tallystick
