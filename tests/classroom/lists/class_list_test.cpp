#include <utility>

#include "classroom/lists/support.h"

namespace tallystick {
namespace {

TEST_CASE("every sample list gives the same three pupils") {
  for (const std::string file :
       {"canvas.csv", "clever.csv", "excel-semicolon-1252.csv", "excel-unicode.txt", "excel.xlsx", "google-admin.csv",
        "google-classroom.csv", "last-first.txt", "numbered.txt", "oneroster-users.csv", "spanish.csv", "typed.txt"}) {
    CAPTURE(file);
    CHECK(names_in(fixture("class-lists/" + file)) == three());
  }
  CHECK(listed(read_list(fixture("class-lists/french-mac.csv"), {}, CodePage::mac)) == three());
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
           "Name,,Name\nAna Muñoz,,Ben O'Neil\nChloé Martin",
           "First,Last,First,Last\nAna,Muñoz,Ben,O'Neil\nChloé,Martin",
           "1\tAna Muñoz\t3\tBen O'Neil\n2\tChloé Martin\t4",
           "1,Ana Muñoz,7,Jo Muñoz\n2,Ben O'Neil,7,Al O'Neil\n3,Chloé Martin,8,Di Martin",
           "Girls\tBoys\nAna Muñoz\tBen O'Neil\nChloé Martin",
           "Table 1\nAna Muñoz\nBen O'Neil\nTable 2\nChloé Martin",
           "Ana Muñoz <a@example.org>; Ben O'Neil <b@example.org>; Chloé Martin <c@example.org>",
           "Muñoz, Ana; O'Neil, Ben; Martin, Chloé",
           "Name,Guardian\nAna Muñoz,Jo\nAna Muñoz,Al\nBen O'Neil,Di\nChloé Martin,Ed",
           "Name,Leaving date\nAna Muñoz,\nBen O'Neil,\nDev Rao,01/10/2025\nChloé Martin,",
           "Alumno/a;Situación\nMuñoz, Ana;\nRao, Dev;Baja\nO'Neil, Ben;\nMartin, Chloé;",
           "Ana Mun\u0303oz\nBen O'Neil\nChloe\u0301 Martin",
       }) {
    CAPTURE(text);
    CHECK(names_in(text) == three());
  }
}

TEST_CASE("columns are found by the words of their headings, and by what they hold") {
  // `L` and `F` stand for the two names, and `#` for a number that differs from row to row.
  const std::vector<std::pair<std::string, std::string>> shapes{
      {"Legal Surname,Preferred Forename,Year", "L,F,3"},
      {"Surname,Known as", "L,F"},
      {"Surname,Goes by,Age", "L,F,7"},
      {"No.,Name of pupil,Born", "#,F L,0#/03/2018"},
      {"Login (LOGIN),Full name (FULL_NAME),User type (USER_TYPE)", "user#,F L,LEARNER"},
      {"STUDENTLASTNAME|STUDENTFIRSTNAME|LASTLOGIN", "L|F|never"},
      {"Parent first name,Parent last name,Child first name,Child last name", "Jo,Webb,F,L"},
      {"Nom responsable;Prénom responsable;Nom d'usage élève;Nom élève;Prénom élève", "Webb;Jo;;L;F"},
      {"First name,Last name,Contact,Role", "F,L,Jo Webb,Guardian"},
      {"First language,Last school,Pupil premium,Name", "Welsh,Hillside,Yes,F L"},

      {"Name,Nickname", "F L,Bee"},
      {"Nom et prénom;Sexe", "L F;M"},
      {"Enw,Cyfenw,Dyddiad geni", "F,L,0#/03/2018"},
      {"Oppilas;Luokka", "F L;3B"},
      {"Maths 3,,,3 March\nOpen the course,,,20\nClass average,,,80%", "L,F,p#@example.org,1#"},
      {"No. Name ID Gender Grade", "# L, F 20410# M 03"},
      {"Teacher: Webb, Dana", "20410# L, F M 3"},
      {"First name,Second name", "F,L"},
      {"Nombre,Segundo nombre,Ap. paterno", "F,Sol,L"},
      {"Hillside Primary", "F L F 0#/03/2018"},
      {"", "\"F L\" <p#@example.org>"},
      {"", "Elm\tL, F"},
      {"Mrs Webb\nGirls", "F L"},
  };
  for (const auto& [header, shape] : shapes) {
    std::string text = header;
    for (const std::string& name : three()) {
      text += '\n';
      bool has_first = false;
      for (std::size_t i = 0; i < shape.size(); ++i) {
        const bool alone = i + 1 == shape.size() || shape[i + 1] < 'A' || shape[i + 1] == '|';
        if (shape[i] == '#') {
          text += std::to_string(name.front() - 'A' + 1);
        } else if (shape[i] == 'F' && alone && !std::exchange(has_first, true)) {
          text += name.substr(0, name.find(' '));
        } else {
          text += shape[i] == 'L' && alone ? name.substr(name.find(' ') + 1) : shape.substr(i, 1);
        }
      }
    }
    CAPTURE(text);
    CHECK(names_in(text) == three());
  }
}

