#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/files/text_file.h"

namespace tallystick {

inline constexpr std::size_t largest_list_bytes = std::size_t{2} << 20U;

enum class ListFault : std::uint8_t {
  empty,
  too_large,
  // Excel, Numbers or OpenDocument. A Word document looks the same from outside.
  workbook,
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

// How the cells of a row make names, where no header says.
enum class ListLayout : std::uint8_t { two_cells_a_name, first_cell_only, each_cell_a_name };

// The teacher's answers to the preview's questions. What is not set is guessed.
struct ListChoices {
  std::optional<bool> last_name_first;
  std::optional<ListLayout> layout;
  std::optional<CodePage> code_page;
};

struct ListedName {
  std::size_t line = 0;
  // First name first.
  std::string name;
  // A title, a teacher or the like. The preview shows it, so that a wrong guess can be put right.
  bool left_out = false;

  friend bool operator==(const ListedName&, const ListedName&) = default;
};

struct ClassList {
  std::vector<ListedName> rows;
  // Each is set, to the reading that was used, only where it is in doubt and the preview should ask.
  ListChoices doubts;
  std::optional<ListFault> fault;
  // Where the name that is too long is.
  std::size_t fault_line = 0;

  // Those not left out.
  [[nodiscard]] std::vector<std::string> names() const;
};

// Finds the names in a file's bytes, or in pasted text, and keeps nothing else.
ClassList read_class_list(std::string_view bytes, const ListChoices& choices = {});

}  // namespace tallystick
