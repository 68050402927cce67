#include "screens/parts/session/closing_view.h"

#include <algorithm>

#include "app/tutor_settings.h"
#include "screens/parts/handing_in_view.h"
#include "screens/parts/rank_view.h"
#include "screens/parts/session/journey_view.h"
#include "screens/parts/session/week_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/stars.h"
#include "ui/scenes/plants.h"
#include "ui/scenes/trail.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr float least_closing_card = 400;

// A picture, and a sentence beside it.
void draw_news_line(Page& page, Stack& stack, Art art, const std::string& sentence, const Hue* hue = nullptr) {
  const float side = hue != nullptr ? target_size : picture::icon;
  const float size = hue != nullptr ? large_size : body_size;
  Rect row = stack.take(std::max(side, text_height(page, sentence, size, stack.width - side - space::l)));
  if (hue != nullptr) page.paint.box(row, hue->tint, corner::m);
  const Rect place = row.cut_left(side, space::s).inset(space::hair);
  if (page.world.kind != World::Kind::calm || hue != nullptr) page.paint.picture(place, art);
  row.cut_right(space::xs);
  text(page, row, sentence, {.size = size});
}

void draw_facts(Page& page, Stack& stack, const std::string& title, const std::vector<Fact>& facts) {
  constexpr std::size_t most_shown = 4;
  if (facts.empty()) return;
  text(page, stack, title, {.colour = page.theme.blue.strong});
  stack.keep_close();
  Flow flow(stack, space::xs);
  std::vector<Fact> chosen;
  for (const Fact& fact : facts) {
    if (chosen.size() == most_shown || std::ranges::find(chosen, fact.mirror()) != chosen.end()) continue;
    chosen.push_back(fact);
    const std::string shown = fact_text(fact.problem());
    const Rect chip = flow.take(page.typeface.width(shown, body_size) + space::l, picture::icon);
    page.paint.box(chip, page.theme.blue.tint, chip.height / 2);
    text(page, chip, shown, {.align = Align::centre});
  }
}

void draw_score(Page& page, Stack& stack, const Session& session, bool beside_goal) {
  const Words& words = page.words;
  const SessionSummary summary = session.trainer.summary();
  if (summary.stars_earned > 0) {
    const float side = page.viewport.pick(picture::icon, picture::icon, target_size);
    Rect sky = stack.take_middle(picture::s + std::min(column::name, as_float(summary.stars_earned) * side), side);
    describe_picture(page, sky, words.plural("{0} new star", "{0} new stars", summary.stars_earned));
    page.paint.text(sky.cut_left(picture::s), "+" + std::to_string(summary.stars_earned), title_size,
                    page.theme.gold.strong);
    draw_stars(page, sky, summary.stars_earned);
  }
  if (!beside_goal && summary.questions > 0)
    text(page, stack, words("Right first time: {0} of {1}", summary.right_first_time, summary.questions),
         {.align = Align::centre});
  for (const Rank& rank : session.new_ranks()) {
    const Tier& tier = tier_of(rank.ladder, rank.tier);
    draw_news_line(page, stack, tier.art, words("New rank: {0}!", words(tier.name)), &page.theme.gold);
  }
}

// The count of plants comes last, and goes with their picture.
void draw_highlights(Page& page, Stack& stack, const Session& session) {
  constexpr std::size_t most_shown = 3;
  const std::vector<News> news = news_of(page.shared, session);
  for (const News& one :
       std::span(news).first(std::min(news.size() - (session.news.grown.empty() ? 0 : 1), most_shown)))
    draw_news_line(page, stack, one.art, one.sentence);
}

void draw_what_grew(Page& page, Stack& stack, const Session& session) {
  const GardenNews& news = session.news;
  if (news.grown.empty()) return;
  text(page, stack, news_of(page.shared, session).back().sentence, {.align = Align::centre});
  stack.keep_close();
  // The best of them. A sentence has the count.
  const float width = (as_float(std::ssize(news.grown)) * target_size) + space::xl;
  draw_border(page, stack.take_middle(width, target_size + space::m), news.grown, target_size);
}

void draw_outlook(Page& page, Stack& stack, const Session& session) {
  for (const std::optional<RankClimb>& climb : {session.speed, session.skill_rank}) {
    if (climb) draw_rank(page, stack, climb->now);
  }
  draw_facts(page, stack, page.words("We will come back to these:"), session.trainer.summary().to_work_on);
}

void draw_weeks(Page& page, Stack& stack, const Session& session) {
  draw_days(page, stack, session.days_this_week, planned_days(page.shared));
  if (page.world.kind == World::Kind::calm) return;
  const Visit next = Visit::of(page.world, session.journey.travels.weeks + 1);
  Rect row = stack.take(picture::s);
  paint_place(page, row.cut_left(std::min(picture::m + space::l, row.share(1, 3)), space::s), next);
  text(page, row, page.words("Next week: {0}", next.name(page.words)));
}

