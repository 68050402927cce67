#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "screens/screen.h"
#include "screens/teacher/desk/pin_lock.h"
#include "screens/teacher/jobs/backup_job.h"
#include "screens/teacher/jobs/import_job.h"
#include "screens/teacher/jobs/report_job.h"
#include "screens/teacher/new_assignment/assignment_form.h"
#include "screens/teacher/overview/list/list_form.h"

namespace tallystick {

// The teacher's desk. Its parts are in app/teacher/, and this joins them.
struct Teacher {
  static constexpr ScreenInfo info{.route = "teacher", .title = translatable("Teacher")};
  // The key of the class list's file button. Every other file goes to the intake.
  static constexpr std::string_view list_source = "list";

  enum class Page : std::uint8_t { desk, new_assignment, assignment, pupil, settings };
  enum class Output : std::uint8_t { csv, worksheets, home_reports };

  // `text` is the id of a class, a pupil or an assignment, unless it says otherwise.
  struct Command {
    enum class Kind : std::uint8_t {
      // `number` is a Page, and `text` its subject.
      open,
      choose_class,
      // `number` is a ReportColumn.
      sort,
      // `number` is a position in all_operations.
      choose_heat,
      // Of the table, or of the one long list of another page.
      turn_page,
      show_all_needs,
      show_all_assignments,
      close_outcome,
      copy_link,
      // `number` is an Output. On a pupil's page it is of that pupil.
      put_out,
      save_backup,
      save_class_file,
      save_pupil_file,
      import_list,
      undo,
      give_hand_in,
      // `number` is how many.
      add_hand_ins,
      leave_out_hand_in,
      move_pupil,
      separate_alias,
      remove_assignment,
      // `text` is the name.
      edit_class_name,
      rename_class,
      remove_class,
    };
    Kind kind = Kind::open;
    std::size_t number = 0;
    std::string text;
  };
  using Action = std::variant<Command, ListForm::Action, AssignmentForm::Action, Latch::Action>;

  explicit Teacher(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // Nothing while no long work is going on.
  [[nodiscard]] std::optional<WorkProgress> progress(const Words& words) const;
  // On a pupil's page, once the report has them.
  [[nodiscard]] const PupilReport* shown_pupil() const;

  Latch latch;
  ListForm list;
  AssignmentForm form;
  Intake intake;
  Outcome outcome;

  // Empty for everybody.
  std::string class_id;
  std::string class_name;
  // Nothing until it is whole.
  std::optional<ClassReport> report;

  Page page = Page::desk;
  std::string subject;
  // Counts the pages opened, so that each takes the focus.
  int pages_opened = 0;
  std::size_t list_page = 0;
  bool shows_all_needs = false;
  bool shows_all_assignments = false;
  ReportColumn sorted_by = ReportColumn::name;
  bool descending = false;
  std::optional<Operation> heat_operation;
  // The assignment whose link was last copied.
  std::string copied;

 private:
  void obey(const Command& command, Shared& shared);
  void change_roster(const Command& command, Shared& shared);
  void open(Page opened, std::string_view about);
  void choose_class(std::string_view id, const Shared& shared);
  void take_files(const event::FilesChosen& chosen, Shared& shared);
  void take_list_file(const event::FileRead& read, Shared& shared);
  void give_back(Shared& shared);
  void put_out(Output output, const ClassReport& whole, Shared& shared) const;
  void carry_on(Shared& shared);

  ReportJob report_job_;
  BackupJob backup_job_;
  History pupil_file_;
  std::string pupil_file_of_;
  std::optional<ChosenFile> list_file_;
  // What has been asked for, and waits for other work to end.
  bool wants_report_ = true;
  bool wants_backup_ = false;
  std::optional<Output> wanted_output_;
};

// The id of the one class, where it has every pupil. Its teacher need never choose it.
std::string only_class(const Roster& roster);

}  // namespace tallystick
