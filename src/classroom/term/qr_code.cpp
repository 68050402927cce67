#include "classroom/term/qr_code.h"

#include <qrcodegen.h>

#include <array>
#include <cstdint>
#include <string>

namespace tallystick {

QrCode qr_code(std::string_view text) {
  constexpr int margin = 4;
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> modules{};
  // The least correction gives the largest modules, which matter more across a classroom.
  if (!qrcodegen_encodeText(std::string(text).c_str(), scratch.data(), modules.data(), qrcodegen_Ecc_LOW,
                            qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
    return {};
  const int size = qrcodegen_getSize(modules.data());
  QrCode code{.side = size + (2 * margin)};
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      if (!qrcodegen_getModule(modules.data(), x, y)) continue;
      if (!qrcodegen_getModule(modules.data(), x - 1, y)) code.runs.push_back({x + margin, y + margin});
      ++code.runs.back().length;
    }
  }
  return code;
}

}  // namespace tallystick
