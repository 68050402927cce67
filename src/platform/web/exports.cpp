// What web/program.js calls. Texts are passed beforehand, in the order that each function reads them.

#include <emscripten.h>

#include <utility>

#include "app/store/fold.h"
#include "platform/web/browser.h"
#include "platform/web/canvas.h"
#include "platform/web/mirror_json.h"

namespace tallystick {
namespace {

float borrowed_width(std::string_view text) { return static_cast<float>(call_browser("textWidth", {text})); }

struct WebProgram {
  WebProgram(std::string font, Startup startup)
      : font_file(std::move(font)),
        program(browser, Typeface(start_imgui(font_file), borrowed_width), std::move(startup)) {}

  std::string font_file;
  Browser browser;
  Program program;
  Canvas canvas;
  std::vector<ChosenFile> chosen_files;
};

// It lives as long as the page.
WebProgram* web = nullptr;

void show() {
  const Program& program = web->program;
  if (!program.model().screen) return;
  call_browser("show", {mirror_json(program.layout(), program.model().shared.words.language())},
               {web->canvas.shows(program.layout()) ? 0.0 : 1.0});
}

void deliver(Event event) {
  web->program.receive(std::move(event));
  show();
}

std::string passed_text() { return std::move(take_passed_texts().front()); }

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start_program(bool framed, unsigned entropy_high, unsigned entropy_low) {
  std::vector<std::string> texts = take_passed_texts();
  web =
      new WebProgram(std::move(texts[0]), {.link = texts[1],
                                           .device = {.address = texts[2], .framed = framed, .languages = texts[3]},
                                           .preferences = {.pupil = texts[4], .language = texts[5], .theme = texts[6]},
                                           .entropy = (std::uint64_t{entropy_high} << 32U) | entropy_low});
}

EMSCRIPTEN_KEEPALIVE void resize(float width, float height, bool touch, bool reduced_motion, bool dark,
                                 bool more_contrast) {
  web->program.resize({width, height, touch, reduced_motion, dark, more_contrast});
  show();
}

EMSCRIPTEN_KEEPALIVE void take_input(NodeId node, Input::Kind kind) {
  web->program.receive(Input{node, kind, passed_text()});
  show();
}

// Draws the page from `top` down, onto a canvas of this many device pixels. True where another frame should follow.
EMSCRIPTEN_KEEPALIVE bool draw(float top, int width, int height, float scale, bool fresh_canvas) {
  Program& program = web->program;
  if (program.layout().moving) program.refresh();
  web->canvas.draw(program.layout(), program.typeface(), {top, width, height, scale}, fresh_canvas);
  return program.layout().moving;
}

EMSCRIPTEN_KEEPALIVE void fold_texts() {
  const Folded folded = fold(take_passed_texts());
  std::string troubles;
  for (const DocumentTrouble trouble : folded.troubles) troubles += static_cast<char>('0' + static_cast<int>(trouble));
  call_browser("folded", {folded.text, troubles});
}

EMSCRIPTEN_KEEPALIVE void on_link_opened() { deliver(event::LinkOpened{passed_text()}); }

EMSCRIPTEN_KEEPALIVE void on_loaded(DocumentTrouble trouble) {
  std::vector<std::string> texts = take_passed_texts();
  deliver(event::Loaded{texts[0], std::move(texts[1]), trouble});
}

EMSCRIPTEN_KEEPALIVE void on_merged(bool stored, DocumentTrouble trouble) {
  deliver(event::Merged{passed_text(), stored, trouble});
}

EMSCRIPTEN_KEEPALIVE void on_changed_elsewhere() { deliver(event::ChangedElsewhere{passed_text()}); }

EMSCRIPTEN_KEEPALIVE void on_saving_changed(bool works) { deliver(event::SavingChanged{works}); }

EMSCRIPTEN_KEEPALIVE void on_language_loaded() {
  std::vector<std::string> texts = take_passed_texts();
  deliver(event::LanguageLoaded{texts[0], std::move(texts[1])});
}

EMSCRIPTEN_KEEPALIVE void on_voices_changed() { deliver(event::VoicesChanged{passed_text()}); }

EMSCRIPTEN_KEEPALIVE void add_chosen_file(int handle, std::size_t size) {
  web->chosen_files.push_back({handle, passed_text(), size});
}

EMSCRIPTEN_KEEPALIVE void on_files_chosen() {
  deliver(event::FilesChosen{passed_text(), std::exchange(web->chosen_files, {})});
}

EMSCRIPTEN_KEEPALIVE void on_file_read(int handle, bool failed) {
  deliver(event::FileRead{handle, passed_text(), failed});
}

}  // extern "C"

}  // namespace tallystick
