// With a true checksum, whatever opens as a class link is written and read again unchanged, and a device can keep it.
#include "classroom/term/class_link.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "classroom/codes/packer.h"
#include "classroom/record/record_json.h"
#include "classroom/term/form.h"

using namespace tallystick;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  const auto form = read_form_address(text);
  if (const auto* start = std::get_if<std::string>(&form); start != nullptr && !start->starts_with("https://"))
    std::abort();
  const auto read = read_class_link(sealed(text));
  const auto* link = std::get_if<ClassLink>(&read);
  if (link == nullptr) return 0;
  if (read_class_link(write_class_link(*link)) != read) std::abort();
  Roster device;
  take_class_link(device, *link);
  for (const ClassLink::Member& member : link->members) path_of(device, member.id);
  if (read_record(write_record({.roster = device})).fault) std::abort();
  return 0;
}
