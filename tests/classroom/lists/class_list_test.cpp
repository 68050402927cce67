#include "classroom/lists/class_list.h"

#include "classroom/files/csv.h"
#include "classroom/lists/list_import.h"
#include "classroom/support.h"

namespace tallystick {
namespace {

using Names = std::vector<std::string>;

Names three() { return {"Ana Muñoz", "Ben O'Neil", "Chloé Martin"}; }

void import(Roster& roster, const Names& names, std::string_view class_id = {}) {
  Random random(count_pupils(roster));
  carry_out(roster, random, plan_import(roster, names, class_id), class_id);
}

TEST_CASE("every sample list gives the same three pupils") {
  for (const std::string file :
       {"canvas.csv", "clever.csv", "excel-semicolon-1252.csv", "excel-unicode.txt", "google-admin.csv",
        "google-classroom.csv", "last-first.txt", "numbered.txt", "oneroster-users.csv", "spanish.csv", "typed.txt"}) {
    CAPTURE(file);
    CHECK(read_class_list(fixture("class-lists/" + file)).names() == three());
  }
  CHECK(read_class_list(fixture("class-lists/french-mac.csv"), {.code_page = CodePage::mac}).names() == three());
}

TEST_CASE("other ways to write the list give them too") {
  for (const std::string text : {
           "Name\nMuñoz, Ana\nO'Neil, Ben\nMartin, Chloé",
           "Students:\n- Ana Muñoz\n- Ben O'Neil\n- Chloé Martin",
           "Ana Muñoz, Ben O'Neil, Chloé Martin",
           "Ana Muñoz,\nBen O'Neil,\nChloé Martin",
           "1\tAna\tMuñoz\tF\n2\tBen\tO'Neil\tM\n3\tChloé\tMartin\tF",
           "Ana Muñoz\tBlue\nBen O'Neil\tRed\nChloé Martin\tRed",
           "\"Muñoz, Ana\",s1\n\"O'Neil, Ben\",s2\n\"Martin, Chloé\",s3",
           "Muñoz, Ana;3\nO'Neil, Ben;3\nMartin, Chloé;3",
           "1. Muñoz, Ana\n2. O'Neil, Ben\n3. Martin, Chloé",
           "Ana Muñoz,a@example.org\nBen O'Neil,b@example.org\nChloé Martin,c@example.org",
           "| Surname | Name |\n|---|---|\n| Muñoz | Ana |\n| O'Neil | Ben |\n| Martin | Chloé |",
           "First name   Last name\nAna          Muñoz\nBen          O'Neil\nChloé        Martin",
           "Teacher Name,Student's Name\nDana Webb,Ana Muñoz\nDana Webb,Ben O'Neil\nDana Webb,Chloé Martin",
           "Name,First name\nAna Muñoz,Ana\nBen O'Neil,Ben\nChloé Martin,Chloé",
           "Students,3\nfirst,last\nAna,Muñoz\nfirst,last\nBen,O'Neil\nChloé,Martin\nPage 1 of 1",
           "Apellidos y nombre;Curso\nMuñoz, Ana;3\nO'Neil, Ben;3\nMartin, Chloé;3",
           "Name,Note\nAna Muñoz,\"two\nlines\"\nBen O'Neil,5\" tall\nChloé Martin,\"open",
           "Muñoz,Ana,student\nO'Neil,Ben,student\nMartin,Chloé,student",
           "Kid,Grade\nAna Muñoz,3\nBen O'Neil,3\nChloé Martin,3",
           "Ana Mun\u0303oz\nBen O'Neil\nChloe\u0301 Martin",
       }) {
    CAPTURE(text);
    CHECK(read_class_list(text).names() == three());
  }
}

TEST_CASE("unusual names stay as they are") {
  const Names names{"=1+1", "%s ##1 <b>", "Nguyễn", "ليلى",    "李明", "Page Turner", "Ben \"Benny\" King",
                    "-2+3", "@home",      "Cher",   "Pupil 12"};
  std::string text;
  for (const std::string& name : names) text += name + "\n";
  CHECK(read_class_list(text).names() == names);
  CHECK(read_class_list("Child, Julia\nLast, James").names() == Names{"Julia Child", "James Last"});
  CHECK(read_class_list("King, Jr., Ben\nMuñoz, Ana\nMartin, Chloé").names().at(0) == "Ben King Jr.");
  CHECK(read_class_list("Nombre,Apellido paterno,Apellido materno\nAna,Muñoz,Ruiz").names() == Names{"Ana Muñoz Ruiz"});
}

TEST_CASE("a guess is reported, and can be overruled") {
  CHECK(read_class_list("Muñoz, Ana").doubts.last_name_first == true);
  CHECK(read_class_list("Ana\tMuñoz").doubts.last_name_first == false);
  CHECK(read_class_list("Ana, Muñoz", {.last_name_first = false}).names() == Names{"Ana Muñoz"});
  CHECK(read_class_list("Muñoz;Ana", {.last_name_first = true}).names() == Names{"Ana Muñoz"});
  CHECK(read_class_list("Ana, Ben", {.layout = ListLayout::each_cell_a_name}).names() == Names{"Ana", "Ben"});
  CHECK(read_class_list("Ana\tBlue", {.layout = ListLayout::first_cell_only}).names() == Names{"Ana"});
  CHECK(read_class_list("\xC8\xE2\xE0\xED").doubts.code_page.has_value());
  CHECK(read_class_list("Chlo\x8E", {.code_page = CodePage::windows}).names() == Names{"ChloŽ"});
  const ClassList sure = read_class_list(fixture("class-lists/excel-unicode.txt"));
  CHECK(!(sure.doubts.last_name_first || sure.doubts.layout || sure.doubts.code_page));
  CHECK(read_class_list(fixture("class-lists/oneroster-users.csv")).rows.at(0) == ListedName{2, "Dana Webb", true});
}

TEST_CASE("a file that is no list is refused with the cause") {
  CHECK(read_class_list(" \r\n").fault == ListFault::empty);
  CHECK(read_class_list("PK\3\4...").fault == ListFault::workbook);
  CHECK(read_class_list("\xD0\xCF\x11\xE0...").fault == ListFault::workbook);
  CHECK(read_class_list(std::string("\xFF\xFE\0\0Z\0\0\0", 8)).fault == ListFault::encoding);
  CHECK(read_class_list("%PDF-1.7").fault == ListFault::pdf);
  CHECK(read_class_list(std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)).fault == ListFault::not_text);
  CHECK(read_class_list("{\\rtf1 Ana}").fault == ListFault::not_text);
  CHECK(read_class_list(fixture("record-v1/backup.json")).fault == ListFault::record_file);
  CHECK(read_class_list("First name,Last name\n").fault == ListFault::no_names);
  CHECK(read_class_list("1,2\n3,4").fault == ListFault::no_names);
  CHECK(read_class_list(std::string(largest_list_bytes + 1, 'a')).fault == ListFault::too_large);
  const ClassList long_name = read_class_list("Ana\r\n\r\n" + std::string(101, 'a'));
  CHECK(long_name.fault == ListFault::name_too_long);
  CHECK(long_name.fault_line == 3);
  std::string full;
  for (std::size_t i = 0; i < most_pupils; ++i) full += "Sam\n";
  CHECK(read_class_list(full).names().size() == most_pupils);
  CHECK(read_class_list(full + "Ana").fault == ListFault::too_many_pupils);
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
  const ImportPlan plan = plan_import(roster, read_class_list(csv).names(), {});
  CHECK(plan.count(ImportStep::already_here) == names.size());
  CHECK(plan.count(ImportStep::add) == 0);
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
  CHECK(plan_import(roster, {"Ana Muñoz"}, {}).count(ImportStep::bring_back) == 1);
  CHECK(plan_import(roster, Names(most_pupils, "Zoe"), {}).too_many_pupils);
}

TEST_CASE("a name in another class is another child, unless most of the list is there") {
  Roster roster;
  rename_class(roster, "a", "A");
  rename_class(roster, "b", "B");
  import(roster, three());
  import(roster, three(), "a");
  CHECK(names_of(pupils_in(roster, "a")) == three());
  CHECK(plan_import(roster, three(), "b").count(ImportStep::join_class) == 3);
  CHECK(plan_import(roster, three(), "b", false).count(ImportStep::add) == 3);
  CHECK(plan_import(roster, {"Ana Muñoz", "Dev", "Eve"}, "b").same_as_in_other_classes == false);
}

}  // namespace
}  // namespace tallystick
