#include <SDL.h>

#include <cstdlib>
#include <iostream>

#include "platform/native/embedded.h"
#include "platform/native/window.h"
#include "ui/render/imgui_font.h"

namespace tallystick {
namespace {

Path user_data_folder() {
  char* path = SDL_GetPrefPath(nullptr, "tallystick");
  const Path folder = path != nullptr ? path : "tallystick-data";
  SDL_free(path);
  return folder;
}

Path files_folder(const Options& options, const Path& data_folder) {
  const char* home = SDL_getenv("HOME");
  std::error_code ignored;
  const bool has_downloads = home != nullptr && std::filesystem::is_directory(Path(home) / "Downloads", ignored);
  return has_downloads && !options.data_folder ? Path(home) / "Downloads" : data_folder / "files";
}

// For names with letters that Comic Relief lacks. ImGui joins no Arabic letters, as a browser would.
void add_system_fallback_font() {
  for (const char* path :
       {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
        "/usr/share/fonts/TTF/DejaVuSans.ttf", "/Library/Fonts/Arial Unicode.ttf"}) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) continue;
    ImFontConfig config;
    config.MergeMode = true;
    ImGui::GetIO().Fonts->AddFontFromFileTTF(path, body_size * 0.85F, &config);
    return;
  }
}

int run(const Options& options) {
  start_imgui(embedded_file("font.ttf"));
  add_system_fallback_font();
  Display display("Tallystick", options.width, options.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (!display.ok()) {
    std::cerr << "Tallystick cannot open a window: " << SDL_GetError() << '\n';
    return EXIT_FAILURE;
  }
  SDL_SetWindowMinimumSize(display.window(), 300, 300);
  const Path data_folder = options.data_folder ? *options.data_folder : user_data_folder();
  Desktop desktop(data_folder, files_folder(options, data_folder));
  Program program(desktop, Typeface(imgui_glyph, nullptr), desktop.startup(options.link));
  program.receive(event::IllustrationsLoaded{std::string(embedded_file("illustrations.txt"))});
  Window(display, desktop, program, options).run();
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace tallystick

int main(int count, char** arguments) {
  const tallystick::Options options =
      tallystick::read_options(std::span(arguments, static_cast<std::size_t>(count)).subspan(1));
  if (options.exit_status) return *options.exit_status;
  const int status = tallystick::run(options);
  ImGui::DestroyContext();
  SDL_Quit();
  return status;
}
