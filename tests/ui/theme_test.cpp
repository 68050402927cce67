#include "ui/theme.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

using namespace tallystick;

namespace {

// As WCAG 2.2 defines them.
double luminance(Colour colour) {
  const auto linear = [colour](unsigned shift) {
    const double channel = ((static_cast<std::uint32_t>(colour) >> shift) & 0xFFU) / 255.0;
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return (0.2126 * linear(16)) + (0.7152 * linear(8)) + (0.0722 * linear(0));
}

double contrast(Colour a, Colour b) {
  return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

void check_contrast(const Theme& theme, double least_for_text) {
  constexpr double least_for_edges = 3;
  const std::array hues{theme.orange, theme.green, theme.blue, theme.purple, theme.red, theme.gold};
  std::vector<Colour> backgrounds{theme.page, theme.hills, theme.meadow, theme.card};
  for (const Hue& hue : hues) backgrounds.push_back(hue.tint);
  for (const Colour background : backgrounds) {
    CAPTURE(static_cast<std::uint32_t>(background));
    CHECK(contrast(theme.ink, background) >= least_for_text);
    CHECK(contrast(theme.soft_ink, background) >= least_for_text);
    CHECK(contrast(theme.outline, background) >= least_for_edges);
    CHECK(contrast(theme.wood.strong, background) >= least_for_edges);
    for (const Hue& hue : hues) CHECK(contrast(hue.strong, background) >= least_for_text);
  }
  for (const Hue& hue : hues) CHECK(contrast(theme.on_strong, hue.strong) >= least_for_text);
  CHECK(contrast(theme.on_strong, theme.wood.strong) >= least_for_text);
  CHECK(contrast(theme.on_strong, theme.soft_ink) >= least_for_text);
}

}  // namespace

TEST_CASE("the contrast formula gives the known extremes") {
  CHECK(contrast(Colour{0x000000}, Colour{0xFFFFFF}) == doctest::Approx(21));
  CHECK(contrast(Colour{0x767676}, Colour{0xFFFFFF}) == doctest::Approx(4.54).epsilon(0.002));
}

TEST_CASE("the light theme meets WCAG 2.2 AA") { check_contrast(light_theme(), 4.5); }
TEST_CASE("the dark theme meets WCAG 2.2 AA") { check_contrast(dark_theme(), 4.5); }
TEST_CASE("so do those of the other worlds") {
  for (const bool is_dark : {false, true}) {
    check_contrast(space_theme(is_dark), 4.5);
    check_contrast(calm_theme(is_dark), 4.5);
  }
}
TEST_CASE("the high-contrast theme meets WCAG 2.2 AAA") { check_contrast(contrast_theme(), 7); }
