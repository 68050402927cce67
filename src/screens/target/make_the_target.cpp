#include "screens/target/make_the_target.h"

#include <algorithm>
#include <array>

#include "app/links/link_values.h"
#include "app/shop/belongings.h"
#include "app/tutor_settings.h"
#include "app/voice.h"
#include "core/match.h"
#include "core/typed_number.h"
#include "screens/parts/question/question.h"

namespace tallystick {
namespace {

// From then on, every other deal is hard.
constexpr int targets_to_warm_up = 3;

std::string best_field(int level) { return "target_" + std::to_string(level); }

std::string moves_text(std::span<const Problem> moves) {
  std::string text;
  for (const Problem& move : moves) text += (text.empty() ? "" : ", ") + fact_text(move);
  return text;
}

std::string move_fault_text(const Words& words, MoveFault fault, const Problem& move) {
  if (fault == MoveFault::below_zero)
    return words("{0} is less than zero. Pick the larger card first.", display_text(move));
  return fault == MoveFault::not_whole ? words("{0} does not come out whole.", display_text(move))
                                       : words("{0} is too large.", display_text(move));
}

}  // namespace

int target_level_for(int step) {
  constexpr std::array<int, target_levels - 1> first_steps{4, 6, 8, 11, 14};
  return 1 + static_cast<int>(std::ranges::count_if(first_steps, [step](int first) { return step >= first; }));
}

MakeTheTarget::MakeTheTarget(Shared& shared) : random_(link_random(shared)) { shared.want_history(); }

std::string MakeTheTarget::prompt(const Words& words) const {
  if (hand().cards_left() == 1) return words("That is not {0}. Press Undo.", deal.target);
  if (!picked) return words("Pick a card.");
  const int value = hand().cards[*picked].value;
  return sign ? std::to_string(value) + ' ' + std::string(symbol(*sign)) + " ?" : words("Now pick a sign.");
}

void MakeTheTarget::recall(Shared& shared) {
  constexpr int highest_score = 10'000;
  level = target_level_for(step_to_show(current_path(shared), current_mastery(shared), fluency_limit(shared)));
  best = number_in_range(choice_of(shared.roster, shared.pupil, best_field(level)), 0, highest_score).value_or(0);
  is_timed_ = fluency_limit(shared).has_value();
  stage = is_done_today(shared) ? Stage::ready : Stage::locked;
}

void MakeTheTarget::deal_next(Shared& shared) {
  deal = deal_target(target_level(level), targets_made >= targets_to_warm_up && targets_made % 2 == 1, random_);
  hands_ = {TargetHand(deal.cards)};
  dealt_at_ = shared.now.active_milliseconds;
  picked.reset();
  sign.reset();
  say_in_turn(shared,
              {feedback.mood == Mood::good ? shared.words("Very good!") : "", shared.words("Make {0}", deal.target)});
}

void MakeTheTarget::go_on(Shared& shared) {
  if (!is_timed_) progress = static_cast<float>(targets_made) / untimed_targets;
  // It is kept at once, in case the page is closed.
  if (score > best) shared.roster.set({table::choices, shared.pupil, best_field(level)}, std::to_string(score));
  if (progress < 1) return deal_next(shared);
  stage = Stage::over;
  shared.timer = {shared.now.active_milliseconds, late_tap_milliseconds};
  play(shared, Chime::fanfare);
  say(shared, shared.words.plural("{0} point", "{0} points", score));
}

void MakeTheTarget::pick(std::size_t place, Shared& shared) {
  const Words& words = shared.words;
  if (place >= hand().cards.size() || hand().cards[place].used == 0) return;
  if (picked == place && shared.now.active_milliseconds - picked_at_ >= double_tap_milliseconds) {
    picked.reset();
    return sign.reset();
  }
  picked_at_ = shared.now.active_milliseconds;
  if (picked && sign && picked != place) {
    const Problem move{*sign, hand().cards[*picked].value, hand().cards[place].value};
    if (const auto fault = move_fault(move)) {
      feedback.give(move_fault_text(words, *fault, move), Mood::neutral, shared.now);
      picked.reset();
      sign.reset();
      return say(shared, feedback.text);
    }
    hands_.push_back(hand());
    hands_.back().join(*picked, *sign, place);
    feedback.give(moves_text(hand().moves), Mood::neutral, shared.now);
    if (const auto [value, used] = hand().cards[place]; value == deal.target) {
      score += points_for(used);
      ++targets_made;
      feedback.give(words.plural("{1}. {0} point!", "{1}. {0} points!", points_for(used), feedback.text), Mood::good,
                    shared.now);
      play(shared, used == deal.most_cards() ? Chime::fanfare : Chime::right);
      return go_on(shared);
    }
    play(shared, Chime::move);
  }
  picked = place;
  sign = only_adds() ? std::optional(Operation::add) : std::nullopt;
}

void MakeTheTarget::update(const Action& action, Shared& shared) {
  if (std::holds_alternative<Start>(action) && (stage == Stage::ready || stage == Stage::over)) {
    best = std::max(best, score);
    score = targets_made = 0;
    is_untouched = true;
    progress = 0;
    stage = Stage::playing;
    feedback.give("", Mood::neutral, shared.now);
    shared.timer = {shared.now.active_milliseconds};
    deal_next(shared);
  }
  // The cards keep their places, so the page cannot tell that the second half of a double tap has met a new one.
  if (stage != Stage::playing || shared.now.active_milliseconds - dealt_at_ < double_tap_milliseconds) return;
  is_untouched = false;
  if (is_timed_)
    progress =
        std::min(static_cast<float>((shared.now.active_milliseconds - shared.timer.started) / game_milliseconds), 1.0F);
  match(
      action, [](Start) {}, [&](PickCard card) { pick(card.place, shared); },
      [&](Operation chosen) {
        if (picked) sign = chosen;
      },
      [&](Undo) {
        if (hands_.size() > 1) hands_.pop_back();
        picked.reset();
        sign.reset();
        feedback.give(moves_text(hand().moves), Mood::neutral, shared.now);
      },
      [&](Skip) {
        feedback.give(shared.words("One way was {0}.", moves_text(deal.longest_way)), Mood::neutral, shared.now);
        go_on(shared);
      });
}

void MakeTheTarget::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event) || std::holds_alternative<event::DayChanged>(event)) {
    stage = Stage::loading;
    score = 0;
    shared.timer = {};
  } else if (std::holds_alternative<event::HistoryLoaded>(event) && stage < Stage::playing) {
    recall(shared);
  }
}

}  // namespace tallystick
