#include "screens/teacher/jobs/class_sync.h"

#include <algorithm>
#include <array>
#include <utility>

#include "classroom/edits/erase.h"
#include "classroom/record/documents.h"
#include "classroom/roster/fields.h"
#include "classroom/term/link_making.h"

namespace tallystick {
namespace {

using roster_value::number_in;

// A row of the device's table.
constexpr std::string_view published_row = "published tickets";
// Milliseconds. Not every key that a teacher types is published.
constexpr double between_changes = 1000;
// A log is read once its child has paused for so many seconds, or else once a minute.
constexpr std::int64_t pause_seconds = 8;
constexpr double between_visits = 60'000;
constexpr double between_failed_visits = 10'000;
constexpr std::size_t visits_at_once = 4;

// A signer begins with its public key, and is new whenever the secret is.
std::string ticket_field(const RelayClass& relayed) { return relayed.class_id + ' ' + relayed.signer.substr(0, 16); }

}  // namespace

void take_desks_part(const Roster& published, Shared& shared) {
  std::vector<std::string> documents;
  for (const std::string_view pupil : published.rows(table::pupils)) {
    if (!is_erased(published, pupil) || !find_pupil(shared.roster, pupil)) continue;
    const Address mark{table::pupils, pupil, roster_field::erased};
    // This desk may have brought them back since.
    if (published.held_at(mark).counter <= shared.roster.held_at(mark).counter) continue;
    for (std::string& key : documents_of(shared.roster, pupil)) {
      if (std::ranges::count(documents, key) == 0) documents.push_back(std::move(key));
    }
    erase_pupil(shared.roster, pupil);
  }
  shared.roster.merge(published);
  if (documents.empty()) return;
  shared.store.rewrite(std::move(documents),
                       [roster = shared.roster](std::vector<Batch>& stored) { drop_erased(roster, stored); });
  shared.roster_sync.save(shared.store, shared.roster);
  RosterSync::drop_old_copies(shared.store);
}

std::string published_ticket(const Shared& shared, std::string_view class_id) {
  const std::optional<RelayClass> relayed = relay_class_of(shared.roster, class_id);
  if (!shared.device.has_relay || !relayed) return {};
  return std::string(shared.roster.get({table::device, published_row, ticket_field(*relayed)}));
}

void ClassSync::catch_up() {
  wants_look_ = is_catching_up_ = true;
  backoff_.until = 0;
  followed_at_ = -1e9;
}

void ClassSync::check_all_logs() {
  for (auto& [pupil, child] : children) child.needs_visit = true;
}

void ClassSync::unlock(Shared& shared) {
  // An empty pupil stands for the whole class.
  unlocking_ = shared.relay_line.call("unlock", {relay_class.secret, ""}, shared.effects);
}

const ClassSync::Child* ClassSync::child(std::string_view pupil) const {
  const auto found = children.find(pupil);
  return found == children.end() || !found->second.password ? nullptr : &found->second;
}

bool ClassSync::is_up_to_date() const {
  return has_looked_ && fault.empty() && !is_catching_up_ && !may_differ_ && is_followed_;
}

void ClassSync::follow_roster(Shared& shared) {
  Roster& roster = shared.roster;
  const std::int64_t now = shared.now.unix_seconds;
  snapshot_.clear();
  if (const std::vector<SchoolClass> all = classes(roster);
      std::ranges::count(all, relay_class.class_id, &SchoolClass::id) > 0) {
    // Another desk may have another plan for everybody.
    keep_own_plan(roster, relay_class.class_id);
    const ClassLink link = make_class_link(roster, relay_class.class_id, shared.random, now);
    Link address{std::string(class_route)};
    put_class_link(address, link);
    snapshot_ = link_text(address);
    link_id_ = link.id;
  }
  std::vector<std::string> values{relay_class.secret, relay_class.signer, link_id_};
  for (const Enrolment& enrolment : enrol(roster, relay_class)) {
    Child& one = children[enrolment.pupil];
    const Enrolment before = std::exchange(one.enrolment, enrolment);
    if (before.generation != enrolment.generation) one.password.reset();
    if (before.standing != enrolment.standing && enrolment.standing == Enrolment::Standing::erased) {
      std::erase_if(visits_, [&](const LogSync& visit) { return visit.key.pupil == enrolment.pupil; });
      forget_desks_ledger(enrolment.pupil, shared.store);
      one = {enrolment};
    }
    values.insert(values.end(), {enrolment.pupil, std::to_string(enrolment.generation)});
    if (enrolment.standing != Enrolment::Standing::listed) continue;
    std::string news = write_record({.roster = pupils_part(roster, relay_class, enrolment.pupil, {}, now)});
    if (news != one.news) one.needs_visit = true;
    one.news = std::move(news);
  }
  if (values != keyed_) {
    keyed_ = values;
    keys_ = shared.relay_line.call("keys", std::move(values), shared.effects);
  }

  edition_ = roster.edition();
  followed_at_ = shared.now.active_milliseconds;
  may_differ_ = true;
}

void ClassSync::take_keys(const RelayReply& reply) {
  if (!reply.fault.empty()) {
    keyed_.clear();
    edition_.reset();
    return;
  }
  ticket_ = reply.values[0];
  for (std::size_t i = 1; i + 1 < reply.values.size(); i += 2) {
    Child& one = children[keyed_[i + 2]];
    one.key = reply.values[i];
    one.password = password_of(static_cast<int>(number_in(reply.values[i + 1], latest_time)));
  }
}

void ClassSync::take_look(const RelayReply& reply, Shared& shared) {
  enum Place : std::uint8_t { id, head, lock, pulse, silent, undamaged, places };
  const double now = shared.now.active_milliseconds;
  fault = reply.fault;
  if (!fault.empty()) {
    wants_look_ = true;
    return backoff_.fail(now);
  }
  has_looked_ = true;
  if (const std::int64_t version = number_in(reply.values[0], latest_time);
      std::exchange(version_, version) != version) {
    published_ = read_record(reply.values[1]).record.roster;
    take_desks_part(published_, shared);
    edition_.reset();
    followed_at_ = -1e9;
  }
  for (std::size_t first = 2; first + places <= reply.values.size(); first += places) {
    const auto row = std::span(reply.values).subspan(first);
    if (!is_id(row[id])) continue;
    Child& one = children[row[id]];
    const Pulse beat = Pulse::read(row[pulse]);
    if (one.head != row[head] || one.pulse.doing != beat.doing) changed_at = now;
    one.head = row[head];
    one.lock = row[lock];
    one.pulse = beat;
    one.silent_seconds = number_in(row[silent], latest_time);
    one.was_damaged = number_in(row[undamaged], latest_time) < 7 * seconds_a_day;
  }
}

void ClassSync::publish(Shared& shared) {
  const std::int64_t now = shared.now.unix_seconds;
  const Roster shared_part = desks_part(shared.roster, relay_class, published_);
  // Once a day too, which mends whatever was damaged there.
  const bool is_old = !snapshot_.empty() && now - version_ > seconds_a_day;
  if (shared_part == published_ && !is_old) {
    may_differ_ = false;
    backoff_ = {};
    if (!snapshot_.empty()) shared.roster.set({table::device, published_row, ticket_field(relay_class)}, ticket_);
    edition_ = shared.roster.edition();
    return;
  }
  std::vector<std::string> values{relay_class.secret,
                                  relay_class.signer,
                                  link_id_,
                                  std::to_string(version_),
                                  std::to_string(std::max(now, version_ + 1)),
                                  snapshot_,
                                  write_record({.roster = shared_part})};
  for (const auto& [pupil, generation, standing] : enrol(shared.roster, relay_class)) {
    constexpr std::array names{"listed", "left", "erased"};
    values.insert(values.end(), {pupil, std::to_string(generation), names[static_cast<std::size_t>(standing)]});
  }
  publishing_ = shared.relay_line.call("publish", std::move(values), shared.effects);
}

// Whether it was stored or not, the next look says what the relay has.
void ClassSync::take_published(const RelayReply& reply, Shared& shared) {
  wants_look_ = true;
  if (reply.fault.empty() || reply.fault == relay_fault::overtaken) return;
  fault = reply.fault;
  backoff_.fail(shared.now.active_milliseconds);
}

bool ClassSync::is_worth_visit(const Child& one, double now) const {
  if (one.head.empty() || !one.password || one.enrolment.standing == Enrolment::Standing::erased) return false;
  if (!one.fault.empty()) return now - one.visited_at >= between_failed_visits;
  if (one.needs_visit) return true;
  return one.head != one.cursor && (is_catching_up_ || one.silent_seconds >= pause_seconds ||
                                    one.pulse.doing == Doing::done || now - one.visited_at >= between_visits);
}

bool ClassSync::visit_logs(Shared& shared) {
  const double now = shared.now.active_milliseconds;
  bool has_work = false;
  std::erase_if(visits_, [&](LogSync& visit) {
    if (!visit.advance(shared)) {
      if (visit.is_idle()) visit.exchange(shared);
      return false;
    }
    Child& one = children[visit.key.pupil];
    one.fault = visit.fault;
    one.visited_at = now;
    if (visit.fault.empty()) one.head = one.cursor = visit.ledger().cursor;
    has_work = has_work || visit.has_brought_work;
    // A leaver's may be that of a pupil whom they were merged with.
    if (visit.has_brought_others_work ||
        (visit.has_brought_work && one.enrolment.standing != Enrolment::Standing::listed))
      check_all_logs();
    return true;
  });
  if (may_differ_ || !fault.empty()) return has_work;
  for (auto& [pupil, one] : children) {
    const auto is_theirs = [&, id = pupil](const LogSync& visit) { return visit.key.pupil == id; };
    if (visits_.size() >= visits_at_once || !is_worth_visit(one, now) || std::ranges::any_of(visits_, is_theirs))
      continue;
    one.needs_visit = false;
    visits_.emplace_back(PupilKey{pupil, ticket_, one.key}, shared, relay_class,
                         one.enrolment.standing == Enrolment::Standing::listed);
  }
  if (visits_.empty() && !wants_look_ && !look_) is_catching_up_ = false;
  return has_work;
}

bool ClassSync::advance(std::optional<double> pace, Shared& shared) {
  const double now = shared.now.active_milliseconds;
  RelayLine& line = shared.relay_line;
  if (const RelayCall reply = take_reply(keys_)) take_keys(*reply);
  if (const RelayCall reply = take_reply(look_)) take_look(*reply, shared);
  if (const RelayCall reply = take_reply(publishing_)) take_published(*reply, shared);
  if (take_reply(unlocking_)) wants_look_ = true;
  is_followed_ = false;
  // A look may have brought another year's class, which the job hands over first.
  const auto current = relay_class_of(shared.roster, relay_class.class_id);
  if (current != relay_class) return false;

  if (edition_ != shared.roster.edition() && line.is_due(followed_at_ + between_changes, now)) follow_roster(shared);
  is_followed_ = edition_ == shared.roster.edition() && !keys_;
  if (is_followed_ && may_differ_ && has_looked_ && !wants_look_ && !look_ && !publishing_) publish(shared);
  const bool has_work = visit_logs(shared);

  const bool is_ended = fault == relay_fault::gone || fault == relay_fault::insecure;
  if (look_ || publishing_ || (is_ended && backoff_.until > 0) || !(wants_look_ || pace)) return has_work;
  const double due = wants_look_ ? std::min(backoff_.until, looked_at_ + pace.value_or(1e9)) : looked_at_ + *pace;
  if (!line.is_due(due, now)) return has_work;
  wants_look_ = false;
  looked_at_ = now;
  look_ = line.call("look", {relay_class.secret, std::to_string(version_)}, shared.effects);
  return has_work;
}

}  // namespace tallystick
