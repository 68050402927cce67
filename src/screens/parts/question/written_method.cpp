#include "screens/parts/question/written_method.h"

#include <array>
#include <span>

#include "app/links/link_values.h"

namespace tallystick {
namespace {

// The name in a link and among the device's settings, and its values.
constexpr std::string_view division_setting = "division";
constexpr std::array<std::string_view, 3> division_values{"bracket", "right", "short"};
constexpr std::string_view subtraction_setting = "subtraction";
constexpr std::array<std::string_view, 2> subtraction_values{"regroup", "compensate"};

std::size_t chosen_way(const Shared& shared, std::string_view name, std::span<const std::string_view> values,
                       bool is_second) {
  for (const std::string& value :
       {lower_case(shared.link.get(name).value_or("")), std::string(device_setting(shared.roster, name))}) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] == value) return i;
    }
  }
  return is_second ? 1 : 0;
}

void choose_way(Shared& shared, std::string_view name, std::string_view value) {
  set_device_setting(shared.roster, name, value);
  if (!shared.link.get(name)) return;
  shared.link.remove(name);
  shared.show_link();
}

}  // namespace

WrittenMethod written_method(const Shared& shared) {
  const std::string_view language = shared.words.language();
  return {
      static_cast<DivisionLayout>(chosen_way(shared, division_setting, division_values, !language.starts_with("en"))),
      chosen_way(shared, subtraction_setting, subtraction_values, language == "fr") == 1};
}

void choose_written_method(Shared& shared, WrittenMethod method) {
  const WrittenMethod before = written_method(shared);
  if (method.division != before.division)
    choose_way(shared, division_setting, division_values[static_cast<std::size_t>(method.division)]);
  if (method.compensates != before.compensates)
    choose_way(shared, subtraction_setting, subtraction_values[method.compensates ? 1 : 0]);
}

void check_written_method(Shared& shared) {
  link_option(shared, division_setting, {division_values[0], division_values[1], division_values[2]});
  link_option(shared, subtraction_setting, {subtraction_values[0], subtraction_values[1]});
}

}  // namespace tallystick
