#include "ui/theme.h"

namespace tallystick {

namespace {

struct Surroundings {
  Colour page;
  Colour hills;
  Colour meadow;
  Colour card;
  Colour faint;
  Colour soil;
};

Theme surrounded(Theme theme, const Surroundings& with) {
  theme.page = with.page;
  theme.hills = with.hills;
  theme.meadow = with.meadow;
  theme.card = with.card;
  theme.faint = with.faint;
  theme.soil = with.soil;
  return theme;
}

}  // namespace

Colour mix(Colour from, Colour to, float share) {
  std::uint32_t mixed = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const auto start = static_cast<float>((static_cast<std::uint32_t>(from) >> shift) & 0xFFU);
    const auto end = static_cast<float>((static_cast<std::uint32_t>(to) >> shift) & 0xFFU);
    mixed |= static_cast<std::uint32_t>(start + ((end - start) * share)) << shift;
  }
  return Colour{mixed};
}

const Theme& light_theme() {
  static constexpr Theme theme{
      .page = Colour{0xD6EFFF},
      .hills = Colour{0xCDEDC4},
      .meadow = Colour{0xC0E79B},
      .card = Colour{0xFFFFFF},
      .ink = Colour{0x33261C},
      .soft_ink = Colour{0x665444},
      .outline = Colour{0x87715C},
      .faint = Colour{0xE4D5B8},
      .on_strong = Colour{0xFFFFFF},
      .orange = {Colour{0xA63E06}, Colour{0xFFE8D1}},
      .green = {Colour{0x166831}, Colour{0xDDF4DD}},
      .blue = {Colour{0x135BA3}, Colour{0xDDEEFF}},
      .purple = {Colour{0x7444B4}, Colour{0xEFE4FF}},
      .red = {Colour{0xAF2141}, Colour{0xFFE3E7}},
      .gold = {Colour{0x785600}, Colour{0xFFF0B3}},
      .wood = {Colour{0x7A4616}, Colour{0xF2C280}},
      .soil = Colour{0xB98558},
  };
  return theme;
}

const Theme& dark_theme() {
  static constexpr Theme theme{
      .page = Colour{0x1A2038},
      .hills = Colour{0x1B3038},
      .meadow = Colour{0x1D3A2C},
      .card = Colour{0x2D2836},
      .ink = Colour{0xF8F0E4},
      .soft_ink = Colour{0xD2C7BA},
      .outline = Colour{0x988EA6},
      .faint = Colour{0x453E52},
      .on_strong = Colour{0x1F1B26},
      .orange = {Colour{0xFFAB6B}, Colour{0x4E3326}},
      .green = {Colour{0x83DB98}, Colour{0x23432F}},
      .blue = {Colour{0x8FC6FF}, Colour{0x243B57}},
      .purple = {Colour{0xCDB0FF}, Colour{0x40325E}},
      .red = {Colour{0xFFA0B1}, Colour{0x552B38}},
      .gold = {Colour{0xF7D567}, Colour{0x494020}},
      .wood = {Colour{0xF2C280}, Colour{0x66421E}},
      .soil = Colour{0x8A6242},
      .is_dark = true,
  };
  return theme;
}

const Theme& contrast_theme() {
  static constexpr Theme theme{
      .page = Colour{0x000000},
      .hills = Colour{0x00140C},
      .meadow = Colour{0x00200A},
      .card = Colour{0x000000},
      .ink = Colour{0xFFFFFF},
      .soft_ink = Colour{0xFFFFFF},
      .outline = Colour{0xFFFFFF},
      .faint = Colour{0x8C8C8C},
      .on_strong = Colour{0x000000},
      .orange = {Colour{0xFFE600}, Colour{0x242000}},
      .green = {Colour{0x5CFF85}, Colour{0x00260B}},
      .blue = {Colour{0x66E3FF}, Colour{0x002130}},
      .purple = {Colour{0xE3C2FF}, Colour{0x23103A}},
      .red = {Colour{0xFFB0BE}, Colour{0x360810}},
      .gold = {Colour{0xFFC94D}, Colour{0x2B1F00}},
      .wood = {Colour{0xFFE0A8}, Colour{0x4A3000}},
      .soil = Colour{0x8A6242},
      .is_dark = true,
  };
  return theme;
}

const Theme& space_theme(bool is_dark) {
  static const Theme dark = [] {
    Theme theme = surrounded(dark_theme(), {Colour{0x080B22}, Colour{0x1C1A45}, Colour{0x2A2656}, Colour{0x191E42},
                                            Colour{0x3D4585}, Colour{0x0E1230}});
    // Brown keys would look like mud against the blue.
    theme.orange.tint = Colour{0x2C3366};
    theme.gold.tint = Colour{0x3A3168};
    return theme;
  }();
  static const Theme light = surrounded(light_theme(), {Colour{0xE6E4FF}, Colour{0xDFDCF5}, Colour{0xDBD9EE},
                                                        Colour{0xFFFFFF}, Colour{0xC5C2E8}, Colour{0x101638}});
  return is_dark ? dark : light;
}

const Theme& calm_theme(bool is_dark) {
  static const Theme dark = surrounded(dark_theme(), {Colour{0x1C1F24}, Colour{0x1C1F24}, Colour{0x1C1F24},
                                                      Colour{0x292D34}, Colour{0x41464F}, Colour{0x292D34}});
  static const Theme light = surrounded(light_theme(), {Colour{0xEEF1F2}, Colour{0xEEF1F2}, Colour{0xEEF1F2},
                                                        Colour{0xFFFFFF}, Colour{0xD3D9DC}, Colour{0xFFFFFF}});
  return is_dark ? dark : light;
}

}  // namespace tallystick
