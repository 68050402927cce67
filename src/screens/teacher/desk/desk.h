#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "classroom/edits/edits.h"
#include "screens/parts/pin/pin_lock.h"
#include "screens/screen.h"
#include "screens/teacher/desk/outcome.h"
#include "screens/teacher/jobs/backup_job.h"
#include "screens/teacher/jobs/delete_job.h"
#include "screens/teacher/jobs/import_job.h"
#include "screens/teacher/jobs/pupil_file_job.h"
#include "screens/teacher/jobs/relay_job.h"
#include "screens/teacher/jobs/report_job.h"
#include "screens/teacher/jobs/report_languages.h"

namespace tallystick {

// The routes of the desk's pages, by which each leads to the others.
namespace desk_route {
inline constexpr std::string_view overview = "teacher";
inline constexpr std::string_view new_assignment = "teacher/new-assignment";
inline constexpr std::string_view assignment = "teacher/assignment";
inline constexpr std::string_view class_link = "teacher/class-link";
inline constexpr std::string_view class_now = "teacher/class-now";
inline constexpr std::string_view friday = "teacher/friday";
inline constexpr std::string_view growth = "teacher/growth";
inline constexpr std::string_view pupil = "teacher/pupil";
inline constexpr std::string_view removed = "teacher/removed";
inline constexpr std::string_view settings = "teacher/settings";
inline constexpr std::string_view family = "family";
}  // namespace desk_route

// The key of the file buttons that say that they restore.
inline constexpr std::string_view restoring_source = "backup";

Consent consent_of(const event::FilesChosen& chosen);

// What the desk's pages share. It lasts as long as the program, so its jobs go on when the teacher leaves.
class Desk final : public Jobs {
 public:
  enum class Output : std::uint8_t { csv, weeks_csv, worksheets, home_reports, friday };

  struct OpenPage {
    std::string_view route;
    // Of the pupil or the assignment.
    std::string id;
  };
  struct ChooseClass {
    // Empty for everybody.
    std::string id;
  };
  struct ChooseHeat {
    Operation operation = Operation::add;
  };
  struct Export {
    Output output = Output::csv;
    // Empty for the whole class.
    std::string pupil;
    // Of worksheets: the number of the small group that they are for, or 0.
    std::size_t group = 0;

    [[nodiscard]] bool is_printed() const { return output != Output::csv && output != Output::weeks_csv; }
  };
  // Opens Friday's page, on that week or on the last seven days.
  struct ShowWeek {
    std::optional<std::int64_t> number;
  };
  struct EditGoal {
    // Empty for the class.
    std::string pupil;
    std::string text;
  };
  struct SaveBackup {};
  // These two are about ImportJob::question.
  struct AnswerAboutFile {
    FileQuestion::Answer answer = FileQuestion::Answer::leave_out;
  };
  struct SwitchJoining {};
  struct CopyLink {
    std::string assignment;
  };
  struct EditSiteAddress {
    std::string text;
  };
  struct ReportAgain {};
  // Undoes the outcome's step, or does it again.
  struct TakeBack {};
  struct BringBackErased {
    // In Outcome::erased.
    std::size_t position = 0;
  };
  struct CloseOutcome {};
  // Lets those who gave the wrong pictures five times try again.
  struct Unlock {
    std::string class_id;
  };
  using Action = std::variant<OpenPage, ChooseClass, ChooseHeat, Export, ShowWeek, EditGoal, SaveBackup,
                              AnswerAboutFile, SwitchJoining, CopyLink, EditSiteAddress, ReportAgain, TakeBack,
                              BringBackErased, CloseOutcome, Unlock>;

  // Call it as each page opens.
  void enter(Shared& shared);
  void update(const Action& action, Shared& shared);
  // Unlike OpenPage, it keeps the outcome.
  void go_to(std::string_view route, std::string_view id, Shared& shared) const;
  void choose_class(std::string_view id, Shared& shared);
  // Every edit that the teacher makes to the roster goes through here, so that it can be undone.
  // `step` is from desk/outcome.h.
  template <class Edit>
  void edit(Shared& shared, const char* step, std::string result, Edit change) {
    end_outcome();
    outcome.undo = edit_roster(shared.roster, change);
    outcome.step = step;
    outcome.results.push_back(std::move(result));
  }
  // For a step that has no Undo of its own, so that none for an earlier step stays on show.
  void end_outcome();
  // True where there is a fault, which is then the outcome.
  bool refuses(std::string fault);

  void receive(const Event& event, Shared& shared) override;
  void advance(Shared& shared) override;
  [[nodiscard]] bool paces_roster_saves() const override { return import_job.running(); }
  [[nodiscard]] std::string notice(const Shared& shared) const override;

  [[nodiscard]] bool is_unlocked() const { return attended_ && lock.state == PinLock::State::open; }
  // Nothing while no long work is going on.
  [[nodiscard]] std::optional<WorkProgress> progress(const Words& words) const;
  // Nothing until it is whole.
  [[nodiscard]] const std::optional<ClassReport>& report() const { return report_job.report; }

  PinLock lock;
  Outcome outcome;
  ImportJob import_job;
  DeleteJob delete_job;
  ReportJob report_job;
  PupilFileJob pupil_file_job;
  RelayJob relay_job;
  // Empty for everybody.
  std::string class_id;
  // While Friday's page is on an earlier week. The report is then of that week.
  std::optional<std::int64_t> earlier_week;
  // Whether that is later than the last page's, so that the focus stays on the arrow that led here.
  bool turned_to_later_week = false;
  std::optional<Operation> heat_operation;
  // The assignment whose link was last copied.
  std::string copied;
  // Those opened since the teacher came to the desk, so that each is as it was left.
  std::vector<std::unique_ptr<OpenScreen>> pages;

 private:
  void leave();
  void take_back(Shared& shared);
  void want_candidates(Shared& shared) const;
  void drop_report();
  void advance_relay(Shared& shared);
  void advance_report(Shared& shared);
  // False while it waits for something.
  bool export_report(const Export& wanted, const ClassReport& whole, Shared& shared);

  void offer_sheet(Shared& shared);

  BackupJob backup_job_;
  ReportLanguages report_languages_;
  bool attended_ = false;
  // An import or a deletion has run since the relay was last told.
  bool has_new_work_ = false;
  // The edition of the roster that the report was begun on. Nothing where it is out of date for another reason.
  std::optional<int> reported_edition_;
  // What has been asked for, and waits for other work to end.
  bool wants_backup_ = false;
  std::optional<Export> wanted_output_;
  // What the browser's own Print has been given in place of the page.
  enum class Sheet : std::uint8_t { none, page, current, out_of_date };
  Sheet offered_ = Sheet::none;
  // Of the step that was undone, to be told again if it is done again.
  std::vector<std::string> undone_results_;
};

Desk& desk_of(Shared& shared);
// Only once it has been opened.
const Desk& desk_of(const Shared& shared);

// The id of the one class, where it has every pupil. Its teacher need never choose it.
std::string only_class(const Roster& roster);
// With the site's address, where it has one.
std::string full_link(const Shared& shared, const Assignment& assignment);

}  // namespace tallystick
