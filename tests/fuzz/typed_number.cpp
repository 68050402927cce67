#include "core/typed_number.h"

#include <cstdlib>
#include <string>

#include "core/problem.h"

using namespace tallystick;

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

// Whatever is accepted is in range, and reads the same once written out again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const TypedNumber number = parse_typed_number(text);
  if (!number.fault) {
    require(number.value >= 0 && number.value <= largest_answer);
    require(parse_typed_number(std::to_string(number.value)).value == number.value);
  }
  const auto reading = parse_problem(text);
  if (const auto* problem = std::get_if<Problem>(&reading)) {
    require(is_legal(*problem));
    require(parse_problem(compact_text(*problem)) == reading);
  }
  return 0;
}
