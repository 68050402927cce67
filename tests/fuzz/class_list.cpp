// Any bytes give a fault or valid names, and importing those twice adds nobody.
#include "classroom/lists/class_list.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "classroom/lists/list_import.h"
#include "classroom/names.h"

using namespace tallystick;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ListChoices choices;
  if (size % 4 != 3) choices.layout = static_cast<ListLayout>(size % 4);
  const ClassList list = read_class_list(std::string(data, data + size), choices);
  if (list.fault.has_value() != list.rows.empty()) std::abort();
  for (const ListedName& row : list.rows) {
    if (name_fault(row.name) || clean_name(row.name) != row.name) std::abort();
  }
  Roster roster;
  Random random;
  carry_out(roster, random, plan_import(roster, list.names(), {}), {});
  if (plan_import(roster, list.names(), {}).count(ImportStep::add) != 0) std::abort();
  return 0;
}
