#include <cstdlib>

#include "fakes/lesson.h"
#include "screens/practice/practice.h"

using namespace tallystick;

// Any link opens a screen, and reads the same once it has been written out again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  const Link link = parse_link(text);
  if (parse_link(link_text(link)).parameters != link.parameters) std::abort();
  MemoryStore store;
  const Lesson lesson(store, text);
  if (!lesson.model.screen) std::abort();
  if (lesson.shows<Practice>() && !is_legal(lesson.screen<Practice>().question.problem)) std::abort();
  return 0;
}
