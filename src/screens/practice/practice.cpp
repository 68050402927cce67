#include "screens/practice/practice.h"

#include "app/links/link_values.h"
#include "app/voice.h"
#include "core/match.h"
#include "screens/parts/question/forms.h"

namespace tallystick {

namespace {

Round practice_round(Shared& shared) {
  const std::optional<Goal> goal = link_goal(shared);
  return {{.has_start_card = goal.has_value()}, goal, shared};
}

}  // namespace

void DrillSource::begin(int finished, std::optional<Problem> left) {
  random_ = first_random_;
  previous_ = left_ = std::nullopt;
  for (asked_ = 0; std::cmp_less(asked_, finished);) next(0);
  left_ = left;
}

std::optional<Task> DrillSource::next(std::int64_t /*now*/) {
  const Problem drawn = next_problem(drill, random_, previous_, asked_++);
  previous_ = std::exchange(left_, std::nullopt).value_or(drawn);
  return Task{*previous_};
}

Practice::Practice(Shared& shared)
    : source{link_drill(shared), link_random(shared)}, skills(link_skills(shared)), round(practice_round(shared)) {
  // Practice keeps neither of these, but a bad value is still named.
  link_fluency_limit(shared);
  check_written_method(shared);
  round.question.in_columns = link_switch(shared, "columns");
  if (skills.drill) round.question.extra_keys = skills.drill->keys;
  if (needs_history()) shared.want_history();
  if (!round.goal) begin(shared);
}

void Practice::begin(Shared& shared) {
  round.begin(shared);
  if (!needs_history() || shared.history.loaded()) ask_first(shared);
}

void Practice::ask_first(Shared& shared) {
  const int finished = round.goal ? round.goal->finished_in_all : 0;
  const std::string left = shared.who.question_left(shared);
  if (skills.drill) {
    skills.drill->begin(finished, left, shared.history.sittings(), shared.now.unix_seconds);
  } else {
    source.begin(finished, read_compact_text(left));
  }
  round.ask_next(asked(), shared);
}

void Practice::count(const Answer& answer, Shared& shared) {
  ++(answer.is_right() ? correct : incorrect);
  offers_change_of_pupil = false;
  if (round.stage != Round::Stage::finished) return;
  play(shared, Chime::fanfare);
  say(shared, round.question.entry.feedback.text + " " + shared.words("You reached your goal!"));
}

// The controls change the link, and the link gives the drill, so a reload shows the same.
void Practice::change_drill(Shared& shared) {
  ++times_settings_changed;
  shared.link.remove("problems");
  // Its control is gone where the numbers leave no choice.
  if (!can_regroup(link_drill(shared))) shared.link.remove("regroup");
  shared.notices.clear();
  source.drill = link_drill(shared);
  shared.show_link();
  round.ask_next(source, shared);
}

void Practice::update(const Action& action, Shared& shared) {
  Question& question = round.question;
  match(
      action,
      [&](const Question::Action& answering) {
        if (const auto answer = round.update(answering, asked(), shared)) count(*answer, shared);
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
      [&](ChooseRegrouping chosen) {
        shared.link.remove("regroup");
        if (chosen.regroups) shared.link.set("regroup", *chosen.regroups ? "1" : "0");
        change_drill(shared);
      },
      [&](GoToSettings) { ++times_settings_sought; },
      [&](SwitchColumns) {
        question.set_in_columns(!question.in_columns);
        // The box or the grid takes the focus again.
        ++question.entry.feedback.attention_count;
        shared.link.remove("columns");
        if (question.in_columns) shared.link.set("columns", "1");
        shared.show_link();
      },
      [&](ResetCounters) {
        correct = incorrect = 0;
        offers_change_of_pupil = true;
        if (!round.goal) shared.who.end_sitting();
        question.clear();
        question.entry.feedback.give("", Mood::neutral, shared.now);
      },
      [&](Start) { begin(shared); },
      [&](HandIn) {
        if (!round.goal) return;
        round.stage = Round::Stage::finished;
        // The closing card asks a guest for their name first.
        if (shared.pupil != guest_id) shared.who.update(who::HandIn{}, shared);
      });
}

void Practice::receive(const Event& event, Shared& shared) {
  const bool has_new_pupil = std::holds_alternative<event::PupilChanged>(event);
  if (round.receive(event, shared) || has_new_pupil) {
    correct = incorrect = 0;
    offers_change_of_pupil = false;
  }
  if (round.stage == Round::Stage::waiting && std::holds_alternative<event::HistoryLoaded>(event)) {
    if (!round.goal) return ask_first(shared);
    say(shared, whose_work_text(shared));
  }
  if (round.goal || !has_new_pupil) return;
  // One that has been tried or shown would be no first try.
  Question& question = round.question;
  if (needs_history()) {
    round.wait(shared);
  } else if (question.attempt == 1 && !question.shows_help()) {
    question.ask(question.as_task(), shared);
  } else {
    round.ask_next(asked(), shared);
  }
}

}  // namespace tallystick
