#include "screens/parts/rank_view.h"

#include <array>

#include "ui/pictures/pictures.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// TRANSLATORS: Ranks. None may sound slow or babyish, since a neighbour can read it.
constexpr std::array<Tier, top_tier> speed_tiers{{
    {Art::sparkles, translatable("Spark")},
    {Art::leaf_fluttering_in_wind, translatable("Breeze")},
    {Art::water_wave, translatable("Wave")},
    {Art::fire, translatable("Blaze")},
    {Art::dolphin, translatable("Dolphin")},
    {Art::leopard, translatable("Leopard")},
    {Art::eagle, translatable("Eagle")},
    {Art::high_speed_train, translatable("Express")},
    {Art::airplane, translatable("Jet")},
    {Art::rocket, translatable("Rocket")},
    {Art::comet, translatable("Comet")},
    {Art::high_voltage, translatable("Lightning")},
}};
constexpr std::array<Tier, top_tier> skill_tiers{{
    {Art::old_key, translatable("Key")},
    {Art::red_paper_lantern, translatable("Lantern")},
    {Art::compass, translatable("Compass")},
    {Art::hammer, translatable("Hammer")},
    {Art::magnet, translatable("Magnet")},
    {Art::anchor, translatable("Anchor")},
    {Art::telescope, translatable("Telescope")},
    {Art::shield, translatable("Shield")},
    {Art::magic_wand, translatable("Magic wand")},
    {Art::trophy, translatable("Trophy")},
    {Art::gem_stone, translatable("Diamond")},
    {Art::crown, translatable("Crown")},
}};

std::string next_tier_text(const Words& words, const Rank& rank) {
  if (rank.tier == top_tier) return words("That is the top rank!");
  const std::string next = words(tier_of(rank.ladder, rank.tier + 1).name);
  const int more = rank.need - rank.have;
  if (rank.ladder == Rank::Ladder::skills)
    return words.plural("{1} is next: pass {0} more stage.", "{1} is next: pass {0} more stages.", more, next);
  if (rank.ladder == Rank::Ladder::facts)
    return words.plural("{1} is next: learn {0} more fact.", "{1} is next: learn {0} more facts.", more, next);
  return words.plural("{1} is next: {0} more fact in {2} seconds.", "{1} is next: {0} more facts, each in {2} seconds.",
                      more, next, rank.seconds);
}

void paint_medal(Page& page, const Rect& rect, Colour edge, Art art) {
  page.paint.disc(rect.centre(), rect.width / 2, edge);
  page.paint.disc(rect.centre(), (rect.width / 2) - space::xs + 1, light_theme().card);
  page.paint.picture(Rect::around(rect.centre(), rect.width * 0.64F, rect.width), art);
}

}  // namespace

const Tier& tier_of(Rank::Ladder ladder, int tier) {
  return (ladder == Rank::Ladder::skills ? skill_tiers : speed_tiers)[static_cast<std::size_t>(tier) - 1];
}

std::string rank_text(const Words& words, const Rank& rank) {
  constexpr std::array ladders{translatable("Speed"), translatable("Facts"), translatable("Skills")};
  const std::string ladder = words(ladders[static_cast<std::size_t>(rank.ladder)]);
  return rank.tier == 0 ? ladder : words("{0}: {1}", ladder, words(tier_of(rank.ladder, rank.tier).name));
}

void draw_rank(Page& page, Stack& stack, const Rank& rank) {
  Rect row = stack.take(control_size);
  const auto art = [&](int tier) { return tier > 0 ? tier_of(rank.ladder, tier).art : Art::chequered_flag; };
  paint_medal(page, row.cut_left(control_size, space::s), Colour{0xE8A817}, art(rank.tier));
  if (rank.tier < top_tier && stack.room() >= Width::phone)
    paint_medal(page, row.cut_right(target_size, space::s), page.theme.faint, art(rank.tier + 1));
  text(page, row.cut_top(picture::icon), rank_text(page.words, rank), {.size = large_size});
  const std::string next = next_tier_text(page.words, rank);
  if (rank.tier < top_tier)
    progress_bar(page, row.inset(0, space::hair), rank_text(page.words, rank), rank.have, rank.need);
  stack.keep_close(space::hair);
  text(page, stack, next, {.colour = page.theme.soft_ink});
}

}  // namespace tallystick
