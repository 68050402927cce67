// Lists that say something by their layout.

#include "classroom/files/zip_writer.h"
#include "classroom/lists/support.h"
#include "classroom/names.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

Names with_classes(const ClassList& list) {
  Names found;
  for (const ListedPupil& pupil : list.pupils()) found.push_back(pupil.name + "/" + pupil.class_name);
  return found;
}

// Each line is a row, with commas between its cells. `!` begins a hidden one, and `@1:` a number in style 1.
ClassList sheet_of(const std::string& lines, const std::string& rest = {}) {
  std::string rows;
  for (std::string_view line : split(lines, "\n")) {
    rows += line.starts_with('!') ? R"(<row hidden="1">)" : "<row>";
    if (line.starts_with('!')) line.remove_prefix(1);
    for (std::size_t at = 0; at <= line.size();) {
      const std::string cell(line.substr(at, line.find(',', at) - at));
      at += cell.size() + 1;
      rows += cell.starts_with('@') ? "<c s=\"" + cell.substr(1, 1) + "\"><v>" + cell.substr(3) + "</v></c>"
                                    : R"(<c t="inlineStr"><is><t>)" + cell + "</t></is></c>";
    }
    rows += "</row>";
  }
  return read_list(workbook_of(rows, {}, rest));
}

std::string merging(std::initializer_list<const char*> ranges) {
  std::string xml;
  for (const char* range : ranges) xml.append("<mergeCell ref=\"").append(range).append("\"/>");
  return "<mergeCells>" + xml + "</mergeCells>";
}

Names two_classes() { return {"Ana Ruiz/3A", "Ben King/3A", "Cy Tran/4B", "Dev Shah/4B"}; }

TEST_CASE("a workbook is read as Excel shows it") {
  CHECK(with_classes(sheet_of("Class,First,Last\n3A,Ana,Ruiz\n,Ben,King\n4B,Cy,Tran\n,Dev,Shah",
                              merging({"A2:A3", "A4:A5"}))) == two_classes());
  CHECK(listed(sheet_of("Name,Note\nAna Ruiz,nuts\n,glasses\nBen King,bus", merging({"A2:A3"}))) ==
        Names{"Ana Ruiz", "Ben King"});
  CHECK(with_classes(sheet_of("Class,Name,New class\n2A,Ana Ruiz,3A\n2A,Ben King,3A\n3B,Cy Tran,4B\n3B,Dev Shah,4B",
                              R"(<cols><col min="1" max="1" hidden="1"/></cols>)")) == two_classes());
  CHECK(with_classes(sheet_of("Name,Class\nAna Ruiz,@1:46082\nBen King,@2:46082\nCy Tran,@0:46082")) ==
        Names{"Ana Ruiz/3-1", "Ben King/1-Mar", "Cy Tran/46082"});

  const ClassList filtered = sheet_of("Name\nAna Ruiz\n!Ben King\nCy Tran");
  CHECK(listed(filtered) == Names{"Ana Ruiz", "Cy Tran"});
  CHECK(filtered.entries.at(2).left_out == LeftOut::hidden);
}

TEST_CASE("a header may take two rows") {
  const std::string rows = "\nRuiz,Ana,3A\nKing,Ben,3A\nTran,Cy,4B\nShah,Dev,4B";
  CHECK(with_classes(sheet_of("Student,,Class\nLast,First" + rows, merging({"A1:B1", "C1:C2"}))) == two_classes());
  CHECK(with_classes(read_list("Student name,,Class\nLast,First," + rows)) == two_classes());
  CHECK(with_classes(read_list("Name,,Class\nSurname,Forename," + rows)) == two_classes());
  CHECK(names_in("Parent,,Pupil,\nFirst,Last,First,Last\nRosa,Vega,Ana,Ruiz\nTom,King,Ben,King") ==
        Names{"Ana Ruiz", "Ben King"});
}

