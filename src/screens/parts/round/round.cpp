#include "screens/parts/round/round.h"

#include <utility>

#include "app/voice.h"

namespace tallystick {

Round::Round(Rules rules, std::optional<Goal> assignment, Shared& shared) : goal(std::move(assignment)), rules_(rules) {
  question.withholds_help = rules.feedback != Feedback::helping;
  question.gets_one_try = rules.feedback == Feedback::none;
  shared.who.begin(work({}));
  // The guest who missed a question on an earlier visit may have been another child.
  for (const Unfinished& left : unfinished_questions(shared, guest_id)) {
    if (left.assignment.empty()) forget_unfinished(shared, guest_id, left);
  }
  if (rules.has_start_card) shared.want_history();
}

Work Round::work(std::string terms) const {
  return {rules_.activity, goal ? goal->id : "", std::move(terms), rules_.resumes_today};
}

void Round::begin(Shared& shared, std::string terms) {
  shared.who.begin(work(std::move(terms)));
  if (goal) goal->begin(shared);
}

void Round::ask_next(Source& source, Shared& shared) {
  const std::optional<Task> task = source.next(shared.now.unix_seconds);
  stage = task ? Stage::asking : Stage::finished;
  shared.who.turn = task ? task->seat : std::nullopt;
  if (task) question.ask(*task, shared);
}

std::optional<Answer> Round::update(const Question::Action& action, Source& source, Shared& shared) {
  const std::optional<Answer> answer = stage == Stage::asking ? question.update(action, shared) : std::nullopt;
  if (answer) take(*answer, source, shared);
  return answer;
}

void Round::give_up(bool timed_out, Source& source, Shared& shared) {
  take(question.give_up(timed_out, shared), source, shared);
}

void Round::take(const Answer& answer, Source& source, Shared& shared) {
  const bool was_short = goal && !goal->reached();
  if (!question.is_typing) {
    shared.who.record(answer, shared, question.seat);
    if (goal) goal->count(answer);
  } else if (answer.is_right()) {
    shared.who.record(as_typing(answer), shared);
  }
  source.note(answer);
  if (!question.gets_one_try) question.give_verdict(answer, source.was_guess(), shared);
  if (question.gets_one_try) {
    stage = Stage::pausing;
  } else if (was_short && goal->reached()) {
    stage = Stage::finished;
  } else if (answer.is_right()) {
    ask_next(source, shared);
  }
}

void Round::wait(Shared& shared) {
  stage = Stage::waiting;
  shared.timer = {};
  shared.who.turn.reset();
}

bool Round::receive(const Event& event, Shared& shared) {
  if (!rules_.has_start_card) return false;
  // Whoever finds a page that was left open overnight may be somebody else, and a day's session is that day's.
  const bool is_new_day = std::holds_alternative<event::DayChanged>(event);
  if (is_new_day || std::holds_alternative<event::PupilChanged>(event) ||
      (goal && std::holds_alternative<event::WorkMoved>(event))) {
    if (goal) goal = Goal{goal->questions, goal->id};
    if (is_new_day) shared.who.begin(work({}));
    wait(shared);
    return true;
  }
  // A guest who has handed in has no run to recall, but is still looking at it.
  if (goal && std::holds_alternative<event::HistoryLoaded>(event) && !shared.who.handing_in.way) {
    goal->recall(shared);
    if (goal->reached() && stage == Stage::waiting) stage = Stage::finished;
  }
  return false;
}

std::string whose_work_text(const Shared& shared) {
  return shared.words("This work is for {0}.", shared.name_of(shared.pupil));
}

}  // namespace tallystick
