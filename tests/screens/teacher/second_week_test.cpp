// What a teacher does after the first week, and next year.
#include "app/shop/belongings.h"
#include "classroom/term/link_making.h"
#include "screens/class_day/support.h"
#include "screens/practice/practice.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/friday/friday_page.h"
#include "screens/teacher/new_assignment/new_assignment.h"
#include "screens/teacher/pupil/pupil_page.h"
#include "screens/teacher/removed/removed_page.h"
#include "screens/teacher/settings/settings_page.h"

namespace tallystick {
namespace {

struct Term : LinkedSchool {
  Term() {
    desk.open("#teacher/settings");
    on_page(desk, SettingsPage::Action(SettingsPage::EditClassName{"3A"}));
    on_page(desk, SettingsPage::Action(SettingsPage::MakeClass{}));
    address = link();
    desk.open("#teacher");
  }

  [[nodiscard]] const Roster& roster() const { return desk.model.shared.roster; }
  [[nodiscard]] const Outcome& outcome() const { return desk_in(desk).outcome; }

  // On the device of the class, by the desk's clock.
  std::string work(std::size_t position, std::int64_t clock_behind = 0) {
    child.now.unix_seconds = desk.now.unix_seconds - clock_behind - 600;
    child.open(address);
    press(child, ClassDay::PickName{ids[position]});
    practise(child, 8);
    child.open(address);
    return code_of(child);
  }

  void read(const std::string& text) {
    desk.open("#teacher");
    on_overview(desk, Overview::EditCodes{text});
    on_overview(desk, Overview::ReadCodes{});
  }

  void on_pupil(std::size_t position, std::initializer_list<PupilPage::Action> actions) {
    desk.open("#teacher/pupil?id=" + ids[position]);
    for (const PupilPage::Action& action : actions) on_page(desk, action);
  }

