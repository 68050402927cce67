#include "platform/web/browser.h"

#include <utility>

#include "calls.h"

namespace tallystick {
namespace {

struct Performer {
  void operator()(const effect::ShowLink& show) const { js::show_link(show.link, show.is_step); }
  void operator()(const effect::Read& read) const { js::read_storage(read.keys); }
  void operator()(const effect::Append& append) const { js::append_to_storage(append.entry.name, append.entry.text); }
  void operator()(const effect::Replace& change) const {
    js::replace_in_storage(flattened(change.was), flattened(change.now), flattened(change.damaged),
                           change.erased_words);
  }
  void operator()(const effect::SetAlarm& alarm) const { js::set_alarm(alarm.milliseconds); }
  void operator()(const effect::Remember& choice) const { js::remember(choice.name, choice.value); }
  void operator()(const effect::LoadLanguage& load) const { js::load_language(load.language); }
  void operator()(const effect::ReadFile& read) const { js::read_file(read.handle, read.offset, read.length); }
  void operator()(const effect::Download& file) const {
    js::download(file.name, file.bytes, file.more, file.continues);
  }
  void operator()(const effect::Print& print) const { js::print(print.style, print.html, print.at_once); }
  void operator()(const effect::Copy& copy) const { js::copy(copy.text); }
  void operator()(const effect::OpenTab& tab) const { js::open_tab(tab.address); }
  void operator()(const effect::Speak& speech) const { js::speak(speech.text, speech.language); }
  void operator()(const effect::Tone& tone) const { js::tone(tone.hertz, tone.delay_milliseconds, tone.milliseconds); }
  void operator()(const effect::LoadWhole& load) const { js::load_whole(load.again); }
  void operator()(const effect::CallRelay& call) const { js::call_relay(call.number, call.name, call.values); }
};

}  // namespace

std::vector<std::string> flattened(const std::vector<Stored>& list) {
  std::vector<std::string> texts;
  for (const Stored& stored : list) {
    texts.push_back(stored.name);
    texts.push_back(stored.text);
  }
  return texts;
}

std::vector<Stored> paired(std::vector<std::string> texts) {
  std::vector<Stored> list;
  for (std::size_t i = 1; i < texts.size(); i += 2) list.push_back({std::move(texts[i - 1]), std::move(texts[i])});
  return list;
}

Moment Browser::now() {
  return {static_cast<std::int64_t>(js::unix_seconds()), js::utc_offset_minutes(), js::active_milliseconds()};
}

void Browser::perform(const Effect& effect) { std::visit(Performer(), effect); }

}  // namespace tallystick
