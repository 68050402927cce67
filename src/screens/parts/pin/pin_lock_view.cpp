#include "screens/parts/pin/pin_lock_view.h"

#include "ui/widgets/text.h"

namespace tallystick {

std::optional<PinLock::Action> draw_lock_box(Page& page, Stack& stack, const PinLock& lock, std::string_view name,
                                             std::string_view button_name, const BoxStyle& style) {
  std::optional<PinLock::Action> action;
  const BoxInput input = labelled_box(page, stack, name, lock.typed, style);
  if (input.edited) action = entry::Edit{*input.edited};
  feedback_line(page, stack, lock.feedback, {.key = "lock"});
  Flow flow(stack);
  if (button(page, flow, button_name, {.look = Look::primary}) || input.submitted) action = entry::Submit{};
  if (lock.state == PinLock::State::asking_pin && button(page, flow, page.words("I forgot the PIN")))
    action = PinLock::Forgot{};
  return action;
}

std::optional<PinLock::Action> draw_unlocking(Page& page, Stack& stack, const PinLock& lock) {
  const Words& words = page.words;
  if (lock.state == PinLock::State::asking_pin) {
    return draw_lock_box(page, stack, lock, words("PIN"), words("Open"),
                         {.role = Role::secret_box, .attention_count = lock.feedback.attention_count});
  }
  text(page, stack, words("To take the latch off, type “{0}”. Nothing is erased.", unlocking_sentence(words)));
  return draw_lock_box(page, stack, lock, words("The sentence"), words("Take the latch off"),
                       {.attention_count = lock.feedback.attention_count});
}

}  // namespace tallystick
