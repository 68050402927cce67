#include "screens/parts/handing_in_view.h"

#include <algorithm>
#include <string>

#include "classroom/relay/signing_in.h"
#include "screens/parts/relay.h"
#include "ui/paint/sketch.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using Way = HandingIn::Way;

std::string sent_text(const Words& words, const HandingIn& sent) {
  if (sent.is_copied) return words("Copied. Now paste it where your teacher asked.");
  if (sent.way == Way::file && !sent.code.empty())
    return words("If no file was saved, copy this code and send it to your teacher.");
  if (sent.way == Way::file)
    return words("Your file is saved. Now send it to your teacher, as you do with other work.");
  if (sent.way == Way::form && sent.is_form_confirmed) return words("Thank you!");
  if (sent.way == Way::form && sent.is_form_bare)
    return words("Your code is copied. Paste it into the form in the new tab, and press Submit.");
  if (sent.way == Way::form) return words("Now press Submit in the new tab.");
  return sent.way ? words("Copy all of this code, and send it to your teacher.") : "";
}

bool has_work_to_hand_in(const Shared& shared) {
  const auto has_answers = [](const Batch& batch) { return !batch.sitting.answers.empty() || batch.unread > 0; };
  return shared.pupil != guest_id && shared.history.loaded() && has_teacher(shared) &&
         std::ranges::any_of(shared.history.batches(), has_answers);
}

}  // namespace

void draw_handing_in(Page& page, Stack& stack, Urge urge, bool for_guest) {
  const Shared& shared = page.shared;
  const Words& words = page.words;
  if (shared.relay) shared.relay->draw_sending(page, stack);
  // Work that sends itself needs no press.
  if (signed_in(shared.roster) == shared.pupil) urge = Urge::quiet;
  const bool is_named = has_work_to_hand_in(shared);
  if (!is_named && !(for_guest && shared.history.loaded())) return;
  const ButtonStyle obvious{.look = urge == Urge::next_step ? Look::primary : Look::plain, .hue = &page.theme.green};
  const bool has_form = is_named && !teachers_form(shared).empty();
  const auto offer = [&](const Rect& place, const std::string& name, Way way, const ButtonStyle& style) {
    if (button(page, place, name, style)) page.for_who = who::HandIn{way};
  };

  Stack own = stack;
  own.narrow(column::side);
  own.gap = space::s;
  if (is_named) {
    page.paint.box(own.take(space::hair), page.theme.faint);
    text(page, own, words("The work of {0}", shared.name_of(shared.pupil)),
         {.colour = page.theme.soft_ink, .align = Align::centre, .key = "whose work"});
  }
  if (has_form) offer(own.take(control_size), words("Send to my teacher"), Way::form, obvious);
  {
    const Columns buttons(own, is_named && own.room() >= Width::phone);
    offer(buttons.left.take(control_size), words("Hand in"), Way::file, has_form ? ButtonStyle() : obvious);
    if (is_named) offer(buttons.right.take(control_size), words("Show my code"), Way::code, {});
  }
  const HandingIn& sent = shared.who.handing_in;
  if (!sent.code.empty()) {
    labelled_box(page, own, words("Hand-in code"), sent.code, {.flags = Node::read_only});
    const bool is_next = sent.way == Way::code;
    if (button(page, own.take(control_size), words("Copy my code"),
               {.look = is_next ? Look::primary : Look::plain,
                .hue = &page.theme.blue,
                .attention_count = is_next ? 1 : 0}))
      page.for_who = who::CopyCode{};
  }
  text(page, own, sent_text(words, sent),
       {.colour = page.theme.green.strong, .align = Align::centre, .role = Role::status, .key = "handed in"});
  if (sent.way == Way::form && !sent.is_form_confirmed &&
      button(page, own.take(control_size), words("I pressed Submit"), {.icon = icon::tick, .attention_count = 1}))
    page.for_who = who::ConfirmForm{};
  stack.clear(own);
}

}  // namespace tallystick
