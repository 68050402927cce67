#include <utility>

#include "classroom/codes/packer.h"
#include "classroom/edits/edits.h"
#include "classroom/edits/erase.h"
#include "classroom/support.h"
#include "classroom/term/form.h"
#include "classroom/term/link_making.h"
#include "core/utf8.h"

using namespace tallystick;

namespace {

using Names = std::vector<std::string>;

struct Teacher {
  explicit Teacher(const Names& names)
      : room(add_class(roster, random, "Room 3B")), ids(add_pupils(roster, random, names, room)) {}

  // As it arrives.
  ClassLink link(std::int64_t now = monday) {
    return std::get<ClassLink>(read_class_link(write_class_link(make_class_link(roster, room, random, now))));
  }
  ClassLink own_link(std::size_t position) {
    const ClassLink shared = link();
    return std::get<ClassLink>(read_class_link(write_class_link(personal_links(roster, room, shared)[position])));
  }

  Random random{7};
  Roster roster;
  std::string room;
  Names ids;
};

Names short_forms(const Names& names) {
  std::vector<Pupil> listed;
  for (const std::string& name : names) listed.push_back({.name = name});
  return short_names(listed);
}

const std::string google =
    "https://docs.google.com/forms/d/e/1FAIpQLSf4x_k-9Zq3LmN0pRstUvWxYz0123456789aBcDeFgHiJkLmN/viewform";

std::variant<std::string, FormFault> start(const std::string& text) { return text; }
std::variant<std::string, FormFault> fault(FormFault kind) { return kind; }

}  // namespace

TEST_CASE("a short name has as much of the last as tells two children apart") {
  CHECK(short_forms({"Ana Muñoz", "Ben O'Neil", "Cher"}) == Names{"Ana", "Ben", "Cher"});
  CHECK(short_forms({"Sam Lee", "Sam Wu", "Sam"}) == Names{"Sam L.", "Sam Wu", "Sam"});
  CHECK(short_forms({"Mia Martin", "Mia Mason", "mia Evans"}) == Names{"Mia Mar.", "Mia Mas.", "mia E."});
  CHECK(short_forms({"Jo Li", "Jo Lindqvist"}) == Names{"Jo Li", "Jo Lin."});
  CHECK(short_forms({"Zoé Émery", "Zoe Eluard"}) == Names{"Zoé Ém.", "Zoe El."});
  CHECK(short_forms({"Al de la Cruz", "Al de la Vega"}) == Names{"Al de la C.", "Al de la V."});
  CHECK(short_forms({"Pupil 10", "Pupil 11", "Pupil 1"}) == Names{"Pupil 10", "Pupil 11", "Pupil 1"});
  CHECK(short_forms({"Sam Lee", "Sam Lee"}) == Names{"Sam Lee", "Sam Lee"});
  CHECK(short_names({{.name = "Mary Jo Smith", .first_name = "Mary Jo", .last_name = "Smith"}}) == Names{"Mary Jo"});
}

TEST_CASE("a class of 40 fits in 2,000 characters, in any script and with a form") {
  for (const char32_t first_letter : {U'a', U'а', U'ب', U'क', U'가'}) {
    Random random(first_letter);
    Names names;
    for (std::string name; names.size() < 40; names.push_back(std::exchange(name, {}))) {
      for (int i = 0; i < 12; ++i) append_code_point(name, first_letter + random.between(0, 23));
    }
    Teacher teacher(names);
    teacher.roster.set(plan_address(teacher.room, link_field::form), google + "?usp=pp_url&entry.1234567890=CODE");
    CHECK(teacher.link().members.size() == 40);
    CHECK(teacher.link().form.ends_with("entry.1234567890="));
    // The rest is for the site's address.
    CHECK(write_class_link(teacher.link()).size() <= 1900);
  }
}

TEST_CASE("a newer link updates a device, and an older one undoes nothing") {
  Teacher teacher({"Ana Muñoz", "Ben O'Neil", "Cy Tran"});
  const ClassLink first = teacher.link();
  CHECK(teacher.link(monday + day) == first);
  edit_roster(teacher.roster, [&] {
    rename_pupil(teacher.roster, teacher.ids[0], "Anna Muñoz");
    remove_pupil(teacher.roster, teacher.ids[1]);
    add_pupil(teacher.roster, teacher.random, "Dev Rao", teacher.room);
    set_class_plan(teacher.roster, teacher.room, {7, 13, 4});
  });
  // The teacher's clock has gone back.
  const ClassLink second = teacher.link(monday - (400 * day));
  for (const auto& order : {std::vector{first, second}, {second, first}, {first, second, first}}) {
    Roster device;
    for (const ClassLink& link : order) take_class_link(device, link);
    CHECK(take_class_link(device, first) == second);
    CHECK(names_of(pupils(device)) == Names{"Anna", "Cy", "Dev"});
    CHECK(required(find_pupil(device, teacher.ids[2])).emblem ==
          required(find_pupil(teacher.roster, teacher.ids[2])).emblem);
    CHECK(path_of(device, teacher.ids[0]).first == 7);
    CHECK(path_of(device, teacher.ids[0]).last == 13);
  }
}

