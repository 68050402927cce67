#include "core/maths/typed_value.h"

#include <cstdlib>
#include <string>

#include "learning/skills/item.h"

using namespace tallystick;

// Whatever is accepted can be judged, and reads the same once it has been stored.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  for (const std::string_view marks : {".", ",", ".,"}) {
    const TypedValue typed = read_typed_value(text, marks);
    if (typed.fault) continue;
    judge(typed, {13, 8}, Wanted::lowest_terms);
    if (read_response(response_text(typed.number)) != typed.number) std::abort();
  }
  return 0;
}
