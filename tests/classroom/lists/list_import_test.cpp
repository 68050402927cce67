#include "classroom/lists/list_import.h"

#include "classroom/files/csv.h"
#include "classroom/lists/support.h"

namespace tallystick {
namespace {

ImportPlan plan_for(const Roster& roster, const Names& names, const std::string& class_name = {},
                    const SameChildren& answers = {}) {
  std::vector<ListedPupil> list;
  for (const std::string& name : names) list.push_back({.name = name, .class_name = class_name});
  return plan_import(roster, list, answers);
}

// A letter for each name: known or new, and a capital where the teacher is asked.
std::string marks(const ImportPlan& plan) {
  std::string letters;
  for (const PlannedPupil& pupil : plan.pupils)
    letters += (pupil.candidates.empty() ? "nk" : "NK")[pupil.known ? 1 : 0];
  return letters;
}

void import(Roster& roster, const Names& names, const std::string& class_name = {}) {
  Random random(count_pupils(roster));
  carry_out(roster, random, plan_for(roster, names, class_name));
}

TEST_CASE("an export keeps names as text, and imports with no duplicates") {
  const Names names{"=1+1",     "+A",        "-B",   "@C",     "007", "'=2", "'Iolani",
                    "Lee, Kim", "A \"B\" C", "x;=1", "1. Bob", "Sam", "Sam"};
  std::vector<Names> rows{{"Name", "Answered"}};
  for (const std::string& name : names) rows.push_back({as_spreadsheet_text(name), "3"});
  const std::string csv = write_csv(rows);
  CHECK(csv.starts_with(
      "\xEF\xBB\xBFName,Answered\r\n'=1+1,3\r\n'+A,3\r\n'-B,3\r\n'@C,3\r\n'007,3\r\n''=2,3\r\n'Iolani,3\r\n"
      "\"Lee, Kim\",3\r\n\"A \"\"B\"\" C\",3\r\n\"x;=1\",3\r\n"));
  Roster roster;
  import(roster, names);
  const ImportPlan plan = plan_import(roster, read_list(csv).pupils());
  CHECK(plan.pupils.size() == names.size());
  CHECK(plan.count_new() == 0);
}

TEST_CASE("importing again adds nobody, and namesakes stay two") {
  Roster roster;
  import(roster, {"Sam Lee", "Sam Lee", "Ana Muñoz"});
  const Roster once = roster;
  import(roster, {"MUNOZ ANA", "Sam Lee", "Sam Lee"});
  CHECK(roster == once);
  import(roster, {"Sam Lee", "Sam Lee", "Sam Lee"});
  CHECK(count_pupils(roster) == 4);
  remove_pupil(roster, pupils(roster).at(0).id);
  CHECK(plan_for(roster, {"Ana Muñoz"}).count_brought_back() == 0);
  CHECK(plan_for(roster, {"Ana Muñoz"}, "", {true}).count_brought_back() == 1);
  CHECK(plan_for(roster, Names(most_pupils, "Zoe")).too_many_pupils);
}

TEST_CASE("a name in another class is another child, unless most of the list is there") {
  Roster roster;
  rename_class(roster, "a", "A");
  rename_class(roster, "b", "B");
  import(roster, three());
  import(roster, three(), "a");
  CHECK(names_of(pupils_in(roster, "a")) == three());
  CHECK(marks(plan_for(roster, three(), "a")) == "kkk");
  CHECK(marks(plan_for(roster, three(), "b")) == "KKK");
  CHECK(marks(plan_for(roster, three(), "b", {false})) == "NNN");
  CHECK(marks(plan_for(roster, {"Ana Muñoz", "Dev", "Eve"}, "b")) == "Nnn");
  CHECK(marks(plan_for(roster, {"Ana Muñoz", "Dev", "Eve"}, "b", {.each = {{0, pupils(roster)[0].id}}})) == "Knn");
}

TEST_CASE("a name with more names in it is the same child, where only one could be meant") {
  Roster roster;
  import(roster, {"Ana Muñoz", "Ben Paul King", "Sam Lee", "Mira", "Eve A. Stone", "Dev S"});
  const Names again{"Ana J. Muñoz Ruiz", "Ben P. King",  "Sam A. Lee", "Sam B. Lee",
                    "Mira Shah",         "Eve B. Stone", "Dev Shah"};
  const ImportPlan plan = plan_for(roster, again);
  CHECK(marks(plan) == "KKNNKnK");
  CHECK(plan_for(roster, again, "", {false}).count_new() == again.size());
  CHECK(marks(plan_for(roster, {"Ana J. Muñoz", "Ana Muñoz"})) == "NK");
  CHECK(marks(plan_for(roster, {"Mira Shah"})) == "N");
}

TEST_CASE("a new class takes no leaver's record and no namesake, and one of a renamed pupil is known") {
  Roster roster;
  import(roster, three(), "3A");
  const Pupil ana = pupils(roster).at(0);
  SUBCASE("a leaver's name") {
    put_away_class(roster, ana.class_id);
    CHECK(marks(plan_for(roster, {"Ana Muñoz", "Dev"}, "3A")) == "Nn");
    import(roster, {"Ana Muñoz", "Dev"}, "3A");
    CHECK(!is_listed(roster, ana.id));
    bring_back_pupil(roster, ana.id);
    CHECK(classes(roster).size() == 1);
  }
  SUBCASE("a second list with no class") { CHECK(marks(plan_for(roster, {"Ana Muñoz", "Dev", "Eve"})) == "Nnn"); }
  SUBCASE("one name, pasted alone") { CHECK(marks(plan_for(roster, {"Ana Muñoz"})) == "K"); }
  SUBCASE("renamed twice") {
    for (const char* name : {"Anna Muñoz", "Annie Muñoz"}) {
      keep_earlier_name(roster, ana.id);
      rename_pupil(roster, ana.id, name);
    }
    CHECK(marks(plan_for(roster, three())) == "kkk");
  }
}

TEST_CASE("classes whose names have the same words in another order are two") {
  Roster roster;
  for (const char* name : {"1-2", "2-1", "Year 3 Set 4", "Year 4 Set 3", "year 4, set 3"}) import(roster, {name}, name);
  CHECK(classes(roster).size() == 4);
}

TEST_CASE("a class column fills classes old and new, and the two names are kept") {
  Roster roster;
  Random random;
  import(roster, {"Ana Muñoz Ruiz"}, "Room 3B");
  const std::vector<ListedPupil> list =
      read_list("First,Last,Class\nAna,Muñoz Ruiz,room 3b\nBen,King,Elm\nAna,Muñoz Ruiz,Elm\nMary Jo,Lee,").pupils();
  CHECK(carry_out(roster, random, plan_import(roster, list)).size() == 3);
  CHECK(classes(roster).size() == 2);
  CHECK(names_of(pupils_in(roster, class_named(roster, "Elm"))) == Names{"Ana Muñoz Ruiz", "Ben King"});
  CHECK(pupils_in(roster, class_named(roster, "Room 3B")).at(0).last_name == "Muñoz Ruiz");
  CHECK(pupils(roster).back().first_name == "Mary Jo");
  const Roster once = roster;
  carry_out(roster, random, plan_import(roster, list));
  CHECK(roster == once);
}

TEST_CASE("the newcomers on a class's list join that class, and a new list joins none") {
  Roster roster;
  import(roster, three(), "Elm");
  CHECK(plan_for(roster, {"Ana Muñoz", "Dev", "Eve"}).class_names().empty());
  import(roster, {"Ana Muñoz", "Ben O'Neil", "Dev"});
  CHECK(pupils_in(roster, class_named(roster, "Elm")).size() == 4);
}

TEST_CASE("a child who is on two lists of one class counts once") {
  const ListedPupil sam{"Sam"};
  const ListedPupil other_sam{.name = "Sam", .class_name = "Elm"};
  std::vector<std::size_t> places;
  CHECK(joined_lists({{sam}, {sam, sam, other_sam}, {sam}}, places) == std::vector{sam, sam, other_sam});
  CHECK(places == std::vector<std::size_t>{0, 0, 1, 2, 0});
}

}  // namespace
}  // namespace tallystick
