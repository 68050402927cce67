
#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/term/plan.h"
#include "screens/opened.h"
#include "screens/parts/drill_view.h"
#include "screens/parts/keeping_view.h"
#include "screens/parts/pin/pin_lock_view.h"
#include "screens/parts/pupil_picker_view.h"
#include "screens/pupils/pupils.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using PupilsAction = std::optional<Pupils::Action>;

// Offers the current emblem in each colour, or each drawing in the current colour.
void draw_emblem_choice(Page& page, Stack& stack, bool colours, PupilsAction& action) {
  const Words& words = page.words;
  const int current = emblem_of(page.shared, page.shared.pupil);
  const std::string name = colours ? words("Colour") : words("Picture");
  const Group group(page, Role::radio_group, name, stack);
  paint_text(page, stack, name, {.colour = page.theme.soft_ink});
  Flow flow(stack, space::xs);
  for (int i = 0; i < (colours ? emblem_colours : emblem_drawings); ++i) {
    const int emblem =
        colours ? (current % emblem_drawings) + (i * emblem_drawings) : current - (current % emblem_drawings) + i;
    const Rect place = flow.take(control_size, control_size);
    if (emblem == current) page.paint.ring(place.centre(), control_size / 2, page.theme.ink, space::hair);
    draw_emblem(page, place.inset(space::xs), emblem);
    Node& node =
        page.add(Role::radio, colours ? emblem_colour_name(words, emblem) : emblem_drawing_name(words, emblem), place);
    node.flags = emblem == current ? Node::chosen : 0;
    node.radius = control_size / 2;
    if (page.input_for(node) != nullptr) action = Pupils::ChooseEmblem{emblem};
  }
}

void draw_editor(Page& page, Stack& stack, const Pupils& screen, const std::string& new_name, PupilsAction& action) {
  const BoxInput input = box_and_button(page, stack.take(control_size), page.words("New name"), new_name,
                                        {.attention_count = 1}, page.words("Save"), {.look = Look::primary});
  if (input.edited) action = Pupils::EditName{*input.edited};
  if (input.submitted) action = Pupils::FinishEditing{};
  feedback_line(page, stack, screen.feedback, {.key = "feedback"});
  draw_emblem_choice(page, stack, false, action);
  draw_emblem_choice(page, stack, true, action);
}

void draw_settings(Page& page, Stack& stack, PupilsAction& action) {
  const Shared& shared = page.shared;
  const Words& words = page.words;
  const auto draw_switch = [&](const std::string& name, std::string_view key) {
    if (check_box(page, stack, name, shared.has_setting(key)))
      action = Pupils::Set{key, switched_setting(shared.roster, shared.pupil, key)};
    stack.keep_close(0);
  };
  draw_switch(words("Read aloud"), setting_key::speak);
  if (shared.has_setting(setting_key::speak) && !has_voice(shared)) {
    text(page, stack, words("This device has no voice of its own for this language, so nothing is read aloud."),
         {.colour = page.theme.red.strong});
  }

  draw_switch(words("Short sessions, untimed"), setting_key::short_session);
  draw_switch(words("Tables to 12"), setting_key::tables_to_12);
  stack.y += stack.gap;
  if (shared.has_setting(setting_key::short_session)) return;
  if (const auto limit = limit_choice(page, stack, fluency_limit(shared)))
    action = Pupils::Set{setting_key::fluency_limit, *limit};
}

void draw_claim(Page& page, Stack& stack) {
  const std::int64_t count = page.shared.who.claimable_answers(page.shared.roster);
  if (count == 0) return;
  Card card(page, stack, {.hue = &page.theme.blue});
  text(page, card.inside,
       page.words.plural("The guest has {0} answer. Was that you?", "The guest has {0} answers. Was that you?", count));
  Flow flow(card.inside);
  if (button(page, flow, page.words("Claim the guest's work"))) page.for_who = who::ClaimGuestWork{};
}

void draw_pin(Page& page, Stack& stack, const PinLock& lock, PupilsAction& action) {
  text(page, stack, page.words("Ask your teacher to type the PIN."));
  if (const auto unlocking = draw_unlocking(page, stack, lock)) action = *unlocking;
  Flow flow(stack);
  if (button(page, flow, page.words("Back"), {.icon = icon::back})) action = Pupils::GiveUpUnlocking{};
}

void draw_removal(Page& page, Stack& stack, int attention_count, PupilsAction& action) {
  const auto pupil = last_removed(page.shared);
  if (!pupil) return;
  Card card(page, stack, {.hue = &page.theme.gold});
  const std::string removed = page.words("{0} was removed.", pupil->name);
  text(page, card.inside, removed);
  Flow flow(card.inside);
  if (button(page, flow, page.words("Undo"),
             {.icon = icon::again, .hint = removed, .attention_count = attention_count}))
    action = Pupils::UndoRemoval{};
}

void draw_current_pupil(Page& page, Stack& stack, const Pupils& screen, PupilsAction& action) {
  const Shared& shared = page.shared;
  const Words& words = page.words;
  const bool guest = shared.pupil == guest_id;
  Card card(page, stack);
  Stack& inside = card.inside;
  Rect top = inside.take(picture::s);
  draw_emblem(page, top.cut_left(picture::s, space::m), emblem_of(shared, shared.pupil));
  text(page, top, words("Settings for {0}", shared.name_of(shared.pupil)), {.size = large_size, .role = Role::heading});
  if (screen.awaiting_pin) {
    draw_pin(page, inside, screen.lock, action);
    return;
  }
  if (screen.new_name) {
    draw_editor(page, inside, screen, *screen.new_name, action);
    return;
  }
  Flow flow(inside);
  if (!guest) {
    link_button(page, flow, words("Let's play"), shared.link_to(""), {.look = Look::primary, .hue = &page.theme.green});
    if (button(page, flow, words("Rename"), {.hint = words("Change the name or the picture")}))
      action = Pupils::BeginEditing{};
    if (button(page, flow, words("Remove"))) action = Pupils::Remove{};
    draw_claim(page, inside);
  }
  feedback_line(page, inside, screen.feedback, {.key = "feedback"});
  draw_settings(page, inside, action);
}

}  // namespace

template <>
void View<Pupils>::draw(Page& page, Stack& body, const Pupils& screen, PupilsAction& action) {
  if (screen.removals_this_visit > 0) draw_removal(page, body, screen.removals_this_visit, action);
  const Columns cards(body, body.columns_of(column::side) >= 2, {.right = column::side});
  if (const auto picking = draw_pupil_picker(page, cards.left, screen.picker)) action = *picking;
  if (screen.removals_this_visit == 0) draw_removal(page, cards.left, 0, action);
  draw_erasing_warning(page, cards.left);
  draw_current_pupil(page, cards.right, screen, action);
}

template ScreenKind kind_of<Pupils>();

}  // namespace tallystick
