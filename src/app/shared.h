#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/art.h"
#include "app/effects.h"
#include "app/events.h"
#include "app/relay/relay_line.h"
#include "app/relay/signing.h"
#include "app/store/device_notes.h"
#include "app/store/history.h"
#include "app/store/jobs.h"
#include "app/store/last_work.h"
#include "app/store/roster_sync.h"
#include "app/store/store.h"
#include "app/who/who.h"
#include "app/words/words.h"
#include "app/world.h"
#include "classroom/roster/roster.h"
#include "core/link.h"
#include "core/random.h"
#include "learning/timeline.h"

namespace tallystick {

class Relay;

struct Moment {
  // By the device's clock, which may be wrong.
  std::int64_t unix_seconds = 0;
  int utc_offset_minutes = 0;
  // A stopwatch that never jumps, and stands still while the page is hidden.
  double active_milliseconds = 0;

  [[nodiscard]] std::int64_t day() const { return day_number(unix_seconds, utc_offset_minutes); }
  [[nodiscard]] std::int64_t week() const { return week_number(unix_seconds, utc_offset_minutes); }
};

// The open screen's stopwatch. It stands still while the screen is covered, as by the list of pupils.
struct Timer {
  // Moment::active_milliseconds, moved on by the time that it stood still.
  double started = 0;
  // After so many milliseconds event::TimeUp comes, once.
  std::optional<int> length;
  // A clock shows it, so the page is laid out again at each whole second that is left.
  bool ticks = false;

  [[nodiscard]] int seconds_left(double now) const;
};

struct Device {
  // The site's address, to put before a link's fragment. Empty natively.
  std::string address;
  // Inside another site's page, where storage is separate.
  bool framed = false;
  // The site's host runs the relay.
  bool has_relay = false;
  // Language tags with commas between: those that the user reads, best first, and those that the device can speak.
  std::string languages;
  std::string voices;
  bool is_ready_offline = false;
  // Safari erases what a site has stored after seven days without a visit, unless the site is on the Home Screen.
  bool may_erase_work = false;
};

// Kept on this device, outside the record. Empty means "as the device has it".
struct Preferences {
  std::string pupil;
  std::string language;
  // `light`, `dark` or `contrast`.
  std::string theme;
};

// The part of the model that every screen may use.
struct Shared {
  Moment now;
  Timer timer;
  Device device;
  Preferences preferences;
  // Seeded by the platform, for ids and for whatever a link leaves to chance.
  Random random;
  Words words;
  Illustrations illustrations;
  // The open screen's.
  Link link;
  // One that is to open next, once its language has loaded.
  std::optional<std::string> next_link;

  Store store;
  // The shell saves it after each update that changes it.
  Roster roster;
  RosterSync roster_sync;
  // The current pupil. Change it through choose_pupil().
  std::string pupil{guest_id};
  // The current pupil's, but the garden at the desk. The shell keeps it true.
  const World* world = all_worlds().data();
  // The current pupil's. It is loaded only where the open screen calls want_history().
  History history;
  // It is forgotten whenever a link opens.
  LastWork last_work;
  Who who;
  DeviceNotes notes;
  // The desk's, once it has been opened.
  std::unique_ptr<Jobs> jobs;
  RelayLine relay_line;
  // A child's side of the relay. Null on a plain host, natively, and in the pupil's program.
  std::shared_ptr<Relay> relay;
  // They wait here until the desk is open and unlocked.
  std::vector<event::FilesChosen> chosen_files;

  // Shown above the screen until they are dismissed, or another link opens.
  std::vector<std::string> notices;
  // For the button that says it again.
  std::string last_spoken;
  std::vector<Effect> effects;

  void ask(Effect effect);
  void notify(std::string notice);
  // Call it after changing `link`, so that a reload gives what is on the screen.
  void show_link();
  // Opens another link, as if it had been followed.
  void go_to(std::string target);
  // event::HistoryLoaded follows, and again whenever the pupil or their record changes.
  void want_history();
  // The shell then tells the open screen. An empty `id` chooses nobody, which leaves the guest.
  void choose_pupil(std::string_view id);

  // `…` for a pupil, until the roster is known.
  [[nodiscard]] std::string name_of(std::string_view id) const;
  // Whether the current pupil has this setting on.
  [[nodiscard]] bool has_setting(std::string_view key) const;
  // A link to another screen, which keeps the language that this one asked for.
  [[nodiscard]] std::string link_to(std::string_view route, std::string_view parameter = {},
                                    std::string_view value = {}) const;
};

}  // namespace tallystick
