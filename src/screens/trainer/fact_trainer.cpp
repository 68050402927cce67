#include "screens/trainer/fact_trainer.h"

#include <string>

#include "app/links/link_values.h"
#include "app/tutor_settings.h"
#include "app/voice.h"
#include "core/match.h"

namespace tallystick {
namespace {

// It always has facts.
FactChoice link_facts(Shared& shared) {
  FactChoice choice{.operations = link_operations(shared),
                    .within = link_number(shared, "within", smallest_within, largest_within),
                    .tables = link_numbers(shared, "tables", 0, largest_factor)};
  if (chosen_facts(choice).empty()) {
    reject_value(shared, "tables", shared.link.get("tables").value_or(""));
    choice.tables.clear();
  }
  return choice;
}

}  // namespace

FactTrainer::FactTrainer(Shared& shared)
    : facts(link_facts(shared)),
      goal(link_goal(shared)),
      limit_(link_fluency_limit(shared)),
      random_(link_random(shared)) {
  shared.want_history();
}

void FactTrainer::begin(Shared& shared) {
  TrainerPlan plan{.facts = facts,
                   .short_session = shared.has_setting(setting_key::short_session),
                   .limit = fluency_limit(shared),
                   .utc_offset_minutes = shared.now.utc_offset_minutes};
  plan.facts.tables_to = tables_to(shared);
  if (limit_) plan.limit = *limit_ == 0 ? std::nullopt : limit_;
  if (goal) {
    goal->begin(shared);
    if (!goal->reached()) plan.goal = goal->questions - goal->progress.finished;
  }
  shared.recorder = Recorder(shared.pupil, Activity::trainer, goal ? goal->id : "");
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
  const Trainer::Result result = session.respond(answer.response, answer.milliseconds, answer.when, answer.support);
  if (result.typing) shared.recorder.add(*result.typing, shared);
  if (result.answer) shared.recorder.add(*result.answer, shared);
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
        shared.notices.clear();
        facts = link_facts(shared);
        shared.show_link();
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
    // The questions were chosen for someone else.
    stage = Stage::waiting;
    session = {};
    if (goal) goal = Goal{goal->questions, goal->id};
  } else if (std::holds_alternative<event::HistoryLoaded>(event) && goal) {
    goal->recall(shared);
    if (goal->reached() && stage == Stage::waiting) stage = Stage::finished;
  }
}

}  // namespace tallystick