TEST_CASE("no link, and no backup from a child's device, shortens the teacher's names") {
  Teacher teacher({"Zoe Adams", "Zoe Young"});
  const ClassLink link = teacher.link();
  Roster device;
  take_class_link(device, link);
  take_class_link(teacher.roster, link);
  const Restored restored = restore_roster(teacher.roster, without_device_settings(device));
  CHECK(names_of(pupils(restored.roster)) == Names{"Zoe Adams", "Zoe Young"});
  CHECK(restored.disagreements == 0);
}

TEST_CASE("a child's own settings travel only in their own link") {
  Teacher teacher({"Ana Muñoz", "Ben O'Neil"});
  const ClassLink before = teacher.link();
  const std::string& ben = teacher.ids[1];
  const Undo undo = edit_roster(teacher.roster, [&] {
    set_setting(teacher.roster, ben, own_step_key, "3");
    set_setting(teacher.roster, ben, setting_key::speak, "1");
  });
  CHECK(teacher.link() == before);
  const ClassLink own = teacher.own_link(1);
  CHECK(own.members == std::vector{before.members[1]});
  Roster device;
  take_class_link(device, own);
  CHECK(names_of(pupils(device)) == Names{"Ben"});
  take_class_link(device, before);
  CHECK(path_of(device, ben).first == 3);
  CHECK(setting(device, ben, setting_key::speak) == "1");

  undo.take_back(teacher.roster);
  take_class_link(device, teacher.own_link(1));
  take_class_link(device, own);
  CHECK(path_of(device, ben).first == 1);
  CHECK(setting(device, ben, setting_key::speak).empty());
}

TEST_CASE("names that are left out are not in the link, and send nobody away") {
  Teacher teacher({"Ana Muñoz"});
  Roster device;
  take_class_link(device, teacher.link());
  teacher.roster.set(plan_address(teacher.room, link_field::without_names), "1");
  CHECK(take_class_link(device, teacher.link()).members.empty());
  CHECK(names_of(pupils(device)) == Names{"Ana"});
}

TEST_CASE("an erased pupil's name is in no link that the desk keeps, and no old link brings it back") {
  Teacher teacher({"Ana Muñoz", "Ben O'Neil"});
  const ClassLink link = teacher.link();
  erase_pupil(teacher.roster, teacher.ids[0]);
  CHECK_FALSE(has_id_from_link(teacher.roster, teacher.ids[0]));
  take_class_link(teacher.roster, link);
  CHECK(names_of(pupils(teacher.roster)) == Names{"Ben O'Neil"});
}

TEST_CASE("a link that is cut short, altered or unsound is refused") {
  Teacher teacher({"Ana Muñoz"});
  ClassLink link = teacher.link();
  const auto fault_of = [](const std::string& text) {
    const auto read = read_class_link(text);
    return read.index() == 1 ? std::optional(std::get<LinkFault>(read)) : std::nullopt;
  };
  const std::string text = write_class_link(link);
  for (std::size_t at = 0; at < text.size(); ++at) {
    CHECK(fault_of(text.substr(0, at)) == LinkFault::damaged);
    CHECK(fault_of(text.substr(0, at) + (text[at] == 'b' ? 'c' : 'b') + text.substr(at + 1)) == LinkFault::damaged);
  }
  CHECK(fault_of(sealed("3AAAA")) == LinkFault::newer_version);
  link.form = "https://example.org/?entry.1=";
  CHECK(fault_of(write_class_link(link)) == LinkFault::damaged);
}

TEST_CASE("the released links open whole") {
  const std::string text = fixture("codes-v1/links.txt");
  std::vector<ClassLink> links;
  for (const std::string_view line : split(text, "\n"))
    links.push_back(std::get<ClassLink>(read_class_link(line.substr(line.find("c=") + 2))));
  REQUIRE(links.size() == 2);
  ClassLink expected{"k3f9x2room3b",
                     monday,
                     "Room 3B",
                     {7, 13, 4},
                     google + "?usp=pp_url&entry.123=",
                     {{"ana0ana0ana0", "Ana M.", 29}, {"ben1", "Ben", 0}, {"z9z9z9z9z9z9", "ليلى", 143}}};
  CHECK(links[0] == expected);
  expected.members.resize(1);
  expected.is_personal = true;
  expected.settings = {{"step", {teachers_step, "3"}}, {"speak", {2 * teachers_step, ""}}};
  CHECK(links[1] == expected);
  // A class whose plan has nothing new keeps its link.
  CHECK(text.find(write_class_link(links[0])) != std::string::npos);
}

