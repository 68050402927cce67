#include "platform/native/rasterise.h"

#include <nanosvg.h>
#include <nanosvgrast.h>

namespace tallystick {

std::string rasterise(std::string_view svg, int side) {
  // NanoSVG writes into what it parses.
  std::string source(svg);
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
