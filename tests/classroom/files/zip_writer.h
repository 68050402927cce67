#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace tallystick {

using ZipFiles = std::vector<std::pair<std::string, std::string>>;

// A ZIP whose files are stored unpacked. It is written from the format's description, with no library.
inline std::string zip_of(const ZipFiles& files, unsigned flags = 0, unsigned method = 0) {
  const auto number = [](std::uint64_t value, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes, value >>= 8U) text += static_cast<char>(value & 0xFFU);
    return text;
  };
  std::string body;
  std::string directory;
  for (const auto& [path, bytes] : files) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
      crc ^= static_cast<unsigned char>(byte);
      for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ (0xEDB88320U * (crc & 1U));
    }
    const std::string header = number(20, 2) + number(flags, 2) + number(method, 2) + number(0, 4) + number(~crc, 4) +
                               number(bytes.size(), 4) + number(bytes.size(), 4) + number(path.size(), 4);
    directory.append("PK\1\2").append(number(20, 2)).append(header).append(number(0, 10));
    directory.append(number(body.size(), 4)).append(path);
    body.append("PK\3\4").append(header).append(path).append(bytes);
  }
  return body + directory + "PK\5\6" + number(0, 4) + number(files.size(), 2) + number(files.size(), 2) +
         number(directory.size(), 4) + number(body.size(), 4) + number(0, 2);
}

// A workbook of one sheet, from the XML of its rows, of its shared texts, and of what else the sheet has. Its styles
// 1 and 2 show dates as `m-d` and `d-mmm`.
inline std::string workbook_of(const std::string& rows, const std::string& shared_texts = {},
                               const std::string& rest = {}) {
  return zip_of({
      {"_rels/.rels", R"(<Relationships><Relationship Type="a/officeDocument" Target="xl/book.xml"/></Relationships>)"},
      {"xl/book.xml", R"(<x:workbook><x:sheets><x:sheet name="Elm" r:id="a"/></x:sheets></x:workbook>)"},
      {"xl/_rels/book.xml.rels", R"(<Relationships><Relationship Id="a" Target="/one.xml"/>)"
                                 R"(<Relationship Type="a/styles" Target="styles.xml"/>)"
                                 R"(<Relationship Type="a/sharedStrings" Target="texts.xml"/></Relationships>)"},
      {"one.xml", "<worksheet><sheetData>" + rows + "</sheetData>" + rest + "</worksheet>"},
      {"xl/styles.xml", R"(<s><numFmts><numFmt numFmtId="165" formatCode="m\-d;@"/></numFmts>)"
                        R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="165"/><xf numFmtId="16"/></cellXfs></s>)"},
      // A part's name may be in any case.
      {"xl/Texts.xml", "<sst>" + shared_texts + "</sst>"},
  });
}

}  // namespace tallystick
