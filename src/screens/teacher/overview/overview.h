#pragma once

#include <cstddef>
#include <string>
#include <variant>

#include "screens/teacher/desk/desk.h"
#include "screens/teacher/overview/list/list_form.h"

namespace tallystick {

// The desk's first page: the class's report, and the ways in for lists and files.
struct Overview {
  static constexpr ScreenInfo info{.route = desk_route::overview};

  struct Sort {
    ReportColumn column = ReportColumn::name;
  };
  // Of the table, or of the pupils that a hand-in may be given to.
  struct TurnTo {
    std::size_t page = 0;
  };
  struct SwitchAllNeeds {};
  struct SwitchAllAssignments {};
  struct ShowListBox {
    bool shows = false;
  };
  struct EditCodes {
    std::string text;
  };
  struct ReadCodes {};
  // Of pasted text that had no codes in it.
  struct ReadAsList {};
  struct EditRecoveryCode {
    std::string text;
  };
  struct Recover {};
  // The three answers to whose a hand-in is.
  struct GiveHandIn {
    std::string pupil;
  };
  struct AddHandIns {
    std::size_t count = 1;
  };
  struct LeaveOutHandIn {
    bool all = false;
  };

  using Action =
      std::variant<Desk::Action, ListForm::Action, Sort, TurnTo, SwitchAllNeeds, SwitchAllAssignments, ShowListBox,
                   EditCodes, ReadCodes, ReadAsList, EditRecoveryCode, Recover, GiveHandIn, AddHandIns, LeaveOutHandIn>;

  explicit Overview(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  ListForm list;
  // Presses of `Add pupils` since the box for a class list was last put away.
  int list_box_requests = 0;
  std::string codes;
  bool has_no_codes = false;
  std::string recovery_code;
  std::size_t list_page = 0;
  bool shows_all_needs = false;
  bool shows_all_assignments = false;
  ReportColumn sorted_by = ReportColumn::name;
  bool descending = false;

 private:
  void read_codes(Shared& shared);
  void recover(std::string_view code, Shared& shared);

  // Of the files that were last chosen, which the list form may read first.
  Consent consent_ = Consent::none;
};

}  // namespace tallystick
