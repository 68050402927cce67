#include "screens/class_day/class_day.h"

#include "classroom/files/zip_writer.h"
#include "screens/class_day/support.h"
#include "screens/teacher/class_link/class_link_page.h"
#include "screens/teacher/support.h"

using namespace tallystick;

TEST_CASE("a class link gives one session a day, by the child's own midnight, across reloads") {
  LinkedSchool school;
  const std::string link = school.link();
  MemoryStore store;
  TestApp child(store, link, 2);
  CHECK(!day_of(child).has_pupil);
  press(child, ClassDay::PickName{school.ids[1]});
  CHECK(child.model.shared.pupil == school.ids[1]);
  int items = practise(child, 40);
  child.open(link);
  CHECK(day_of(child).round.stage == Round::Stage::waiting);
  items += practise(child);
  CHECK(items < 160);
  child.open(link);
  CHECK(day_of(child).round.stage == Round::Stage::finished);
  CHECK(day_of(child).session.days_this_week == 1);

  const std::int64_t local = child.now.unix_seconds + (std::int64_t{60} * child.now.utc_offset_minutes);
  child.now.unix_seconds += day - (local % day) - 12;
  child.act(Event(event::Alarm{}), 5000);
  CHECK(day_of(child).round.stage == Round::Stage::finished);
  child.act(Event(event::Alarm{}), 10'000);
  CHECK(day_of(child).round.stage == Round::Stage::waiting);
  CHECK(practise(child) > 100);
}

TEST_CASE("one child's done day is not the next child's") {
  LinkedSchool school;
  MemoryStore store;
  TestApp device(store, school.link(), 2);
  press(device, ClassDay::PickName{school.ids[0]});
  practise(device);
  code_of(device);
  press(device, ClassDay::PickName{school.ids[2]});
  CHECK(day_of(device).round.stage == Round::Stage::waiting);
  CHECK(device.model.shared.who.handing_in.code.empty());
  CHECK_FALSE(device.model.shared.who.move());
}

TEST_CASE("the plan and a child's own step choose the questions") {
  LinkedSchool school;
  school.choose(ClassLinkPage::ChoosePlan{plan_for_us_grade(3), "us-3"});
  school.choose(ClassLinkPage::SetOwn{own_step_key, "2"}, "?id=" + school.ids[2]);
  const auto first_asked = [&](const std::string& link, const std::string& pupil) {
    MemoryStore store;
    TestApp child(store, link, 2);
    if (!day_of(child).has_pupil) press(child, ClassDay::PickName{pupil});
    practise(child, 4);
    return stored_answers(store, pupil).at(0).problem.operation;
  };
  CHECK(first_asked(school.link(), school.ids[2]) == Operation::multiply);
  CHECK(first_asked(school.link("?id=" + school.ids[2]), school.ids[2]) == Operation::subtract);
}

TEST_CASE("a child who had typed their name is asked, and can take it back") {
  LinkedSchool school;
  MemoryStore store;
  TestApp child(store, "#practice", 2);
  child.add_pupil("ana munoz");
  child.answer_rightly(3);
  child.open(school.link());
  press(child, ClassDay::PickName{school.ids[1]});
  CHECK_FALSE(day_of(child).earlier_self);
  press(child, ClassDay::PickName{school.ids[0]});
  press(child, ClassDay::SayIsMe{true});
  CHECK(stored_answers(store, school.ids[0]).size() == 3);
  press(child, ClassDay::UndoIsMe{});
  CHECK(stored_answers(store, school.ids[0]).empty());
  press(child, ClassDay::SayIsMe{true});
  drop(school.desk, "code.txt", code_of(child));
  CHECK(answered(school.desk) == std::vector{3, 0, 0});
}

TEST_CASE("a damaged link says so, and lists nobody") {
  LinkedSchool school;
  const std::string link = school.link();
  MemoryStore store;
  const TestApp child(store, link.substr(0, link.size() - 1), 2);
  CHECK(day_of(child).fault == LinkFault::damaged);
  CHECK(count_pupils(child.model.shared.roster) == 0);
}

TEST_CASE("the form opens only on the child's press, with their code in it") {
  LinkedSchool school;
  const std::string form = "https://docs.google.com/forms/d/e/abc/viewform?entry.1=";
  school.choose(ClassLinkPage::SetField{link_field::form, form + "CODE"});
  MemoryStore store;
  TestApp child(store, school.link(), 2);
  press(child, ClassDay::PickName{school.ids[0]});
  practise(child);
  CHECK(child.device.tabs.empty());
  child.tell_who(who::HandIn{HandingIn::Way::form});
  CHECK(child.device.tabs == Lines{form + child.model.shared.who.handing_in.code});
}

TEST_CASE("one drop says who came in, who is missing and what it skipped, and can be undone") {
  LinkedSchool school;
  const std::string link = school.link();
  school.desk.open("#teacher");
  // Ana's device is wiped between two days.
  std::vector<std::string> sent;
  for (const std::size_t position : {0, 0, 1, 2}) {
    MemoryStore store;
    TestApp child(store, link, 2 + sent.size());
    press(child, ClassDay::PickName{school.ids[position]});
    practise(child, 8);
    child.tell_who(who::HandIn{});
    sent.push_back(position == 1 ? child.device.downloads.at(0).bytes : code_of(child));
  }
  Record stranger;
  rename_pupil(stranger.roster, "x", "Mallory");
  const std::string zip = zip_of({{"W/form.csv", "a," + sent[0] + "\nb," + sent[1] + "\nc," + sent[3].substr(0, 50)},
                                  {"W/Ben/work.json", sent[2]},
                                  {"W/cat.png", "\x89PNG"},
                                  {"W/backup.json", backup_of(stranger)}});
  for (int times = 0; times < 2; ++times) {
    drop(school.desk, "drive-download.zip", zip);
    const Outcome& outcome = desk_in(school.desk).outcome;
    if (times == 0) {
      CHECK(outcome.results == Lines{"The work of 2 pupils was handed in."});
      CHECK(outcome.roll_call == Lines{"Came in: Ana Muñoz, Ben O'Neil", "Still missing: Cy Tran"});
    } else {
      CHECK(outcome.results == Lines{"Nothing new was handed in."});
      CHECK(outcome.roll_call == Lines{"Still missing: Cy Tran"});
    }
    CHECK(outcome.skipped == Lines{"W/cat.png"});
    CHECK(has(faults(school.desk), "W/backup.json was skipped"));
    CHECK(has(faults(school.desk), "A code from Cy Tran is cut short or altered"));
    CHECK(answered(school.desk) == std::vector{10, 5, 0});
  }
  on_overview(school.desk, Overview::EditCodes{"Here it is: " + sent[3]});
  on_overview(school.desk, Overview::ReadCodes{});
  on_overview(school.desk, Overview::ReadCodes{});
  CHECK(answered(school.desk) == std::vector{10, 5, 5});
  CHECK(desk_in(school.desk).outcome.roll_call == Lines{"Came in: Cy Tran"});
  on_overview(school.desk, Desk::Action(Desk::TakeBack{}));
  CHECK(answered(school.desk) == std::vector{10, 5, 0});

  on_overview(school.desk, Overview::EditCodes{"nothing"});
  on_overview(school.desk, Overview::ReadCodes{});
  CHECK(faults(school.desk) == "The pasted text has no saved work or codes in it.\n");
}

TEST_CASE("without names, a code bears the name that the child typed") {
  LinkedSchool school;
  school.choose(ClassLinkPage::SetField{link_field::without_names, "1"});
  MemoryStore store;
  TestApp child(store, school.link(), 2);
  CHECK(count_pupils(child.model.shared.roster) == 0);
  child.add_pupil("Cy Tran");
  practise(child, 8);
  drop(school.desk, "responses.csv", "Code\n" + code_of(child));
  CHECK(answered(school.desk) == std::vector{0, 0, 5});
}

TEST_CASE("on a new device every day, the desk has the step that the child last saw, and their card carries it") {
  LinkedSchool school;
  const std::string link = school.link();
  const auto desk_step = [&] {
    school.desk.open("#teacher");
    return desk_of(school.desk.model.shared).report().value_or(ClassReport()).pupils.at(0).step;
  };
  for (const int step : {10, 13, 12}) {
    MemoryStore store;
    TestApp child(store, link, 2 + step);
    child.now = school.desk.now;
    press(child, ClassDay::PickName{school.ids[0]});
    practise(child, 1000, step);
    CHECK(day_of(child).session.trainer.place().step == step);
    school.desk.now.unix_seconds += day;
    school.desk.open("#teacher");
    school.desk.device.choose_file("hand-ins", "codes.txt", code_of(child));
    school.desk.settle();
    CHECK(desk_step() == step);
  }
  school.choose(ClassLinkPage::ChoosePlan{plan_for_us_grade(2), "us-2"});
  CHECK(desk_step() == 12);

  MemoryStore store;
  TestApp child(store, school.link("?id=" + school.ids[0]), 9);
  practise(child, 1000, 12);
  CHECK(day_of(child).session.trainer.place().step == 12);
}

TEST_CASE("work is due on a device's first day, on Friday, and when it is left from last week") {
  LinkedSchool school;
  const std::string link = school.link();
  MemoryStore store;
  TestApp child(store, link, 2);
  // From a Sunday to the Monday.
  child.now.unix_seconds += day;
  std::string due;
  for (int today = 0; today < 8; ++today, child.now.unix_seconds += day) {
    child.open(link);
    press(child, ClassDay::PickName{school.ids[0]});
    practise(child, 6);
    child.open(link);
    due += is_work_due(child.model.shared) ? "D" : "-";
  }
  CHECK(due == "D---DDDD");
  code_of(child);
  child.open(link);
  CHECK_FALSE(is_work_due(child.model.shared));
}