  std::string address;
  MemoryStore childs_store;
  TestApp child{childs_store, "#", 2};
};

TEST_CASE_FIXTURE(Term,
                  "next year's link asks a child whether last year's pupil is them, and lists only its own class") {
  work(0);
  LinkedSchool next;
  next.desk.model.shared.random = Random(77);
  next.desk.open("#teacher");
  on_overview(next.desk, ListForm::EditClassName{"4A"});
  on_overview(next.desk, ListForm::EditList{"Ana Muñoz\nBen O'Neil"});
  on_overview(next.desk, ListForm::ChooseAllSame{false});
  on_overview(next.desk, ListForm::Import{});
  const std::string class_id = desk_in(next.desk).class_id;
  const std::vector<Pupil> listed = pupils_in(next.desk.model.shared.roster, class_id);
  child.open(next.link("?class=" + class_id));
  press(child, ClassDay::PickName{listed.at(1).id});
  CHECK_FALSE(day_of(child).earlier_self);
  press(child, ClassDay::PickName{listed.at(0).id});
  CHECK(required(day_of(child).earlier_self).id == ids[0]);
  CHECK(child.model.shared.last_work.of(ids[0])->when > 0);
  press(child, ClassDay::SayIsMe{true});
  CHECK(stored_answers(childs_store, listed[0].id).size() == 5);
  CHECK(names_of(PupilPicker().offered(child.model.shared)) == Lines{"Ana", "Ben"});
}

TEST_CASE_FIXTURE(Term, "a growing export brings in only those with something new, and an old date is noted") {
  const std::string first_week = work(0) + "\n" + work(1) + "\n";
  read(first_week);
  desk.now.unix_seconds += 7 * day;
  read(first_week + work(0) + "\n" + work(2, 30 * day));
  CHECK(outcome().results == Lines{"The work of 2 pupils was handed in."});
  CHECK(outcome().roll_call == Lines{"Came in: Ana Muñoz, Cy Tran", "Still missing: Ben O'Neil"});
  const ClassReport report = required(desk_in(desk).report());
  CHECK(small_groups(report).empty());
  CHECK(news_lines(Words(), report, {}) ==
        Lines{"Has not handed in: Ben, Cy",
              "These pupils handed in an old file or code, or their device's clock is behind: Cy"});
}

TEST_CASE_FIXTURE(Term, "a joiner goes into the one class, whose link keeps its id and its plan") {
  choose(ClassLinkPage::ChoosePlan{plan_for_us_grade(3), "us-3"});
  const ClassLink before = page_in<ClassLinkPage>(desk).link;
  desk.open("#teacher");
  import(desk, "Dev Shah");
  SUBCASE("alone") {}
  SUBCASE("beside a pupil in no class") { desk.add_pupil("Visitor"); }
  link();
  const ClassLinkPage& page = page_in<ClassLinkPage>(desk);
  CHECK((page.link.id == before.id && page.link.plan == before.plan && page.link.members.size() == 4));
}

TEST_CASE_FIXTURE(Term, "a leaver's unsent work is pointed out on the device, and can be collected") {
  child.open(address);
  press(child, ClassDay::PickName{ids[1]});
  practise(child, 8);
  on_pupil(1, {PupilPage::Remove{}});
  CHECK(has(outcome().results.at(1), "collect it from the devices"));
  child.open(link());
  CHECK(child.model.shared.last_work.of(day_of(child).leavers.at(0).id)->is_unsent);
  press(child, ClassDay::CollectWork{ids[1]});
  drop(desk, "ben.json", child.device.downloads.at(0).bytes);
  CHECK(stored_answers(store, ids[1]).size() == 5);
  child.open(link());
  CHECK_FALSE(child.model.shared.last_work.of(ids[1])->is_unsent);
}

TEST_CASE_FIXTURE(Term, "cards are out of date from a change of plan until they are printed again") {
  choose(ClassLinkPage::PrintCards{});
  CHECK(has(desk.device.prints.at(0).html, "<figcaption>"));
  desk.open("#teacher");
  import(desk, "Dev Shah");
  link();
  CHECK_FALSE(page_in<ClassLinkPage>(desk).has_old_cards);
  choose(ClassLinkPage::ChoosePlan{plan_for_us_grade(3), "us-3"});
  link();
  CHECK(page_in<ClassLinkPage>(desk).has_old_cards);
  choose(ClassLinkPage::PrintCards{});
  CHECK_FALSE(page_in<ClassLinkPage>(desk).has_old_cards);
}

TEST_CASE_FIXTURE(Term, "a group's link gives a wiped device the class's names and plan") {
  choose(ClassLinkPage::ChoosePlan{plan_for_us_grade(3), "us-3"});
  desk.open("#teacher/friday?id=1");
  Link address = parse_link("#trainer?op=3&tables=7");
  put_class_link(address, page_in<FridayPage>(desk).class_link);
  child.open(link_text(address));
  CHECK(names_of(required(child.model.shell.picker).offered(child.model.shared)) == Lines{"Ana", "Ben", "Cy"});
  child.act(Shell::Action(PupilPicker::Action(PupilPicker::Pick{ids[2]})));
  CHECK(plan_of(child.model.shared.roster, ids[2]) == plan_for_us_grade(3));
  child.open(child.device.address_bar);
  CHECK_FALSE(child.model.shell.picker);
}

TEST_CASE_FIXTURE(Term, "another teacher's assignment is only that child's, and a hat comes back with their file") {
  work(0);
  child.open("#practice?goal=2&id=club");
  child.act(Practice::Action(Practice::Start{}));
  child.answer_rightly(2);
  const Item& hat = *std::ranges::find_if(all_items(), [](const Item& item) { return item.price > 0; });
  buy(child.model.shared.roster, child.model.shared.random, ids[0], hat);
  read(work(0));
  CHECK(required(desk_in(desk).report()).count(0, Completion::not_set) == 2);

  on_pupil(0, {PupilPage::SaveFile{}});
  MemoryStore wiped;
  TestApp again(wiped, address, 3);
  again.open("#teacher");
  drop(again, "ana.json", desk.device.downloads.back().bytes);
  CHECK(Belongings::of(again.model.shared.roster, ids[0]).has(hat));
}

TEST_CASE_FIXTURE(Term, "codes on another computer wait for the backup or the class link, and either places them") {
  const std::string codes = work(0) + " " + work(2);
  on_overview(desk, Desk::SaveBackup{});
  MemoryStore home_store;
  TestApp home(home_store, "#teacher", 9);
  import(home, "Ana Muñoz\nBen O'Neil\nCy Tran");
  drop(home, "form.csv", codes);
  REQUIRE(desk_in(home).import_job.unmatched.size() == 2);
  CHECK(desk_in(home).import_job.unmatched[0].hand_in.is_from_link());
  SUBCASE("the backup") { restore(home, "backup.json", desk.device.downloads.at(0).bytes); }
  SUBCASE("the link") {
    on_overview(home, Overview::EditCodes{"https://school.example/" + address + "&lang=en"});
    on_overview(home, Overview::ReadCodes{});
  }
  CHECK(desk_in(home).import_job.unmatched.empty());
  CHECK(answered(home) == std::vector{5, 0, 5});
}

TEST_CASE_FIXTURE(Term, "a pasted link finds its own class, whichever is on show, and that can be redone") {
  const std::string code = work(0);
  MemoryStore home_store;
  TestApp home(home_store, "#teacher", 9);
  const auto paste = [&](const std::string& text) {
    on_overview(home, Overview::EditCodes{text});
    on_overview(home, Overview::ReadCodes{});
  };
  const auto add_class = [&](const char* name, const char* list) {
    on_overview(home, ListForm::EditClassName{name});
    import(home, list);
  };
  SUBCASE("it is not there") {
    add_class("3B", "Ana Park\nKim Wu\nLou Ma");
    paste(code + " https://school.example/" + address);
    CHECK(desk_in(home).import_job.unmatched.size() == 1);
    CHECK(home_store.everything().batches.empty());
  }
  SUBCASE("it is there") {
    add_class("3A", "Ana Muñoz\nBen O'Neil\nCy Tran");
    add_class("3B", "Ana Park\nKim Wu\nLou Ma");
    paste(code + " https://school.example/" + address);
    CHECK(desk_in(home).outcome.results.at(0) == "3 more names in the class link were matched to pupils on your list.");
    for (int time = 0; time < 2; ++time) on_overview(home, Desk::Action(Desk::TakeBack{}));
    CHECK(home.model.shared.name_of(resolve_pupil(home.model.shared.roster, ids[0])) == "Ana Muñoz");
    CHECK(home.model.shared.name_of(resolve_pupil(home.model.shared.roster, ids[1])) == "Ben O'Neil");
  }
}

TEST_CASE_FIXTURE(Term, "a device whose last pupil has left shows the names, and not the guest's card") {
  work(1);
  on_pupil(1, {PupilPage::Remove{}});
  for (int visit = 0; visit < 2; ++visit) {
    child.open("#");
    child.open(link());
    CHECK_FALSE(day_of(child).has_pupil);
  }
}

TEST_CASE_FIXTURE(Term, "a Yes under a second link binds the first only once it is said there too") {
  work(0);
  MemoryStore club_store;
  TestApp club(club_store, "#teacher", 77);
  import(club, "Ana Park\nKim Wu");
  club.open("#teacher/class-link");
  const ClassLinkPage& page = page_in<ClassLinkPage>(club);
  const auto sit_down = [&](const std::string& link, const std::string& id) {
    child.open(link);
    press(child, ClassDay::PickName{id});
  };
  const std::string other = page.link.members.at(0).id;
  sit_down(page.address, other);
  press(child, ClassDay::SayIsMe{true});
  practise(child, 3);
  sit_down(address, ids[0]);
  CHECK(child.model.shared.pupil == ids[0]);
  CHECK(stored_answers(childs_store, ids[0]).size() == 5);
  REQUIRE(day_of(child).earlier_self);
  press(child, ClassDay::SayIsMe{true});
  for (const auto& [link, id] : {std::pair(page.address, other), std::pair(address, ids[0])}) {
    sit_down(link, id);
    CHECK((child.model.shared.pupil == ids[0] && !day_of(child).earlier_self));
    CHECK(joined_link(child.model.shared.roster, id) == day_of(child).link.id);
  }
}

TEST_CASE_FIXTURE(Term, "a joiner with a classmate's name is not dropped on a guess") {
  import(desk, "Cy Tran");
  CHECK_FALSE(form_in(desk).can_import());
  on_overview(desk, ListForm::ChooseSame{0});
  on_overview(desk, ListForm::Import{});
  CHECK(count_pupils(roster()) == 4);
}

TEST_CASE_FIXTURE(Term, "a new name that a classmate has is asked about") {
  on_pupil(2, {PupilPage::Edit{PupilPage::Box::first_name, "Ben O'Neil"}, PupilPage::Rename{}});
  CHECK(names_of(page_in<PupilPage>(desk).offered) == Lines{"Ben O'Neil"});
  CHECK(desk.model.shared.name_of(ids[2]) == "Cy Tran");
  SUBCASE("two children") {
    on_page(desk, PupilPage::Action(PupilPage::Rename{}));
    CHECK(names_of(pupils(roster())) == Lines{"Ana Muñoz", "Ben O'Neil", "Ben O'Neil"});
    const Lines names = brief_names(Words(), required(desk_in(desk).report()));
    CHECK(names.at(1) != names.at(2));
  }
  SUBCASE("one child") {
    on_page(desk, PupilPage::Action(PupilPage::ChoosePupil{ids[1]}));
    CHECK(resolve_pupil(roster(), ids[2]) == ids[1]);
  }
}

TEST_CASE_FIXTURE(Term, "a typed name finds a pupil who was removed before the last") {
  const std::string dev = child.add_pupil("Dev");
  for (const std::string& id : {dev, child.add_pupil("Eve")}) remove_pupil(child.model.shared.roster, id);
  child.act(Shell::Action(Shell::ChangePupil{}));
  child.act(Shell::Action(PupilPicker::Action(entry::Edit{"dev"})));
  child.act(Shell::Action(PupilPicker::Action(entry::Submit{})));
  child.act(
      Shell::Action(PupilPicker::Action(PupilPicker::Pick{required(child.model.shell.picker).namesakes.at(0).id})));
  CHECK(child.model.shared.pupil == dev);
}

TEST_CASE_FIXTURE(Term, "an erased name is nowhere, whatever had held it") {
  // Ben typed his name, that work went to Cy, his record was damaged, and a file of his is waiting.
  drop(desk, "x.json", hand_in_of("x", "Ben O'Neil"));
  on_pupil(1, {PupilPage::SwitchDay{0}, PupilPage::Ask{PupilPage::Question::whose_work}, PupilPage::SwitchLaterWork{},
               PupilPage::ChoosePupil{ids[2]}});
  const std::string code = work(1);
  read(code);
  store.damaged = {{"pupil-" + ids[1], "{"}, {"roster", "\"Ben O'Neil"}, {"pupil-" + ids[0], "{"}};
  drop(desk, "Ben hand-in.json", hand_in_of("y", "Ben"));
  on_pupil(1, {PupilPage::Remove{}});
  desk.open("#teacher/removed");
  for (const RemovedPage::Action& action : std::vector<RemovedPage::Action>{
           RemovedPage::AskToEraseAll{}, RemovedPage::TypeName{"ben oneil"}, RemovedPage::Erase{}})
    on_page(desk, action);
  desk.open(address);
  read(code);
  CHECK(outcome().results == Lines{"The codes of 1 erased pupil were left out."});
  for (const auto& [name, text] : store.texts) CHECK_FALSE(has(text, "Ben"));
  CHECK(required(class_link_of(store.everything().roster, ids[0])).members.size() == 2);
  CHECK(store.damaged.size() == 1);
}

TEST_CASE_FIXTURE(Term, "a class that was put away is erased at once, and cannot come back beside one of its name") {
  read(work(0));
  const std::string class_id = desk_in(desk).class_id;
  desk.open("#teacher/settings");
  on_page(desk, SettingsPage::Action(SettingsPage::PutClassAway{}));
  desk.open("#teacher");
  on_overview(desk, ListForm::EditClassName{"3A"});
  import(desk, "Ana Muñoz");
  desk.open("#teacher/removed");
  on_page(desk, RemovedPage::Action(RemovedPage::BringBackClass{class_id}));
  CHECK(has(faults(desk), "another class called 3A"));
  for (const RemovedPage::Action& action : std::vector<RemovedPage::Action>{
           RemovedPage::AskToEraseAll{class_id}, RemovedPage::TypeName{"3a"}, RemovedPage::Erase{}})
    on_page(desk, action);
  CHECK((removed_pupils(roster()).empty() && put_away_classes(roster()).empty() && store.everything().batches.empty()));
  CHECK(names_of(pupils(roster())) == Lines{"Ana Muñoz"});
}

TEST_CASE_FIXTURE(Term, "an Undo is for the last step alone, and can be redone") {
  const auto take_back = [&] { on_overview(desk, Desk::Action(Desk::TakeBack{})); };
  import(desk, "Dev Shah");
  take_back();
  CHECK((outcome().is_undone && count_pupils(roster()) == 3));
  take_back();
  CHECK((outcome().results == Lines{"1 pupil was added."} && count_pupils(roster()) == 4));
  on_overview(desk, Desk::Action(Desk::OpenPage{desk_route::new_assignment}));
  on_page(desk, NewAssignment::Action(NewAssignment::MakeLink{}));
  CHECK(outcome().undo.empty());

  read(work(0));
  drop_together(desk, {{"eve.json", hand_in_of("e", "Eve", 2)}, {"form.csv", work(1)}});
  on_overview(desk, Overview::AddHandIns{});
  for (int time = 0; time < 2; ++time) {
    CHECK(stored_answers(store, "e").size() == 2);
    take_back();
    CHECK(answered(desk) == std::vector{5, 0, 0, 0});
    take_back();
    CHECK(answered(desk) == std::vector{5, 5, 0, 0, 2});
  }
}

TEST_CASE_FIXTURE(Term, "a form that opens is no hand-in, and a Microsoft form opens bare for a long code") {
  const std::string form = "https://forms.office.com/Pages/ResponsePage.aspx?id=a";
  choose(ClassLinkPage::SetField{link_field::form, form + "&r1234abcd=CODE"});
  child.open(link());
  press(child, ClassDay::PickName{ids[0]});
  practise(child, 8);
  child.tell_who(who::HandIn{HandingIn::Way::form});
  CHECK(child.device.tabs.back().starts_with(form + "&r1234abcd=TS1-"));
  const auto is_sent = [&] {
    return was_handed_in(child.model.shared.roster, child.model.shared.history.batches().at(0));
  };
  CHECK_FALSE(is_sent());
  child.tell_who(who::ConfirmForm{});
  CHECK(is_sent());
  for (int session = 0; session < 8; ++session) {
    child.open(link());
    practise(child);
  }
  child.tell_who(who::HandIn{HandingIn::Way::form});
  CHECK(child.device.tabs.back() == form);
  CHECK(child.model.shared.who.handing_in.is_form_bare);
}

TEST_CASE_FIXTURE(Term, "the PIN is stored as a hash, one from an earlier release too, and it locks other tabs") {
  const auto is_stored = [&] {
    return std::ranges::any_of(store.texts, [](const auto& entry) { return has(entry.second, "482913"); });
  };
  TestApp other(store, "#teacher", 5);
  SUBCASE("set now") {
    desk.open("#teacher/settings");
    on_page(desk, SettingsPage::Action(PinLock::Action(entry::Edit{"482913"})));
    on_page(desk, SettingsPage::Action(PinLock::Action(entry::Submit{})));
    CHECK(desk_in(desk).is_unlocked());
  }
  SUBCASE("stored as typed") {
    Roster old;
    set_device_setting(old, setting_key::pin, "482913");
    store.texts["roster/old"] = write_record({old});
  }
  other.act(Event(event::ChangedElsewhere{"roster"}));
  CHECK_FALSE(is_stored());
  for (const char* typed : {"482914", "482913"}) {
    CHECK_FALSE(desk_in(other).is_unlocked());
    other.act(Teacher::Action(PinLock::Action(entry::Edit{typed})));
    other.act(Teacher::Action(PinLock::Action(entry::Submit{})));
  }
  CHECK(desk_in(other).is_unlocked());
}

}  // namespace
}  // namespace tallystick
