#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "app/shared.h"
#include "classroom/lists/class_list.h"
#include "classroom/lists/list_import.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// A class list, from the box or a file, and its preview.
struct ListForm {
  struct Action {
    enum class Kind : std::uint8_t {
      edit_list,
      edit_class_name,
      // `number` is 1 for last name first.
      choose_order,
      choose_layout,
      choose_code_page,
      // `number` is 1 for the same children.
      choose_same,
      switch_row,
      turn_page,
      cancel,
    };
    Kind kind = Kind::cancel;
    std::size_t number = 0;
    std::string text;
  };

  void update(const Action& action, const Shared& shared);
  void open_file(std::string name, std::string bytes, const Shared& shared);
  // The class that the pupils went into, or empty for none. Nothing where the list cannot be imported.
  std::optional<std::string> import(Shared& shared, Outcome& outcome);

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
  void read();
  void make_plan(const Shared& shared);

  std::string file_bytes_;
  ListChoices choices_;
  std::optional<bool> same_children_;
};

}  // namespace tallystick
