#include "classroom/files/text_file.h"

#include "classroom/support.h"

namespace tallystick {
namespace {

using namespace std::string_view_literals;

TEST_CASE("a mark names the encoding, and nothing is asked") {
  for (const std::string_view bytes :
       {"Zoé😀"sv, "Zoe\u0301😀"sv, "\xEF\xBB\xBFZoé😀"sv, "\xFF\xFEZ\0o\0\xE9\0\x3D\xD8\x00\xDE"sv,
        "\xFE\xFF\0Z\0o\0\xE9\xD8\x3D\xDE\x00"sv}) {
    const DecodedText decoded = decode_text(bytes, CodePage::mac);
    CHECK(decoded.text == "Zoé😀");
    CHECK(!decoded.code_page);
  }
  CHECK(decode_text("").text == "");
}

TEST_CASE("what is not UTF-8 is read as Windows, until the teacher says Mac") {
  // Some versions of Node take Windows-1252 for Latin-1, so a browser test has the letters in which they differ.
  CHECK(decode_text("Mu\xF1oz").text == "Muñoz");
  CHECK(decode_text("Mu\xF1oz").code_page == CodePage::windows);
  CHECK(decode_text("H\x8El\x8Fne", CodePage::mac).text == "Hélène");
  CHECK(decode_text("H\x8El\x8Fne", CodePage::mac).code_page == CodePage::mac);
}

TEST_CASE("MS-DOS and mixed files are in doubt, and nothing is repaired") {
  CHECK(decode_text("Mu\xA4oz").code_page.has_value());
  CHECK(decode_text("Muñoz\nChlo\xE9").code_page.has_value());
  CHECK(decode_text("MuÃ±oz").text == "MuÃ±oz");
}

TEST_CASE("UTF-32, and bytes that belie their mark, are not read") {
  for (const std::string_view bytes : {"\xFF\xFE\0\0Z\0\0\0"sv, "\0\0\xFE\xFF\0\0\0Z"sv, "\xEF\xBB\xBFZo\xE9"sv,
                                       "\xFF\xFEZ\0o"sv, "\xFF\xFE\x3D\xD8Z\0"sv}) {
    CHECK(!decode_text(bytes).text);
    CHECK(!decode_text(bytes).code_page);
  }
}

}  // namespace
}  // namespace tallystick
