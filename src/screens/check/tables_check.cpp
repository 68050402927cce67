#include "screens/check/tables_check.h"

#include <algorithm>
#include <cstdlib>

#include "app/links/link_values.h"
#include "app/voice.h"
#include "core/match.h"
#include "core/typed_number.h"
#include "screens/parts/round/goal.h"

namespace tallystick {
namespace {

// For so long a check that was broken off goes on, and one that was finished still shows its score.
constexpr std::int64_t lesson_seconds = 3600;
// An Enter that comes this soon was meant for what went before.
constexpr int double_press_milliseconds = 500;
// A child whose last question ran out may still be tapping the keypad, so the closing card's buttons wait so long.
constexpr int late_tap_milliseconds = 1000;
constexpr int longest_answer_milliseconds = 3'600'000;
constexpr int most_draws = 999'999'999;

void start_timer(Shared& shared, std::optional<int> milliseconds) {
  shared.timer = {shared.now.active_milliseconds, milliseconds};
}

double time_taken(const Shared& shared) { return shared.now.active_milliseconds - shared.timer.started; }

}  // namespace

TablesCheck::TablesCheck(Shared& shared)
    : facts(link_chosen_facts(shared)),
      terms{.warm_up = link_option(shared, "warmup", {"0", "1"}) == 0U ? 0 : warm_up_length,
            .seconds = link_seconds(shared, "seconds", 1, longest_check_seconds, usual_check_seconds)},
      pause(link_seconds(shared, "pause", 0, longest_check_pause, usual_check_pause)),
      assignment(assignment_id(shared.link.get("id").value_or(""))),
      seeded_(link_seed(shared)) {
  question.withholds_help = true;
  shared.who.begin({Activity::check, assignment});
  shared.want_history();
}

void TablesCheck::recall(const Shared& shared) {
  const std::vector<Batch> work = shared.who.work_done(shared);
  const std::vector<TakenCheck> taken = checks_taken(sittings_of(work), shared.now.unix_seconds);
  check = {terms};
  has_work = !taken.empty();
  last_finished.reset();
  for (const TakenCheck& one : taken) {
    if (one.is_finished()) last_finished = one;
  }
  if (!has_work) return;
  const TakenCheck& last = taken.back();
  if (std::abs(shared.now.unix_seconds - last.answers.back().when) > lesson_seconds) return;
  check.terms.draw = last.terms.draw;
  if (last.is_finished() ? wants_another_ : last.terms != check.terms) return;
  check = last;
  if (check.is_finished()) stage = Stage::finished;
}

void TablesCheck::begin(Shared& shared) {
  // The card may have stood for hours.
  wants_another_ = true;
  recall(shared);
  if (check.answers.empty()) check.terms.draw = shared.random.between(1, most_draws);
  questions_ = check_questions(facts, seeded_.value_or(Random(static_cast<std::uint64_t>(check.terms.draw))));
  questions_.erase(questions_.begin(), questions_.end() - check_length - terms.warm_up);
  // It has no goal: it may be taken any number of times.
  Goal{.id = assignment}.begin(shared);
  shared.who.begin({Activity::check, assignment, check.next_terms()});
  ask(shared);
}

void TablesCheck::ask(Shared& shared) {
  stage = Stage::asking;
  question.ask(questions_[check.answers.size()], shared);
  start_timer(shared, terms.seconds ? std::optional(*terms.seconds * 1000) : std::nullopt);
}

void TablesCheck::submit(Shared& shared) {
  if (question.entry.typed.empty() && time_taken(shared) < double_press_milliseconds) {
    // The box takes the focus again.
    ++question.entry.feedback.cue;
  } else if (const auto response = question.entry.take(shared)) {
    take_answer(response, false, shared);
  }
}

void TablesCheck::take_answer(std::optional<std::int64_t> response, bool timed_out, Shared& shared) {
  const double longest = terms.seconds ? *terms.seconds * 1000 : longest_answer_milliseconds;
  check.answers.push_back({.problem = question.problem,
                           .response = response.value_or(0),
                           .milliseconds = static_cast<int>(std::clamp(time_taken(shared), 1.0, longest)),
                           .when = shared.now.unix_seconds,
                           .timed_out = timed_out,
                           .blank = !response});
  shared.who.record(check.answers.back(), shared);
  if (check.is_finished()) {
    stage = Stage::finished;
    start_timer(shared, timed_out ? std::optional(late_tap_milliseconds) : std::nullopt);
    play(shared, Chime::fanfare);
    say(shared, shared.words("Score: {0} of {1}", check.score(), terms.questions));
  } else if (pause == 0) {
    ask(shared);
  } else {
    stage = Stage::pausing;
    // With no limit, the timer only keeps the focus from `Next` for a moment.
    start_timer(shared, pause ? *pause * 1000 : double_press_milliseconds);
    say(shared, check.counted().empty() ? pause_text(shared.words) : "");
  }
}

void TablesCheck::time_is_up(Shared& shared) {
  if (stage == Stage::asking) {
    const TypedNumber typed = parse_typed_number(question.entry.typed);
    take_answer(typed.fault ? std::nullopt : std::optional(typed.value), true, shared);
  } else if (stage == Stage::pausing && pause) {
    ask(shared);
  }
}

std::string TablesCheck::pause_text(const Words& words) const {
  if (std::ssize(check.answers) == terms.warm_up) return words("The warm-up is over. Now it counts!");
  return words("Get ready…");
}

void TablesCheck::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const Question::Action& answering) {
        if (stage != Stage::asking) return;
        if (const auto* edit = std::get_if<entry::Edit>(&answering)) question.entry.typed = edit->text;
        if (std::holds_alternative<entry::Submit>(answering)) submit(shared);
      },
      [&](Start) {
        if (stage == Stage::waiting && shared.history.loaded()) begin(shared);
      },
      [&](Skip) {
        // The second of a double tap must not give up the next question too.
        if (stage == Stage::asking && (pause != 0 || time_taken(shared) >= double_press_milliseconds))
          take_answer(std::nullopt, false, shared);
      },
      [&](Next) {
        if (stage == Stage::pausing) ask(shared);
      },
      [&](TryAgain) {
        stage = Stage::waiting;
        wants_another_ = true;
        recall(shared);
      });
}

void TablesCheck::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::TimeUp>(event)) {
    time_is_up(shared);
  } else if (std::holds_alternative<event::PupilChanged>(event) || std::holds_alternative<event::WorkMoved>(event)) {
    stage = Stage::waiting;
    shared.timer = {};
    check = {terms};
    last_finished.reset();
    has_work = wants_another_ = false;
  } else if (std::holds_alternative<event::HistoryLoaded>(event) && stage == Stage::waiting) {
    recall(shared);
    if (stage == Stage::waiting) say(shared, shared.words("This work is for {0}.", shared.name_of(shared.pupil)));
  }
}

}  // namespace tallystick
