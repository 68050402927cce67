#include "screens/teacher/overview/overview.h"

#include "core/match.h"
#include "core/utf8.h"

namespace tallystick {

void Overview::read_codes(Shared& shared) {
  Desk& desk = desk_of(shared);
  // The second of a double tap finds the box emptied.
  if (codes.empty() && (desk.import_job.running() || !desk.outcome.empty())) return;
  if (shared.device.has_relay && read_recovery_code(codes)) return recover(std::exchange(codes, {}), shared);
  if (desk.import_job.add_pasted(codes, shared, desk.outcome)) codes.clear();
  has_no_codes = !trim(codes).empty();
}

void Overview::recover(std::string_view code, Shared& shared) {
  Desk& desk = desk_of(shared);
  if (auto secret = read_recovery_code(code)) {
    desk.end_outcome();
    desk.relay_job.recover(std::move(*secret), shared);
  } else {
    desk.refuses(
        shared.words("A recovery code has 32 characters, each a digit or a letter from a to f. Check the code against "
                     "the recovery sheet."));
  }
}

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
          if (std::holds_alternative<ListForm::Import>(listing) && list.previews.empty()) list_box_requests = 0;
        }
      },
      [&](Sort sort) {
        descending = sort.column == sorted_by && !descending;
        sorted_by = sort.column;
        list_page = 0;
      },
      [&](TurnTo turn) { list_page = turn.page; }, [&](SwitchAllNeeds) { shows_all_needs = !shows_all_needs; },
      [&](SwitchAllAssignments) { shows_all_assignments = !shows_all_assignments; },
      [&](ShowListBox box) {
        list_box_requests = box.shows ? list_box_requests + 1 : 0;
        if (!box.shows) list.update(ListForm::Cancel{}, shared);
      },
      [&](const EditCodes& edit) {
        codes = edit.text;
        has_no_codes = false;
      },
      [&](ReadCodes) { read_codes(shared); },
      [&](ReadAsList) {
        desk.outcome.clear();
        list.update(ListForm::EditList{std::exchange(codes, {})}, shared);
        has_no_codes = false;
        ++list_box_requests;
      },
      [&](const EditRecoveryCode& edit) { recovery_code = edit.text; },
      [&](Recover) { recover(recovery_code, shared); },
      [&](const GiveHandIn& given) {
        desk.import_job.give_to(given.pupil, shared, desk.outcome);
        list_page = 0;
      },
      [&](AddHandIns added) { desk.import_job.add_as_new(added.count, shared, desk.outcome); },
      [&](LeaveOutHandIn left) { desk.import_job.leave_out(left.all, shared); });
  if (desk.class_id != class_before) list_page = 0;
}

void Overview::receive(const Event& event, Shared& shared) {
  Desk& desk = desk_of(shared);
  // It opens the whole class, so it leaves the screen once it has been used.
  if (std::holds_alternative<event::RelayReplied>(event) &&
      std::ranges::count(relay_classes(shared.roster), read_recovery_code(recovery_code), &RelayClass::secret) > 0)
    recovery_code.clear();
  if (const auto* chosen = std::get_if<event::FilesChosen>(&event)) consent_ = consent_of(*chosen);
  if (const std::vector<ChosenFile> others = list.receive(event, shared); !others.empty())
    desk.import_job.add(others, consent_, shared, desk.outcome);
}

}  // namespace tallystick
