#include <cstdlib>

#include "fakes/test_app.h"
#include "screens/practice/practice.h"

using namespace tallystick;

// Any link opens a screen, and reads the same once it has been written out again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  const Link link = parse_link(text);
  if (parse_link(link_text(link)).parameters != link.parameters) std::abort();
  MemoryStore store;
  const TestApp app(store, text);
  if (!app.model.screen) std::abort();
  if (app.shows<Practice>() && !is_legal(app.screen<Practice>().round.question.problem)) std::abort();
  return 0;
}
