#include "screens/teacher/desk/desk_view.h"

namespace tallystick {
namespace {

using LatchKind = Latch::Action::Kind;

void draw_latch_box(const Desk& desk, Stack& stack, std::string_view name, std::string_view button_name,
                    const BoxStyle& style) {
  const Latch& latch = desk.screen.latch;
  const BoxInput input = labelled_box(desk.page, stack, name, latch.typed, style);
  if (input.edited) desk.action = Latch::Action{LatchKind::edit, *input.edited};
  feedback_line(desk.page, stack, latch.feedback, {.key = "latch"});
  Flow flow(stack);
  if (button(desk.page, flow, button_name, {.look = Look::primary}) || input.submitted)
    desk.action = Latch::Action{LatchKind::submit};
  if (latch.state == Latch::State::asking_pin && button(desk.page, flow, desk.words("I forgot the PIN")))
    desk.action = Latch::Action{LatchKind::forgot};
}

void draw_class_card(const Desk& desk, Stack& stack) {
  Page& page = desk.page;
  const Words& words = desk.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("Classes"));
  desk.note(inside, words("To make a class, give it a name when you import its list."));
  desk.class_choice(inside, words("Everybody"), desk.screen.class_id, Desk::Kind::choose_class);
  if (!desk.screen.class_id.empty()) {
    const BoxInput input = labelled_box(page, inside, words("Class name"), desk.screen.class_name);
    if (input.edited) desk.command(Desk::Kind::edit_class_name, 0, *input.edited);
    Flow flow(inside);
    if (button(page, flow, words("Rename")) || input.submitted) desk.command(Desk::Kind::rename_class);
    if (button(page, flow, words("Remove this class"))) desk.command(Desk::Kind::remove_class);
  }
}

void draw_class_file_card(const Desk& desk, Stack& stack) {
  Page& page = desk.page;
  const Words& words = desk.words;
  Card card(page, stack);
  heading(page, card.inside, words("Set up another device"));
  text(page, card.inside,
       words("A class file has the names, pictures and settings, but no answers. Open it on a shared device, and the "
             "children need only tap their names."));
  Flow flow(card.inside);
  if (button(page, flow, words("Save class file"))) desk.command(Desk::Kind::save_class_file);
  file_button(page, flow, words("Open class file"), {.key = "class"});
}

void draw_pin_card(const Desk& desk, Stack& stack) {
  Page& page = desk.page;
  const Words& words = desk.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("PIN latch"));
  text(page, inside,
       words("A PIN keeps children out of the Teacher screen on this device. It is a latch, not security: anybody who "
             "follows “I forgot the PIN” can take it off."));
  text(page, inside, has_pin(page.shared) ? words("The latch is on.") : words("The latch is off."),
       {.role = Role::status, .key = "latched"});
  Flow flow(inside);
  if (!has_pin(page.shared)) {
    draw_latch_box(desk, inside, words("New PIN"), words("Set PIN"), {.role = Role::number_box});
  } else if (button(page, flow, words("Take the latch off"))) {
    desk.action = Latch::Action{LatchKind::take_off};
  }
}

}  // namespace

void draw_settings_page(const Desk& desk, Stack& stack) {
  draw_class_card(desk, stack);
  draw_class_file_card(desk, stack);
  draw_pin_card(desk, stack);
}

void draw_closed_latch(const Desk& desk, Stack& stack) {
  const Words& words = desk.words;
  const Latch& latch = desk.screen.latch;
  stack.narrow(560);
  Card card(desk.page, stack);
  heading(desk.page, card.inside, words("This page is for the teacher"));
  if (latch.state == Latch::State::asking_pin) {
    draw_latch_box(desk, card.inside, words("PIN"), words("Open"),
                   {.role = Role::secret_box, .cue = latch.feedback.cue});
  } else {
    text(desk.page, card.inside, words("To take the latch off, type “{0}”. Nothing is erased.", latch_sentence(words)));
    draw_latch_box(desk, card.inside, words("The sentence"), words("Take the latch off"), {.cue = latch.feedback.cue});
  }
}

}  // namespace tallystick
