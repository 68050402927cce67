#include "screens/teacher/desk/desk.h"

#include <algorithm>
#include <utility>

#include "app/links/link_values.h"
#include "classroom/roster/same_child.h"
#include "classroom/term/class_link.h"
#include "core/match.h"
#include "core/utf8.h"
#include "screens/teacher/desk/site_address.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/output/friday_sheet.h"
#include "screens/teacher/output/page_sheet.h"

namespace tallystick {
namespace {

// In a link, for the class of everybody. No class has it for an id.
constexpr std::string_view everybody = "-";

// A link names the class only where there is a choice.
void set_class_in(Link& link, std::string_view class_id, const Roster& roster) {
  if (class_id == only_class(roster)) {
    link.remove("class");
  } else {
    link.set("class", class_id.empty() ? everybody : class_id);
  }
}

std::string class_in(const Link& link, const Roster& roster) {
  const auto asked = link.get("class");
  if (asked == everybody) return {};
  const std::vector<SchoolClass> all = classes(roster);
  const auto found = std::ranges::find(all, asked.value_or(""), &SchoolClass::id);
  return found == all.end() ? only_class(roster) : found->id;
}

constexpr std::string_view week_parameter = "week";

// Any date of it will do. Nothing for this week, or a later one.
std::optional<std::int64_t> earlier_week_in_link(Shared& shared) {
  const auto text = shared.link.get(week_parameter);
  if (!text || shared.link.route != desk_route::friday) return std::nullopt;
  const std::optional<std::int64_t> date = read_iso_date(*text);
  if (!date) reject_value(shared, week_parameter, *text);
  return date && week_number(*date, 0) < shared.now.week() ? std::optional(week_number(*date, 0)) : std::nullopt;
}

Link link_to_page(const Shared& shared, std::string_view route, std::string_view id, std::string_view class_id,
                  std::optional<std::int64_t> week) {
  Link link = parse_link(shared.link_to(route));
  if (!id.empty()) link.set("id", id);
  set_class_in(link, class_id, shared.roster);
  if (week && route == desk_route::friday) link.set(week_parameter, iso_text(date_of(start_of_week(*week, 0), 0)));
  return link;
}

}  // namespace

Consent consent_of(const event::FilesChosen& chosen) {
  if (chosen.files.size() > 1) return Consent::none;
  return chosen.source == restoring_source ? Consent::asked_for : Consent::chosen_alone;
}

Desk& desk_of(Shared& shared) {
  if (!shared.jobs) shared.jobs = std::make_unique<Desk>();
  return static_cast<Desk&>(*shared.jobs);
}

const Desk& desk_of(const Shared& shared) { return static_cast<const Desk&>(*shared.jobs); }

std::string only_class(const Roster& roster) {
  const std::vector<SchoolClass> all = classes(roster);
  if (all.size() != 1) return {};
  return pupils_in(roster, all[0].id).size() == count_pupils(roster) ? all[0].id : std::string();
}

std::string full_link(const Shared& shared, const Assignment& assignment) {
  std::string fragment = assignment.link;
  // So that a device which knows nobody can have the child sign in. It goes first, since the title must come last.
  const std::string class_id = assignment.class_id.empty() ? only_class(shared.roster) : assignment.class_id;
  if (const std::string ticket = published_ticket(shared, class_id); !ticket.empty()) {
    Link link = parse_link(fragment);
    link.parameters.insert(link.parameters.begin(), {std::string(ticket_parameter), ticket});
    fragment = link_text(link).substr(1);
  }
  return site_address(shared).value_or("").append("#").append(fragment);
}

void Desk::enter(Shared& shared) {
  // Whether there is a PIN is in the roster. The shell opens the link again once that is known.
  if (!shared.roster_sync.is_known()) return;
  if (!std::exchange(attended_, true)) {
    lock = {.state = has_pin(shared) ? PinLock::State::asking_pin : PinLock::State::open};
    drop_report();
    import_job.tell_of_interrupted(shared, outcome);
    relay_job.check_all_logs();
  }
  relay_job.catch_up(shared);
  copied.clear();
  if (offered_ == Sheet::current) offered_ = Sheet::out_of_date;
  if (std::string asked = class_in(shared.link, shared.roster); asked != class_id) {
    class_id = std::move(asked);
    drop_report();
  }
  const auto week = earlier_week_in_link(shared);
  turned_to_later_week = earlier_week && week > earlier_week;
  if (std::exchange(earlier_week, week) != week) {
    // It was asked for on another week's page.
    wanted_output_.reset();
    drop_report();
  }
}

void Desk::leave() {
  attended_ = false;
  pages.clear();
  // Once children work again, an Undo could hide what they do.
  import_job.give_up_undo();
  if (!import_job.running() && !backup_job_.running()) outcome.clear();
  // A print dialogue must not open over a child's work.
  if (wanted_output_ && wanted_output_->is_printed()) wanted_output_.reset();
  if (!wanted_output_) drop_report();
}

void Desk::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const OpenPage& opened) {
        // The teacher may go and look at what a step did before taking it back.
        if (outcome.undo.empty() && !outcome.is_undone) outcome.clear();
        go_to(opened.route, opened.id, shared);
      },
      [&](const ChooseClass& chosen) { choose_class(chosen.id, shared); },
      [&](ChooseHeat chosen) { heat_operation = chosen.operation; },
      [&](const Export& wanted) {
        wanted_output_ = wanted;
        relay_job.catch_up(shared);
        if (!report_job.failed_on.empty()) drop_report();
      },
      [&](ShowWeek week) {
        shared.go_to(link_text(link_to_page(shared, desk_route::friday, {}, class_id, week.number)));
      },
      [&](const EditGoal& edited) {
        constexpr std::size_t longest = 12;
        shared.roster.set_as_teacher(goal_address(class_id, edited.pupil), first_code_points(edited.text, longest));
      },
      [&](SaveBackup) {
        wants_backup_ = !backup_job_.running();
        relay_job.catch_up(shared);
      },
      [&](AnswerAboutFile given) { import_job.answer(given.answer, shared, outcome); },
      [&](SwitchJoining) {
        if (auto& asked = import_job.question) asked->joins_doubtful = !asked->joins_doubtful;
      },
      [&](const CopyLink& copy) {
        if (const auto assignment = find_assignment(shared.roster, copy.assignment))
          shared.ask(effect::Copy{full_link(shared, *assignment)});
        copied = copy.assignment;
      },
      [&](const EditSiteAddress& edited) {
        constexpr std::size_t longest = 300;
        set_device_setting(shared.roster, site_address_key, first_code_points(edited.text, longest));
        copied.clear();
      },
      [&](ReportAgain) { drop_report(); }, [&](TakeBack) { take_back(shared); },
      [&](BringBackErased chosen) {
        if (chosen.position < outcome.erased.size())
          import_job.bring_back(outcome.erased[chosen.position], shared, outcome);
      },
      [&](CloseOutcome) {
        outcome.clear();
        import_job.forget_interrupted(shared);
      },
      [&](const Unlock& chosen) {
        if (ClassSync* sync = relay_job.sync_of(chosen.class_id)) sync->unlock(shared);
      });
}

