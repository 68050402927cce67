#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// One pupil's report, and the editing of their name, class and work.
struct PupilPage {
  static constexpr ScreenInfo info{.route = desk_route::pupil};

  enum class Box : std::uint8_t { first_name, last_name, new_pupil };
  // What is being asked, in the report's place.
  enum class Question : std::uint8_t { none, same_child, whose_work, namesake };

  struct Edit {
    Box box = Box::first_name;
    std::string text;
  };
  struct Rename {};
  struct MoveToClass {
    // Empty for none.
    std::string class_id;
  };
  struct Remove {};
  // With the other aliases that have its name.
  struct SeparateAlias {
    std::string alias;
  };
  struct SwitchDay {
    // In `days`.
    std::size_t position = 0;
  };
  struct ChooseDevice {
    int device = 0;
  };
  struct Ask {
    Question question = Question::none;
  };
  // The answers to a question: a pupil, or a new one of the name that is typed.
  struct ChoosePupil {
    std::string id;
  };
  struct SplitOff {};
  // Of the days, or of the pupils that a question offers.
  struct TurnTo {
    std::size_t page = 0;
  };
  struct SaveFile {};
  struct ChooseReportLanguage {
    std::string code;
  };
  struct SwitchLaterWork {};
  using Action = std::variant<Desk::Action, Edit, Rename, MoveToClass, Remove, SeparateAlias, SwitchDay, ChooseDevice,
                              Ask, ChoosePupil, SplitOff, TurnTo, SaveFile, ChooseReportLanguage, SwitchLaterWork>;

  explicit PupilPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  [[nodiscard]] const std::string& text(Box box) const { return boxes[static_cast<std::size_t>(box)]; }
  [[nodiscard]] bool is_chosen(std::size_t day) const;
  [[nodiscard]] int chosen_answers() const;

  std::string id;
  std::array<std::string, 3> boxes;
  std::vector<DayOfWork> days;
  std::vector<std::size_t> chosen_days;
  Question question = Question::none;
  // Those whom it offers.
  std::vector<Pupil> offered;
  // Of work that is given away: see give_work().
  bool later_work_too = false;
  std::size_t list_page = 0;

 private:
  void ask(Question asked, Shared& shared);
  void rename(Shared& shared);
  void separate(const std::string& alias, Shared& shared) const;
  [[nodiscard]] std::string typed_name() const;
  // Where a typed name would make two pupils of one name in the class.
  [[nodiscard]] std::vector<Pupil> namesakes(const Roster& roster, std::string_view name) const;
  void answer(const std::string& pupil, Shared& shared);
  // `receiver` gives the pupil's id, and may add them.
  void give_to(const std::function<std::string()>& receiver, const std::string& name, Shared& shared) const;
  void split_off(Shared& shared);
  void follow_roster(Shared& shared);

  History history_;
  // The roster's, when the days were asked for.
  std::optional<int> edition_;
  // The pupil as the boxes were filled from them.
  Pupil shown_;
  // A new pupil's, that a classmate was found to have.
  std::string doubted_name_;
};

}  // namespace tallystick
