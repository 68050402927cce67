#include "screens/parts/lesson/step_words.h"

#include <array>
#include "learning/path/path.h"

namespace tallystick {

std::string step_name(const Words& words, int step) {
  const PathStep& facts = path_step(step);
  if (facts.operation == Operation::add) return words("Adding within {0}", facts.up_to);
  if (facts.operation == Operation::subtract) return words("Taking away within {0}", facts.up_to);
  std::string tables;
  for (const int table : facts.tables) {
    if (table >= 0) tables += (tables.empty() ? "" : ", ") + std::to_string(table);
  }
  // TRANSLATORS: {0} is a list of times tables, such as "3, 4, 8".
  if (facts.operation == Operation::multiply) return words("Times {0}", tables);
  return tables.empty() ? words("Dividing up to {0}", facts.up_to * facts.up_to) : words("Dividing by {0}", tables);
}

std::string minute_mix_name(const Words& words, MinuteMix mix) {
  constexpr std::array names{translatable("Adding and taking away within 10"),
                             translatable("Adding and taking away within 20"), translatable("Multiplying and dividing"),
                             translatable("All four operations")};
  return words(names[static_cast<std::size_t>(mix)]);
}

}  // namespace tallystick
