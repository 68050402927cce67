#include "platform/web/browser.h"

#include "calls.h"

namespace tallystick {
namespace {

struct Performer {
  void operator()(const effect::ShowLink& show) const { js::show_link(show.link); }
  void operator()(const effect::Load& load) const { js::load(load.key); }
  void operator()(const effect::Journal& entry) const { js::journal(entry.key, entry.part, entry.record); }
  void operator()(const effect::Merge& merge) const { js::merge(merge.key, merge.record); }
  void operator()(const effect::Remember& choice) const { js::remember(choice.name, choice.value); }
  void operator()(const effect::LoadLanguage& load) const { js::load_language(load.language); }
  void operator()(const effect::ReadFile& read) const { js::read_file(read.handle, read.offset, read.length); }
  void operator()(const effect::Download& file) const {
    js::download(file.name, file.bytes, file.more, file.continues);
  }
  void operator()(const effect::Print& print) const { js::print(print.style, print.html); }
  void operator()(const effect::Copy& copy) const { js::copy(copy.text); }
  void operator()(const effect::Speak& speech) const { js::speak(speech.text, speech.language); }
  void operator()(const effect::Tone& tone) const { js::tone(tone.hertz, tone.delay_milliseconds, tone.milliseconds); }
};

}  // namespace

Moment Browser::now() {
  return {static_cast<std::int64_t>(js::unix_seconds()), js::utc_offset_minutes(), js::active_milliseconds()};
}

void Browser::perform(const Effect& effect) { std::visit(Performer(), effect); }

}  // namespace tallystick
