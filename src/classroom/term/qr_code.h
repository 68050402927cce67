#pragma once

#include <string_view>
#include <vector>

namespace tallystick {

struct QrCode {
  // A row of dark modules.
  struct Run {
    int x = 0;
    int y = 0;
    int length = 0;
  };

  // In modules, with the white margin that a reader needs. 0 where the text is too long.
  int side = 0;
  std::vector<Run> runs;
};

QrCode qr_code(std::string_view text);

}  // namespace tallystick
