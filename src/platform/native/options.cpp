#include "platform/native/options.h"

#include <charconv>
#include <iostream>
#include <string_view>

namespace tallystick {
namespace {

constexpr std::string_view usage = R"(Usage: tallystick [OPTION...] [LINK]

Arithmetic practice and number games. LINK is a link to the site, or what follows its #:
  tallystick 'practice?op=3&tables=2,5,10'

  --data-dir DIR  keep pupils' work in DIR, and saved files in DIR/files
  --size WxH      the size of the window (1366x700)
  --debug         open Dear ImGui's metrics and a view of the model
  --transcript    print the words of the screen whenever they change
  --places        add to the transcript where the controls and the pointer are, and whether keys are taken
  --version       print the version
  --help          print this
)";

constexpr int usage_error = 2;

Options finished(int status, std::string_view message) {
  (status == 0 ? std::cout : std::cerr) << message << (status == 0 ? "" : "\nTry tallystick --help.\n");
  return {.exit_status = status};
}

bool read_length(std::string_view text, int& pixels) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), pixels);
  return error == std::errc() && end == text.data() + text.size() && pixels >= 300 && pixels <= 8000;
}

}  // namespace

Options read_options(std::span<char*> arguments) {
  Options options;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string argument = arguments[i];
    const std::string name = argument.substr(0, argument.find('='));
    const auto take_value = [&]() -> std::string {
      if (name != argument) return argument.substr(name.size() + 1);
      return i + 1 < arguments.size() ? arguments[++i] : "";
    };
    if (argument == "--help" || argument == "-h") return finished(0, usage);
    if (argument == "--version") return finished(0, "Tallystick " TALLYSTICK_VERSION "\n");
    if (argument == "--debug") {
      options.inspect = true;
    } else if (argument == "--transcript") {
      options.transcript = true;
    } else if (argument == "--places") {
      options.places = true;
    } else if (name == "--data-dir") {
      options.data_folder = take_value();
      if (options.data_folder->empty()) return finished(usage_error, "--data-dir needs a folder.");
    } else if (name == "--size") {
      const std::string size = take_value();
      const std::size_t by = size.find('x');
      if (by == std::string::npos || !read_length(size.substr(0, by), options.width) ||
          !read_length(size.substr(by + 1), options.height)) {
        return finished(usage_error,
                        "--size needs a size such as 800x600, from 300 to 8000 each way, not '" + size + "'.");
      }
    } else if (argument.starts_with('-')) {
      return finished(usage_error, "Unknown option: " + argument);
    } else if (!options.link.empty()) {
      return finished(usage_error, "Give one link only, in quotes. This is a second: " + argument);
    } else {
      options.link = argument;
    }
  }
  return options;
}

}  // namespace tallystick
