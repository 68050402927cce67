#include "screens/practice/practice.h"

#include "app/links/link_values.h"
#include "app/voice.h"
#include "core/match.h"
#include "screens/parts/question/forms.h"

namespace tallystick {

Practice::Practice(Shared& shared)
    : drill(link_drill(shared)), goal(link_goal(shared)), first_random_(link_random(shared)) {
  // Practice keeps neither of these, but a bad value is still named.
  link_fluency_limit(shared);
  link_option(shared, "division", {"bracket", "right"});
  question.in_columns = link_switch(shared, "columns");
  if (goal) {
    begin_work(Activity::practice, goal, shared);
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
  begin_work(Activity::practice, goal, shared);
  random_ = first_random_;
  previous_.reset();
  asked_ = 0;
  if (goal) {
    goal->begin(shared);
    // An assignment goes on from where it was left.
    for (int done = 0; done < goal->finished_in_all; ++done) draw_problem();
  }
  const Problem next = draw_problem();
  previous_ = shared.who.question_left(shared).value_or(next);
  question.ask(*previous_, shared);
}

void Practice::take_answer(const Answer& answer, Shared& shared) {
  shared.who.record(answer, shared);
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
        shared.link.remove("bonds");
        // Only a division, alone or in the mix, leaves one.
        if (chosen.number < static_cast<int>(Operation::divide)) shared.link.remove("remainders");
        change_drill(shared);
      },
      [&](ChooseLevel chosen) {
        shared.link.set("level",
                        chosen.level == Level::to_twenty ? "to20" : std::to_string(static_cast<int>(chosen.level)));
        shared.link.remove("within");
        shared.link.remove("tables");
        shared.link.remove("bonds");
        change_drill(shared);
      },
      [&](ChooseKind chosen) {
        set_question_kind(shared.link, chosen.kind);
        if (shared.link.get("remainders")) shared.link.set("op", "4");
        change_drill(shared);
      },
      [&](ChooseBonds chosen) {
        shared.link.set("bonds", std::to_string(chosen.total));
        change_drill(shared);
      },
      [&](SwitchColumns) {
        question.in_columns = !question.in_columns;
        shared.link.remove("columns");
        if (question.in_columns) shared.link.set("columns", "1");
        shared.show_link();
        question.ask(question.problem, shared);
      },
      [&](ResetCounters) {
        correct = incorrect = 0;
        offers_change_of_pupil = true;
        if (!goal) shared.who.end_sitting();
        question.clear();
        question.entry.feedback.give("", Mood::neutral, shared.now);
      },
      [&](Start) { begin(shared); },
      [&](HandIn) {
        if (!goal) return;
        shared.who.update(who::HandIn{}, shared);
        stage = Stage::finished;
      });
}

void Practice::receive(const Event& event, Shared& shared) {
  const bool has_new_pupil = std::holds_alternative<event::PupilChanged>(event);
  if (goal) {
    stage = stage_after(event, stage, goal, shared);
    if (stage == Stage::waiting && std::holds_alternative<event::HistoryLoaded>(event))
      say(shared, shared.words("This work is for {0}.", shared.name_of(shared.pupil)));
  } else if (has_new_pupil) {
    // One that has been tried or shown would be no first try.
    const bool is_fresh = question.attempt == 1 && !question.help.is_on_show();
    question.ask(is_fresh ? question.problem : draw_problem(), shared);
  }
  if (has_new_pupil || stage == Stage::waiting) {
    correct = incorrect = 0;
    offers_change_of_pupil = false;
  }
}

}  // namespace tallystick
