#include "platform/native/rasterise.h"

#include <nanosvg.h>
#include <nanosvgrast.h>

#include "core/utf8.h"
#include "platform/native/embedded.h"

namespace tallystick {

std::string rasterise(Art art, int side) {
  // NanoSVG writes into what it parses.
  std::string source(split(embedded_file("illustrations.txt"), "\n")[static_cast<std::size_t>(art)]);
  NSVGimage* image = nsvgParse(source.data(), "px", 96);
  NSVGrasterizer* rasteriser = nsvgCreateRasterizer();
  const auto length = static_cast<std::size_t>(side);
  std::string pixels(4 * length * length, '\0');
  nsvgRasterize(rasteriser, image, 0, 0, static_cast<float>(side) / image->width,
                reinterpret_cast<unsigned char*>(pixels.data()), side, side, 4 * side);
  nsvgDeleteRasterizer(rasteriser);
  nsvgDelete(image);
  return pixels;
}

}  // namespace tallystick
