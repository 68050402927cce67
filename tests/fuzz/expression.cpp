#include <cstdlib>
#include <string>

#include "learning/skills/posing.h"

using namespace tallystick;

// Whatever is accepted can be posed, and reads the same once it has been stored.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  for (const std::string_view marks : {"", ",", "."}) {
    const OwnQuestion question = read_own_question(text, marks);
    const auto* item = std::get_if<SkillItem>(&question);
    if (item == nullptr) continue;
    const Posed posed = pose(*item);
    const std::optional<SkillItem> stored = SkillItem::read(item->text());
    if (!stored || stored->text() != item->text() || stored->question.answer() != posed.value ||
        posed.answer.value() != posed.value || posed.steps.empty())
      std::abort();
    cause_of(posed, fraction(1, 3));
  }
  // A record may pair any skill with any question.
  if (const std::optional<SkillItem> item = SkillItem::read(text)) line_with(pose(*item), decimal(5, 1));
  return 0;
}
