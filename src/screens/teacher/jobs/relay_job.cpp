#include "screens/teacher/jobs/relay_job.h"

#include <algorithm>
#include <utility>

#include "core/utf8.h"

namespace tallystick {
namespace {

// Milliseconds between looks.
constexpr double pace_of_class_now = 2500;
constexpr double pace_at_desk = 10'000;
// At a desk that has been left open, with nobody at work for ten minutes.
constexpr double pace_at_rest = 60'000;
constexpr double until_rest = 600'000;
constexpr double longest_catching_up = 10'000;

}  // namespace

std::string relay_fault_text(const Words& words, std::string_view fault) {
  if (fault == relay_fault::refused) return words("That is not the school key. Ask whoever set up the school's site.");
  if (fault == relay_fault::no_school_key) return words("The relay has no school key yet. Tell whoever set it up.");
  if (fault == relay_fault::insecure) return words("The relay works only at an https address.");
  if (fault == relay_fault::gone) return words("The relay no longer has this class.");
  if (fault == relay_fault::full) return words("The relay has no more room.");
  if (fault == relay_fault::storage) return words("This device's storage is full or cannot be used.");
  return words("The relay cannot be reached just now.");
}

const ClassSync* RelayJob::sync_of(std::string_view class_id) const {
  const auto found =
      std::ranges::find_if(syncs_, [&](const ClassSync& sync) { return sync.relay_class.class_id == class_id; });
  return found == syncs_.end() ? nullptr : &*found;
}

ClassSync* RelayJob::sync_of(std::string_view class_id) {
  for (ClassSync& sync : syncs_) {
    if (sync.relay_class.class_id == class_id) return &sync;
  }
  return nullptr;
}

void RelayJob::create(Shared& shared) {
  errand_ = Errand::creating;
  call_ = shared.relay_line.call("create", {subject_.secret, std::exchange(school_key_, {})}, shared.effects);
}

void RelayJob::turn_on(std::string_view class_id, std::string_view school_key, Shared& shared) {
  if (is_busy()) return;
  school_key_ = trim(school_key);
  // A class that the relay has lost keeps its secret, and so its link, pictures and cards.
  subject_ = relay_class_of(shared.roster, class_id)
                 .value_or(RelayClass{.id = relay_row_for(shared.roster, class_id, shared.random),
                                      .class_id = std::string(class_id)});
  if (!subject_.secret.empty()) return create(shared);
  errand_ = Errand::making_secrets;
  call_ = shared.relay_line.call("secrets", {}, shared.effects);
}

void RelayJob::recover(std::string secret, Shared& shared) {
  if (is_busy()) return;
  errand_ = Errand::recovering;
  subject_ = {.secret = std::move(secret)};
  call_ = shared.relay_line.call("look", {subject_.secret, "0"}, shared.effects);
}

void RelayJob::delete_class(std::string_view class_id, Shared& shared) {
  const ClassSync* sync = sync_of(class_id);
  if (is_busy() || sync == nullptr) return;
  errand_ = Errand::fetching_before_deleting;
  subject_ = sync->relay_class;
  catch_up(shared);
}

// Gives what to tell the teacher, or nothing where the errand goes on.
std::string RelayJob::finish_errand(const RelayReply& reply, Shared& shared) {
  Roster& roster = shared.roster;
  const Errand errand = std::exchange(errand_, Errand::none);
  if (errand == Errand::making_secrets) {
    subject_.secret = reply.values[0];
    subject_.signer = reply.values[1];
    create(shared);
    return {};
  }
  if (errand == Errand::creating) {
    if (ClassSync* sync = sync_of(subject_.class_id)) {
      *sync = ClassSync(subject_);
    } else {
      add_relay_class(roster, subject_);
    }
    return shared.words("The relay is on. Post the class's new link once, and print the recovery sheet.");
  }
  if (errand == Errand::deleting) {
    drop_relay_class(roster, subject_);
    return shared.words(
        "The class was deleted from the relay. Its work is still on this computer. Post the class link again.");
  }
  const Roster published = read_record(reply.values[1]).record.roster;
  take_desks_part(published, shared);
  const std::vector<RelayClass> found = relay_classes(published);
  const std::string_view name =
      found.empty() ? "" : roster.get({table::classes, found[0].class_id, roster_field::name});
  return name.empty() ? shared.words(
                            "That class has not been sent to the relay yet. First open Tallystick on the computer "
                            "where the class was set up.")
                      : shared.words("{0} is now on this computer too.", name);
}

void RelayJob::advance_errand(Shared& shared, Outcome& outcome) {
  std::string fault;
  std::string result;
  if (errand_ == Errand::fetching_before_deleting) {
    const ClassSync* sync = sync_of(subject_.class_id);
    if (sync == nullptr) return void(errand_ = Errand::none);
    fault = sync->fault;
    for (const auto& [pupil, child] : sync->children) {
      if (sync->is_up_to_date() && (child.fault == relay_fault::unreachable || child.fault == relay_fault::storage))
        fault = child.fault;
    }
    if (fault == relay_fault::gone || (fault.empty() && sync->is_up_to_date())) {
      fault.clear();
      errand_ = Errand::deleting;
      call_ = shared.relay_line.call("delete", {subject_.secret}, shared.effects);
    }
  } else if (const RelayCall reply = take_reply(call_)) {
    // Deleting what has gone is no fault.
    fault = errand_ == Errand::deleting && reply->fault == relay_fault::gone ? "" : reply->fault;
    if (fault.empty()) result = finish_errand(*reply, shared);
  }
  if (fault.empty() && result.empty()) return;
  outcome.clear();
  if (fault.empty()) return outcome.results.push_back(std::move(result));
  const bool is_unknown = std::exchange(errand_, Errand::none) == Errand::recovering && fault == relay_fault::gone;
  outcome.faults.push_back(is_unknown ? shared.words("No class here has that recovery code. Check each character.")
                                      : relay_fault_text(shared.words, fault));
}

void RelayJob::follow_classes(const Roster& roster) {
  const std::vector<RelayClass> all = relay_classes(roster);
  std::erase_if(syncs_, [&](const ClassSync& sync) { return std::ranges::count(all, sync.relay_class) == 0; });
  for (const RelayClass& one : all) {
    if (std::ranges::find(syncs_, one, &ClassSync::relay_class) == syncs_.end()) syncs_.emplace_back(one);
  }
}

bool RelayJob::advance(Attention attention, std::string_view class_at_hand, Shared& shared, Outcome& outcome) {
  if (!shared.device.has_relay || !shared.roster_sync.is_known()) return false;
  advance_errand(shared, outcome);
  follow_classes(shared.roster);
  bool has_work = false;
  for (ClassSync& sync : syncs_) {
    const std::string& class_id = sync.relay_class.class_id;
    std::optional<double> pace;
    if (attention != Attention::away && (class_id == class_at_hand || class_at_hand.empty())) {
      pace = shared.now.active_milliseconds - sync.changed_at < until_rest ? pace_at_desk : pace_at_rest;
      if (attention == Attention::class_now) pace = pace_of_class_now;
    }
    has_work = sync.advance(pace, shared) || has_work;
  }
  if (errand_ == Errand::fetching_before_deleting) advance_errand(shared, outcome);
  return has_work;
}

void RelayJob::catch_up(const Shared& shared) {
  catching_up_ends_ = shared.now.active_milliseconds + longest_catching_up;
  for (ClassSync& sync : syncs_) sync.catch_up();
}

bool RelayJob::is_catching_up(Shared& shared) const {
  const auto is_behind = [](const ClassSync& sync) { return sync.fault.empty() && !sync.is_up_to_date(); };
  return std::ranges::any_of(syncs_, is_behind) &&
         !shared.relay_line.is_due(catching_up_ends_, shared.now.active_milliseconds);
}

void RelayJob::check_all_logs() {
  for (ClassSync& sync : syncs_) sync.check_all_logs();
}

}  // namespace tallystick