WayOn draw_ways_on(Page& page, Stack& stack, bool beside_goal, bool has_classmates) {
  const Words& words = page.words;
  const Shared& shared = page.shared;
  const auto place = [&](float height) { return stack.take_middle(column::side, height); };
  const bool is_due = !beside_goal && is_work_due(shared);
  if (is_due) draw_handing_in(page, stack, Urge::next_step);
  if (!beside_goal) {
    link_button(page, place(is_due ? target_size : page.viewport.pick(control_size, control_size, big_control_size)),
                words("Play Make the Target"), shared.link_to("target"),
                {.look = is_due ? Look::soft : Look::primary,
                 .hue = &page.theme.purple,
                 .size = is_due ? body_size : large_size,
                 .art = Art::bullseye});
  }
  link_button(page, place(target_size), words("My progress"), shared.link_to("progress"), {.art = page.world.art});
  WayOn chosen = WayOn::none;
  if (beside_goal) return chosen;
  if (has_classmates && button(page, place(target_size), words("Next pupil's turn"), {.icon = icon::swap}))
    chosen = WayOn::next_pupil;
  if (button(page, place(target_size), words("Keep practising"), {.hue = &page.theme.green, .icon = icon::play}))
    chosen = WayOn::keep_practising;
  if (!is_due) draw_handing_in(page, stack, Urge::quiet);
  return chosen;
}

}  // namespace

void draw_praise(Page& page, Stack& stack, const Feedback& praise, bool has_companion) {
  if (praise.text.empty() || praise.mood != Mood::good) return;
  Stack middle = stack;
  middle.narrow(column::name + picture::s);
  companion_says(
      page, middle, praise.text,
      {.words = {.size = large_size, .colour = page.theme.green.strong, .role = Role::status, .key = "feedback"},
       .side = target_size,
       .hue = &page.theme.green,
       .reaction = Reaction::to(praise),
       .is_away = !has_companion || page.world.kind == World::Kind::calm});
  stack.clear(middle);
}

WayOn draw_session_end(Page& page, Stack& stack, const Session& session, const Round& round, bool has_classmates) {
  const bool beside_goal = round.goal.has_value();
  const bool has_scene = !beside_goal && has_room_for_scene(page, stack, least_closing_card);
  if (has_scene) draw_journey(page, stack.take(trail_height), session, round);
  Card card(page, stack);
  Stack& inside = card.inside;
  inside.gap = page.viewport.pick(space::xs, space::s);
  const bool is_low = page.viewport.down() <= Height::low;
  const bool has_three = inside.room() == Width::laptop;
  const bool has_two = inside.columns_of(column::name + picture::m) >= 2 || (is_low && inside.room() >= Width::tablet);
  // What was won, what is in sight, and the ways on. In a narrow window they share columns.
  const int count = has_three ? 3 : (has_two ? 2 : 1);
  std::vector<Stack> columns;
  for (int i = 0; i < count; ++i) columns.push_back(Stack::in(inside.top().column(i, count, space::xl), inside.gap));
  Stack& won = columns.front();
  Stack& ways = columns.back();

  text(page, won, page.words("Done for today"),
       {.size = page.viewport.pick(title_size, title_size, display_size),
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .role = Role::heading,
        .shrinks = true});
  const bool has_trail = !beside_goal && !has_scene && !page.viewport.cramped();
  if (has_trail) draw_journey(page, won.take(control_size), session, round);
  draw_praise(page, won, round.question.entry.feedback, !has_scene && !has_trail);
  // What was won comes before the ways on, as far as they then stay in view.
  const auto fits_above_ways = [&](bool with_highlights) {
    return count > 1 || won.y + height_of(page, won.width, won.gap,
                                          [&](Page& trial, Stack& column) {
                                            draw_score(trial, column, session, beside_goal);
                                            if (with_highlights) draw_highlights(trial, column, session);
                                            draw_ways_on(trial, column, beside_goal, has_classmates);
                                          }) <=
                            page.viewport.height;
  };
  const bool are_highlights_first = fits_above_ways(true);
  const bool is_score_first = are_highlights_first || fits_above_ways(false);
  if (is_score_first) draw_score(page, won, session, beside_goal);
  if (are_highlights_first) draw_highlights(page, won, session);
  const WayOn chosen = draw_ways_on(page, ways, beside_goal, has_classmates);
  if (!is_score_first) draw_score(page, won, session, beside_goal);
  if (!are_highlights_first) draw_highlights(page, won, session);
  Stack& outlook = columns[static_cast<std::size_t>(count / 2)];
  draw_what_grew(page, outlook, session);
  draw_outlook(page, outlook, session);
  if (!beside_goal) draw_weeks(page, ways, session);
  for (const Stack& column : columns) inside.clear(column);
  return chosen;
}

}  // namespace tallystick
