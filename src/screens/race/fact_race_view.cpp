#include "screens/opened.h"
#include "screens/parts/drill_view.h"
#include "screens/parts/handing_in_view.h"
#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "screens/race/fact_race.h"
#include "screens/race/track_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/pictures/game_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using RaceAction = std::optional<FactRace::Action>;

// For a moment after a turn has ended.
bool waits_for_late_presses(const Page& page) { return page.shared.timer.length.has_value(); }

ButtonStyle next_step(const Page& page, int attention_count) {
  return {.look = Look::primary, .hue = &page.theme.green, .size = large_size, .attention_count = attention_count};
}

void draw_rival_card(Page& page, Stack& stack, const FactRace& race, RaceAction& action) {
  const Words& words = page.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  if (const auto rival = choice(page, inside, words("Race against"), {words("My last run"), words("A friend")},
                                race.with_friend ? 1 : 0)) {
    action = FactRace::ChooseRival{rival == 1U};
  }
  if (!race.with_friend) return;
  const std::string& pupil = page.shared.who.pupil(1);
  Rect row = inside.top();
  row.height = control_size;
  draw_emblem(page, row.cut_left(row.height, space::m), emblem_of(page.shared, pupil));
  Stack lines = Stack::in(row.moved(0, space::m));
  text(page, lines, words("Your friend: {0}", page.shared.name_of(pupil)), {.size = large_size});
  inside.take(row.height);
  inside.clear(lines);
  if (centred_button(page, inside, words("Choose a friend"),
                     {.look = Look::soft, .hue = &player_hue(page, 1), .icon = icon::swap})) {
    page.pupil_change = {1};
  }
}

void draw_start(Page& page, Stack& body, const FactRace& race, RaceAction& action) {
  const auto& facts = race.facts;
  const std::string work = facts ? facts_text(page.words, *facts) : page.words("Facts that you know");
  const bool side_by_side = body.room() == Width::laptop;
  body.narrow(side_by_side ? column::card + column::side : column::card);
  const Columns cards(body, side_by_side, {.right = column::side});
  if (draw_start_card(page, cards.left, work + "\n" + race.rules_text(page.shared), std::nullopt))
    action = FactRace::Start{};
  draw_rival_card(page, cards.right, race, action);
}

void draw_whose_work(Page& page, Stack& stack, const FactRace& race) {
  const Seat seat = race.seat();
  text(page, stack, page.words("This work is for {0}.", page.shared.name_of(page.shared.who.pupil(seat))),
       {.colour = page.theme.soft_ink, .align = Align::centre});
  if (centred_button(page, stack, page.words("Change pupil"), {.icon = icon::swap}))
    page.pupil_change = {seat == 0 ? std::nullopt : std::optional(seat)};
}

void draw_asking(Page& page, Stack& body, const FactRace& race, RaceAction& action) {
  const Words& words = page.words;
  // In a low window the box and the keypad come first.
  const bool track_first = page.viewport.down() >= (body.room() >= Width::tablet ? Height::medium : Height::tall);
  if (track_first) {
    Card card(page, body);
    draw_track(page, card.inside, race);
  }
  auto [answering, side] = draw_question(page, body, race.round.question);
  if (answering) action = *answering;
  {
    Card card(page, side, {.hue = race.with_friend ? &player_hue(page, race.seat()) : nullptr});
    Stack& inside = card.inside;
    if (!track_first) draw_track(page, inside, race);
    const TextStyle style{.size = large_size, .align = Align::centre, .key = "place"};
    if (race.with_friend) text(page, inside, race.turn_text(page.shared), style);
    const auto length = race.turn_length();
    const std::string place =
        length ? words("Question {0} of {1}", race.finished_in_turn + 1, *length) : words("Time gone");
    text(page, inside, place, style);
    progress_bar(page, inside.take_middle(column::side, picture::mark), place,
                 length ? race.finished_in_turn : race.milliseconds_gone, length.value_or(race_milliseconds));
    draw_whose_work(page, inside, race);
  }
  body.clear(side);
}

// It has no box, so keys that come late go nowhere.
void draw_change_over(Page& page, Stack& body, const FactRace& race, RaceAction& action) {
  body.narrow(column::text);
  Card card(page, body);
  Stack& inside = card.inside;
  if (!page.viewport.cramped())
    draw_emblem(page, inside.take(picture::m), emblem_of(page.shared, page.shared.who.pupil(race.seat())));
  text(page, inside, race.turn_text(page.shared),
       {.size = page.viewport.pick(large_size, title_size),
        .colour = player_hue(page, race.seat()).strong,
        .align = Align::centre,
        .role = Role::heading});
  const Rect place = inside.take_middle(column::name, page.viewport.pick(target_size, big_control_size));
  if (!waits_for_late_presses(page) && button(page, place, page.words("Go!"), next_step(page, 1)))
    action = FactRace::Go{};
  draw_track(page, inside, race);
  draw_whose_work(page, inside, race);
}

void draw_finish(Page& page, Stack& body, const FactRace& race, RaceAction& action) {
  const Words& words = page.words;
  body.narrow(column::text);
  Card card(page, body);
  Stack& inside = card.inside;
  const auto winner = race.winner();
  if (!page.viewport.cramped()) {
    const Rect stage = inside.take(picture::m);
    if (winner && (race.with_friend || winner == 0U)) {
      draw_trophy(page, stage, *winner, race.ended_at);
    } else {
      page.paint.picture(stage, Art::chequered_flag);
    }
  }
  text(page, inside, words("Race over"),
       {.size = page.viewport.pick(large_size, title_size), .align = Align::centre, .role = Role::heading});
  text(page, inside, race.result_text(page.shared),
       {.size = page.viewport.pick(body_size, large_size, title_size),
        .colour = player_hue(page, winner.value_or(0)).strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "result"});
  draw_track(page, inside, race);
  if (waits_for_late_presses(page)) return;
  if (centred_button(page, inside, words("Race again"), next_step(page, 0))) action = FactRace::Start{};
  if (centred_button(page, inside, words("Change racers"), {.icon = icon::swap})) action = FactRace::Back{};
  // With a friend it would not be plain whose work goes.
  if (!race.with_friend) draw_handing_in(page, inside, Urge::quiet);
}

}  // namespace

template <>
void View<FactRace>::draw(Page& page, Stack& body, const FactRace& screen, RaceAction& action) {
  page.part = static_cast<int>(screen.round.stage);
  switch (screen.round.stage) {
    case Round::Stage::waiting:
      draw_start(page, body, screen, action);
      break;
    case Round::Stage::asking:
      draw_asking(page, body, screen, action);
      break;
    case Round::Stage::pausing:
      draw_change_over(page, body, screen, action);
      break;
    case Round::Stage::finished:
      draw_finish(page, body, screen, action);
      break;
  }
}

template <>
void View<FactRace>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::chequered_flag);
}

template ScreenKind kind_of<FactRace>();

}  // namespace tallystick
