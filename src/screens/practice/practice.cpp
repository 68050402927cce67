#include "screens/practice/practice.h"

#include "app/links/link_values.h"
#include "app/voice.h"
#include "core/match.h"

namespace tallystick {

Practice::Practice(Shared& shared)
    : drill(link_drill(shared)), goal(link_goal(shared)), first_random_(link_random(shared)) {
  // Practice times nothing against it, but a bad value is still named.
  link_fluency_limit(shared);
  if (goal) {
    stage = Stage::waiting;
    shared.want_history();
  } else {
    begin(shared);
  }
}

Problem Practice::draw_problem() {
  previous_ = next_problem(drill, random_, previous_, asked_++);
  return *previous_;
}

void Practice::begin(Shared& shared) {
  stage = Stage::asking;
  shared.recorder = Recorder(shared.pupil, Activity::practice, goal ? goal->id : "");
  random_ = first_random_;
  previous_.reset();
  asked_ = 0;
  if (goal) {
    goal->begin(shared);
    // An assignment goes on from where it was left.
    for (int done = 0; done < goal->progress.finished; ++done) draw_problem();
  }
  question.ask(draw_problem(), shared);
}

void Practice::take_answer(const Answer& answer, Shared& shared) {
  shared.recorder.add(answer, shared);
  ++(answer.is_right() ? correct : incorrect);
  offers_change_of_pupil = false;
  const bool was_short = goal && !goal->reached();
  if (goal) goal->count(answer);
  if (was_short && goal->reached()) {
    stage = Stage::finished;
    play(shared, Chime::fanfare);
    say(shared, question.entry.feedback.text + " " + shared.words("You reached your goal!"));
  } else if (answer.is_right()) {
    question.ask(draw_problem(), shared);
  }
}

// The controls change the link, and the link gives the drill, so a reload shows the same.
void Practice::change_drill(Shared& shared) {
  shared.link.remove("problems");
  shared.notices.clear();
  drill = link_drill(shared);
  shared.show_link();
  question.ask(draw_problem(), shared);
}

void Practice::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const Question::Action& answering) {
        if (stage != Stage::asking) return;
        if (const auto answer = question.update(answering, shared)) take_answer(*answer, shared);
      },
      [&](ChooseOperation chosen) {
        shared.link.set("op", std::to_string(chosen.number));
        change_drill(shared);
      },
      [&](ChooseLevel chosen) {
        shared.link.set("level",
                        chosen.level == Level::to_twenty ? "to20" : std::to_string(static_cast<int>(chosen.level)));
        shared.link.remove("within");
        shared.link.remove("tables");
        change_drill(shared);
      },
      [&](ResetCounters) {
        correct = incorrect = 0;
        offers_change_of_pupil = true;
        shared.recorder = shared.recorder.next_sitting(shared.pupil);
        question.ask(question.problem, shared);
      },
      [&](Start) { begin(shared); },
      [&](HandIn) {
        if (goal) goal->hand_in(shared);
      });
}

void Practice::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) {
    offers_change_of_pupil = false;
    if (goal) {
      goal = Goal{goal->questions, goal->id};
      stage = Stage::waiting;
      correct = incorrect = 0;
    } else {
      question.ask(question.problem, shared);
    }
  } else if (std::holds_alternative<event::HistoryLoaded>(event) && goal) {
    goal->recall(shared);
    if (goal->reached() && stage == Stage::waiting) stage = Stage::finished;
  }
}

}  // namespace tallystick
