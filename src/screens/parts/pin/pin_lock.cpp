#include "screens/parts/pin/pin_lock.h"

#include <utility>

#include "classroom/codes/packer.h"
#include "classroom/names.h"
#include "core/match.h"

namespace tallystick {
namespace {

std::string_view stored_pin(const Shared& shared) { return device_setting(shared.roster, setting_key::pin); }

// The salt, a hyphen, and the checksum of the salt and the PIN.
std::string hash_of(std::string_view salt, std::string_view pin) {
  return sealed(std::string(salt).append(pin)).erase(salt.size(), pin.size());
}

void set_pin(Shared& shared, std::string_view pin) {
  set_device_setting(shared.roster, setting_key::pin, pin.empty() ? "" : hash_of(new_id(shared.random), pin));
}

bool is_right_pin(const Shared& shared, std::string_view given) {
  const std::string_view stored = stored_pin(shared);
  return stored.empty() || stored == hash_of(stored.substr(0, stored.find('-')), given);
}

bool is_pin(std::string_view text) {
  return text.size() >= 4 && text.size() <= 12 && text.find_first_not_of("0123456789") == std::string_view::npos;
}

void submit(PinLock& lock, Shared& shared) {
  const Words& words = shared.words;
  const std::string given = clean_name(std::exchange(lock.typed, {}));
  std::string fault;
  if (lock.state == PinLock::State::open) {
    if (is_pin(given)) set_pin(shared, given);
    if (!is_pin(given)) fault = words("A PIN is 4 to 12 digits.");
  } else if (lock.state == PinLock::State::asking_pin) {
    if (!is_right_pin(shared, given)) fault = words("That is not the PIN.");
  } else if (folded(given) == folded(unlocking_sentence(words))) {
    set_pin(shared, {});
  } else {
    fault = words("That is not the sentence.");
  }
  if (fault.empty()) lock = {PinLock::State::open, std::string(stored_pin(shared))};
  lock.feedback.give(std::move(fault), Mood::bad, shared.now);
}

}  // namespace

void PinLock::update(const Action& action, Shared& shared) {
  match(
      action, [&](const entry::Edit& edit) { typed = edit.text; }, [&](entry::Submit) { submit(*this, shared); },
      [&](Forgot) {
        if (state != State::asking_pin) return;
        state = State::asking_sentence;
        typed.clear();
        feedback.give({}, Mood::neutral, shared.now);
      },
      [&](TakeOff) {
        if (state == State::open) set_pin(shared, {});
      });
}

void PinLock::follow(const Shared& shared) {
  if (state == State::open && has_pin(shared) && stored_pin(shared) != known_hash) *this = {};
}

bool has_pin(const Shared& shared) { return !stored_pin(shared).empty(); }

bool hash_stored_pin(Shared& shared) {
  const std::string pin(stored_pin(shared));
  if (is_pin(pin)) set_pin(shared, pin);
  return is_pin(pin);
}

// TRANSLATORS: Typed to take a forgotten PIN off. It should be hard for a small child, and fit any gender.
std::string unlocking_sentence(const Words& words) { return words("I am the teacher responsible for this device"); }

}  // namespace tallystick
