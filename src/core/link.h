#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tallystick {

inline constexpr std::size_t longest_link = 16'000;

// What follows the `#` of an address: `practice?op=3&level=1`.
struct Link {
  struct Parameter {
    std::string name;
    std::string value;

    friend bool operator==(const Parameter&, const Parameter&) = default;
  };

  std::string route;
  std::vector<Parameter> parameters;

  // `teacher`, for `teacher/pupil` too.
  [[nodiscard]] std::string_view section() const { return std::string_view(route).substr(0, route.find('/')); }
  [[nodiscard]] std::optional<std::string_view> get(std::string_view name) const;
  void set(std::string_view name, std::string_view value);
  void remove(std::string_view name);

  friend bool operator==(const Link&, const Link&) = default;
};

// Takes a fragment with or without its `#`, or a whole address. `+` is a plus sign. Of a repeated name the last counts.
Link parse_link(std::string_view text);
// With its `#`.
std::string link_text(const Link& link);
// Of ASCII letters only: a link's own words may come in any case.
std::string lower_case(std::string_view text);

}  // namespace tallystick
