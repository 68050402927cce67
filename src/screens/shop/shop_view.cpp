#include <algorithm>
#include <array>

#include "screens/opened.h"
#include "screens/shop/shop.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/scenes/companion.h"
#include "ui/scenes/yard.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using ShopAction = std::optional<Shop::Action>;
using Shelf = Shop::Shelf;

// The companion or the garden, with what is being tried.
void draw_fitting(Page& page, const Rect& rect, const Shop& shop, const Belongings& belongings) {
  const Item* tried = shop.picked != nullptr && !belongings.has(*shop.picked) ? shop.picked : nullptr;
  if (shop.shelf == Shelf::garden) {
    std::vector<const Item*> items = belongings.items;
    if (tried != nullptr) items.insert(std::ranges::lower_bound(items, tried), tried);
    draw_yard(page, rect, shop.garden, items);
    describe_picture(page, rect, yard_text(page, shop.garden, items));
    return;
  }
  Companion companion = current_companion(page);
  if (tried != nullptr) companion.parts[static_cast<std::size_t>(tried->slot)] = tried;
  page.horizon = rect.at(0, 0.68F).y;
  draw_companion(page, rect, companion, shop.purchase ? std::optional(Reaction{shop.purchase->made_at}) : std::nullopt);
  std::string description = page.words(companion.animal(page.world).name);
  for (const Item* part : std::span(companion.parts).subspan(1)) {
    if (part != nullptr) description += ", " + page.words(part->name);
  }
  describe_picture(page, rect, description);
}

// The next step takes the focus, which brings it into view from the foot of a long shelf.
void draw_next_step(Page& page, const Rect& rect, const Shop& shop, const Belongings& belongings, ShopAction& action) {
  const Shared& shared = page.shared;
  const Words& words = page.words;
  const ButtonStyle obvious{
      .look = Look::primary, .hue = &page.theme.green, .size = large_size, .attention_count = shop.times_picked};
  if (shop.purchase) {
    Rect row = rect;
    const Rect aside = row.cut_right(rect.share(3, 8), space::s);
    link_button(page, row, words("My progress"), shared.link_to("progress"),
                {.look = Look::primary, .hue = &page.theme.green, .art = page.world.art});
    if (button(page, aside, words("Undo"))) action = Shop::UndoBuying{};
  } else if (shop.picked == nullptr || belongings.has(*shop.picked)) {
    link_button(page, rect, words("My progress"), shared.link_to("progress"), {.art = page.world.art});
  } else if (shop.can_buy(shared)) {
    ButtonStyle style = obvious;
    style.art = Art::star;
    if (button(page, rect, words.plural("Buy for {0} star", "Buy for {0} stars", shop.picked->price), style))
      action = Shop::Buy{};
  } else if (shared.pupil == guest_id) {
    if (button(page, rect, words("Choose my name"), obvious)) page.pupil_change.emplace();
  } else {
    link_button(page, rect, words("Earn more stars"), shared.link_to(""),
                {.art = Art::star, .attention_count = shop.times_picked});
  }
}

void draw_counter(Page& page, Stack& stack, const Shop& shop, const Belongings& belongings, ShopAction& action) {
  draw_fitting(page, stack.take(page.viewport.pick(picture::m, picture::l, picture::xl + space::xl)), shop, belongings);
  Card card(page, stack);
  Stack& inside = card.inside;
  inside.gap = space::s;
  const std::string stars = page.words.plural("You have {0} star", "You have {0} stars", shop.stars_left(page.shared));
  Rect purse = inside.take_middle(page.typeface.width(stars, large_size) + target_size + space::m, target_size);
  page.paint.picture(purse.cut_left(target_size, space::s), Art::star);
  text(page, purse, stars, {.size = large_size, .colour = page.theme.gold.strong, .role = Role::heading});
  Rect line = inside.take(picture::s + space::m);
  if (shop.picked != nullptr && shop.picked->slot != Slot::companion)
    page.paint.picture(line.cut_left(picture::s, space::s), shop.picked->art);
  text(page, line, shop.advice(page.shared), {.align = Align::centre, .role = Role::status, .key = "advice"});
  draw_next_step(page, inside.take(control_size), shop, belongings, action);
}

