#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "classroom/lists/class_list.h"

namespace tallystick {

// One list on show: what was typed, a file, or a sheet of a workbook.
struct ListPreview {
  struct ChooseOrder {
    bool last_name_first = false;
  };
  struct ChooseSeveralALine {
    bool several = false;
  };
  struct ChooseCodePage {
    CodePage code_page = CodePage::windows;
  };
  // Opens or closes the question of what it holds.
  struct SwitchColumn {
    std::size_t column = 0;
    // So that the table stays where it is while the marks change.
    std::size_t first_on_show = 0;
  };
  struct MarkColumn {
    std::size_t column = 0;
    ColumnPart part = ColumnPart::unused;
  };
  struct MarkName {
    ListPlace place;
    bool counts = false;
  };
  struct ShowColumnsFrom {
    std::size_t column = 0;
  };
  struct TurnTo {
    std::size_t page = 0;
  };
  struct SwitchUse {};
  using Action = std::variant<ChooseOrder, ChooseSeveralALine, ChooseCodePage, SwitchColumn, MarkColumn, MarkName,
                              ShowColumnsFrom, TurnTo, SwitchUse>;

  // One for each sheet. What is typed has no file name.
  static std::vector<ListPreview> open(const std::string& file_name, std::string_view bytes,
                                       const ListAnswers& answers = {});
  void update(const Action& action);

  std::string title;
  // The name of its class, where each list is one.
  std::string class_name;
  ListSheet sheet;
  // Kept only where they may have to be read in another code page.
  std::string bytes;
  ListMarks marks;
  ClassList list;
  // One of several lists may be left out whole.
  bool used = true;

  std::optional<std::size_t> open_column;
  // Until it is set, the view starts where the names are.
  std::optional<std::size_t> first_column;
  std::size_t page = 0;
};

}  // namespace tallystick