TEST_CASE("a link of version 2 opens whole") {
  const ClassLink expected{.id = "k3f9x2room3b",
                           .edition = monday,
                           .title = "Room 3B",
                           .plan = {1, 6, 4, true, true, true, 10},
                           .members = {{"ana0ana0ana0", "Ana M.", 29}},
                           .is_personal = true,
                           .reached = 5};
  const std::string text = fixture("class-link-v2.txt");
  CHECK(std::get<ClassLink>(read_class_link(trim(text.substr(text.find("c=") + 2)))) == expected);
}

TEST_CASE("the plan's settings are each child's, until they have their own") {
  Teacher teacher({"Ana", "Ben"});
  set_class_plan(teacher.roster, teacher.room, {.speaks = true, .limit = 10});
  const std::string& ana = teacher.ids[0];
  const std::string& ben = teacher.ids[1];
  set_setting(teacher.roster, ben, setting_key::speak, switched_setting(teacher.roster, ben, setting_key::speak));
  Roster device;
  take_class_link(device, teacher.link());
  take_class_link(device, teacher.own_link(1));
  for (const Roster* roster : {&teacher.roster, &device}) {
    CHECK(has_setting(*roster, ana, setting_key::speak));
    CHECK_FALSE(has_setting(*roster, ben, setting_key::speak));
    CHECK_FALSE(has_setting(*roster, guest_id, setting_key::speak));
    CHECK(fluency_limit_of(*roster, ben) == 10);
  }
  set_class_plan(teacher.roster, teacher.room, {.short_session = true});
  take_class_link(device, teacher.link(monday + day));
  CHECK_FALSE(has_setting(device, ana, setting_key::speak));
  CHECK_FALSE(fluency_limit_of(device, ana));
}

TEST_CASE("a grade or a year is the steps that it should know") {
  const auto aloud = [](int last) { return Plan{.last = last, .speaks = true}; };
  const std::vector<Plan> grades{aloud(2), aloud(4), {1, 6}, {7, 13}, {7, 15}};
  const std::vector<Plan> years{aloud(6), {1, 9}, {7, 11}, {7, 15}};
  for (int level = 0; level <= last_planned_level; ++level) {
    Plan grade = grades[std::min(level, 4)];
    Plan year = years[std::min(level, 3)];
    grade.skills = {level, false};
    year.skills = {level, true};
    CHECK((plan_for_us_grade(level) == grade && plan_for_english_year(level + 1) == year));
  }
}

TEST_CASE("a form's address is taken only as Google and Microsoft make it") {
  const std::string office = "https://forms.office.com/Pages/ResponsePage.aspx?id=T9ss_d-C4u";
  CHECK(read_form_address(" " + google + "?usp=pp_url&entry.12=x\n") == start(google + "?usp=pp_url&entry.12="));
  CHECK(read_form_address(google + "?entry.1=Code&entry.2=Room+3B#a") == start(google + "?entry.2=Room+3B&entry.1="));
  CHECK(read_form_address(office + "&rf840ab12=anything") == start(office + "&rf840ab12="));
  CHECK(read_form_address(office + "&route=shorturl") == fault(FormFault::not_prefilled));
  CHECK(read_form_address(google + "?entry.1=a&entry.2=b") == fault(FormFault::which_question));
  CHECK(read_form_address(google + "?x=" + std::string(600, 'a') + "&entry.1=a") == fault(FormFault::too_long));
  for (const std::string& address :
       {google, google + "?usp=sf_link", std::string("https://forms.gle/abc"),
        std::string("https://forms.office.com/r/abc"), replaced(google, "viewform", "formResponse?entry.1=a"),
        replaced(google, "/d/e/", "/../url/") + "?entry.1=a"})
    CHECK(read_form_address(address) == fault(FormFault::not_prefilled));
  for (const char* site :
       {"http://docs.google.com/", "https://docs.google.com.example.org/", "https://docs.google.com@example.org/",
        "https://example.org/https://docs.google.com/", "https://docs.google.com:8/", "javascript:1//"})
    CHECK(read_form_address(site + std::string("forms/d/e/a/viewform?entry.1=a")) == fault(FormFault::other_site));
  CHECK(read_form_address("https://docs.google.com/url?q=a&entry.1=a") == fault(FormFault::other_site));
  CHECK(longest_code_for(office + "&rf840ab12=") == 4000);
}
