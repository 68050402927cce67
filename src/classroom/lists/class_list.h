#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "classroom/lists/column_guess.h"
#include "classroom/lists/list_file.h"

namespace tallystick {

struct ListedPupil {
  // First name first.
  std::string name;
  // Both are empty where the list does not show where the name divides.
  std::string first_name;
  std::string last_name;
  std::string class_name;

  friend bool operator==(const ListedPupil&, const ListedPupil&) = default;
};

// Why a name does not count.
enum class LeftOut : std::uint8_t { heading, not_a_pupil, gone, repeat, hidden, by_the_teacher };

// A name's row in the table, and which of that row's names it is.
using ListPlace = std::pair<std::size_t, std::size_t>;

struct ListEntry {
  ListPlace place;
  ListedPupil pupil;
  std::optional<LeftOut> left_out;
};

// The preview's questions.
struct ListAnswers {
  std::optional<bool> last_name_first;
  std::optional<bool> several_a_line;
};

// What the teacher has said. The rest is guessed.
struct ListMarks {
  ListAnswers answers;
  std::map<std::size_t, ColumnPart> columns;
  std::map<ListPlace, bool> counts;
};

// A sheet as it was read: the teacher's marks over the guess.
struct ClassList {
  // The sheet's own, unless its names run on. Then each has a row.
  Table table;
  std::optional<std::size_t> header_row;
  // One for each column.
  std::vector<ColumnPart> parts;
  // In the order of the rows. A row with nothing in its name columns has none.
  std::vector<ListEntry> entries;
  // Each is set, to the reading that was used, only where it is in doubt and the preview should ask.
  ListAnswers doubts;
  // The table stays where other marks could mend the fault.
  std::optional<ListFault> fault;
  // Where the name that is too long is.
  std::size_t fault_line = 0;

  // Those that count, and none while there is a fault.
  [[nodiscard]] std::vector<ListedPupil> pupils() const;
};

ClassList read_class_list(const ListSheet& sheet, const ListMarks& marks = {});

}  // namespace tallystick
