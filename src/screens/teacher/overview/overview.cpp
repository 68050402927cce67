#include "screens/teacher/overview/overview.h"

#include "core/match.h"

namespace tallystick {

void Overview::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  const std::string class_before = desk.class_id;
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](const ListForm::Action& listing) {
        const auto* edit = std::get_if<ListForm::EditList>(&listing);
        if (edit != nullptr && class_link_in(edit->text)) {
          desk.import_job.add_pasted(edit->text, shared, desk.outcome);
        } else {
          list.update(listing, shared);
        }
      },
      [&](Sort sort) {
        descending = sort.column == sorted_by && !descending;
        sorted_by = sort.column;
        list_page = 0;
      },
      [&](TurnTo turn) { list_page = turn.page; }, [&](SwitchAllNeeds) { shows_all_needs = !shows_all_needs; },
      [&](SwitchAllAssignments) { shows_all_assignments = !shows_all_assignments; },
      [&](SaveBackup) { desk.ask_for_backup(shared); }, [&](const EditCodes& edit) { codes = edit.text; },
      [&](ReadCodes) {
        // The second of a double tap finds the box emptied.
        if (codes.empty() && (desk.import_job.running() || !desk.outcome.empty())) return;
        if (desk.import_job.add_pasted(codes, shared, desk.outcome)) codes.clear();
      },
      [&](const EditRecoveryCode& edit) { recovery_code = edit.text; },
      [&](Recover) {
        if (auto secret = read_recovery_code(recovery_code)) {
          desk.end_outcome();
          desk.relay_job.recover(std::move(*secret), shared);
        } else {
          desk.refuses(
              shared.words("A recovery code has 32 digits and letters from a to f. Check it against the sheet."));
        }
      },
      [&](const GiveHandIn& given) {
        desk.import_job.give_to(given.pupil, shared, desk.outcome);
        list_page = 0;
      },
      [&](AddHandIns added) { desk.import_job.add_as_new(added.count, shared, desk.outcome); },
      [&](LeaveOutHandIn left) { desk.import_job.leave_out(left.all, shared); },
      [&](AnswerAboutFile given) { desk.import_job.answer(given.answer, shared, desk.outcome); },
      [&](SwitchJoining) {
        if (auto& asked = desk.import_job.question) asked->joins_doubtful = !asked->joins_doubtful;
      });
  if (desk.class_id != class_before) list_page = 0;
}

void Overview::receive(const Event& event, Shared& shared) {
  Desk& desk = desk_of(shared);
  // It opens the whole class, so it leaves the screen once it has been used.
  if (std::holds_alternative<event::RelayReplied>(event) &&
      std::ranges::count(relay_classes(shared.roster), read_recovery_code(recovery_code), &RelayClass::secret) > 0)
    recovery_code.clear();
  if (const auto* chosen = std::get_if<event::FilesChosen>(&event)) {
    consent_ = chosen->source == restoring_source ? Consent::asked_for : Consent::chosen_alone;
    if (chosen->files.size() > 1) consent_ = Consent::none;
  }
  if (const std::vector<ChosenFile> others = list.receive(event, shared); !others.empty())
    desk.import_job.add(others, consent_, shared, desk.outcome);
}

}  // namespace tallystick
