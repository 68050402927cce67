#include "screens/teacher/teacher.h"

#include <utility>

#include "app/file_name.h"
#include "screens/parts/pupil_picker.h"
#include "screens/teacher/output/report_csv.h"
#include "screens/teacher/output/sheets.h"

#include "classroom/record/documents.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

using Kind = Teacher::Command::Kind;

std::string_view class_title(const Roster& roster, std::string_view class_id) {
  return class_id.empty() ? "Tallystick" : roster.get({table::classes, class_id, roster_field::name});
}

void save_file(Shared& shared, std::string_view about, std::string_view extension, std::string bytes) {
  shared.ask(effect::Download{dated_file_name(about, shared.now).append(extension), std::move(bytes)});
}

}  // namespace

std::string only_class(const Roster& roster) {
  const std::vector<SchoolClass> all = classes(roster);
  if (all.size() != 1) return {};
  return pupils_in(roster, all[0].id).size() == count_pupils(roster) ? all[0].id : std::string();
}

Teacher::Teacher(Shared& shared) : latch(shared) {
  if (const std::string only = only_class(shared.roster); !only.empty()) choose_class(only, shared);
  carry_on(shared);
}

void Teacher::update(const Action& action, Shared& shared) {
  if (const auto* latching = std::get_if<Latch::Action>(&action)) {
    latch.update(*latching, shared);
  } else if (latch.state != Latch::State::open) {
    return;
  } else if (const auto* listing = std::get_if<ListForm::Action>(&action)) {
    list.update(*listing, shared);
  } else if (const auto* setting_work = std::get_if<AssignmentForm::Action>(&action)) {
    form.update(*setting_work, class_id, shared);
    wants_report_ = wants_report_ || form.made.has_value();
  } else if (const auto* command = std::get_if<Command>(&action)) {
    obey(*command, shared);
  }
  carry_on(shared);
}

void Teacher::receive(const Event& event, Shared& shared) {
  if (latch.state != Latch::State::open) return;
  if (const auto* chosen = std::get_if<event::FilesChosen>(&event)) {
    take_files(*chosen, shared);
  } else if (const auto* read = std::get_if<event::FileRead>(&event);
             read != nullptr && list_file_ && read->handle == list_file_->handle) {
    take_list_file(*read, shared);
  } else if (const auto* loaded = std::get_if<event::Loaded>(&event)) {
    report_job_.receive(*loaded, shared);
    backup_job_.receive(*loaded, shared, outcome);
    if (pupil_file_.receive(*loaded, shared.roster)) give_back(shared);
    wants_report_ = wants_report_ || loaded->key == roster_key;
  } else if (std::holds_alternative<event::ChangedElsewhere>(event)) {
    wants_report_ = true;
  } else {
    intake.receive(event, shared, outcome);
  }
  carry_on(shared);
}

std::optional<WorkProgress> Teacher::progress(const Words& words) const {
  if (backup_job_.running()) return backup_job_.progress(words);
  if (intake.running()) return intake.progress(words);
  // A report that is only being brought up to date stays on show.
  if (report_job_.running() && (!report || wanted_output_)) return report_job_.progress(words);
  return std::nullopt;
}

const PupilReport* Teacher::shown_pupil() const {
  if (!report || page != Page::pupil) return nullptr;
  for (const PupilReport& pupil : report->pupils) {
    if (pupil.pupil.id == subject) return &pupil;
  }
  return nullptr;
}

void Teacher::obey(const Command& command, Shared& shared) {
  switch (command.kind) {
    case Kind::open:
      outcome.clear();
      open(static_cast<Page>(command.number), command.text);
      break;
    case Kind::choose_class:
      choose_class(command.text, shared);
      break;
    case Kind::sort:
      descending = static_cast<ReportColumn>(command.number) == sorted_by && !descending;
      sorted_by = static_cast<ReportColumn>(command.number);
      list_page = 0;
      break;
    case Kind::choose_heat:
      heat_operation = all_operations[command.number];
      break;
    case Kind::turn_page:
      list_page = command.number;
      break;
    case Kind::show_all_needs:
      shows_all_needs = !shows_all_needs;
      break;
    case Kind::show_all_assignments:
      shows_all_assignments = !shows_all_assignments;
      break;
    case Kind::close_outcome:
      outcome.clear();
      break;
    case Kind::copy_link:
      if (const auto assignment = find_assignment(shared.roster, command.text))
        shared.ask(effect::Copy{full_link(shared, *assignment)});
      copied = command.text;
      break;
    case Kind::put_out:
      wanted_output_ = static_cast<Output>(command.number);
      break;
    case Kind::save_backup:
      wants_backup_ = !backup_job_.running();
      break;
    case Kind::save_class_file:
      // TRANSLATORS: A file's name. {0} is the class.
      save_file(shared, shared.words("{0} class file", class_title(shared.roster, class_id)), ".json",
                write_class_file(shared.roster, class_id, shared.now.unix_seconds));
      break;
    case Kind::save_pupil_file:
      pupil_file_of_ = subject;
      pupil_file_.request(shared.roster, subject, shared.effects);
      break;
    case Kind::import_list:
      if (const auto into = list.import(shared, outcome)) choose_class(*into, shared);
      break;
    case Kind::give_hand_in:
      intake.give_to(command.text, shared, outcome);
      list_page = 0;
      break;
    case Kind::add_hand_ins:
      intake.add_as_new(command.number, class_id, shared, outcome);
      break;
    case Kind::leave_out_hand_in:
      intake.leave_out();
      break;
    case Kind::edit_class_name:
      class_name = command.text;
      break;
    default:
      change_roster(command, shared);
      shared.save_roster();
      wants_report_ = true;
  }
}

