#pragma once

#include <variant>

namespace tallystick {

// Calls the one handler that takes what the variant holds. An alternative with no handler does not compile.
template <class Variant, class... Handlers>
decltype(auto) match(Variant&& variant, Handlers... handlers) {
  struct Overloads : Handlers... {
    using Handlers::operator()...;
  };
  return std::visit(Overloads{handlers...}, std::forward<Variant>(variant));
}

}  // namespace tallystick
