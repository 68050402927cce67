#include "app/store/batch_counter.h"

#include <charconv>
#include <utility>

#include "classroom/record/record_json.h"

namespace tallystick {
namespace {

constexpr const char* key = "device";

}  // namespace

void BatchCounter::read(Store& store) { reading_ = store.read({key}); }

void BatchCounter::receive(const Event& event, Store& store) {
  if (const auto* changed = std::get_if<event::ChangedElsewhere>(&event); changed != nullptr && changed->key == key)
    read(store);
  if (!reading_ || reading_->state == ReadState::pending) return;
  is_known_ = is_known_ || reading_->state != ReadState::failed;
  count_.merge(std::exchange(reading_, nullptr)->record.roster);
}

void BatchCounter::number(Sitting& sitting, Store& store, Random& random) {
  if (!is_known_) return;
  if (!is_id(device_setting(count_, "id"))) set_device_setting(count_, "id", new_id(random));
  const std::string_view last = device_setting(count_, "batches");
  std::from_chars(last.data(), last.data() + last.size(), sitting.sequence);
  set_device_setting(count_, "batches", std::to_string(++sitting.sequence));
  sitting.device = device_setting(count_, "id");
  store.append({std::string(key) + "/" + store.run(), write_record({.roster = count_})});
}

}  // namespace tallystick
