#include <algorithm>

#include "classroom/relay/signing_in.h"
#include "core/utf8.h"
#include "screens/class_day/class_day.h"
#include "screens/opened.h"
#include "screens/parts/candidate_view.h"
#include "screens/parts/pupil_picker_view.h"
#include "screens/parts/relay.h"
#include "screens/parts/round/goal_view.h"
#include "screens/parts/session/closing_view.h"
#include "screens/parts/session/journey_view.h"
#include "screens/parts/session/session_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using ClassAction = std::optional<ClassDay::Action>;

void draw_no_link(Page& page, Stack& body, const std::optional<LinkFault>& fault) {
  const Words& words = page.words;
  body.narrow(column::card);
  Card card(page, body, {.hue = &page.theme.gold});
  std::string message = words("Open the link that your teacher gave your class.");
  if (fault == LinkFault::damaged)
    message = words("This class link is cut short or altered. Ask your teacher for it again.");
  if (fault == LinkFault::newer_version)
    message = words("This class link was made by a newer version of Tallystick. Go online and reload to update.");
  if (fault == LinkFault::needs_relay) {
    message =
        words("This class link works only in a browser, at the school's own address. Ask your teacher for it again.");
  }
  text(page, card.inside, message, {.size = page.viewport.pick(body_size, large_size), .align = Align::centre});
}

void draw_names(Page& page, Stack& stack, const ClassDay& screen, ClassAction& action) {
  const Words& words = page.words;
  const ClassLink& link = screen.link;
  const bool has_card = screen.has_pupil;
  if (link.members.empty()) stack.narrow(column::card);
  Card card(page, stack);
  Stack& inside = card.inside;
  if (link.members.empty()) {
    heading(page, inside, link.title.empty() ? words("Today's practice") : link.title, Align::centre);
    if (centred_button(page, inside, words("Choose my name"),
                       {.look = Look::primary, .size = large_size, .attention_count = 1}))
      page.pupil_change.emplace();
    return;
  }
  const std::string advice = has_card ? words("Somebody else? Tap your name.") : words("Tap your name.");
  heading(page, inside, link.title.empty() || has_card ? advice : words("{0}: {1}", link.title, advice));
  Flow flow(inside);
  float widest = 0;
  for (const ClassLink::Member& member : link.members)
    widest = std::max(widest, pupil_tile_width(page, member.name, false));
  const int columns = inside.columns_of(widest);
  for (const ClassLink::Member& member : link.members) {
    if (pupil_tile(page, flow.take_cell(columns, big_control_size), {member.id, member.name, member.emblem}, false))
      action = ClassDay::PickName{member.id};
  }
  if (!has_card && centred_button(page, inside, words("My name is not here"))) page.pupil_change.emplace();
}

void draw_earlier_self(Page& page, Stack& stack, const ClassDay& screen, const Pupil& other, ClassAction& action) {
  const Words& words = page.words;
  const bool is_joined = screen.is_joined_to_earlier_self;
  Card card(page, stack, {.hue = &page.theme.gold});
  text(page, card.inside,
       is_joined ? words("{0} and {1} are now one pupil.", other.name, page.shared.name_of(page.shared.pupil))
                 : words("This device also has a pupil called {0}. Is that you too?", other.name),
       {.role = Role::status, .key = "earlier self"});
  if (!is_joined) {
    card.inside.keep_close();
    text(page, card.inside, candidate_text(page.shared, other), {.colour = page.theme.soft_ink, .key = "earlier work"});
  }
  Flow flow(card.inside);
  if (is_joined) {
    if (button(page, flow, words("Undo"), {.icon = icon::again})) action = ClassDay::UndoIsMe{};
    return;
  }
  if (button(page, flow, words("Yes, that is me"), {.emblem = other.emblem, .hint = emblem_name(words, other.emblem)}))
    action = ClassDay::SayIsMe{true};
  if (button(page, flow, words("No, someone else"))) action = ClassDay::SayIsMe{false};
}

void draw_leavers(Page& page, Stack& stack, const ClassDay& screen, ClassAction& action) {
  for (const Pupil& pupil : screen.leavers) {
    const LastWork::Seen* seen = page.shared.last_work.of(pupil.id);
    if (seen == nullptr || !seen->is_unsent) continue;
    Card card(page, stack, {.hue = &page.theme.gold});
    text(
        page, card.inside,
        page.words("Tell your teacher: {0} has left the class, and has work here that was not handed in.", pupil.name));
    Flow flow(card.inside);
    if (button(page, flow, page.words("Save the work of {0}", pupil.name), {.emblem = pupil.emblem, .key = pupil.id}))
      action = ClassDay::CollectWork{pupil.id};
  }
}

