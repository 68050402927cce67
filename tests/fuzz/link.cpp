#include <cstdlib>

#include "app/lesson.h"

using namespace tallystick;

// Any link opens a screen, and reads the same once it has been written out again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  const Link link = parse_link(text);
  if (parse_link(link_text(link)).parameters != link.parameters) std::abort();
  MemoryStore store;
  const Lesson lesson(store, text);
  if (!lesson.model.screen) std::abort();
  const auto* practice = std::get_if<Practice>(&*lesson.model.screen);
  if (practice != nullptr && !is_legal(practice->question.problem)) std::abort();
  return 0;
}
