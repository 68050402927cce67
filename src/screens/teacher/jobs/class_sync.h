#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/relay/log_sync.h"
#include "app/shared.h"
#include "classroom/relay/pulse.h"

namespace tallystick {

// Keeps one class the same on this desk and on the relay: it looks for news, publishes the class, and has each log
// read that has changed.
class ClassSync {
 public:
  struct Child {
    Enrolment enrolment;
    // These two are empty until they have been derived.
    std::string key;
    std::optional<Password> password;

    // The rest is as the relay last had it. The lock is relay_fault::locked or retired, or empty.
    std::string head;
    std::string lock;
    Pulse pulse;
    std::int64_t silent_seconds = 0;
    bool was_damaged = false;
    // Of the last time that the log was read.
    std::string fault;

    std::string cursor;
    // What the desk has to tell them, to notice when that changes.
    std::string news;
    bool needs_visit = true;
    // Moment::active_milliseconds.
    double visited_at = -1e9;
  };

  explicit ClassSync(RelayClass relayed) : relay_class(std::move(relayed)) {}

  // It looks so many milliseconds after the last time, or only when it has cause. True where work has come.
  bool advance(std::optional<double> pace, Shared& shared);
  // Looks at once, and reads every log that has changed, though its child is still at work.
  void catch_up();
  // For work that has come by another way, such as a file.
  void check_all_logs();
  // Everybody in the class who is locked out.
  void unlock(Shared& shared);

  [[nodiscard]] bool is_up_to_date() const;
  [[nodiscard]] bool has_looked() const { return has_looked_; }
  // Null for a pupil whose keys are not ready.
  [[nodiscard]] const Child* child(std::string_view pupil) const;

  RelayClass relay_class;
  std::map<std::string, Child, std::less<>> children;
  // Of the last look, or else of the last publishing.
  std::string fault;
  // Moment::active_milliseconds when a log or a pulse last changed.
  double changed_at = 0;

 private:
  void follow_roster(Shared& shared);
  void take_keys(const RelayReply& reply);
  void take_look(const RelayReply& reply, Shared& shared);

  void publish(Shared& shared);
  void take_published(const RelayReply& reply, Shared& shared);
  [[nodiscard]] bool is_worth_visit(const Child& one, double now) const;
  bool visit_logs(Shared& shared);

  // The link, as a fragment. Empty once the class has been put away.
  std::string snapshot_;
  std::string link_id_;
  std::string ticket_;
  // What the keys were derived from.
  std::vector<std::string> keyed_;
  // What the class's desks share, as the relay has it, and its version there.
  Roster published_;
  std::int64_t version_ = 0;
  std::optional<int> edition_;
  double followed_at_ = -1e9;
  double looked_at_ = 0;
  Backoff backoff_;
  RelayCall keys_;
  RelayCall look_;
  RelayCall publishing_;
  RelayCall unlocking_;
  std::list<LogSync> visits_;

  bool has_looked_ = false;
  bool wants_look_ = true;
  bool is_catching_up_ = true;
  // The roster has not changed since it was last gone through.
  bool is_followed_ = false;
  // The relay may lack something that the roster has.
  bool may_differ_ = true;
};

// Takes in what another desk has published, and deletes the work of any pupil whom it has erased.
void take_desks_part(const Roster& published, Shared& shared);

// The ticket to post for a class's link. Empty until that link has been published from this device.
std::string published_ticket(const Shared& shared, std::string_view class_id);

}  // namespace tallystick
