#include "screens/trainer/fact_trainer.h"

#include <algorithm>
#include <string>
#include <utility>

#include "app/links/link_values.h"
#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/term/plan.h"
#include "core/match.h"

namespace tallystick {

namespace {

Round trainers_round(Shared& shared) {
  const std::optional<Goal> goal = link_goal(shared);
  return {{.activity = Activity::trainer, .resumes_today = !goal}, goal, shared};
}

}  // namespace

FactTrainer::FactTrainer(Shared& shared)
    : on_path(link_option(shared, "path", {"0", "1"}) == 1U),
      step(link_number(shared, "step", 1, path_length)),
      facts(link_facts(shared)),
      round(trainers_round(shared)),
      limit_(link_fluency_limit(shared)),
      random_(link_random(shared)) {
  on_path = on_path && !step;
  link_option(shared, "skills", {"0", "1"});
}

bool FactTrainer::asks_age(const Shared& shared) const {
  if (!on_path || !place || plan_of(shared.roster, shared.pupil) || own_step(shared.roster, shared.pupil)) return false;
  // The next guest may be another child.
  return shared.pupil == guest_id || place->is_trial;
}

void FactTrainer::find_step(const Shared& shared) {
  place.reset();
  if (on_path && shared.history.loaded()) place = current_place(shared, Session::plan_for(shared, limit_).limit);
}

// After a change to the link.
void FactTrainer::show_choice(Shared& shared) {
  shared.notices.clear();
  facts = link_facts(shared);
  find_step(shared);
  shared.show_link();
}

void FactTrainer::switch_table(int table, Shared& shared) {
  std::string tables;
  for (int one = 0; one <= largest_factor; ++one) {
    const bool was_chosen = std::ranges::find(facts.tables, one) != facts.tables.end();
    if (was_chosen != (one == table)) tables += (tables.empty() ? "" : ",") + std::to_string(one);
  }
  shared.link.set("tables", tables);
  if (tables.empty()) shared.link.remove("tables");
  show_choice(shared);
}

void FactTrainer::begin(Shared& shared) {
  TrainerPlan plan = Session::plan_for(shared, limit_);
  plan.facts = facts;
  plan.facts.tables_to = tables_to(shared);
  plan.step = step;
  if (on_path) plan.path = current_path(shared);
  session.begin(std::move(plan), Random(random_.next()), round, shared);
}

void FactTrainer::update(const Action& action, Shared& shared) {
  match(
      action, [&](const Question::Action& answering) { session.update(answering, round, shared); },
      [&](ChooseOperation chosen) {
        shared.link.set("op", std::to_string(chosen.number));
        if (chosen.number <= static_cast<int>(Operation::subtract)) shared.link.remove("tables");
        show_choice(shared);
      },
      [&](SwitchTable switched) { switch_table(switched.table, shared); },
      [&](SwitchPath) {
        on_path = !on_path;
        step.reset();
        for (const char* name : {"path", "step", "op", "tables", "within"}) shared.link.remove(name);
        if (on_path) shared.link.set("path", "1");
        if (!on_path && place && !place->is_trial)
          shared.link.set("op", std::to_string(static_cast<int>(path_step(place->step).operation)));
        show_choice(shared);
      },
      [&](TellAge told) {
        age = told.age;
        suggest_step(shared.roster, shared.pupil, told.age);
        find_step(shared);
      },
      [&](Start) {
        if (shared.history.loaded()) begin(shared);
      });
}

void FactTrainer::receive(const Event& event, Shared& shared) {
  session.receive(event, round, shared);
  if (round.receive(event, shared)) {
    place.reset();
    age.reset();
    // The questions were chosen for someone else, or for another day.
    session = {};
  } else if (std::holds_alternative<event::HistoryLoaded>(event) && round.stage == Round::Stage::waiting) {
    find_step(shared);
    if (on_path && Session::is_resuming(shared)) return begin(shared);
    if (on_path && !round.goal) Session::prepare(shared);
    session.look_back(shared);
    say(shared, asks_age(shared) ? shared.words("How old are you?") : whose_work_text(shared));
  }
}

}  // namespace tallystick
