#include "screens/shop/shop.h"

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "core/match.h"

namespace tallystick {

Shop::Shelf Shop::shelf_of(const Item& item) {
  if (item.slot == Slot::companion) return Shelf::companions;
  return item.is_for_garden() ? Shelf::garden : Shelf::dressing_up;
}

Shop::Shop(Shared& shared) {
  shared.who.begin({.offers_all_guest_work = true});
  shared.want_history();
}

int Shop::stars_left(const Shared& shared) const {
  return Belongings::of(shared.roster, shared.pupil).stars_left(stars_earned_);
}

// A guest's stars go with their answers to whoever claims them, and would leave a debt behind.
bool Shop::can_buy(const Shared& shared) const {
  return picked != nullptr && shared.pupil != guest_id && !Belongings::of(shared.roster, shared.pupil).has(*picked) &&
         picked->price <= stars_left(shared);
}

std::string Shop::advice(const Shared& shared) const {
  const Words& words = shared.words;
  if (picked == nullptr)
    return shelf == Shelf::companions ? words("Pick your companion. It costs no stars!")
                                      : words("Tap something to try it.");
  const std::string name = words(picked->name);
  if (picked->slot == Slot::companion) return words("Hello! Let's be friends.");
  if (Belongings::of(shared.roster, shared.pupil).has(*picked)) return words("{0}: it's yours!", name);
  if (shared.pupil == guest_id) return words("Choose your name first, so that what you buy stays yours.");
  if (can_buy(shared)) return words("{0}: do you want it?", name);
  return words.plural("{1}: you need {0} more star.", "{1}: you need {0} more stars.",
                      picked->price - stars_left(shared), name);
}

void Shop::pick(const Item& item, Shared& shared) {
  picked = &item;
  ++times_picked;
  purchase.reset();
  if (item.is_for_garden() || !Belongings::of(shared.roster, shared.pupil).has(item)) return;
  const bool takes_off =
      item.slot != Slot::companion && Companion::of(shared.roster, shared.pupil).in(item.slot) == &item;
  dress_companion(shared.roster, shared.pupil, item.slot, takes_off ? nullptr : &item);
}

void Shop::buy_picked(Shared& shared) {
  if (!can_buy(shared)) return;
  purchase = {.id = buy(shared.roster, shared.random, shared.pupil, *picked),
              .made_at = shared.now.active_milliseconds};
  if (!picked->is_for_garden()) {
    purchase->replaced = Companion::of(shared.roster, shared.pupil).in(picked->slot);
    dress_companion(shared.roster, shared.pupil, picked->slot, picked);
  }
  play(shared, Chime::fanfare);
}

void Shop::undo(Shared& shared) {
  if (!purchase) return;
  give_back(shared.roster, shared.pupil, purchase->id);
  if (!picked->is_for_garden()) dress_companion(shared.roster, shared.pupil, picked->slot, purchase->replaced);
  purchase.reset();
  picked = nullptr;
}

void Shop::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](Shelf chosen) {
        shelf = chosen;
        picked = nullptr;
        purchase.reset();
      },
      [&](Pick chosen) { pick(*chosen.item, shared); }, [&](Buy) { buy_picked(shared); },
      [&](UndoBuying) { undo(shared); });
  say(shared, advice(shared));
}

void Shop::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) {
    garden = {};
    picked = nullptr;
    purchase.reset();
  } else if (std::holds_alternative<event::WorkMoved>(event)) {
    garden = {};
    purchase.reset();
  } else if (std::holds_alternative<event::HistoryLoaded>(event)) {
    const bool is_first = garden.beds.empty();
    const Mastery mastery = current_mastery(shared);
    garden = garden_of(mastery, shared);
    stars_earned_ = mastery.reward().stars;
    if (!is_first) return;
    shelf = Companion::of(shared.roster, shared.pupil).in(Slot::companion) == nullptr ? Shelf::companions
                                                                                      : Shelf::dressing_up;
    say_in_turn(shared,
                {shared.words.plural("You have {0} star", "You have {0} stars", stars_left(shared)), advice(shared)});
  }
}

}  // namespace tallystick