void draw_own_cards(Page& page, Stack& stack, const ClassDay& screen, ClassAction& action) {
  // It comes first, or a child would start without their garden.
  if (screen.earlier_self) draw_earlier_self(page, stack, screen, *screen.earlier_self, action);
  std::string work = place_text(page.shared, screen.place);
  if (!screen.link.title.empty()) work = screen.link.title + "\n" + work;
  // Until the history has come, nobody knows which card it is.
  if (screen.place && screen.round.stage == Round::Stage::finished) {
    const WayOn chosen = draw_session_end(page, stack, screen.session, screen.round, screen.link.members.size() > 1);
    if (chosen == WayOn::keep_practising) action = ClassDay::Start{};
    if (chosen == WayOn::next_pupil) action = ClassDay::ShowNames{};
  } else if (screen.place && draw_start_card(page, stack, work, std::nullopt)) {
    action = ClassDay::Start{};
  }
}

void draw_waiting_work(Page& page, Stack& stack, const std::vector<Assignment>& work) {
  constexpr std::size_t most_shown = 4;
  if (work.empty()) return;
  Card card(page, stack, {.hue = &page.theme.blue, .padding = space::m});
  card.inside.gap = space::s;
  heading(page, card.inside, page.words("From your teacher"), Align::centre);
  const int columns = std::min(card.inside.columns_of(column::name + picture::s), static_cast<int>(work.size()));
  Flow flow(card.inside);
  for (const Assignment& one : std::span(work).first(std::min(work.size(), most_shown))) {
    Link target = parse_link(one.link);
    if (const auto language = page.shared.link.get("lang")) target.set("lang", *language);
    link_button(page, flow.take_cell(columns, control_size), one.title.empty() ? page.words("Practice") : one.title,
                link_text(target), {.hue = &page.theme.blue, .icon = icon::play, .key = one.id});
  }
}

// For a device that has forgotten the child, or never knew them.
void draw_own_file_offer(Page& page, Stack& stack) {
  if (page.shared.pupil == guest_id || signed_in(page.shared.roster) == page.shared.pupil) return;
  const std::string name = page.words("Open my file");
  const std::string hint = page.words("Carry on from your hand-in file");
  const ButtonStyle style{.hint = hint, .key = own_file_source};
  Stack middle = stack;
  middle.narrow(button_size(page, name, style, stack.width).x + space::hair);
  Flow flow(middle);
  file_button(page, flow, name, style);
  stack.clear(middle);
}

}  // namespace

template <>
void View<ClassDay>::draw(Page& page, Stack& body, const ClassDay& screen, ClassAction& action) {
  // A long list has put the card far from the name that was tapped.
  const bool is_over = screen.round.stage == Round::Stage::finished;
  page.part =
      (2 * (screen.times_chosen % 2)) + (screen.shows_names || screen.round.stage == Round::Stage::asking ? 1 : 0);
  if (screen.link.id.empty()) {
    draw_no_link(page, body, screen.fault);
  } else if (!screen.has_pupil) {
    draw_names(page, body, screen, action);
  } else if (screen.shows_names) {
    draw_names(page, body, screen, action);
    if (centred_button(page, body, page.words("Back"), {.icon = icon::back})) action = ClassDay::ShowNames{};
  } else if (screen.round.stage == Round::Stage::asking) {
    if (const auto answering = draw_session(page, body, screen.session, screen.round)) action = *answering;
  } else {
    const bool has_names = screen.times_chosen == 0 && !is_over && screen.link.members.size() > 1;
    const float widest = is_over ? body.width : column::card;
    const Shared& shared = page.shared;
    std::vector<Assignment> work;
    if (shared.relay && screen.place && shared.history.loaded()) work = shared.relay->waiting_work(shared);
    if (screen.place && screen.is_minute_due)
      work.insert(work.begin(), {.title = page.words("Weekly minute"), .link = std::string(minute_route)});
    const bool is_beside = !is_over && body.room() == Width::laptop;
    if (!has_names && !is_beside) body.narrow(widest);
    const Columns columns(body, is_beside, {.left = has_names ? column::side : 0});
    Stack own = columns.left;
    own.narrow(widest);
    // Once the day's session is done, it is the next step.
    if (is_over) draw_waiting_work(page, own, work);
    draw_own_cards(page, own, screen, action);
    if (!is_over) draw_waiting_work(page, is_beside ? columns.right : own, work);
    if (screen.place && !is_over) draw_own_file_offer(page, own);
    if (screen.place && !is_over) draw_outset(page, is_beside && !has_names ? columns.right : own, screen.session);
    columns.left.clear(own);
    if (has_names) draw_names(page, columns.right, screen, action);
  }
  if (screen.round.stage != Round::Stage::asking) draw_leavers(page, body, screen, action);
}

template ScreenKind kind_of<ClassDay>();

}  // namespace tallystick
