#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/files/table.h"
#include "classroom/files/text_file.h"
#include "classroom/roster/roster.h"

namespace tallystick {

inline constexpr std::size_t largest_list_bytes = std::size_t{2} << 20U;
// Room for a school's teachers and guardians among its pupils.
inline constexpr std::size_t most_list_rows = 4 * most_pupils;

enum class ListFault : std::uint8_t {
  empty,
  too_large,
  unpacks_too_large,
  // An .xlsx file that is damaged, or what looks like one from outside: .xls, Numbers, OpenDocument, Word.
  workbook,
  // A ZIP with no list in it, and one whose list cannot be unpacked here.
  zip_without_list,
  zip_locked,
  pdf,
  // A picture, a web page, or anything else that is not plain text.
  not_text,
  // UTF-32, or bytes that do not fit their mark or the chosen code page.
  encoding,
  // One of Tallystick's own JSON files, which has another way in.
  record_file,
  no_names,
  too_many_pupils,
  name_too_long,
};

// A text, or one sheet of a workbook, as rows and columns.
struct ListSheet {
  // Of a workbook's tab, or of a file in a ZIP.
  std::string name;
  Table table;
  // `A, B` is read otherwise than cells that are split any other way.
  bool split_at_commas = false;
  // Where the teacher is to be asked.
  std::optional<CodePage> code_page;
  std::optional<ListFault> fault;
  // Of a text that came out of a ZIP and has a code page, to read it again.
  std::string bytes;
};

// The sheets of a file, or of pasted text. There is always one, if only to hold the fault.
std::vector<ListSheet> open_list(std::string_view bytes, CodePage code_page = CodePage::windows);

bool is_named_like_a_list(std::string_view file_name);
// Judged from its first bytes, since a backup may be far larger than any list.
bool is_record_file(std::string_view bytes);

// Whether the cells are names that run on from line to line, with no columns.
bool names_run_on(const Table& table);
// Such names with a row each, as has a label before them: `Red table:`.
Table one_name_a_row(const Table& table);

}  // namespace tallystick
