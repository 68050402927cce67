#include "screens/opened.h"
#include "screens/parts/age_view.h"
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
  const bool side_by_side = body.room() == Width::laptop || (body.room() == Width::tablet && page.viewport.cramped());
  body.narrow(side_by_side ? column::card + column::side : column::card);
  const Columns cards(body, side_by_side, {.right = std::min(column::side, body.share(1, 2))});
  const auto ask_age = [&](Stack& stack, Seat seat) {
    if (!race.asks_age(seat, page.shared)) return;
    const std::string question = seat == 0 ? page.words("How old are you?") : page.words("How old is your friend?");
    if (const auto age = draw_ages(page, stack, question, race.ages[seat])) action = FactRace::TellAge{seat, *age};
  };
  const bool age_comes_first = !page.viewport.cramped();
  if (age_comes_first) ask_age(cards.left, 0);
  if (draw_start_card(page, cards.left, race.rules_text(page.shared) + "\n" + work, std::nullopt))
    action = FactRace::Start{};
  if (!age_comes_first) ask_age(cards.right, 0);
  draw_rival_card(page, cards.right, race, action);
  if (race.with_friend) ask_age(cards.right, 1);
}

void draw_whose_work(Page& page, const Rect& rect, const FactRace& race) {
  draw_players_work(page, rect, race.seat(), race.seat() == 0 ? std::nullopt : std::optional(race.seat()));
}

// Which question it is, or how much of the minute has gone.
void draw_progress(Page& page, Rect rect, const FactRace& race) {
  const auto length = race.turn_length();
  const std::string place =
      length ? page.words("Question {0} of {1}", race.finished_in_turn + 1, *length) : page.words("Time gone");
  if (rect.height > picture::mark)
    text(page, rect.cut_top(line_height(body_size), space::hair), place, {.align = Align::centre, .key = "place"});
  progress_bar(page, rect, place, length ? race.finished_in_turn : race.milliseconds_gone,
               length.value_or(race_milliseconds));
}

void draw_asking(Page& page, Stack& body, const FactRace& race, RaceAction& action) {
  constexpr float low_track = 2 * (picture::mark + space::hair);
  const bool is_roomy = has_roomy_stage(page.viewport, body);
  if (is_roomy) {
    Card card(page, body, {.padding = space::s});
    draw_track(page, card.inside, race);
  }
  auto [answering, panel, is_tall] = draw_question(
      page, body, race.round.question,
      {.low_panel = target_size + space::m + (is_roomy ? 0 : low_track), .tall_panel = picture::l + control_size});
  if (answering) action = *answering;
  const std::string turn = race.with_friend ? race.turn_text(page.shared) : "";
  const TextStyle style{
      .size = large_size, .colour = player_hue(page, race.seat()).strong, .align = Align::centre, .key = "turn"};
  const Rect whose = panel.cut_bottom(is_tall ? control_size : target_size, is_tall ? space::xs : space::hair);
  if (!is_tall) panel.cut_right(space::xs);
  const Rect progress = panel.cut_bottom(is_tall ? target_size : space::s, space::hair);
  if (is_tall && race.with_friend) text(page, panel, turn, style);
  if (is_tall && !race.with_friend) page.paint.picture(panel, Art::chequered_flag);
  if (!is_roomy)
    draw_track(page, Rect::around(panel.centre(), panel.width, std::min(panel.height, 2 * target_size)), race);
  draw_progress(page, progress, race);
  draw_whose_work(page, whose, race);
  if (!is_tall) text(page, body, turn, style);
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
  draw_whose_work(page, inside.take_middle(column::name + picture::m, control_size), race);
}

void draw_scores(Page& page, Stack& stack, const FactRace& race) {
  Stack lines = Stack::in(stack.top(), 0);
  for (Seat seat = 0; seat < (race.with_friend ? seats : 1); ++seat) {
    const RaceRun& run = race.runs[seat];
    const std::string name = race.name(seat, page.shared);
    // TRANSLATORS: A racer's name, their right first answers, their questions, and their seconds.
    const std::string score =
        run.is_timed
            ? page.words("{0} got {1} of {2} right, in {3} s", name, run.right_first_time(), run.asked(), run.seconds())
            : page.words("{0} got {1} of {2} right", name, run.right_first_time(), run.asked());
    if (run.asked() > 0) text(page, lines, score, {.colour = player_hue(page, seat).strong, .align = Align::centre});
  }
  if (lines.y > stack.y) stack.clear(lines);
}

void draw_finish(Page& page, Stack& body, const FactRace& race, RaceAction& action) {
  const Words& words = page.words;
  body.narrow(column::text);
  Card card(page, body);
  Stack& inside = card.inside;
  const auto winner = race.winner();
  inside.gap = page.viewport.pick(space::xs, space::s);
  if (!page.viewport.cramped()) {
    const Rect stage = inside.take(page.viewport.pick(0, picture::s, picture::m));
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
  const Columns columns(inside, page.viewport.cramped() && inside.room() >= Width::tablet,
                        {.right = column::name + space::xl});
  draw_track(page, columns.left, race);
  draw_scores(page, columns.left, race);
  if (waits_for_late_presses(page)) return;
  if (centred_button(page, columns.right, words("Race again"), next_step(page, 0))) action = FactRace::Start{};
  if (centred_button(page, columns.right, words("Change racers"), {.icon = icon::swap})) action = FactRace::Back{};
  // With a friend it would not be plain whose work goes.
  if (!race.with_friend) draw_handing_in(page, columns.left, Urge::quiet);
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

template ScreenKind kind_of<FactRace>();

}  // namespace tallystick
