// Any bytes and marks give a fault or valid names, and importing those twice adds nobody.
#include "classroom/lists/class_list.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "classroom/lists/list_import.h"
#include "classroom/names.h"

using namespace tallystick;

namespace {

void check(const ClassList& list) {
  const std::vector<ListedPupil> listed = list.pupils();
  if (list.fault.has_value() != listed.empty()) std::abort();
  for (const ListedPupil& pupil : listed) {
    if (name_fault(pupil.name) || clean_name(pupil.name) != pupil.name) std::abort();
    if (!pupil.last_name.empty() && pupil.name != pupil.first_name + ' ' + pupil.last_name) std::abort();
  }
  Roster roster;
  Random random;
  carry_out(roster, random, plan_import(roster, listed));
  if (plan_import(roster, listed).count_new() != 0) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Random random(size);
  ListMarks marks;
  if (random.one_in(4)) marks.answers = {random.one_in(2), random.one_in(2)};
  while (random.one_in(3)) marks.columns[random.index(4)] = static_cast<ColumnPart>(random.index(5));
  while (random.one_in(3)) marks.counts[{random.index(4), 0}] = random.one_in(2);
  const CodePage code_page = random.one_in(2) ? CodePage::mac : CodePage::windows;
  for (const ListSheet& sheet : open_list(std::string(data, data + size), code_page))
    check(read_class_list(sheet, marks));
  return 0;
}
