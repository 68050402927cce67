#include "screens/trainer/fact_trainer.h"

#include <algorithm>
#include <string>

#include "app/links/link_values.h"
#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/term/plan.h"
#include "core/match.h"

namespace tallystick {

FactTrainer::FactTrainer(Shared& shared)
    : on_path(link_option(shared, "path", {"0", "1"}) == 1U),
      facts(link_facts(shared)),
      goal(link_goal(shared)),
      limit_(link_fluency_limit(shared)),
      random_(link_random(shared)) {
  begin_work(Activity::trainer, goal, shared);
  shared.want_history();
}

FluencyLimit FactTrainer::limit(const Shared& shared) const {
  if (limit_ == 0 || shared.has_setting(setting_key::short_session)) return std::nullopt;
  return limit_ ? limit_ : fluency_limit(shared);
}

bool FactTrainer::asks_age(const Shared& shared) const {
  return on_path && place && place->probe && place->step == 1 && !current_path(shared).suggested;
}

void FactTrainer::find_step(const Shared& shared) {
  place.reset();
  if (on_path && shared.history.loaded())
    place = find_place(current_path(shared), current_mastery(shared), limit(shared));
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
  TrainerPlan plan{.facts = facts,
                   .short_session = shared.has_setting(setting_key::short_session),
                   .limit = limit(shared),
                   .utc_offset_minutes = shared.now.utc_offset_minutes};
  plan.facts.tables_to = tables_to(shared);
  if (on_path) {
    plan.path = current_path(shared);
    find_step(shared);
  }
  if (goal) {
    goal->begin(shared);
    if (!goal->reached()) plan.goal = goal->questions - goal->progress.finished;
  }
  begin_work(Activity::trainer, goal, shared);
  if (const auto left = shared.who.question_left(shared)) plan.fact_left = as_fact(*left);
  session = Trainer(plan, current_mastery(shared), Random(random_.next()), shared.now.unix_seconds);
  stage = Stage::asking;
  ask_next(shared);
}

void FactTrainer::ask_next(Shared& shared) {
  if (session.is_done()) {
    stage = Stage::finished;
    play(shared, Chime::fanfare);
    say(shared, question.entry.feedback.text + " " + shared.words("Done for today"));
  } else if (const auto number = session.number_to_type()) {
    question.ask_to_type(*number, shared);
  } else {
    question.ask(Teaching{lesson_for(session.fact(), session.mastery(), shared.now.unix_seconds), session.support()},
                 shared);
  }
}

void FactTrainer::take_answer(const Answer& answer, Shared& shared) {
  const int stars = session.mastery().reward().stars;
  session.count_earlier_misses(answer.attempt - 1);
  const Trainer::Result result = session.respond(answer.response, answer.milliseconds, answer.when, answer.support);
  if (result.typing) shared.who.record(*result.typing, shared);
  if (result.answer) shared.who.record(*result.answer, shared);
  if (result.answer && goal) goal->count(*result.answer);
  if (session.mastery().reward().stars > stars) star_earned_at = shared.now.active_milliseconds;
  if (result.right) ask_next(shared);
}

void FactTrainer::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const Question::Action& answering) {
        if (stage != Stage::asking) return;
        if (const auto answer = question.update(answering, shared)) take_answer(*answer, shared);
      },
      [&](ChooseOperation chosen) {
        shared.link.set("op", std::to_string(chosen.number));
        if (chosen.number <= static_cast<int>(Operation::subtract)) shared.link.remove("tables");
        show_choice(shared);
      },
      [&](SwitchTable switched) { switch_table(switched.table, shared); },
      [&](SwitchPath) {
        on_path = !on_path;
        for (const char* name : {"path", "op", "tables", "within"}) shared.link.remove(name);
        if (on_path) shared.link.set("path", "1");
        if (!on_path && place && !place->probe)
          shared.link.set("op", std::to_string(static_cast<int>(path_step(place->step).operation)));
        show_choice(shared);
      },
      [&](TellAge told) {
        suggest_step(shared.roster, shared.pupil, told.age);
        shared.save_roster();
        find_step(shared);
      },
      [&](Start) {
        if (shared.history.loaded()) begin(shared);
      },
      [&](HandIn) {
        if (goal) goal->hand_in(shared);
      });
}

void FactTrainer::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) {
    place.reset();
  } else if (std::holds_alternative<event::HistoryLoaded>(event)) {
    if (stage == Stage::waiting) find_step(shared);
    if (asks_age(shared)) say(shared, shared.words("How old are you?"));
  }
  stage = stage_after(event, stage, goal, shared);
  // The questions were chosen for someone else.
  if (stage == Stage::waiting) session = {};
}

}  // namespace tallystick
