#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace tallystick {

// What was wrong with a stored document. One that is damaged has been set aside; a newer one is left untouched.
enum class DocumentTrouble : std::uint8_t { none, damaged, newer };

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

// `record` is empty where nothing is stored.
struct Loaded {
  std::string key;
  std::string record;
  DocumentTrouble trouble = DocumentTrouble::none;
};

// Where `stored` is false the record is held in memory only, and later loads still include it.
struct Merged {
  std::string key;
  bool stored = true;
  DocumentTrouble trouble = DocumentTrouble::none;
};

// Another tab has saved to the document.
struct ChangedElsewhere {
  std::string key;
};

struct SavingChanged {
  bool works = true;
};

// `catalogue` is empty where it could not be had.
struct LanguageLoaded {
  std::string language;
  std::string catalogue;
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

// From the shell: work now goes to someone else.
struct PupilChanged {};

// From the shell: Shared::history is ready.
struct HistoryLoaded {};

}  // namespace event

using Event = std::variant<event::LinkOpened, event::Loaded, event::Merged, event::ChangedElsewhere,
                           event::SavingChanged, event::LanguageLoaded, event::VoicesChanged, event::FilesChosen,
                           event::FileRead, event::FileWritten, event::PupilChanged, event::HistoryLoaded>;

}  // namespace tallystick
