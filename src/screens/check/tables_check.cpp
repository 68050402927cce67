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
constexpr int most_draws = 999'999'999;

void start_timer(Shared& shared, std::optional<int> milliseconds) {
  shared.timer = {shared.now.active_milliseconds, milliseconds};
}

std::vector<TakenCheck> checks_here(const Shared& shared) {
  return checks_taken(sittings_of(shared.who.work_done(shared)), shared.now.unix_seconds);
}

}  // namespace

TablesCheck::TablesCheck(Shared& shared)
    : facts(link_chosen_facts(shared)),
      terms{.warm_up = link_option(shared, "warmup", {"0", "1"}) == 0U ? 0 : warm_up_length,
            .seconds = link_seconds(shared, "seconds", 1, longest_check_seconds, usual_check_seconds)},
      pause(link_seconds(shared, "pause", 0, longest_check_pause, usual_check_pause)),
      shows_time_left(link_option(shared, "clock", {"1", "0", "off"}).value_or(0) == 0),
      round({.activity = Activity::check, .feedback = Round::Feedback::none, .resumes_today = true},
            Goal{.id = assignment_id(shared.link.get("id").value_or(""))}, shared),
      seeded_(link_seed(shared)) {}

std::vector<Problem> TablesCheck::drawn_questions(int draw) const {
  std::vector<Problem> all = check_questions(facts, seeded_.value_or(Random(static_cast<std::uint64_t>(draw))));
  all.erase(all.begin(), all.end() - check_length - terms.warm_up);
  return all;
}

void TablesCheck::recall(const Shared& shared) {
  const std::vector<TakenCheck> taken = checks_here(shared);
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
  if (last.terms != check.terms || (last.is_finished() && wants_another_)) return;
  // It may have come from a link with other tables, or another seed.
  if (std::ranges::mismatch(last.answers, drawn_questions(last.terms.draw), {}, &Answer::problem).in1 !=
      last.answers.end())
    return;
  check = last;
  if (check.is_finished()) round.stage = Round::Stage::finished;
}

void TablesCheck::begin(Shared& shared) {
  // The card may have stood for hours.
  wants_another_ = true;
  recall(shared);
  if (check.answers.empty()) check.terms.draw = shared.random.between(1, most_draws);
  questions_ = drawn_questions(check.terms.draw);
  round.begin(shared, check.next_terms());
  ask(shared);
}

std::optional<Task> TablesCheck::next(std::int64_t /*now*/) {
  return check.is_finished() ? std::nullopt : std::optional(Task{questions_[check.answers.size()]});
}

void TablesCheck::ask(Shared& shared) {
  round.ask_next(*this, shared);
  start_timer(shared, terms.seconds ? std::optional(*terms.seconds * 1000) : std::nullopt);
  shared.timer.ticks = shows_time_left;
}

// Another tab may have gone on with this check. Once it is finished anywhere, that is the score.
void TablesCheck::take_stored_answers(const Shared& shared) {
  for (const TakenCheck& stored : checks_here(shared)) {
    if (stored.terms == check.terms && stored.is_finished()) check = stored;
  }
}

void TablesCheck::follow_answer(Shared& shared) {
  const bool timed_out = check.answers.back().timed_out;
  take_stored_answers(shared);
  if (check.is_finished()) {
    round.ask_next(*this, shared);
    start_timer(shared, timed_out ? std::optional(late_tap_milliseconds) : std::nullopt);
    play(shared, Chime::fanfare);
    say(shared, shared.words("Score: {0} of {1}", check.score(), terms.questions));
  } else if (pause == 0) {
    ask(shared);
  } else {
    // With no limit, the timer only keeps the focus from `Next` for a moment.
    start_timer(shared, pause ? *pause * 1000 : double_press_milliseconds);
    say(shared, check.counted().empty() ? pause_text(shared.words) : "");
  }
}

// With no pause, the end of an answer that ran out of time would go to the next question. So for a moment only that
// one's right answer can be typed.
bool TablesCheck::is_late_key(const Question::Action& action, const Shared& shared) const {
  if (pause != 0 || round.stage != Round::Stage::asking || check.answers.empty() || !check.answers.back().timed_out ||
      shared.now.active_milliseconds - shared.timer.started >= late_tap_milliseconds ||
      shared.now.unix_seconds - check.answers.back().when > 1)
    return false;
  const std::string answer = std::to_string(round.question.problem.answer());
  if (const auto* edit = std::get_if<entry::Edit>(&action)) return !answer.starts_with(edit->text);
  return std::holds_alternative<entry::Submit>(action) && round.question.entry.typed != answer;
}

std::string TablesCheck::pause_text(const Words& words) const {
  if (std::ssize(check.answers) == terms.warm_up) return words("The warm-up is over. Now it counts!");
  return words("Get ready…");
}

void TablesCheck::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const Question::Action& answering) {
        if (is_late_key(answering, shared)) {
          round.question.entry.typed.clear();
        } else if (round.update(answering, *this, shared)) {
          follow_answer(shared);
        }
      },
      [&](Start) {
        if (round.stage == Round::Stage::waiting && shared.history.loaded()) begin(shared);
      },
      [&](Skip) {
        // The second of a double tap must not give up the next question too.
        const bool is_too_soon = shared.now.active_milliseconds - shared.timer.started < double_press_milliseconds;
        if (round.stage != Round::Stage::asking || (pause == 0 && is_too_soon)) return;
        round.give_up(false, *this, shared);
        follow_answer(shared);
      },
      [&](Next) {
        if (round.stage == Round::Stage::pausing) ask(shared);
      },
      [&](TryAgain) {
        round.wait(shared);
        wants_another_ = true;
        recall(shared);
      });
}

void TablesCheck::receive(const Event& event, Shared& shared) {
  const bool time_is_up = std::holds_alternative<event::TimeUp>(event);
  if (time_is_up && round.stage == Round::Stage::asking) {
    round.give_up(true, *this, shared);
    follow_answer(shared);
  } else if (time_is_up && round.stage == Round::Stage::pausing && pause) {
    ask(shared);
  } else if (round.receive(event, shared)) {
    check = {terms};
    last_finished.reset();
    has_work = wants_another_ = false;
  } else if (std::holds_alternative<event::HistoryLoaded>(event) && round.stage == Round::Stage::waiting) {
    recall(shared);
    if (round.stage == Round::Stage::waiting) say(shared, whose_work_text(shared));
  }
}

}  // namespace tallystick
