#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/shared.h"
#include "classroom/lists/class_list.h"
#include "classroom/lists/list_import.h"

namespace tallystick {

// A class list, from the box or a file, and its preview.
struct ListForm {
  // The key of its file button.
  static constexpr std::string_view source = "list";

  struct EditList {
    std::string text;
  };
  struct EditClassName {
    std::string text;
  };
  struct ChooseOrder {
    bool last_name_first = false;
  };
  struct ChooseLayout {
    ListLayout layout = ListLayout::two_cells_a_name;
  };
  struct ChooseCodePage {
    CodePage code_page = CodePage::windows;
  };
  struct ChooseSame {
    bool same_children = false;
  };
  struct SwitchRow {
    std::size_t row = 0;
  };
  struct TurnTo {
    std::size_t page = 0;
  };
  struct Import {};
  struct Cancel {};
  using Action = std::variant<EditList, EditClassName, ChooseOrder, ChooseLayout, ChooseCodePage, ChooseSame, SwitchRow,
                              TurnTo, Import, Cancel>;

  void update(const Action& action, Shared& shared);
  // Takes the files that are class lists, and gives back the others.
  std::vector<ChosenFile> receive(const Event& event, Shared& shared);
  // Offers the name of the desk's class.
  void follow_class(const Shared& shared);

  std::string typed;
  // Where a file stands in for what is typed.
  std::string file_name;
  std::string class_name;
  // Nothing while there is no list.
  std::optional<ClassList> list;
  ImportPlan plan;
  std::size_t page = 0;
  // Counts the files opened, so that each preview is brought into view.
  int files_opened = 0;

 private:
  void start_again(std::string text);
  void import(Shared& shared);
  void read();
  void make_plan(const Shared& shared);

  std::optional<ChosenFile> awaited_file_;
  std::string file_bytes_;
  ListChoices choices_;
  std::optional<bool> same_children_;
};

}  // namespace tallystick
