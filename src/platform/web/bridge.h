#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Carries values to and from web/bridge.js. Only the code made from web/calls.d.ts uses it.
namespace tallystick::bridge {

void give_number(double number);
void give_boolean(bool boolean);
void give_text(std::string_view text);
void give_bytes(std::string_view bytes);
// Makes one list of the last values given.
void end_list(std::size_t length);

template <class Items, class Give>
void give_list(const Items& items, Give give) {
  for (const auto& item : items) give(item);
  end_list(items.size());
}

// Calls the host's function with the values given. Its result can then be taken.
void call(std::string_view name);

double take_number();
std::string take_bytes();
// Takes the next value only if it is `undefined`.
bool take_missing();

template <class Value>
Value take() {
  if constexpr (std::is_arithmetic_v<Value>) {
    return static_cast<Value>(take_number());
  } else if constexpr (std::is_same_v<Value, std::string>) {
    return take_bytes();
  } else if constexpr (std::is_same_v<Value, std::optional<typename Value::value_type>>) {
    return take_missing() ? Value() : take<typename Value::value_type>();
  } else {
    Value items;
    for (auto left = take<std::size_t>(); left > 0; --left) items.push_back(take<typename Value::value_type>());
    return items;
  }
}

}  // namespace tallystick::bridge