TEST_CASE("unusual names stay as they are") {
  const Names names{"=1+1", "%s ##1 <b>", "Nguyễn", "ليلى",    "李明", "Page Turner", "Ben \"Benny\" King",
                    "-2+3", "@home",      "Cher",   "Pupil 12"};
  std::string text;
  for (const std::string& name : names) text += name + "\n";
  CHECK(names_in(text) == names);
  CHECK(names_in("Child, Julia\nLast, James") == Names{"Julia Child", "James Last"});
  CHECK(names_in("King, Jr., Ben\nMuñoz, Ana\nMartin, Chloé").at(0) == "Ben King Jr.");
  CHECK(names_in("Nombre,Apellido paterno,Apellido materno\nAna,Muñoz,Ruiz") == Names{"Ana Muñoz Ruiz"});
}

TEST_CASE("a guess is reported, and can be overruled") {
  CHECK(read_list("Muñoz, Ana").doubts.last_name_first == true);
  CHECK(read_list("Ana\tMuñoz").doubts.last_name_first == false);
  CHECK(names_in("Ana, Muñoz", {{.last_name_first = false}}) == Names{"Ana Muñoz"});
  CHECK(names_in("Muñoz;Ana", {{.last_name_first = true}}) == Names{"Ana Muñoz"});
  CHECK(names_in("Name,Age\n\"Ana, Muñoz\",7", {{.last_name_first = false}}) == Names{"Ana Muñoz"});
  CHECK(read_list("Ana, Ben").doubts.several_a_line == false);
  CHECK(names_in("Ana, Ben", {{.several_a_line = true}}) == Names{"Ana", "Ben"});
  CHECK(names_in("Muñoz, Ana, Maria", {{.several_a_line = false}}) == Names{"Ana Muñoz"});
  CHECK(open_list("\xC8\xE2\xE0\xED").front().code_page == CodePage::windows);
  CHECK(names_in("Chlo\x8E") == Names{"ChloŽ"});
  for (const std::string file : {"excel-unicode.txt", "typed.txt", "clever.csv"}) {
    const ClassList sure = read_list(fixture("class-lists/" + file));
    CHECK(!(sure.doubts.last_name_first || sure.doubts.several_a_line));
  }
}

TEST_CASE("the teacher's marks go over the guess") {
  using enum ColumnPart;
  CHECK(names_in("Ana\tBlue", {.columns = {{1, unused}}}) == Names{"Ana"});
  CHECK(names_in("Muñoz Ana", {{.last_name_first = true}, {{0, whole_name}}}) == Names{"Ana Muñoz"});
  const ClassList marked = read_list("a,b,c,d\nMuñoz,Jo,Ana,Elm",
                                     {.answers = {.several_a_line = false},
                                      .columns = {{0, last_name}, {1, unused}, {2, first_name}, {3, school_class}},
                                      .counts = {{{0, 0}, false}}});
  CHECK(marked.pupils() == std::vector<ListedPupil>{{"Ana Muñoz", "Ana", "Muñoz", "Elm"}});
  CHECK(marked.entries.at(0).left_out == LeftOut::by_the_teacher);
  CHECK(names_in("Name\nAna", {.counts = {{{0, 0}, true}}}) == Names{"Name", "Ana"});
  CHECK(names_in(std::string(101, 'a') + "\nAna", {.counts = {{{0, 0}, false}}}) == Names{"Ana"});
  const ClassList none = read_list("Ana", {.columns = {{0, unused}}});
  CHECK(none.fault == ListFault::no_names);
  CHECK(none.table.size() == 1);
}

TEST_CASE("what is left out has its reason") {
  const ClassList list = read_list(
      "Autumn\nID,Name,Role,Status\n1,Dana Webb,Teacher,\n2,Ana,Student,\n3,Ben,Student,Withdrawn\n2,Ana,Student,\n"
      "4,Ana,Student,\nID,Name,Role,Status");
  std::vector<std::optional<LeftOut>> reasons;
  for (const ListEntry& entry : list.entries) reasons.push_back(entry.left_out);
  using enum LeftOut;
  CHECK(reasons == std::vector<std::optional<LeftOut>>{heading, not_a_pupil, {}, gone, repeat, {}, heading});
  CHECK(list.header_row == 1);
}

TEST_CASE("first and last names stay apart where the list shows where they divide") {
  for (const std::string text :
       {"Muñoz Ruiz, Ana Sofía", "Nombre;1er apellido;2º apellido\nAna Sofía;Muñoz;Ruiz",
        "Name,First name\nAna Sofía Muñoz Ruiz,Ana Sofía", "Alumno/a;Edad\nMuñoz Ruiz, Ana Sofía;8"}) {
    CAPTURE(text);
    CHECK(read_list(text).pupils() == std::vector<ListedPupil>{{"Ana Sofía Muñoz Ruiz", "Ana Sofía", "Muñoz Ruiz"}});
  }
  for (const std::string text :
       {"DE LA TOUR Anne Lise\nROY Éva", "Anne Lise DE LA TOUR\nÉva ROY", "DE LA TOUR\tAnne Lise\nROY\tÉva"})
    CHECK(listed(read_list(text), &ListedPupil::last_name) == Names{"DE LA TOUR", "ROY"});
  CHECK(read_list("Ana Sofía Muñoz").pupils() == std::vector<ListedPupil>{{"Ana Sofía Muñoz"}});
  CHECK(names_in("Nombre,Clase,Nombre,Apellido\nAna,3B,Ana,\nBen,3B,Ben,") == Names{"Ana", "Ben"});
  CHECK(names_in("TJ Hall\nAna Muñoz\nBen King").at(0) == "TJ Hall");
}