bool item_tile(Page& page, const Rect& rect, const Item& item, bool is_owned, bool is_marked, bool is_affordable) {
  const Theme& theme = page.theme;
  const std::string name = page.words(item.name);
  const bool is_pressed =
      button(page, rect, name,
             {.look = is_marked || (is_affordable && !is_owned) ? Look::soft : Look::plain,
              .hue = is_owned ? &theme.green : &theme.gold,
              .label = "",
              .hint = is_owned ? page.words("Yours") : page.words.plural("{0} star", "{0} stars", item.price),
              .key = item.id,
              .flags = is_marked ? Node::chosen : 0U});
  if (is_marked) page.paint.frame(rect, (is_owned ? theme.green : theme.gold).strong, corner::m, space::xs);
  if (!is_owned && !is_affordable)
    page.paint.picture(Rect::around(rect.at(1, 0) + Point{-space::l, space::l}, space::l + space::xs, picture::mark),
                       Art::locked);
  Stack face = Stack::in(rect.inset(space::s), 0);
  const bool has_tag = item.slot != Slot::companion;
  page.paint.picture(face.take(rect.height - space::l - picture::mark - space::hair), item.art);
  const Rect tag = face.take(picture::mark);
  if (!has_tag) {
    paint_text(page, tag, name, {.align = Align::centre});
  } else if (is_owned) {
    sketch(page.paint, tag.inset(space::hair), icon::tick, theme.green.strong, theme.card);
  } else {
    const std::string price = std::to_string(item.price);
    Rect both =
        Rect::around(tag.centre(), page.typeface.width(price, body_size) + picture::mark + space::hair, tag.height);
    page.paint.picture(both.cut_left(picture::mark, space::hair).inset(space::hair), Art::star);
    page.paint.text(both, price, body_size, theme.ink);
  }
  return is_pressed;
}

void draw_shelves(Page& page, Stack& stack, const Shop& shop, const Belongings& belongings, ShopAction& action) {
  const Words& words = page.words;
  const Companion companion = current_companion(page);
  {
    const std::array names{words("Companions"), words("Dress up"), words(page.world.home)};
    const std::array pictures{companion.animal(page.world).art, Art::top_hat, Art::house_with_garden};
    const Rect row = stack.take(big_control_size);
    const Group shelves(page, Role::radio_group, words("What to choose"), row);
    for (std::size_t i = 0; i < names.size(); ++i) {
      const bool is_chosen = static_cast<Shelf>(i) == shop.shelf;
      ButtonStyle style{.look = is_chosen ? Look::primary : Look::plain,
                        .hue = &page.theme.blue,
                        .size = large_size,
                        .art = pictures[i],
                        .flags = is_chosen ? Node::chosen : 0U};
      if (stack.room() < Width::tablet) style.label = "";
      if (control(page, Role::radio, row.column(static_cast<int>(i), 3, space::s), names[i], style))
        action = static_cast<Shelf>(i);
    }
  }
  const bool is_companions = shop.shelf == Shelf::companions;
  const int columns =
      is_companions ? (stack.room() >= Width::tablet ? 4 : 2) : stack.columns_of(picture::s + space::xl);
  Flow flow(stack);
  std::vector<const Item*> shelf;
  for (const Item& item : all_items()) {
    if (Shop::shelf_of(item) == shop.shelf)
      shelf.insert(std::ranges::upper_bound(shelf, item.price, {}, &Item::price), &item);
  }
  const int stars = shop.stars_left(page.shared);
  for (const Item* next : shelf) {
    const Item& item = *next;
    const bool is_owned = belongings.has(item);
    const bool is_in_use = is_companions ? &companion.animal(page.world) == &item
                                         : (item.is_for_garden() ? is_owned : companion.in(item.slot) == &item);
    const Rect place =
        flow.take_cell(columns, is_companions && columns > 2 ? picture::l + space::s : picture::m + space::xs);
    if (item_tile(page, place, item, is_owned, is_in_use || (!is_owned && shop.picked == &item), item.price <= stars))
      action = Shop::Pick{&item};
  }
}

}  // namespace

template <>
void View<Shop>::draw(Page& page, Stack& body, const Shop& screen, ShopAction& action) {
  if (screen.garden.beds.empty()) return;
  const Belongings belongings = Belongings::of(page.shared.roster, page.shared.pupil);
  const Columns columns(body, body.columns_of(column::side) >= 2, {.left = column::side});
  draw_counter(page, columns.left, screen, belongings, action);
  draw_shelves(page, columns.right, screen, belongings, action);
}

template ScreenKind kind_of<Shop>();

}  // namespace tallystick