TEST_CASE("classes may be headings, or a grade beside a section") {
  for (const char* text :
       {"3A\nAna Ruiz\nBen King\n4B\nCy Tran\nDev Shah", "3A:\nAna Ruiz\nBen King\n\n4B:\nCy Tran\nDev Shah",
        "First,Last\n3A,\nAna,Ruiz\nBen,King\n4B,\nCy,Tran\nDev,Shah",
        "Name,Grade,Section\nAna Ruiz,3,A\nBen King,3,A\nCy Tran,4,B\nDev Shah,4,B"}) {
    CAPTURE(text);
    CHECK(with_classes(read_list(text)) == two_classes());
  }
  CHECK(with_classes(sheet_of("3A,4B\nAna Ruiz,Cy Tran\nBen King,Dev Shah\nEve Stone")) ==
        Names{"Ana Ruiz/3A", "Cy Tran/4B", "Ben King/3A", "Dev Shah/4B", "Eve Stone/3A"});
  CHECK(with_classes(read_list("Nombre,Grado,Grupo\nAna Ruiz,3,1\nBen King,4,1")) ==
        Names{"Ana Ruiz/3-1", "Ben King/4-1"});
  CHECK(with_classes(read_list("Name,Year,Class\nAna Ruiz,3,1\nBen King,4,1")) ==
        Names{"Ana Ruiz/3-1", "Ben King/4-1"});
  CHECK(with_classes(read_list("Name,Grade,Section\nAna Ruiz,3,Blue\nBen King,4,Blue")) ==
        Names{"Ana Ruiz/3 Blue", "Ben King/4 Blue"});
  CHECK(with_classes(read_list("Oak Class\nAna Ruiz\nBen King\nElm Class\nCy Tran")) ==
        Names{"Ana Ruiz/Oak Class", "Ben King/Oak Class", "Cy Tran/Elm Class"});
  CHECK(class_key("1.2") != class_key("12"));
  CHECK(names_in("Sam Lee\nBen Ode\nNew Kid").size() == 3);
  CHECK(with_classes(read_list("Name,Grade,Room\nAna Ruiz,3,7\nBen King,4,7")) == Names{"Ana Ruiz/7", "Ben King/7"});
  // One class may have two grades, and a table is no class.
  CHECK(with_classes(read_list("Name,Year,Class\nAna Ruiz,3,Oak\nBen King,4,Oak")) ==
        Names{"Ana Ruiz/Oak", "Ben King/Oak"});
  CHECK(with_classes(read_list("Table 1\nAna Ruiz\nBen King\nTable 2\nCy Tran")) ==
        Names{"Ana Ruiz/", "Ben King/", "Cy Tran/"});
}

TEST_CASE("a school system's header is no pupil") {
  const Names both{"Ana Ruiz", "Ben King"};
  for (const std::string header :
       {"STU_FNAME,STU_LNAME", "Students.First_Name,Students.Last_Name", "txtForename,txtSurname",
        "sFirstName,sLastName", "PupilForename,PupilSurname", "stuFirst,stuLast", "FIRST_NM,LAST_NM",
        "acme_first_name,acme_last_name", "TblStudentFirstName,TblStudentLastName"}) {
    CAPTURE(header);
    CHECK(names_in(header + "\nAna,Ruiz\nBen,King") == both);
  }
  for (const std::string header :
       {"STU_NAME", "acme_student_name", "StudentName", "txtFullName", "NameClass", "First NameLast Name"}) {
    CAPTURE(header);
    CHECK(names_in(header + "\nAna Ruiz\nBen King") == both);
  }
  CHECK(names_in("LastFirst\n\"Ruiz, Ana\"\n\"King, Ben\"") == both);
}

TEST_CASE("a column of surnames' initials is kept") {
  const Names kept{"Ana M", "Ben F", "Cy H"};
  for (const std::string header :
       {"First name,Last initial\n", "Name,Initial\n", "Forename,Surname\n", "First,Surname initial\n", ""}) {
    CAPTURE(header);
    CHECK(names_in(header + "Ana,M\nBen,F\nCy,H") == kept);
  }
  CHECK(names_in("Ana\tM\nBen\tF\nCy\tH") == kept);
  CHECK(names_in("Ana\tF\nBen\tM\nCy\tM") == Names{"Ana", "Ben", "Cy"});
  CHECK(names_in("First,Initial,Last\nAna,M,Ruiz\nBen,F,King") == Names{"Ana Ruiz", "Ben King"});
}

TEST_CASE("a zipped list is read, and a ZIP that cannot be is not called damaged") {
  const ZipFiles files{
      {"lists/3A.csv", "Name\nAna Ruiz"}, {"lists/logo.png", "\x89PNG"}, {"__MACOSX/lists/._3A.csv", "x"}};
  REQUIRE(open_list(zip_of(files)).size() == 1);
  CHECK(names_in(zip_of(files)) == Names{"Ana Ruiz"});
  CHECK(names_in(zip_of({{"orgs.csv", "name\nElm School"}, {"users.csv", "givenName,familyName\nAna,Ruiz"}})) ==
        Names{"Ana Ruiz"});
  CHECK(read_list(zip_of(files, 1)).fault == ListFault::zip_locked);
  CHECK(read_list(zip_of(files, 0, 9)).fault == ListFault::zip_locked);
  CHECK(read_list(zip_of({files[1]})).fault == ListFault::zip_without_list);
}

}  // namespace
}  // namespace tallystick
