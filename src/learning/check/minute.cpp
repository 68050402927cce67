#include "learning/check/minute.h"

#include <algorithm>

#include "core/link.h"
#include "core/random.h"
#include "learning/check/check_score.h"
#include "learning/path/path.h"

namespace tallystick {
namespace {

constexpr std::size_t question_count = 200;
// An operation's facts are cut into so many bands of difficulty, which are asked in this order. Five shares no factor
// with the count of operations.
constexpr std::array<std::size_t, 5> band_order{0, 2, 4, 1, 3};

// In the order of MinuteMix: the first and the last step of the path.
constexpr std::array<std::pair<int, int>, minute_mix_ids.size()> steps_of_mix{{{1, 4}, {1, 6}, {7, 13}, {1, 13}}};

// For each operation that the mix has, from the easiest. A fact that a rule gives, such as 7 × 1, would measure little.
std::vector<std::vector<Fact>> facts_of(MinuteMix mix) {
  std::vector<std::vector<Fact>> all(all_operations.size());
  const auto [first, last] = steps_of_mix[static_cast<std::size_t>(mix)];
  for (int step = first; step <= last; ++step) {
    for (const Fact& fact : step_facts(step)) {
      std::vector<Fact>& facts = all[static_cast<std::size_t>(fact.operation) - 1];
      if (!rule_of(fact)) facts.insert(std::ranges::upper_bound(facts, difficulty(fact), {}, difficulty), fact);
    }
  }
  std::erase_if(all, [](const std::vector<Fact>& facts) { return facts.empty(); });
  return all;
}

}  // namespace

std::optional<MinuteMix> read_minute_mix(std::string_view id) {
  for (std::size_t place = 0; place < minute_mix_ids.size(); ++place) {
    if (minute_mix_ids[place] == id) return static_cast<MinuteMix>(place);
  }
  return std::nullopt;
}

std::vector<Problem> minute_questions(MinuteMix mix, std::uint64_t seed) {
  Random random(seed);
  const std::vector<std::vector<Fact>> all = facts_of(mix);
  // What is left of each band. No fact comes again until its band has run out.
  std::vector<std::vector<Fact>> left(all.size() * band_order.size());
  std::vector<Problem> questions;
  for (std::size_t place = 0; place < question_count; ++place) {
    const std::vector<Fact>& facts = all[place % all.size()];
    const std::size_t band = band_order[place % band_order.size()];
    std::vector<Fact>& rest = left[place % left.size()];
    const auto start_of = [&](std::size_t one) {
      return facts.begin() + static_cast<std::ptrdiff_t>(one * facts.size() / band_order.size());
    };
    if (rest.empty()) rest.assign(start_of(band), start_of(band + 1));
    const auto drawn = rest.begin() + random.between(0, static_cast<int>(rest.size()) - 1);
    questions.push_back(drawn->problem());
    rest.erase(drawn);
  }
  return questions;
}

int digits_right(const Answer& answer) {
  if (answer.blank || !is_legal(answer.problem) || (answer.timed_out && !answer.is_right())) return 0;
  std::int64_t wanted = answer.problem.answer();
  std::int64_t given = answer.response;
  int digits = wanted % 10 == given % 10 ? 1 : 0;
  while ((wanted /= 10) > 0 && (given /= 10) > 0) digits += wanted % 10 == given % 10 ? 1 : 0;
  return digits;
}

bool is_end_of_minute(const Sitting& sitting, const Answer& answer) {
  return was_cut_off(answer) && is_minute(sitting);
}

bool is_minute(const Sitting& sitting) { return sitting.terms.starts_with("minute="); }

std::string minute_terms(MinuteMix mix, int draw) {
  return "minute=" + minute_mix_id(mix) + "&draw=" + std::to_string(draw);
}

std::vector<TakenMinute> minutes_taken(Sittings sittings, std::int64_t now) {
  std::vector<TakenMinute> taken;
  std::string_view last_terms;
  for (const Sitting* sitting : in_order(sittings, now)) {
    if (sitting->activity != Activity::practice) continue;
    const std::optional<MinuteMix> mix = read_minute_mix(parse_link(sitting->terms).get("minute").value_or(""));
    if (!mix) continue;
    // A long sitting is stored in parts.
    if (sitting->terms != last_terms)
      taken.push_back({*mix, week_number(sitting->started, sitting->utc_offset_minutes)});
    last_terms = sitting->terms;
    for (const Answer& answer : sitting->answers) {
      taken.back().digits += digits_right(answer);
      taken.back().is_finished |= answer.timed_out;
    }
  }
  return taken;
}

std::optional<TakenMinute> minute_of_week(const std::vector<TakenMinute>& taken, std::int64_t week) {
  const auto found =
      std::ranges::find_if(taken, [week](const TakenMinute& one) { return one.week == week && one.is_finished; });
  return found == taken.end() ? std::nullopt : std::optional(*found);
}

}  // namespace tallystick
