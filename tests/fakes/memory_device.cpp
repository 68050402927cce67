#include "fakes/memory_device.h"

#include <algorithm>
#include <utility>

#include "classroom/record/record_json.h"
#include "core/match.h"

namespace tallystick {

using Result = event::Written::Result;

event::Read MemoryStore::read(const std::vector<std::string>& keys) const {
  if (blocked) return {.fault = event::Read::Fault::blocked};
  event::Read reply;
  for (const std::string& key : keys) {
    for (const std::string& start : failing) {
      if (key.starts_with(start)) return {.fault = event::Read::Fault::failed};
    }
    for (auto at = texts.lower_bound(key); at != texts.end() && at->first.starts_with(key); ++at) {
      if (Stored{at->first}.key() == key) reply.found.push_back({at->first, at->second});
    }
  }
  return reply;
}

event::Written MemoryStore::write(const effect::Replace& change) {
  std::size_t after = bytes();
  for (const Stored& stored : change.now) {
    const auto here = texts.find(stored.name);
    const auto was = std::ranges::find(change.was, stored.name, &Stored::name);
    const bool as_it_was =
        was == change.was.end() ? here == texts.end() : here != texts.end() && here->second == was->text;
    if (stored.is_document() && !as_it_was) return {Result::overtaken};
    after += stored.text.size() - (here == texts.end() ? 0 : here->second.size());
  }
  if (blocked || after > room) return {Result::refused};
  for (const Stored& stored : change.was) {
    if (texts.contains(stored.name) && texts[stored.name] == stored.text) texts.erase(stored.name);
  }
  for (const Stored& stored : change.now) texts[stored.name] = stored.text;
  damaged.insert(damaged.end(), change.damaged.begin(), change.damaged.end());
  for (const std::string& word : change.erased_words)
    std::erase_if(damaged, [&](const Stored& one) { return (one.name + one.text).find(word) != std::string::npos; });
  return {Result::done};
}

std::size_t MemoryStore::bytes() const {
  std::size_t sum = 0;
  for (const auto& [name, text] : texts) sum += text.size();
  return sum;
}

Record MemoryStore::record(const std::string& key) const {
  Record whole;
  for (const auto& [name, text] : texts) {
    if (key.empty() || Stored{name}.key() == key) merge(whole, read_record(text).record);
  }
  return whole;
}

Record MemoryStore::everything() const { return record({}); }

void MemoryDevice::carry_out(const Effect& effect) {
  const auto queue = [&] {
    waiting.push_back(effect);
    if (!slow) catch_up(waiting.size());
  };
  match(
      effect, [&](const effect::Read&) { queue(); }, [&](const effect::Append&) { queue(); },
      [&](const effect::Replace&) { queue(); },
      [&](const effect::ShowLink& show) {
        if (show.is_step) back_links.push_back(address_bar);
        address_bar = show.link;
      },
      [&](const effect::SetAlarm& alarm) { alarm_milliseconds = alarm.milliseconds; },
      [&](const effect::Remember& choice) { store->preferences[choice.name] = choice.value; },
      [&](const effect::LoadLanguage& load) {
        if (!hanging) events.emplace_back(event::LanguageLoaded{load.language, catalogues[load.language]});
      },
      [&](const effect::ReadFile& read) {
        const std::string& file = files_.at(static_cast<std::size_t>(read.handle));
        events.emplace_back(event::FileRead{read.handle, file.substr(read.offset, read.length)});
      },
      [&](const effect::Download& file) {
        if (file.more) {
          pieces_ = (file.continues ? std::move(pieces_) : "") + file.bytes;
        } else {
          downloads.push_back({file.name, (file.continues ? pieces_ : "") + file.bytes});
        }
      },
      [&](const effect::OpenTab& tab) { tabs.push_back(tab.address); },
      [&](const effect::Print& print) { (print.at_once ? prints.emplace_back() : own_sheet) = print; },
      [&](const effect::Speak& speech) { spoken.push_back(speech); },
      [&](const effect::Tone& tone) { tones.push_back(tone); }, [](const auto& /*unseen*/) {});
}

void MemoryDevice::catch_up(std::size_t requests) {
  for (; requests > 0 && !waiting.empty(); --requests, waiting.pop_front()) {
    const Effect& effect = waiting.front();
    if (const auto* read = std::get_if<effect::Read>(&effect)) events.emplace_back(store->read(read->keys));
    if (const auto* append = std::get_if<effect::Append>(&effect))
      events.emplace_back(store->write({.now = {append->entry}}));
    if (const auto* replace = std::get_if<effect::Replace>(&effect)) events.emplace_back(store->write(*replace));
  }
}

void MemoryDevice::forget_requests() {
  waiting.clear();
  events.clear();
}

void MemoryDevice::choose_file(const std::string& source, const std::string& name, const std::string& bytes) {
  events.emplace_back(event::FilesChosen{source, {{static_cast<int>(files_.size()), name, bytes.size()}}});
  files_.push_back(bytes);
}

}  // namespace tallystick
