#include <algorithm>

#include "screens/parts/relay/device_relay.h"
#include "screens/parts/relay/password_pictures.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// Ticks, and not the pictures in their order, which a neighbour would learn.
void draw_taps(Page& page, Rect row, std::size_t tapped) {
  describe_picture(page, row, page.words("{0} of {1} done", tapped, Password().size()));
  for (std::size_t place = 0; place < Password().size(); ++place) {
    const Rect spot = row.cut_left(row.height, space::s);
    const Hue& hue = page.theme.green;
    page.paint.disc(spot.centre(), spot.height / 2, place < tapped ? hue.strong : hue.tint);
    page.paint.ring(spot.centre(), spot.height / 2, hue.strong, space::hair);
    if (place < tapped) sketch(page.paint, spot.inset(space::m), icon::tick, page.theme.on_strong, hue.strong);
  }
}

void draw_picture_buttons(Page& page, Stack& stack, const std::vector<int>& tapped) {
  const Width room = stack.room();
  const int columns =
      room == Width::laptop || (room == Width::tablet && page.viewport.cramped()) ? 8 : (room == Width::tablet ? 6 : 4);
  const float side = stack.top().column(0, columns, space::s).width;
  const bool has_names = side >= column::figure - space::l;
  const float height = std::min(side, has_names ? picture::m : picture::s + space::s);
  Flow flow(stack);
  for (int position = 0; position < password_pictures; ++position) {
    const auto& [english, art] = password_picture(position);
    const std::string name = page.words(english);
    const bool is_tapped = std::ranges::count(tapped, position) > 0;
    Rect place = flow.take_cell(columns, std::max(height, target_size));
    if (button(page, place, name,
               {.look = is_tapped ? Look::soft : Look::plain,
                .hue = &page.theme.green,
                .label = "",
                .flags = is_tapped ? Node::chosen : 0U,
                .attention_count = position == 0 ? 1 : 0}))
      page.for_relay = signing::TapPicture{position};
    place = place.inset(space::xs, space::s);
    if (has_names) paint_text(page, place.cut_bottom(line_height(body_size)), name, {.align = Align::centre});
    paint_backing(page, place);
    page.paint.picture(place, art);
  }
}

void draw_wait(Page& page, Stack& body, std::string_view message, bool has_failed, bool can_go_back) {
  const Words& words = page.words;
  body.narrow(column::card);
  Card card(page, body, {.hue = has_failed ? &page.theme.gold : nullptr});
  text(
      page, card.inside, message,
      {.size = page.viewport.pick(body_size, large_size), .align = Align::centre, .role = Role::status, .key = "wait"});
  if (has_failed && centred_button(page, card.inside, words("Try again"), {.look = Look::primary, .icon = icon::again}))
    page.for_relay = signing::TryAgain{};
  if (has_failed && can_go_back && centred_button(page, card.inside, words("Choose my name")))
    page.for_relay = signing::GoBack{};
  if (centred_button(page, card.inside, words("Practise as a guest"))) page.for_relay = signing::WorkAsGuest{};
}

std::string awaited_text(const Words& words, std::string_view fault) {
  if (fault.empty()) return words("Loading…");
  if (fault == relay_fault::gone || fault == relay_fault::refused)
    return words("This link no longer works. Ask your teacher for the new one.");
  if (fault == relay_fault::insecure) return words("This link works only at an https address. Tell your teacher.");
  return words("Your class cannot be reached just now. Try again, or practise as a guest.");
}

}  // namespace

void DeviceRelay::draw_pictures(Page& page, Stack& body, const SigningIn& signing) const {
  const Words& words = page.words;
  Card card(page, body);
  Stack& inside = card.inside;
  inside.gap = page.viewport.pick(space::xs, space::s, space::m);
  const float taps_width = (3 * (target_size + space::s)) - space::s;
  const bool is_wide = inside.room() >= Width::tablet;
  Rect top = inside.take(page.viewport.pick(control_size, big_control_size));
  const Rect taps = is_wide ? top.cut_right(taps_width, space::m) : inside.take_middle(taps_width, target_size);
  // With no emblem, which a child would take for one of the three.
  text(page, top,
       words("{0}: {1}", page.shared.name_of(signing.key.pupil), words("Tap your three pictures, in order.")),
       {.size = is_wide ? title_size : body_size, .role = Role::heading});
  draw_taps(page, Rect::around(taps.centre(), taps_width, target_size), signing.tapped.size());
  // It keeps its room, so that no picture moves under a finger.
  text(page, inside, signing.is_waiting() ? words("Fetching your garden…") : signing.feedback.text,
       {.colour = (signing.is_waiting() ? page.theme.green : page.theme.red).strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "pictures",
        .attention_count = signing.feedback.attention_count,
        .kept_lines = is_wide ? 1 : 2});
  draw_picture_buttons(page, inside, signing.tapped);
  Flow flow(inside);
  if (button(page, flow, words("Back"), {.icon = icon::back})) page.for_relay = signing::GoBack{};
  if (button(page, flow, words("I forgot my pictures"))) page.for_relay = signing::WorkAsGuest{};
}

void DeviceRelay::draw_cover(Page& page, Stack& body) const {
  page.part = 1;
  if (!signing_in_) {
    draw_wait(page, body, awaited_text(page.words, awaited_fault_), !awaited_fault_.empty(), false);
  } else if (signing_in_->is_by_card) {
    const bool has_failed = !signing_in_->is_waiting();
    draw_wait(page, body, has_failed ? signing_in_->feedback.text : page.words("Fetching your garden…"), has_failed,
              true);
  } else {
    draw_pictures(page, body, *signing_in_);
  }
}

void DeviceRelay::draw_sending(Page& page, Stack& stack) const {
  const Sender* sender = current_sender(page.shared);
  if (sender == nullptr) return;
  const Words& words = page.words;
  const LogSync& log = sender->log;
  const bool has_work = !page.shared.history.batches().empty() && log.is_loaded();
  const bool is_sent = log.is_sent() && log.fault != relay_fault::gone && !page.shared.who.has_draft;
  const Hue& hue = is_sent ? page.theme.green : page.theme.orange;
  const std::string status = is_sent ? words("Sent to your teacher") : words("Not sent yet");
  const std::string leave = words("Sign out");
  const float button_width = button_size(page, leave, {}, stack.width).x;
  const float status_width = page.typeface.width(status, body_size) + picture::mark + space::l;
  const bool is_one_row = has_work && stack.width >= status_width + button_width + space::s;
  Rect row = stack.take_middle(is_one_row ? column::side : (has_work ? status_width : button_width), target_size);
  const Rect place = is_one_row ? row.cut_right(button_width, space::xs)
                                : (has_work ? stack.take_middle(button_width, target_size) : row);
  if (has_work) {
    sketch(page.paint, row.cut_left(picture::mark, space::s), is_sent ? icon::tick : icon::again, hue.strong,
           page.theme.card);
    text(page, row, status, {.colour = hue.strong, .role = Role::status, .key = "sent"});
  }
  if (button(page, place, leave)) page.for_relay = signing::SignOut{};
  if (is_sent || log.fault.empty() || !has_work) return;
  text(page, stack,
       log.fault == relay_fault::full
           ? words("There is no room to send your work. Tell your teacher, and press Hand in.")
           : words("Your work waits here, and will be sent as soon as it can be."),
       {.colour = page.theme.soft_ink, .align = Align::centre, .key = "why not sent"});
}

}  // namespace tallystick
