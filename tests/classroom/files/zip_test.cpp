#include "classroom/files/zip.h"

#include "classroom/files/workbook.h"
#include "classroom/files/zip_writer.h"
#include "classroom/support.h"

namespace tallystick {
namespace {

TEST_CASE("a ZIP lists its files without the folders, and gives them in any order") {
  const std::string bytes = zip_of({{"a/", ""}, {"a/one.txt", "one"}, {"a\\empty", ""}, {"two", "second"}});
  ZipReader zip(bytes, 100);
  REQUIRE(zip.entries().size() == 3);
  CHECK(zip.entries()[1].path == "a/empty");
  CHECK(zip.read(zip.entries()[2]).bytes == "second");
  CHECK(!zip.read(zip.entries()[1]).fault);
  CHECK(zip.read(zip.entries()[0]).bytes == "one");
}

TEST_CASE("a bad entry of a ZIP is named, and the others are read") {
  std::string bytes = zip_of({{"a", "first"}, {"b", "second"}, {"c", "third"}, {"d", "4"}});
  bytes[bytes.find("first")] = 'F';
  ZipReader zip(bytes, 12);
  CHECK(zip.read(zip.entries().at(0)).fault == ZipFault::damaged);
  CHECK(zip.read(zip.entries().at(1)).bytes == "second");
  CHECK(zip.read(zip.entries().at(2)).fault == ZipFault::too_large);
  CHECK(zip.read(zip.entries().at(3)).bytes == "4");

  bytes = zip_of({{"a", "secret"}}, 1);
  ZipReader locked(bytes, 100);
  CHECK(locked.read(locked.entries().at(0)).fault == ZipFault::password);
}

TEST_CASE("a ZIP that is cut short or has too many entries is refused") {
  const std::string bytes = zip_of({{"a", "first"}});
  // Its last bytes are zeros that say nothing.
  for (std::size_t size = 0; size < bytes.find_last_not_of('\0'); ++size)
    CHECK(ZipReader(std::string_view(bytes).substr(0, size), 100).fault() == ZipFault::damaged);
  CHECK(ZipReader(zip_of(ZipFiles(most_zip_entries + 1, {"a", ""})), 100).fault() == ZipFault::too_large);
}

TEST_CASE("a workbook gives its visible sheets, with each cell in its place") {
  const Workbook list = read_workbook(fixture("class-lists/excel.xlsx"));
  CHECK(list.sheets.at(0).table.at(0) == TableRow{1, {"", "Autumn term"}});
  CHECK(list.sheets.at(0).table.back() == TableRow{6, {"", "Martin", "Chloé", "03/02/2018"}});
  const Workbook classes = read_workbook(fixture("workbooks/two-classes.xlsx"));
  REQUIRE(classes.sheets.size() == 3);
  CHECK(classes.sheets[2].name == "Ash");
}

TEST_CASE("a workbook's cells may be of any kind") {
  const std::string code(6000, 'c');
  const Workbook workbook = read_workbook(workbook_of(
      R"(<row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>A &amp; B_x000D_C</t></is></c><c t="e"><v>#N/A</v></c>)"
      R"(<c t="b"><v>1</v></c><c r="F1" t="str"><f>A1</f><v>)" +
          code + R"(</v></c><c t="s"/></row><row><c/></row>)",
      "<si><r><t>Zoe\u0301</t></r><r><t> </t></r><r><t>Li</t></r><rPh><t>sound</t></rPh></si>"));
  CHECK(workbook.sheets.at(0).table == Table{{1, {"Zoé Li", "A & B C", "", "TRUE", "", code}}});
}

TEST_CASE("a workbook that is damaged, or unpacks past the limit, is refused") {
  CHECK(read_workbook(zip_of({{"content.xml", "<a/>"}})).fault == WorkbookFault::not_a_workbook);
  CHECK(read_workbook(fixture("class-lists/excel.xlsx").substr(0, 3000)).fault == WorkbookFault::damaged);
  CHECK(read_workbook(workbook_of("<row>")).fault == WorkbookFault::damaged);
  CHECK(read_workbook(workbook_of(R"(<row><c t="s"><v>7</v></c></row>)")).fault == WorkbookFault::damaged);
  CHECK(read_workbook(fixture("workbooks/unpacks-to-17-mib.xlsx")).fault == WorkbookFault::too_large);
  std::string far_cells;
  std::string long_texts;
  for (int i = 0; i < 200; ++i) {
    far_cells += R"(<row><c r="XFD1"><v>1</v></c></row>)";
    long_texts += R"(<row><c t="s"><v>0</v></c></row>)";
  }
  CHECK(read_workbook(workbook_of(far_cells)).fault == WorkbookFault::too_large);
  CHECK(read_workbook(workbook_of(long_texts, "<si><t>" + std::string(100'000, 'a') + "</t></si>")).fault ==
        WorkbookFault::too_large);
}

}  // namespace
}  // namespace tallystick
