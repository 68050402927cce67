#include "platform/web/bridge.h"

#include <emscripten.h>

#include <cmath>

// The names are quoted so that Closure Compiler keeps them.
// clang-format off
EM_JS(void, bridge_give_number, (double number), { Module["bridge"]["give"](number); })
EM_JS(void, bridge_give_boolean, (bool boolean), { Module["bridge"]["give"](!!boolean); })
EM_JS(void, bridge_give_text, (const char* start, std::size_t size),
      { Module["bridge"]["giveText"](HEAPU8.subarray(start, start + size)); })
EM_JS(void, bridge_give_bytes, (const char* start, std::size_t size),
      { Module["bridge"]["give"](HEAPU8.slice(start, start + size)); })
EM_JS(void, bridge_give_list, (std::size_t length), { Module["bridge"]["giveList"](length); })
EM_JS(void, bridge_call, (), { Module["bridge"]["call"](); })
EM_JS(double, bridge_peek, (), { return Module["bridge"]["peek"](); })
EM_JS(double, bridge_take_number, (), { return Module["bridge"]["take"](); })
EM_JS(void, bridge_take_bytes, (char* start), { HEAPU8.set(Module["bridge"]["take"](), start); })
// clang-format on

namespace tallystick::bridge {

void give_number(double number) { bridge_give_number(number); }
void give_boolean(bool boolean) { bridge_give_boolean(boolean); }
void give_text(std::string_view text) { bridge_give_text(text.data(), text.size()); }
void give_bytes(std::string_view bytes) { bridge_give_bytes(bytes.data(), bytes.size()); }
void end_list(std::size_t length) { bridge_give_list(length); }

void call(std::string_view name) {
  give_text(name);
  bridge_call();
}

double take_number() { return bridge_take_number(); }

std::string take_bytes() {
  std::string bytes(take<std::size_t>(), '\0');
  bridge_take_bytes(bytes.data());
  return bytes;
}

bool take_missing() {
  const bool missing = std::isnan(bridge_peek());
  if (missing) take_number();
  return missing;
}

}  // namespace tallystick::bridge
