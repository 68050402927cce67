#include "app/store/device_notes.h"

#include <charconv>
#include <utility>

#include "classroom/record/record_json.h"

namespace tallystick {
namespace {

constexpr const char* key = "device";

}  // namespace

void DeviceNotes::read(Store& store) { reading_ = store.read({key}); }

void DeviceNotes::receive(const Event& event, Store& store) {
  if (const auto* changed = std::get_if<event::ChangedElsewhere>(&event); changed != nullptr && changed->key == key)
    read(store);
  if (!reading_ || reading_->state == ReadState::pending) return;
  is_known_ = is_known_ || reading_->state != ReadState::failed;
  notes_.merge(std::exchange(reading_, nullptr)->record.roster);
}

void DeviceNotes::set(std::string_view name, std::string_view value, Store& store) {
  if (get(name) == value) return;
  set_device_setting(notes_, name, value);
  store.append({store.journal_name(key), write_record({.roster = notes_})});
}

void DeviceNotes::number(Sitting& sitting, Store& store, Random& random) {
  if (!is_known_) {
    // It stands alone, as on a device of its own. With no number it would pass for version 1's.
    sitting.device = new_id(random);
    sitting.sequence = 1;
    return;
  }
  if (!is_id(get("id"))) set_device_setting(notes_, "id", new_id(random));
  const std::string_view last = get("batches");
  std::from_chars(last.data(), last.data() + last.size(), sitting.sequence);
  set("batches", std::to_string(++sitting.sequence), store);
  sitting.device = get("id");
}

}  // namespace tallystick
