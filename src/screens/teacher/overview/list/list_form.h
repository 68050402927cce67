#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/shared.h"
#include "classroom/lists/list_import.h"
#include "screens/teacher/overview/list/list_preview.h"

namespace tallystick {

// Class lists, from the box or from files, and what importing them would do.
struct ListForm {
  // The key of its file button.
  static constexpr std::string_view source = "list";
  static constexpr std::size_t most_files = 100;

  struct EditList {
    std::string text;
  };
  struct EditClassName {
    std::string text;
  };
  struct OnPreview {
    std::size_t preview = 0;
    ListPreview::Action action;
  };
  struct ChooseClassEach {
    bool each_a_class = false;
  };
  struct ChooseSameInOtherClasses {
    bool same_children = false;
  };
  struct ChooseSameWithMoreNames {
    bool same_children = false;
  };
  struct TurnTo {
    std::size_t page = 0;
  };
  struct Import {};
  struct Cancel {};
  using Action = std::variant<EditList, EditClassName, OnPreview, ChooseClassEach, ChooseSameInOtherClasses,
                              ChooseSameWithMoreNames, TurnTo, Import, Cancel>;

  void update(const Action& action, Shared& shared);
  // Takes the files that are class lists, and gives back the others.
  std::vector<ChosenFile> receive(const Event& event, Shared& shared);

  [[nodiscard]] bool shows_files() const { return !previews.empty() && typed.empty(); }

  std::string typed;
  // Unless it is empty, every pupil goes into this class, whatever the lists say.
  std::string class_name;
  std::vector<ListPreview> previews;
  // Set, to the answer that was used, only where there are several lists that name no class.
  std::optional<bool> each_a_class;
  ImportPlan plan;
  // Of the previews.
  std::size_t page = 0;
  // Counts the times that files were opened, so that each preview is brought into view.
  int files_opened = 0;

 private:
  void start_again(std::string text);
  void clear();
  std::vector<ChosenFile> take_file(const event::FileRead& read, Shared& shared);
  void import(Shared& shared);
  void make_plan(const Shared& shared);

  // They are read one by one, and shown once all are in.
  std::vector<ChosenFile> awaited_;
  std::vector<ListPreview> opened_;
  std::vector<ChosenFile> not_lists_;
  std::optional<bool> chose_class_each_;
  SameChildren same_children_;
};

}  // namespace tallystick
