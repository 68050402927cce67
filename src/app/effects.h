#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

namespace tallystick {

// What update() asks of the platform. Replies come back later, as the events of app/events.h.
namespace effect {

// Shows the link in the address bar, in place of the present one. Nothing is reopened.
struct ShowLink {
  std::string link;
};

// Reads a stored document, with everything saved to it so far. Reply: event::Loaded, in the order asked.
struct Load {
  std::string key;
};

// Adds a small record to a document, safely before the effect returns. It replaces the last one of the same `part`,
// so each must hold all that the last did.
struct Journal {
  std::string key;
  std::string part;
  std::string record;
};

// Merges a record of any size into a document. Reply: event::Merged.
struct Merge {
  std::string key;
  std::string record;
};

// Keeps one of this device's preferences, which are no part of the record.
struct Remember {
  std::string name;
  std::string value;
};

// Reply: event::LanguageLoaded.
struct LoadLanguage {
  std::string language;
};

// Reads part of a file that the user chose. Reply: event::FileRead.
struct ReadFile {
  int handle = 0;
  std::size_t offset = 0;
  std::size_t length = 0;
};

// Gives the user a file. A big one goes in pieces, all but the last with `more`, and all but the first with
// `continues`. Whole files may come in between, and a new first piece gives up the one that was not finished.
struct Download {
  std::string name;
  std::string bytes;
  bool more = false;
  bool continues = false;
};

// Prints a fragment of HTML with its style sheet. Natively it becomes a file, `name`.html.
struct Print {
  std::string name;
  std::string style;
  std::string html;
};

struct Copy {
  std::string text;
};

// Cuts short whatever is being said. An empty text only does that.
struct Speak {
  std::string text;
  std::string language;
};

// One soft note.
struct Tone {
  int hertz = 0;
  int delay_milliseconds = 0;
  int milliseconds = 0;
};

}  // namespace effect

using Effect =
    std::variant<effect::ShowLink, effect::Load, effect::Journal, effect::Merge, effect::Remember, effect::LoadLanguage,
                 effect::ReadFile, effect::Download, effect::Print, effect::Copy, effect::Speak, effect::Tone>;

}  // namespace tallystick
