#include "platform/web/browser.h"

#include <emscripten.h>

#include <utility>

// clang-format off
EM_JS(void, pass_text, (const char* start, std::size_t size), { Module["host"]["passText"](start, size); })
EM_JS(void, pass_number, (double number), { Module["host"]["passNumber"](number); })
EM_JS(double, call_passed, (), { return Module["host"]["call"](); })
// clang-format on

namespace tallystick {
namespace {

std::vector<std::string> passed_texts;

struct Performer {
  void operator()(const effect::ShowLink& show) const { call_browser("showLink", {show.link}); }
  void operator()(const effect::Load& load) const { call_browser("load", {load.key}); }
  void operator()(const effect::Journal& entry) const {
    call_browser("journal", {entry.key, entry.part, entry.record});
  }
  void operator()(const effect::Merge& merge) const { call_browser("merge", {merge.key, merge.record}); }
  void operator()(const effect::Remember& choice) const { call_browser("remember", {choice.name, choice.value}); }
  void operator()(const effect::LoadLanguage& load) const { call_browser("loadLanguage", {load.language}); }
  void operator()(const effect::ReadFile& read) const {
    call_browser(
        "readFile", {},
        {static_cast<double>(read.handle), static_cast<double>(read.offset), static_cast<double>(read.length)});
  }
  void operator()(const effect::Download& file) const {
    call_browser("download", {file.name, file.bytes}, {file.more ? 1.0 : 0.0, file.continues ? 1.0 : 0.0});
  }
  void operator()(const effect::Print& print) const { call_browser("print", {print.style, print.html}); }
  void operator()(const effect::Copy& copy) const { call_browser("copy", {copy.text}); }
  void operator()(const effect::Speak& speech) const { call_browser("speak", {speech.text, speech.language}); }
  void operator()(const effect::Tone& tone) const {
    call_browser("tone", {}, {1.0 * tone.hertz, 1.0 * tone.delay_milliseconds, 1.0 * tone.milliseconds});
  }
};

}  // namespace

// Makes room for one more text, which the caller then writes there.
extern "C" EMSCRIPTEN_KEEPALIVE char* make_text(std::size_t size) {
  return passed_texts.emplace_back(size, '\0').data();
}

std::vector<std::string> take_passed_texts() { return std::exchange(passed_texts, {}); }

double call_browser(std::string_view function, std::initializer_list<std::string_view> texts,
                    std::initializer_list<double> numbers) {
  pass_text(function.data(), function.size());
  for (const std::string_view text : texts) pass_text(text.data(), text.size());
  for (const double number : numbers) pass_number(number);
  return call_passed();
}

Moment Browser::now() {
  return {static_cast<std::int64_t>(call_browser("unixSeconds")), static_cast<int>(call_browser("utcOffsetMinutes")),
          call_browser("activeMilliseconds")};
}

void Browser::perform(const Effect& effect) { std::visit(Performer(), effect); }

}  // namespace tallystick
