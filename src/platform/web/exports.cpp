// Defines the `Program` of web/calls.d.ts.

#include <utility>

#include "calls.h"
#include "platform/web/browser.h"
#include "platform/web/canvas.h"
#include "platform/web/mirror_json.h"
#include "screens/parts/session/session.h"
#include "ui/render/imgui_font.h"
#include "ui/render/stand_in.h"

namespace tallystick {
namespace {

Typeface open_typeface(std::string_view font_file) {
  start_imgui(font_file);
  return {imgui_glyph, js::text_width};
}

struct WebProgram {
  WebProgram(std::string font, Startup startup)
      : font_file(std::move(font)), program(browser, open_typeface(font_file), std::move(startup)) {}

  std::string font_file;
  Browser browser;
  Program program;
  Canvas canvas{[](Art art, int side) { return js::rasterise(static_cast<int>(art), side); }};
};

// It lives as long as this wasm program.
WebProgram* web = nullptr;

void show() {
  const Program& program = web->program;
  if (!program.model().screen) return;
  js::show(mirror_json(program.layout(), program.model().shared.words.language()),
           !web->canvas.shows(program.layout()));
}

void deliver(Event event) {
  web->program.receive(std::move(event));
  show();
}

}  // namespace

// calls.h hands every value over, to keep or not.
// NOLINTBEGIN(performance-unnecessary-value-param)

void exported::start(std::string font, std::string link, std::string address, bool framed, bool has_relay,
                     std::string languages, std::string pupil, std::string last_pupil, std::string language,
                     std::string theme, std::vector<unsigned> entropy, std::vector<std::string> held) {
  web = new WebProgram(
      std::move(font),
      {.link = std::move(link),
       .device =
           {.address = std::move(address), .framed = framed, .has_relay = has_relay, .languages = std::move(languages)},
       .preferences = {.pupil = std::move(pupil), .language = std::move(language), .theme = std::move(theme)},
       .entropy = (std::uint64_t{entropy[0]} << 32U) | entropy[1],
       .held = paired(std::move(held)),
       .last_pupil = std::move(last_pupil)});
}

std::vector<std::string> exported::held_records() { return flattened(web->program.model().shared.store.held()); }

void exported::resize(float width, float height, bool touch, bool less_motion, bool dark, bool more_contrast) {
  web->program.resize({width, height, touch, less_motion, dark, more_contrast});
  show();
}

bool exported::take_input(unsigned node, int kind, std::string text, std::vector<float> spot, bool follows_key) {
  Input input{node, static_cast<Input::Kind>(kind), std::move(text)};
  if (spot.size() == 2) input.tap = {{spot[0], spot[1]}, follows_key};
  const bool counts = web->program.receive(input);
  show();
  return counts;
}

void exported::point(float x, float y, bool is_down, float wheel) { web->canvas.point({x, y}, is_down, wheel); }

bool exported::inspect() {
  web->canvas.inspects = true;
  return web->canvas.inspector_has_pointer;
}

bool exported::draw(float top, int width, int height, float scale, bool fresh_canvas) {
  return web->canvas.draw(web->program, {top, width, height, scale}, fresh_canvas);
}

std::string exported::stand_in() {
  const Layout& layout = web->program.layout();
  return stand_in_svg(layout.shapes, *layout.theme, web->program.model().shared.illustrations);
}

void exported::move_on() {
  if (web->program.layout().moving) web->program.refresh();
}

bool exported::is_moving() { return web->program.layout().moving; }

bool exported::can_reload() { return tallystick::can_reload(web->program.model()); }

void exported::link_opened(std::string link) { deliver(event::LinkOpened{std::move(link)}); }

void exported::language_loaded(std::string language, std::string catalogue) {
  deliver(event::LanguageLoaded{std::move(language), std::move(catalogue)});
}

void exported::illustrations_loaded(std::string sheet) { deliver(event::IllustrationsLoaded{std::move(sheet)}); }

bool exported::is_at_desk() {
  const Model& model = web->program.model();
  return !model.screen || model.screen->info().has_pages;
}

bool exported::needs_whole() {
  const Model& model = web->program.model();
  return !model.screen || needs_whole_program(model.screen->info(), model.shared) || Session::is_resuming(model.shared);
}

void exported::whole_unavailable() { deliver(event::WholeUnavailable{}); }

void exported::keeping_changed(bool is_ready_offline, bool may_erase_work) {
  deliver(event::KeepingChanged{is_ready_offline, may_erase_work});
}

void exported::voices_changed(std::string languages) { deliver(event::VoicesChanged{std::move(languages)}); }

void exported::files_chosen(std::string source, std::vector<int> handles, std::vector<std::string> names,
                            std::vector<unsigned> sizes) {
  event::FilesChosen chosen{std::move(source)};
  for (std::size_t i = 0; i < handles.size(); ++i) chosen.files.push_back({handles[i], std::move(names[i]), sizes[i]});
  deliver(std::move(chosen));
}

void exported::file_read(int handle, std::optional<std::string> bytes) {
  const bool failed = !bytes;
  deliver(event::FileRead{handle, std::move(bytes).value_or(""), failed});
}

void exported::alarm_rang() { deliver(event::Alarm{}); }

void exported::relay_replied(int number, std::vector<std::string> values) {
  deliver(event::RelayReplied{number, std::move(values)});
}

void exported::page_hidden() { deliver(event::Hidden{}); }

void exported::storage_read(std::vector<std::string> found, int fault) {
  deliver(event::Read{paired(std::move(found)), static_cast<event::Read::Fault>(fault)});
}

void exported::storage_written(int result) { deliver(event::Written{static_cast<event::Written::Result>(result)}); }

void exported::changed_elsewhere(std::string key) { deliver(event::ChangedElsewhere{std::move(key)}); }

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace tallystick
