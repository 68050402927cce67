#pragma once

#include <optional>
#include <span>
#include <string>

#include "platform/native/store/disk.h"

namespace tallystick {

struct Options {
  std::string link;
  std::optional<Path> data_folder;
  int width = 1366;
  int height = 700;
  bool inspect = false;
  bool transcript = false;
  bool places = false;
  // Set where the command line has been dealt with already, as by --help or a mistake.
  std::optional<int> exit_status;
};

// Without the program's own name.
Options read_options(std::span<char*> arguments);

}  // namespace tallystick
