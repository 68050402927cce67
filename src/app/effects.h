#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "app/store/stored.h"

namespace tallystick {

// What update() asks of the platform. Replies come back later, as the events of app/events.h.
namespace effect {

// Shows the link in the address bar, in place of the present one or as a step that Back undoes. Nothing is reopened.
struct ShowLink {
  std::string link;
  bool is_step = false;
};

// Only the Store asks for these three. They are carried out, and replied to, in the order asked.

// Reads the documents with their journals. Reply: event::Read.
struct Read {
  std::vector<std::string> keys;
};

// Adds an entry to a journal, in place of any of that name. It is as safe as the device can make it before the effect
// returns. Reply: event::Written.
struct Append {
  Stored entry;
};

// Does all of this or none. It stores `now`, unless a document there is no longer as in `was`, or is not in `was` and
// exists. It drops the journal entries that are still as in `was`, and sets `damaged` aside. Reply: event::Written.
struct Replace {
  std::vector<Stored> was;
  std::vector<Stored> now;
  std::vector<Stored> damaged;
  // Whatever has been set aside with one of these in its name or its text is then deleted.
  std::vector<std::string> erased_words;
};

// Sets the one alarm, or with 0 stops it. It goes by Moment::active_milliseconds. Reply: event::Alarm.
struct SetAlarm {
  int milliseconds = 0;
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

// Only the pupil's program on the web asks for this. The whole program then takes its place, on the same link, or else
// the reply is event::WholeUnavailable.
struct LoadWhole {
  // The last download may be hanging, so start another.
  bool again = false;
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
  // Otherwise it is only what the browser's own Print gives from now on, and with no HTML that is the page, in this
  // style.
  bool at_once = true;
};

struct Copy {
  std::string text;
};

// Another site's page. Only in answer to a press, and nothing else ever leaves for another origin.
struct OpenTab {
  std::string address;
};

// Cuts short whatever is being said. An empty text only does that.
struct Speak {
  std::string text;
  std::string language;
};

// One of the calls of web/sync/client.js, and only where Device::has_relay. Reply: event::RelayReplied.
struct CallRelay {
  int number = 0;
  std::string name;
  std::vector<std::string> values;
};

// One soft note.
struct Tone {
  int hertz = 0;
  int delay_milliseconds = 0;
  int milliseconds = 0;
};

}  // namespace effect

using Effect =
    std::variant<effect::ShowLink, effect::Read, effect::Append, effect::Replace, effect::SetAlarm, effect::Remember,
                 effect::LoadLanguage, effect::ReadFile, effect::Download, effect::Print, effect::Copy, effect::OpenTab,
                 effect::Speak, effect::Tone, effect::LoadWhole, effect::CallRelay>;

}  // namespace tallystick
