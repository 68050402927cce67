#include "skills_year.h"

#include <cstdio>
#include <future>

#include "side_reports.h"

namespace simulated {

using namespace tallystick;

SkillsPart::SkillsPart(const Term& term, SkillTally& tally, bool prints)
    : grade_(term.kind.grade),
      random_(term.seed),
      pupil_({grade_, term.kind.share_of_skills, term.kind.background.rate}, term.seed),
      tally_(&tally),
      prints_(prints) {}

void SkillsPart::follow_spell(SkillStage at, std::int64_t now) {
  if (standings_.of(*at.skill).passed >= at.stage) return;
  Spell& spell = spells_[{at.skill, at.stage}];
  if (spell.first == 0 || now - spell.last > 7 * seconds_a_day) spell = {now};
  spell.last = now;
  if (now - spell.first < 20 * seconds_a_day || std::exchange(spell.is_counted, true)) return;
  tally_->long_spells_named.add(1, spell.was_named);
}

void SkillsPart::sit(Trainer& trainer, double time) {
  auto now = static_cast<std::int64_t>(time);
  for (; next_friday_ < now; next_friday_ += 7 * seconds_a_day) {
    for (auto& [at, spell] : spells_) spell.was_named |= standings_.of(*at.first).is_stuck(next_friday_);
  }
  const int left = pupil_.count_lacking(now);
  const float start = trainer.progress();
  const auto strand = std::make_shared<SkillStrand>(StrandTerms{.level = grade_, .step = trainer.place().step},
                                                    standings_, Random(random_.next()));
  if (trainer.awaits_skills()) trainer.give_skills(strand);
  bool has_lacked = false;
  for (std::optional<Task> task; start < 1 && (task = trainer.next(now)) && strand->asked.skill != nullptr;) {
    const SkillStage at = strand->asked;
    const bool lacks = pupil_.lacks(at, now);
    has_lacked |= lacks;
    follow_spell(at, now);
    const std::vector<Answer> tries = pupil_.answer(*task, now);
    if (!task->is_taught) tally_->right.add(1, tries.size() == 1);
    if (pupil_.knew_at_first(at) && standings_.of(*at.skill).passed < at.stage)
      tally_->questions_a_known_stage.part += 1;
    for (const Answer& answer : tries) trainer.note(answer), standings_.add(answer);
    if (prints_)
      std::printf(" %s%s%s:%d%s", lacks ? "*" : "", task->is_taught ? "L:" : "", std::string(at.skill->id).c_str(),
                  at.stage, tries.size() > 1 ? "✗" : "");
  }
  ++sessions_;
  tally_->share += {1 - start, 1};
  if (left > 0) tally_->sessions_with_a_lack.add(1, has_lacked);
  int passed = 0;
  int known = 0;
  for (const SkillStanding& standing : standings_.all()) {
    passed += standing.passed;
    for (int stage = 1; stage <= standing.passed; ++stage)
      known += pupil_.knew_at_first({standing.skill, stage}) ? 1 : 0;
  }
  has_run_out_ |= std::ranges::all_of(standings_.all(), &SkillStanding::is_finished);
  if (!has_run_out_) {
    tally_->days_until_all_passed = {static_cast<double>(sessions_), 1};
    if (left > 0) tally_->sessions_before_that.add(1, has_lacked);
  }
  tally_->stages_passed = {static_cast<double>(passed), 1};
  tally_->questions_a_known_stage.whole = known;
  if (sessions_ == 5) tally_->placed_in_a_week.add(1, strand->is_placed());
}

namespace {

struct Pair {
  Tally with;
  Tally without;
};

Pair run_pair(const Kind& kind, Model model, bool tuning) {
  Pair pair;
  const int first_seed = (tuning ? 0 : 30'000) + (100 * kind.grade) + (20 * static_cast<int>(model));
  for (int seed = first_seed; seed < first_seed + (tuning ? 3 : 10); ++seed) {
    pair.with += run_year({.kind = kind, .model = model, .seed = seed, .has_skills = true});
    pair.without += run_year({kind, model, seed});
  }
  return pair;
}

}  // namespace

void report_skills(bool tuning) {
  std::printf(
      "| Child | Time on skills | Placed in a week | Right | Sessions with a lack | Before all are passed | Days until "
      "then | Stages passed | "
      "Questions a known stage | Long spells named | Facts by day 20 | By day 120 |\n| --- | --- | --- | --- | --- | "
      "--- | --- | --- | --- | --- | --- | --- |\n");
  Pair lacking;
  for (const Kind& kind : all_kinds()) {
    if (kind.is_never_quick || kind.extra_seconds_a_key > 0 || kind.has_new_device_daily) continue;
    std::vector<std::future<Pair>> running;
    for (const Model model : all_models)
      running.push_back(std::async(std::launch::async, run_pair, kind, model, tuning));
    Pair row;
    for (auto& one : running) {
      const Pair part = one.get();
      // Those who lack facts were named before anything was measured.
      const bool lacks_facts = kind.name.ends_with("weak") || kind.name.ends_with("lacks earlier steps");
      for (Pair* sum : {&row, lacks_facts ? &lacking : nullptr}) {
        if (sum != nullptr) sum->with += part.with, sum->without += part.without;
      }
    }
    const SkillTally& skills = row.with.skills;
    std::printf(
        "| %s | %.0f%% | %.0f%% | %.0f%% | %.1f%% | %.1f%% | %.0f | %.0f | %.1f | %.0f of %.0f | %.1f / %.1f | %.1f / "
        "%.1f |\n",
        kind.name.c_str(), skills.share.percent(), skills.placed_in_a_week.percent(), skills.right.percent(),
        skills.sessions_with_a_lack.percent(), skills.sessions_before_that.percent(),
        skills.days_until_all_passed.mean(), skills.stages_passed.mean(), skills.questions_a_known_stage.mean(),
        skills.long_spells_named.part, skills.long_spells_named.whole, row.with.planned_by_day_20.mean(),
        row.without.planned_by_day_20.mean(), row.with.planned_by_day_120.mean(),
        row.without.planned_by_day_120.mean());
  }
  for (const auto& [days, gain] :
       {std::pair(20, &Tally::planned_by_day_20), std::pair(120, &Tally::planned_by_day_120)}) {
    const double ratio = (lacking.with.*gain).mean() / (lacking.without.*gain).mean();
    std::printf(
        "\nFacts gained by day %d by those who lack them, with skills over without: %.2f (target at least 0.9: %s)",
        days, ratio, verdict(ratio >= 0.9));
  }
  std::printf("\n");
}

}  // namespace simulated