void Teacher::change_roster(const Command& command, Shared& shared) {
  const Words& words = shared.words;
  Roster& roster = shared.roster;
  const Outcome before = outcome;
  outcome.clear();
  if (command.kind == Kind::undo) {
    for (const std::string& id : before.undo_ids) before.undo(roster, id);
    outcome.results.push_back(words("That was undone."));
  } else if (command.kind == Kind::move_pupil) {
    set_class(roster, subject, command.text);
    if (!class_id.empty()) choose_class(command.text, shared);
  } else if (command.kind == Kind::separate_alias) {
    // A guest's file had no name.
    if (roster.get({table::pupils, command.text, roster_field::name}).empty())
      rename_pupil(roster, command.text, words("Guest"));
    set_same_as(roster, command.text, {});
    set_class(roster, command.text, class_id);
    outcome.results.push_back(words("{0} is now a separate pupil.", shared.name_of(command.text)));
  } else if (command.kind == Kind::remove_assignment) {
    remove_assignment(roster, subject);
    outcome.undo = bring_back_assignment;
    outcome.undo_ids.push_back(subject);
    outcome.results.push_back(words("The assignment was removed. The pupils' answers are kept."));
    open(Page::desk, {});
  } else if (command.kind == Kind::remove_class) {
    remove_class(roster, class_id);
    outcome.undo = bring_back_class;
    outcome.undo_ids.push_back(class_id);
    outcome.results.push_back(words("The class was removed. Its pupils and their work are kept."));
    choose_class({}, shared);
  } else if (std::string fault = name_fault_text(words, class_name); !fault.empty()) {
    outcome.faults.push_back(std::move(fault));
  } else {
    rename_class(roster, class_id, class_name);
    list.class_name = class_name;
  }
}

void Teacher::open(Page opened, std::string_view about) {
  if (opened != page) ++pages_opened;
  page = opened;
  subject = about;
  list_page = 0;
  copied.clear();
  form.made.reset();
}

void Teacher::choose_class(std::string_view id, const Shared& shared) {
  class_id = id;
  class_name = shared.roster.get({table::classes, id, roster_field::name});
  list.update({.kind = ListForm::Action::Kind::edit_class_name, .text = class_name}, shared);
  list_page = 0;
  report.reset();
  report_job_.stop();
  wants_report_ = true;
}

// A file that is dropped alone may be a class list, unless its name or its first bytes say that it is one of ours.
void Teacher::take_files(const event::FilesChosen& chosen, Shared& shared) {
  if (chosen.files.empty()) return;
  open(Page::desk, {});
  const bool may_be_list =
      chosen.source.empty() && chosen.files.size() == 1 && !lower_case(chosen.files[0].name).ends_with(".json");
  if (chosen.source == list_source || may_be_list) {
    list_file_ = chosen.files[0];
    shared.ask(effect::ReadFile{list_file_->handle, 0, largest_list_bytes + 1});
  } else {
    intake.add(chosen.files, shared, outcome);
  }
}

void Teacher::take_list_file(const event::FileRead& read, Shared& shared) {
  const ChosenFile file = std::exchange(list_file_, std::nullopt).value_or(ChosenFile());
  if (read.failed || read_class_list(std::string_view(read.bytes).substr(0, 1024)).fault == ListFault::record_file) {
    intake.add({file}, shared, outcome);
  } else {
    outcome.clear();
    list.open_file(file.name, read.bytes, shared);
  }
}

void Teacher::give_back(Shared& shared) {
  const std::string name = shared.name_of(pupil_file_of_);
  // TRANSLATORS: A file's name. {0} is the pupil.
  save_file(shared, shared.words("{0} record", name), ".json",
            write_pupil_file(shared.roster, pupil_file_of_, pupil_file_.batches(), shared.now.unix_seconds));
  pupil_file_.forget();
}

void Teacher::put_out(Output output, const ClassReport& whole, Shared& shared) const {
  std::span<const PupilReport> pupils = whole.pupils;
  if (const PupilReport* one = shown_pupil()) pupils = {one, 1};
  if (output == Output::csv) {
    // TRANSLATORS: A file's name. {0} is the class.
    save_file(shared, shared.words("{0} report", class_title(shared.roster, class_id)), ".csv",
              report_csv(shared.words, shared.roster, whole));
  } else if (!pupils.empty()) {
    shared.ask((output == Output::worksheets ? worksheets : home_reports)(shared.words, whole, pupils));
  }
}

// Files come in first, so that a backup, a report or an export has everything in them.
void Teacher::carry_on(Shared& shared) {
  if (latch.state != Latch::State::open) return;
  if (intake.running()) {
    report.reset();
    report_job_.stop();
    wants_report_ = true;
    return;
  }
  if (std::exchange(wants_backup_, false)) {
    outcome.clear();
    backup_job_.start(shared);
  }
  if (auto finished = report_job_.take_finished()) report = std::move(finished);
  // One that is running is left to finish, or a child at work in another tab would keep it from ever ending.
  if (!report_job_.running() && std::exchange(wants_report_, false)) report_job_.start(class_id, shared);
  if (auto finished = report_job_.take_finished()) report = std::move(finished);
  if (wanted_output_ && report && !report_job_.running()) {
    put_out(*wanted_output_, *report, shared);
    wanted_output_.reset();
  }
}

}  // namespace tallystick
