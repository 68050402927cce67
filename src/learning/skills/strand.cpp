#include "learning/skills/strand.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "core/utf8.h"
#include "learning/verdicts.h"

namespace tallystick {
namespace {

// A session's first few questions are all on one stage, since many children get no more.
constexpr int questions_on_one = 3;
constexpr int right_for_a_new_one = 3;
constexpr int questions_to_a_review = 4;
constexpr int most_misses_a_day = 3;

// The first that needs work, or else the first that is not passed. 0 where there is neither.
int stage_in_hand(const SkillStanding& standing) {
  for (int stage = 1; stage <= standing.passed; ++stage) {
    if (standing.of(stage).needs_work) return stage;
  }
  return standing.is_finished() ? 0 : standing.passed + 1;
}

bool is_resting(const StageRecord& record, std::int64_t now) {
  return record.misses_that_day >= most_misses_a_day && std::abs(now - record.last_asked) < seconds_a_night;
}

// Its words and signs, without its numbers.
std::string shape_of(const Task& task) {
  std::string shape = task.question();
  if (const std::optional<SkillItem> item = SkillItem::read(task.skill_item)) {
    const Posed posed = pose(*item);
    shape = line_with_gap(posed) + (posed.asks.english != nullptr ? posed.asks.english : "");
  }
  std::erase_if(shape, is_digit);
  return shape;
}

}  // namespace

int step_for_facts(std::string_view id) {
  // The child has then passed the first steps of that kind, which is enough to begin on.
  constexpr std::array<std::pair<std::string_view, int>, 4> steps{
      {{"addsub-10", 3}, {"addsub-20", 5}, {"times-facts", 9}, {"divide-facts", 10}}};
  const auto* found =
      std::find_if(steps.data(), steps.data() + steps.size(), [&](const auto& one) { return one.first == id; });
  return found == steps.data() + steps.size() ? 0 : found->second;
}

SkillStrand::SkillStrand(StrandTerms terms, Standings known, Random random)
    : standings(std::move(known)), terms_(std::move(terms)), random_(random) {}

int SkillStrand::level_of(const SkillStanding& standing, int stage) const {
  return standing.skill->level(stage, terms_.by_year);
}

int SkillStrand::top_stage(const SkillStanding& standing, int level) const {
  return standing.skill->top_stage(level, terms_.by_year);
}

bool SkillStrand::has_facts_for(const Skill& skill) const {
  return std::ranges::all_of(split(skill.needs, " "),
                             [&](std::string_view id) { return step_for_facts(id) <= terms_.step; });
}

// From last year's work down, until a level is cleared.
std::vector<SkillStrand::Pick> SkillStrand::trials() const {
  for (int level = terms_.level - 1; level > standings.cleared_level(terms_.by_year); --level) {
    const Standings::LevelTrial& trial = standings.trial(level, terms_.by_year);
    if (trial.is_failed()) {
      // With nothing right, the level below is skipped too.
      if (trial.right == 0) --level;
      continue;
    }
    std::vector<Pick> untried;
    for (const SkillStanding& standing : standings.all()) {
      const Skill& skill = *standing.skill;
      const int stage = top_stage(standing, level);
      // A guess would tell nothing, and a written method takes minutes.
      if (stage > std::max(standing.passed, skill.last_stage_of_choices) && level_of(standing, stage) == level &&
          !standing.of(stage).is_met() && skill.stage_of == nullptr && has_facts_for(skill) &&
          std::ranges::count(trial.tried, &skill) == 0)
        untried.push_back({&standing, stage});
    }
    if (!untried.empty()) return untried;
    if (trial.right > trial.missed) break;
  }
  return {};
}

SkillStrand::Pick SkillStrand::work_on(const SkillStanding& standing, int stage) const {
  const StageRecord& record = standing.of(stage);
  if (record.failing_since > 0) {
    std::vector<Pick> supports;
    if (stage > 1) supports.push_back({&standing, stage - 1});
    for (const std::string_view id : split(standing.skill->needs, " ")) {
      const Skill* need = find_skill(id);
      const int top = need == nullptr ? 0 : top_stage(standings.of(*need), level_of(standing, stage));
      if (top > 0) supports.push_back({&standings.of(*need), std::min(top, standings.of(*need).stage())});
    }
    for (const Pick& support : supports) {
      const StageRecord& own = support.record();
      // One that needs work is in hand already.
      if (!own.needs_work && (own.last_turn < record.failing_since || own.ends_with(1, false))) return support;
    }
  }
  if (!record.is_met()) return {&standing, stage, !standings.is_confident()};
  const bool is_lost = record.ends_with(2, false) || (record.ends_with(1, false) && !record.has_been_taught);
  return {&standing, stage, is_lost && !record.was_last_taught};
}

std::optional<SkillStrand::Pick> SkillStrand::pinned(std::int64_t now) const {
  const Skill* skill = find_skill(terms_.pinned);
  if (skill == nullptr) return std::nullopt;
  const SkillStanding& standing = standings.of(*skill);
  const int stage = stage_in_hand(standing);
  const int last = std::max(top_stage(standing, terms_.level + 1), 1);
  if (stage > 0 && stage <= last)
    return is_resting(standing.of(stage), now) ? std::nullopt : std::optional(work_on(standing, stage));
  // One who has passed it still begins each day with it.
  return asked_today_ == 1 ? std::optional(Pick{&standing, std::min(standing.passed, last)}) : std::nullopt;
}

SkillStrand::Work SkillStrand::survey(std::int64_t now) const {
  const int cleared = standings.cleared_level(terms_.by_year);
  Work work;
  std::vector<std::string_view> unready;
  int highest = terms_.stops ? terms_.level : last_level;
  for (int level = 0; level <= highest; ++level) {
    for (const SkillStanding& standing : standings.all()) {
      const int stage = stage_in_hand(standing);
      if (stage == 0 || level_of(standing, stage) != level) continue;
      // One question at the last stage of a level stands for those before it.
      const int top = std::max(top_stage(standing, std::max(level, std::min(cleared, highest))), stage);
      bool needs_work = false;
      for (int later = stage; later <= top; ++later) needs_work = needs_work || standing.of(later).needs_work;
      if (!needs_work && has_facts_for(*standing.skill) && (level <= cleared || standing.of(top).is_met())) {
        work.to_check.push_back({&standing, top});
        continue;
      }
      const bool is_blocked = !has_facts_for(*standing.skill) ||
                              std::ranges::any_of(split(standing.skill->needs, " "), [&](std::string_view id) {
                                return std::ranges::count(unready, id) > 0;
                              });
      unready.push_back(standing.skill->id);
      // Or a child who is held up would be taught whatever happens to rest on nothing.
      highest = std::min(highest, std::max(level + 1, terms_.level));
      if (is_blocked) continue;
      if (is_resting(standing.of(stage), now)) {
        work.resting.push_back({&standing, stage, true});
      } else {
        work.open.push_back(!needs_work && standings.is_confident() ? Pick{&standing, top} : work_on(standing, stage));
      }
    }
  }
  return work;
}

// The gap doubles with each day on which a stage is still known. It is of those that were taught, and each skill's
// last.
std::optional<SkillStrand::Pick> SkillStrand::review(std::int64_t now, Review purpose) const {
  constexpr int most_doublings = 5;
  std::optional<Pick> best;
  double best_lateness = purpose == Review::due ? 1 : -1;
  for (const SkillStanding& standing : standings.all()) {
    for (int stage = 1; stage <= standing.passed; ++stage) {
      const StageRecord& record = standing.of(stage);
      if (!record.is_met() || record.needs_work || (stage < standing.passed && !record.has_been_taught)) continue;
      const double gap =
          purpose == Review::easy ? 1.0 / (1 + record.reviews) : 1 << std::min(record.reviews, most_doublings);
      double lateness = static_cast<double>(std::abs(now - record.last_asked)) / (1.5 * seconds_a_day * gap);
      // One that was missed comes again, to tell a slip from a loss.
      if (record.ends_with(1, false)) lateness = purpose == Review::easy ? 0 : 1e9;
      if (lateness <= best_lateness) continue;
      best = {&standing, stage};
      best_lateness = lateness;
    }
  }
  return best;
}

SkillStrand::Pick SkillStrand::choose(std::int64_t now) {
  if (const auto easy = standings.is_strained() ? review(now, Review::easy) : std::nullopt) return *easy;
  if (const auto set = asked_today_ % 3 != 0 ? pinned(now) : std::nullopt) return *set;
  if (const std::vector<Pick> untried = trials(); !untried.empty()) return untried[random_.index(untried.size())];
  Work work = survey(now);
  const auto longest_ago = [](const std::vector<Pick>& picks) {
    return *std::ranges::min_element(picks, {}, [](const Pick& pick) { return pick.record().last_turn; });
  };
  // The highest are the likeliest to be lacking.
  std::ranges::reverse(work.to_check);
  const int turn = standings.turn() + 1;
  if (turn % questions_to_a_review == 0 || work.open.empty()) {
    const bool checks_first =
        work.open.empty() ? turn % questions_to_a_review != 0 : turn % (2 * questions_to_a_review) == 0;
    const std::optional<Pick> due = review(now, Review::due);
    if (!work.to_check.empty() && (checks_first || !due)) return longest_ago(work.to_check);
    if (due) return *due;
  }
  const auto is_new = [](const Pick& pick) { return !pick.record().is_met(); };
  if (const auto found = std::ranges::find_if(work.open, is_new);
      found != work.open.end() && right_running_ >= right_for_a_new_one) {
    right_running_ = 0;
    return *found;
  }
  work.open.resize(std::min<std::size_t>(work.open.size(), asked_today_ <= questions_on_one ? 1 : 2));
  if (!work.open.empty()) return longest_ago(work.open);
  if (const auto any = review(now, Review::any)) return *any;
  return work.resting.empty() ? Pick{standings.all().data(), 1} : longest_ago(work.resting);
}

std::optional<Task> SkillStrand::next(std::int64_t now) {
  ++asked_today_;
  const Pick pick = choose(now);
  asked = {pick.standing->skill, pick.stage};
  Task task = draw_task(*asked.skill, random_, asked.stage, latest_);
  // A lesson is on the sort of question that was missed.
  if (const auto missed = missed_.find({asked.skill, asked.stage}); pick.is_taught && missed != missed_.end()) {
    const std::string wanted = shape_of(missed->second);
    for (int draws = 0; draws < 30 && shape_of(task) != wanted; ++draws)
      task = draw_task(*asked.skill, random_, asked.stage, latest_);
  }
  keep_latest(latest_, last_ = task);
  task.is_taught = pick.is_taught;
  task.keys = asked.skill->keys;
  return task;
}

void SkillStrand::note(const Answer& answer) {
  standings.add(answer);
  if (answer.attempt != 1) return;
  if (!answer.is_right()) missed_[{asked.skill, asked.stage}] = last_;
  right_running_ = is_right_first_time(answer) ? right_running_ + 1 : 0;
}

}  // namespace tallystick
