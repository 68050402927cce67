#include "app/commentary.h"

#include <string>
#include <utility>

#include "app/voice.h"

namespace tallystick {

void say_in_turn(Shared& shared, std::initializer_list<std::string_view> lines) {
  std::string speech;
  for (const std::string_view line : lines) {
    if (line.empty()) continue;
    if (!speech.empty()) speech += std::string_view(".!?").find(speech.back()) == std::string_view::npos ? ". " : " ";
    speech += line;
  }
  say(shared, std::move(speech));
}

}  // namespace tallystick