TEST_CASE("a class is found by its heading, or by its cells") {
  const auto classes_in = [](std::string_view text) { return listed(read_list(text), &ListedPupil::class_name); };
  CHECK(classes_in("Name,Year group,Reg group\nAna,3,3W\nBen,3,3X") == Names{"3W", "3X"});
  CHECK(classes_in("Class ID,Class name,Pupil\n17,Elm,Ana\n18,Ash,Ben") == Names{"Elm", "Ash"});
  CHECK(classes_in("Name,Class,Name,Class\nAna,Elm,Ben,Ash") == Names{"Elm", "Ash"});
  CHECK(classes_in("Ana Muñoz (3B)\nBen King (3B)\nCy Lee (3B)") == Names(3, "3B"));
  CHECK(classes_in("Ana Muñoz,Elm\nBen King,Elm\nCy Lee,Elm") == Names(3, "Elm"));
  CHECK(classes_in("Ana,Muñoz,3B\nBen,King,4A\nCy,Lee,3B") == Names{"3B", "4A", "3B"});
  CHECK(classes_in("Name,School,Grade\nAna,Hillside,3\nBen,Hillside,3\nCy,Hillside,3") == Names(3));
  CHECK(classes_in("Ana Muñoz,girl\nBea King,girl\nCy Lee,girl") == Names(3));
}

TEST_CASE("names that run on are all read") {
  for (const std::string separator : {", ", ";", "\t"}) {
    Names names;
    std::string line;
    for (int i = 0; i < 300; ++i) line += names.emplace_back("Pupil " + std::to_string(i)) + separator;
    CHECK(names_in(line) == names);
  }
  const Names eight{"Ana", "Ben", "Cy", "Dev", "Eve", "Femi", "Gus", "Hana"};
  CHECK(names_in("Ana, Ben, Cy, Dev, Eve,\nFemi, Gus and Hana") == eight);
  CHECK(names_in("Foxes: Ana, Ben\nOwls: Cy, Dev, Eve\nGroup 3: Femi, Gus, Hana") == eight);
}

TEST_CASE("names that look like something else are pupils") {
  for (const Names& names :
       {Names{"Ana", "Given", "Last", "Nick", "Zoe"}, Names{"Nick", "Ana"}, Names{"Christian", "Reg"},
        Names{"Pupil 101", "Pupil 102", "Pupil 103"}, Names{"Pupil A", "Pupil D", "Pupil L"},
        Names{"Student One", "Student Two"}, Names{"Sam 1", "Sam 2", "Nina", "Eva Mesa"}}) {
    std::string text;
    for (const std::string& name : names) text += name + "\n";
    CHECK(names_in(text) == names);
  }
}

TEST_CASE("a file that is no list is refused with the cause") {
  CHECK(read_list(" \r\n").fault == ListFault::empty);
  CHECK(read_list("PK\3\4...").fault == ListFault::workbook);
  CHECK(read_list("\xD0\xCF\x11\xE0...").fault == ListFault::workbook);
  CHECK(read_list(std::string("\xFF\xFE\0\0Z\0\0\0", 8)).fault == ListFault::encoding);
  CHECK(read_list(fixture("workbooks/unpacks-to-17-mib.xlsx")).fault == ListFault::unpacks_too_large);
  CHECK(read_list("%PDF-1.7").fault == ListFault::pdf);
  CHECK(read_list(std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)).fault == ListFault::not_text);
  CHECK(read_list("{\\rtf1 Ana}").fault == ListFault::not_text);
  CHECK(read_list(fixture("record-v1/backup.json")).fault == ListFault::record_file);
  CHECK(read_list("First name,Last name\n").fault == ListFault::no_names);
  CHECK(read_list("1,2\n3,4").fault == ListFault::no_names);
  CHECK(read_list(std::string(largest_list_bytes + 1, 'a')).fault == ListFault::too_large);
  const ClassList long_name = read_list("Ana\r\n\r\n" + std::string(101, 'a'));
  CHECK(long_name.fault == ListFault::name_too_long);
  CHECK(long_name.fault_line == 3);
  std::string full;
  for (std::size_t i = 0; i < most_pupils; ++i) full += "Sam\n";
  CHECK(names_in(full).size() == most_pupils);
  CHECK(read_list(full + "Ana").fault == ListFault::too_many_pupils);
}

}  // namespace
}  // namespace tallystick
