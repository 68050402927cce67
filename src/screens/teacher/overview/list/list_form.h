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
  static constexpr std::size_t questions_a_page = 4;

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
  // The two answers to who the names in doubt are.
  struct ChooseAllSame {
    bool are_same = false;
  };
  struct ChooseSame {
    // In the plan's pupils.
    std::size_t position = 0;
    // Empty for a new pupil.
    std::string pupil;
  };
  struct TurnQuestionsTo {
    std::size_t page = 0;
  };
  struct TurnTo {
    std::size_t page = 0;
  };
  struct Import {};
  struct Cancel {};
  using Action = std::variant<EditList, EditClassName, OnPreview, ChooseClassEach, ChooseAllSame, ChooseSame,
                              TurnQuestionsTo, TurnTo, Import, Cancel>;

  void update(const Action& action, Shared& shared);
  // Takes the files that are class lists, and gives back the others.
  std::vector<ChosenFile> receive(const Event& event, Shared& shared);

  [[nodiscard]] bool shows_files() const { return !previews.empty() && typed.empty(); }

  // The positions in the plan of the names that the teacher is asked about.
  [[nodiscard]] std::vector<std::size_t> in_doubt() const;
  // Whether that name would be taken for a pupil here on a guess. Nothing is imported until the teacher has answered.
  [[nodiscard]] bool needs_answer(std::size_t position) const;
  [[nodiscard]] bool can_import() const;
  // What the plan makes of a name of one of the previews. Null for one that is left out.
  [[nodiscard]] const PlannedPupil* planned(const ListPreview& preview, const ListEntry& entry) const;

  std::string typed;
  // Unless it is empty, every pupil goes into this class, whatever the lists say.
  std::string class_name;
  std::vector<ListPreview> previews;
  // Set, to the answer that was used, only where there are several lists that name no class.
  std::optional<bool> each_a_class;
  ImportPlan plan;
  // Of the previews.
  std::size_t page = 0;
  std::size_t questions_page = 0;
  // Counts the times that files were opened, so that each preview is brought into view.
  int files_opened = 0;

 private:
  void start_again(std::string text);
  void clear();
  std::vector<ChosenFile> take_file(const event::FileRead& read, Shared& shared);
  void import(Shared& shared);
  void make_plan(Shared& shared);

  // They are read one by one, and shown once all are in.
  std::vector<ChosenFile> awaited_;
  std::vector<ListPreview> opened_;
  std::vector<ChosenFile> not_lists_;
  bool were_dropped_ = false;
  std::optional<bool> chose_class_each_;
  SameChildren same_children_;
  // The names that those answers were about.
  std::vector<std::string> answered_names_;
  // For each name that counts, by its preview and its place there: its position in the plan.
  std::map<std::pair<std::size_t, ListPlace>, std::size_t> positions_;
};

}  // namespace tallystick