void Desk::take_back(Shared& shared) {
  if (import_job.running() || delete_job.running()) return;
  const char* const step = outcome.step;
  const bool is_import = outcome.is_of_import();
  const bool was_undone = outcome.is_undone;
  if (is_import && was_undone) return import_job.redo(shared, outcome);
  const auto undo = std::make_shared<const Undo>(outcome.undo);
  if (undo->empty()) return;
  std::string result = shared.words("That was undone.");
  if (is_import) {
    import_job.give_up_undo();
    delete_job.start({undo->documents(),
                      [undo](std::vector<Batch>& stored) { undo->take_back(stored); },
                      [undo](Roster& roster) { undo->take_back(roster); },
                      std::move(result),
                      {},
                      import_job.can_redo() ? step : nullptr},
                     shared);
    return;
  }
  const Roster before = shared.roster;
  undo->take_back(shared.roster);
  std::vector<std::string> results = std::exchange(undone_results_, outcome.results);
  outcome.clear();
  outcome.results = was_undone ? std::move(results) : std::vector{std::move(result)};
  outcome.undo.note(before, shared.roster);
  outcome.step = step;
  outcome.is_undone = !was_undone;
}

void Desk::end_outcome() {
  outcome.clear();
  import_job.give_up_undo();
}

void Desk::want_candidates(Shared& shared) const {
  if (import_job.running()) return;
  if (!import_job.unmatched.empty()) {
    shared.last_work.want(import_job.unmatched.front().likely);
    shared.last_work.want(namesakes_among(pupils_in(shared.roster, class_id)));
  }
  if (!import_job.question) return;
  for (const DuplicatePupil& pair : import_job.question->whole.restored.doubtful) shared.last_work.want({pair.local});
}

bool Desk::refuses(std::string fault) {
  if (fault.empty()) return false;
  outcome.clear();
  outcome.faults.push_back(std::move(fault));
  return true;
}

void Desk::go_to(std::string_view route, std::string_view id, Shared& shared) const {
  shared.go_to(link_text(link_to_page(shared, route, id, class_id, earlier_week)));
}

void Desk::choose_class(std::string_view id, Shared& shared) {
  class_id = id;
  set_class_in(shared.link, class_id, shared.roster);
  shared.show_link();
  drop_report();
  relay_job.catch_up(shared);
}

void Desk::drop_report() {
  report_job = {};
  reported_edition_.reset();
}

