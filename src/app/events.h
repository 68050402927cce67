#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "app/store/stored.h"

namespace tallystick {

struct ChosenFile {
  int handle = 0;
  std::string name;
  std::size_t size = 0;
};

// What happens other than through a control. The shell sees each event first, then the open screen.
namespace event {

struct LinkOpened {
  std::string link;
};

struct Read {
  // Storage that is blocked is not there at all for this page, so waiting for it is of no use.
  enum class Fault : std::uint8_t { none, failed, blocked };

  std::vector<Stored> found;
  Fault fault = Fault::none;
};

struct Written {
  // Another tab has `overtaken` a Replace.
  enum class Result : std::uint8_t { done, overtaken, refused };

  Result result = Result::done;
};

// Another tab has saved to the document, or storage has had to be opened again.
struct ChangedElsewhere {
  std::string key;
};

// Only the model hears it, and tells the others whose time it was. It also comes unasked when the date changes.
struct Alarm {};

// `catalogue` is empty where it could not be had.
struct LanguageLoaded {
  std::string language;
  std::string catalogue;
};

// One SVG a line.
struct IllustrationsLoaded {
  std::string sheet;
};

struct WholeUnavailable {};

// As in Device.
struct KeepingChanged {
  bool is_ready_offline = false;
  bool may_erase_work = false;
};

// The languages that the device itself can speak, as tags with commas between: `en-US,fr`.
struct VoicesChanged {
  std::string languages;
};

// `source` is the key of the file button, or empty for files dropped on the window.
struct FilesChosen {
  std::string source;
  std::vector<ChosenFile> files;
};

struct FileRead {
  int handle = 0;
  std::string bytes;
  bool failed = false;
};

// Natively, where a download or a print went, or could not go.
struct FileWritten {
  std::string path;
  bool failed = false;
};

struct RelayReplied {
  int number = 0;
  std::vector<std::string> values;
};

// The page has gone out of sight, and may be about to close.
struct Hidden {};

// From the shell: the relay has brought a change to a class's names or plan.
struct ClassChanged {};

// From Who: work now goes to someone else.
struct PupilChanged {};

// From Who: answers have gone to or from someone who is working.
struct WorkMoved {};

// From the shell: Shared::history is ready.
struct HistoryLoaded {};

// From the shell: Shared::last_work knows more.
struct LastWorkLoaded {};

// From the shell: the device's date is not what it was. Shared::history then loads again.
struct DayChanged {};
// From the shell: a language or storage has kept the page waiting for long enough.
struct Overdue {};

// From the shell: Shared::timer has run out.
struct TimeUp {};

// From the desk: its page has been opened, or opened again, at Shared::link.
struct PageOpened {};

}  // namespace event

using Event = std::variant<event::LinkOpened, event::Read, event::Written, event::ChangedElsewhere, event::Alarm,
                           event::LanguageLoaded, event::VoicesChanged, event::FilesChosen, event::FileRead,
                           event::FileWritten, event::PupilChanged, event::WorkMoved, event::HistoryLoaded,
                           event::PageOpened, event::WholeUnavailable, event::Overdue, event::TimeUp,
                           event::IllustrationsLoaded, event::KeepingChanged, event::DayChanged, event::LastWorkLoaded,
                           event::RelayReplied, event::Hidden, event::ClassChanged>;

}  // namespace tallystick
