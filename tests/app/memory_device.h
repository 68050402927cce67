#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "app/effects.h"
#include "app/events.h"
#include "app/store/fold.h"

namespace tallystick {

// What outlasts a page. Two devices that share one are two tabs.
struct MemoryStore {
  std::map<std::string, std::string> documents;
  std::map<std::string, std::map<std::string, std::string>> journals;
  std::map<std::string, std::string> preferences;

  event::Loaded load(const std::string& key) {
    std::vector<std::string> texts{documents[key]};
    for (const auto& [part, record] : journals[key]) texts.push_back(record);
    const Folded folded = fold(texts);
    if (folded.troubles.front() != DocumentTrouble::newer) {
      documents[key] = folded.text;
      journals.erase(key);
    }
    return {key, folded.text, folded.worst()};
  }
};

// Carries out effects in memory.
class MemoryDevice {
 public:
  explicit MemoryDevice(MemoryStore& kept) : store(&kept) {}

  void carry_out(const Effect& effect) {
    std::visit([&](const auto& asked) { take(asked); }, effect);
  }

  void choose_file(const std::string& source, const std::string& name, const std::string& bytes) {
    events.emplace_back(event::FilesChosen{source, {{static_cast<int>(files_.size()), name, bytes.size()}}});
    files_.push_back(bytes);
  }

  MemoryStore* store;
  std::deque<Event> events;
  std::string address_bar;
  std::map<std::string, std::string> catalogues;
  std::vector<effect::Download> downloads;
  std::vector<effect::Speak> spoken;
  std::vector<effect::Tone> tones;

 private:
  void take(const effect::ShowLink& show) { address_bar = show.link; }
  void take(const effect::Load& load) { events.emplace_back(store->load(load.key)); }
  void take(const effect::Journal& entry) const { store->journals[entry.key][entry.part] = entry.record; }
  void take(const effect::Merge& merge) {
    store->journals[merge.key]["merge"] = merge.record;
    events.emplace_back(event::Merged{merge.key, true, store->load(merge.key).trouble});
  }
  void take(const effect::Remember& choice) const { store->preferences[choice.name] = choice.value; }
  void take(const effect::LoadLanguage& load) {
    events.emplace_back(event::LanguageLoaded{load.language, catalogues[load.language]});
  }
  void take(const effect::ReadFile& read) {
    events.emplace_back(event::FileRead{
        read.handle, files_.at(static_cast<std::size_t>(read.handle)).substr(read.offset, read.length)});
  }
  void take(const effect::Download& file) {
    if (downloads.empty() || !downloads.back().more) downloads.push_back({file.name});
    downloads.back().bytes += file.bytes;
    downloads.back().more = file.more;
  }
  static void take(const effect::Print& /*print*/) {}
  static void take(const effect::Copy& /*copy*/) {}
  void take(const effect::Speak& speech) { spoken.push_back(speech); }
  void take(const effect::Tone& tone) { tones.push_back(tone); }

  std::vector<std::string> files_;
};

}  // namespace tallystick