void Desk::receive(const Event& event, Shared& shared) {
  import_job.receive(event, shared, outcome);
  report_languages_.receive(event);
  // Before the open page hears of it.
  if (std::holds_alternative<event::RelayReplied>(event)) advance_relay(shared);
  if (std::holds_alternative<event::ChangedElsewhere>(event)) reported_edition_.reset();
  if (std::holds_alternative<event::DayChanged>(event)) drop_report();
  if (const auto* file = std::get_if<event::FileWritten>(&event); file != nullptr && file->failed)
    outcome.results.clear();
}

// Files come in first, so that a backup, a report or an export has everything in them.
void Desk::advance(Shared& shared) {
  const bool is_at_family = shared.link.section() == desk_route::family;
  if (attended_ && shared.link.section() != desk_route::overview && !is_at_family) leave();
  // Only the teacher's page asks whose a hand-in is.
  if (is_at_family && !import_job.unmatched.empty() && !shared.next_link) go_to(desk_route::overview, {}, shared);
  lock.follow(shared);
  if (attended_) import_job.class_at_hand = class_id;
  delete_job.advance(shared, outcome);
  import_job.advance(shared, outcome);
  if (attended_) want_candidates(shared);
  if (import_job.running() || delete_job.running()) {
    drop_report();
    has_new_work_ = true;
  } else {
    advance_relay(shared);
    if (wants_backup_ && !relay_job.is_catching_up(shared)) {
      wants_backup_ = false;
      outcome.clear();
      backup_job_.start(shared);
    }
    advance_report(shared);
  }
  backup_job_.advance(shared, outcome);
  pupil_file_job.advance(shared, outcome);
  offer_sheet(shared);
}

void Desk::advance_relay(Shared& shared) {
  // The Undo of an import would take back what came from the relay meanwhile.
  if (import_job.running() || delete_job.running()) return;
  if (std::exchange(has_new_work_, false)) relay_job.check_all_logs();
  using enum RelayJob::Attention;
  const bool is_watched = is_unlocked() && shared.link.route == desk_route::class_now;
  if (relay_job.advance(is_watched ? class_now : (attended_ ? at_desk : away), class_id, shared, outcome))
    reported_edition_.reset();
}

void Desk::offer_sheet(Shared& shared) {
  const bool has_sheet = is_unlocked() && shared.link.route == desk_route::friday && !shared.link.get("id") && report();
  const Sheet wanted = has_sheet ? Sheet::current : attended_ ? Sheet::page : Sheet::none;
  if (offered_ == wanted || (has_sheet && report_job.running())) return;
  offered_ = wanted;
  effect::Print sheet = attended_ ? page_sheet() : effect::Print();
  if (has_sheet) sheet = friday_sheet(shared.words, class_title(shared.roster, class_id), *report());
  sheet.at_once = false;
  shared.ask(std::move(sheet));
}

void Desk::advance_report(Shared& shared) {
  // An Undo, or another tab, may have taken the class away.
  if (attended_ && reported_edition_ != shared.roster.edition()) {
    if (std::string asked = class_in(shared.link, shared.roster); asked != class_id && !shared.next_link)
      choose_class(asked, shared);
  }
  report_job.advance(shared);
  // One that is running is left to finish, or a child at work in another tab would keep it from ever ending.
  if (report_job.running()) return;
  if (const int edition = shared.roster.edition(); reported_edition_ != edition && (is_unlocked() || wanted_output_)) {
    reported_edition_ = edition;
    if (offered_ == Sheet::current) offered_ = Sheet::out_of_date;
    report_job.start(class_id, earlier_week, shared);
    report_job.advance(shared);
  }
  if (!wanted_output_ || report_job.running() || relay_job.is_catching_up(shared)) return;
  if (const std::optional<ClassReport>& whole = report()) {
    if (!export_report(*wanted_output_, *whole, shared)) return;
  } else if (!attended_) {
    outcome.faults.push_back(unreadable_work_text(shared.words, report_job.failed_on));
  }
  wanted_output_.reset();
}

std::optional<WorkProgress> Desk::progress(const Words& words) const {
  if (backup_job_.running()) return backup_job_.progress(words);
  if (import_job.running()) return import_job.progress(words);
  if (delete_job.running()) return delete_job.progress(words);
  // A report that is only being brought up to date stays on show.
  if (report_job.running() && (!report() || wanted_output_)) return report_job.progress(words);
  return std::nullopt;
}

std::string Desk::notice(const Shared& shared) const {
  if (attended_) return {};
  if (progress(shared.words)) return shared.words("The teacher's desk is still busy with a file. Keep this page open.");
  return outcome.faults.empty() ? "" : shared.words("There is a message for the teacher, on the Teacher screen.");
}

}  // namespace tallystick
