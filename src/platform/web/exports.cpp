// Defines the `Program` of web/calls.d.ts.

#include <utility>

#include "calls.h"
#include "platform/web/browser.h"
#include "platform/web/font.h"
#include "platform/web/mirror_json.h"
#include "ui/paint/drawing.h"

namespace tallystick {
namespace {

struct WebProgram {
  WebProgram(std::string font, Startup startup)
      : program(browser, Typeface(open_font(std::move(font)), js::text_width), std::move(startup)) {}

  // Typing in a box usually changes no shape, and so needs no frame at all.
  [[nodiscard]] bool looks_different() const {
    const Layout& layout = program.layout();
    return layout.moving || layout.height != drawn_height || layout.theme->page != drawn.background ||
           layout.shapes != drawn.shapes;
  }

  const Drawing& next_frame() {
    if (program.layout().moving) program.refresh();
    drawn = {program.layout().theme->page, program.layout().shapes};
    drawn_height = program.layout().height;
    return drawn;
  }

  Browser browser;
  Program program;
  Drawing drawn;
  float drawn_height = 0;
};

// It lives as long as this wasm program.
WebProgram* web = nullptr;

void show() {
  const Program& program = web->program;
  if (!program.model().screen) return;
  js::show(mirror_json(program.layout(), program.model().shared.words.language()), web->looks_different());
}

void deliver(Event event) {
  web->program.receive(std::move(event));
  show();
}

}  // namespace

// calls.h hands every value over, to keep or not.
// NOLINTBEGIN(performance-unnecessary-value-param)

void exported::start(std::string font, std::string link, std::string address, bool framed, std::string languages,
                     std::string pupil, std::string language, std::string theme, std::vector<unsigned> entropy,
                     std::vector<std::string> held) {
  web = new WebProgram(
      std::move(font),
      {.link = std::move(link),
       .device = {.address = std::move(address), .framed = framed, .languages = std::move(languages)},
       .preferences = {.pupil = std::move(pupil), .language = std::move(language), .theme = std::move(theme)},
       .entropy = (std::uint64_t{entropy[0]} << 32U) | entropy[1],
       .held = paired(std::move(held))});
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

std::string exported::next_frame() { return drawing_bytes(web->next_frame()); }

std::string exported::next_frame_as_svg() { return drawing_svg(web->next_frame()); }

bool exported::is_moving() { return web->program.layout().moving; }

void exported::link_opened(std::string link) { deliver(event::LinkOpened{std::move(link)}); }

void exported::language_loaded(std::string language, std::string catalogue) {
  deliver(event::LanguageLoaded{std::move(language), std::move(catalogue)});
}

void exported::illustrations_loaded(std::string sheet) { deliver(event::IllustrationsLoaded{std::move(sheet)}); }

bool exported::is_at_desk() {
  const Model& model = web->program.model();
  return !model.screen || model.screen->info().has_pages;
}

void exported::desk_unavailable() { deliver(event::DeskUnavailable{}); }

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

void exported::storage_read(std::vector<std::string> found, int fault) {
  deliver(event::Read{paired(std::move(found)), static_cast<event::Read::Fault>(fault)});
}

void exported::storage_written(int result) { deliver(event::Written{static_cast<event::Written::Result>(result)}); }

void exported::changed_elsewhere(std::string key) { deliver(event::ChangedElsewhere{std::move(key)}); }

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace tallystick
