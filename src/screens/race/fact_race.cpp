#include "screens/race/fact_race.h"

#include <algorithm>
#include <utility>

#include "app/links/link_values.h"
#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/term/plan.h"
#include "core/match.h"

namespace tallystick {
namespace {

// A child whose turn has ended may still be typing or tapping, so the next card's buttons wait so long.
constexpr int late_press_milliseconds = 800;
// A run is one batch.
constexpr std::size_t most_responses = most_answers_in_batch;
constexpr int most_pairs = 999'999'999;
// A row of the device's table. Its fields are the batches of runs that were begun alone, and not finished.
constexpr std::string_view broken_runs = "broken runs";
constexpr std::string_view friend_parameter = "friend";

bool seat_has_setting(const Shared& shared, Seat seat, std::string_view key) {
  return has_setting(shared.roster, shared.who.pupil(seat), key);
}

bool is_timed_seat(const Shared& shared, Seat seat) {
  return !seat_has_setting(shared, seat, setting_key::short_session);
}

// Runs alone are compared only where these are the same.
std::string terms_of(const std::optional<FactChoice>& facts, bool is_timed) {
  std::string terms = "seconds=" + (is_timed ? std::to_string(race_milliseconds / 1000) : "off");
  if (!facts) return terms;
  const auto add_list = [&](const char* name, const auto& numbers) {
    for (const auto number : numbers) terms += std::exchange(name, ",") + std::to_string(static_cast<int>(number));
  };
  add_list("&op=", facts->operations);
  add_list("&tables=", facts->tables);
  return facts->within ? terms + "&within=" + std::to_string(*facts->within) : terms;
}

}  // namespace

FactRace::FactRace(Shared& shared)
    : facts(link_chosen_facts(shared)),
      with_friend(link_option(shared, "opponent", {"me", "friend"}) == 1U),
      round({.activity = Activity::race, .feedback = Round::Feedback::racing}, std::nullopt, shared),
      random_(link_random(shared)) {
  // A link from another device names nobody here.
  const std::string other = resolve_pupil(shared.roster, shared.link.get(friend_parameter).value_or(""));
  if (with_friend && other != shared.pupil && is_listed(shared.roster, other))
    shared.who.choose_player(1, other, shared);
  racers_ = {shared.pupil, shared.who.pupil(1)};
  show_start_card(shared);
}

void FactRace::show_start_card(Shared& shared) {
  round.wait(shared);
  wants_to_begin_ = false;
  say_in_turn(shared, {whose_work_text(shared), rules_text(shared)});
}

void FactRace::line_up(Seat seat, const History& history, const Shared& shared) {
  const std::string& pupil = shared.who.pupil(seat);
  const std::int64_t now = shared.now.unix_seconds;
  std::vector<const Sitting*> sittings = history.sittings();
  if (with_friend && pupil == guest_id) {
    sittings.clear();
    for (const Sitting& sitting : raced_here_[seat]) sittings.push_back(&sitting);
  }
  const Mastery mastery(sittings, now);
  FactChoice chosen = facts.value_or(FactChoice{});
  if (seat_has_setting(shared, seat, setting_key::tables_to_12)) chosen.tables_to = largest_factor;
  const int step = ages[seat]
                       ? step_for_age(*ages[seat])
                       : step_to_show(path_of(shared.roster, pupil), mastery, fluency_limit_of(shared.roster, pupil));
  std::vector<Fact> choice = facts ? chosen_facts(chosen) : own_facts(ages[seat] ? Mastery() : mastery, step);
  // One that was left missed could not be right first time.
  for (const Unfinished& left : unfinished_questions(shared, pupil)) {
    if (left.assignment.empty() && choice.size() > untimed_race_questions)
      std::erase(choice, as_fact(read_compact_text(left.question).value_or(no_problem)));
  }
  const std::vector<Fact> raced = race_facts(choice, mastery, now);
  runs[seat] = {is_timed_seat(shared, seat), with_friend, usual_milliseconds(sittings, raced, now)};
  decks_[seat] = FactDeck(raced, Random(random_.next()));
}

std::string FactRace::recall_last_run(const std::string& terms, const Shared& shared) {
  std::vector<const Sitting*> sittings;
  for (const Batch& batch : shared.history.batches()) {
    if (shared.roster.get({table::device, broken_runs, batch.id}).empty()) sittings.push_back(&batch.sitting);
  }
  const Sitting* last = nullptr;
  for (const Sitting* sitting : in_order(sittings, shared.now.unix_seconds)) {
    Link ran_under = parse_link(sitting->terms);
    for (const char* name : {"against", "limit"}) ran_under.remove(name);
    if (sitting->activity == Activity::race && ran_under == parse_link(terms)) last = sitting;
  }
  for (const Batch& batch : shared.history.batches()) {
    if (&batch.sitting != last) continue;
    last_run = RaceRun{.is_timed = runs[0].is_timed, .answers = batch.sitting.answers};
    return batch.id;
  }
  return {};
}

void FactRace::load_friend(Shared& shared) {
  friends_history_.forget();
  if (with_friend && shared.who.pupil(1) != guest_id) friends_history_.request(shared.who.pupil(1), shared);
}

void FactRace::show_friend_in_link(Shared& shared) const {
  const std::string& other = shared.who.pupil(1);
  const bool is_named = with_friend && other != guest_id;
  if (!is_named && !shared.link.get(friend_parameter)) return;
  shared.link.remove(friend_parameter);
  if (is_named) shared.link.set(friend_parameter, other);
  shared.show_link();
}

void FactRace::note_whether_finished(bool is_finished, Shared& shared) const {
  if (with_friend || runs[0].answers.empty()) return;
  const std::vector<Batch> done = shared.who.work_done(shared);
  if (done.empty()) return;
  const Address address{table::device, broken_runs, done.back().id};
  if (is_finished) {
    shared.roster.withdraw(address);
  } else {
    shared.roster.set(address, "1");
  }
}

bool FactRace::asks_age(Seat seat, const Shared& shared) const {
  const std::string& pupil = shared.who.pupil(seat);
  if (facts || plan_of(shared.roster, pupil) || own_step(shared.roster, pupil)) return false;
  // The next guest may be another child.
  if (pupil == guest_id || ages[seat]) return true;
  const History& history = seat == 0 ? shared.history : friends_history_;
  return history.loaded() && history.batches().empty() && path_of(shared.roster, pupil).suggested == 1;
}

void FactRace::begin_when_ready(Shared& shared) {
  friends_history_.advance(shared);
  // A friend whose record cannot be read races as a newcomer.
  const bool has_friend = !friends_history_.requested() || friends_history_.loaded() || friends_history_.failed();
  if (!wants_to_begin_ || !shared.history.loaded() || !has_friend) return;
  wants_to_begin_ = false;
  last_run.reset();
  line_up(0, shared.history, shared);
  if (with_friend) line_up(1, friends_history_, shared);
  std::string terms = terms_of(facts, runs[0].is_timed || (with_friend && runs[1].is_timed));
  if (with_friend) {
    terms += "&pair=" + std::to_string(shared.random.between(1, most_pairs));
  } else if (const std::string against = recall_last_run(terms, shared); !against.empty()) {
    terms += "&against=" + against;
  }
  round.begin(shared, terms);
  turn = 0;
  begin_turn(shared);
}

void FactRace::begin_turn(Shared& shared) {
  finished_in_turn = milliseconds_gone = 0;
  shared.timer = {shared.now.active_milliseconds,
                  runs[seat()].is_timed ? std::optional(race_milliseconds) : std::nullopt};
  round.ask_next(*this, shared);
}

std::optional<Task> FactRace::next(std::int64_t /*now*/) {
  if (finished_in_turn == turn_length()) return std::nullopt;
  return Task{.problem = decks_[seat()].deal(), .seat = seat()};
}

void FactRace::note(const Answer& answer) {
  runs[seat()].answers.push_back(answer);
  if (answer.is_right()) ++finished_in_turn;
}

void FactRace::end_turn(Shared& shared) {
  shared.timer = {shared.now.active_milliseconds, late_press_milliseconds};
  if (with_friend && turn + 1 < turns_each * static_cast<int>(seats)) {
    ++turn;
    round.stage = Round::Stage::pausing;
    shared.who.turn = seat();
    say(shared, turn_text(shared));
    return;
  }
  round.stage = Round::Stage::finished;
  shared.who.turn.reset();
  ended_at = shared.now.active_milliseconds;
  note_whether_finished(true, shared);
  for (Seat one = 0; with_friend && one < seats; ++one)
    raced_here_[one].push_back({.started = shared.now.unix_seconds, .answers = runs[one].answers});
  load_friend(shared);
  play(shared, Chime::fanfare);
  say_in_turn(shared, {shared.words("Race over"), result_text(shared)});
}

void FactRace::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const Question::Action& answering) {
        if (!round.update(answering, *this, shared)) return;
        if (runs[0].answers.size() == 1) note_whether_finished(false, shared);
        const double gone = shared.now.active_milliseconds - shared.timer.started;
        milliseconds_gone = static_cast<int>(std::min<double>(gone, race_milliseconds));
        if (round.stage == Round::Stage::finished || runs[seat()].answers.size() >= most_responses) end_turn(shared);
      },
      [&](ChooseRival chosen) {
        with_friend = chosen.is_friend;
        shared.link.set("opponent", with_friend ? "friend" : "me");
        shared.show_link();
        show_friend_in_link(shared);
        load_friend(shared);
        show_start_card(shared);
      },
      [&](TellAge told) {
        ages[told.seat] = told.age;
        // A guest friend is not the guest whose path it is.
        const std::string& pupil = shared.who.pupil(told.seat);
        if (told.seat == 0 || pupil != guest_id) suggest_step(shared.roster, pupil, told.age);
      },
      [&](Start) {
        wants_to_begin_ = round.stage == Round::Stage::waiting || round.stage == Round::Stage::finished;
        begin_when_ready(shared);
      },
      [&](Go) {
        if (round.stage == Round::Stage::pausing) begin_turn(shared);
      },
      [&](Back) { show_start_card(shared); });
}

void FactRace::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::TimeUp>(event)) {
    if (round.stage == Round::Stage::asking) end_turn(shared);
  } else if (round.receive(event, shared)) {
    // Nobody is their own friend.
    if (shared.who.pupil(1) == shared.pupil) shared.who.choose_player(1, guest_id, shared);
    raced_here_ = {};
    for (Seat one = 0; one < seats; ++one) {
      if (std::exchange(racers_[one], shared.who.pupil(one)) != shared.who.pupil(one)) ages[one].reset();
    }
    show_friend_in_link(shared);
    load_friend(shared);
    show_start_card(shared);
  } else if (std::holds_alternative<event::WorkMoved>(event)) {
    load_friend(shared);
  }
  begin_when_ready(shared);
}

int FactRace::metres(std::size_t lane) const {
  if (lane == 0 || !last_run) return runs[lane].metres();
  return (round.stage == Round::Stage::finished ? *last_run : last_run->so_far(milliseconds_gone, finished_in_turn))
      .metres();
}

std::optional<std::size_t> FactRace::winner() const {
  if (lanes() == 1 || metres(0) == metres(1)) return std::nullopt;
  return metres(0) > metres(1) ? 0 : 1;
}

std::optional<int> FactRace::turn_length() const {
  if (with_friend) return questions_a_turn;
  return runs[0].is_timed ? std::nullopt : std::optional(untimed_race_questions);
}

std::string FactRace::name(std::size_t lane, const Shared& shared) const {
  if (!with_friend) return lane == 0 ? shared.name_of(shared.pupil) : shared.words("Last run");
  const auto plain_name = [&](Seat one) {
    const std::string& pupil = shared.who.pupil(one);
    return pupil == guest_id ? shared.words("Player {0}", one + 1) : shared.name_of(pupil);
  };
  const std::string own = plain_name(lane);
  return own == plain_name(1 - lane) ? own + " (" + std::to_string(lane + 1) + ")" : own;
}

std::string FactRace::rules_text(const Shared& shared) const {
  const Words& words = shared.words;
  if (with_friend) return words("Get it right first time to move. Beat your usual speed to move further.");
  return is_timed_seat(shared, 0) ? words("You have one minute. Get it right first time to move.")
                                  : words("There is no clock. Get it right first time to move.");
}

std::string FactRace::turn_text(const Shared& shared) const {
  return shared.words("{0}, it is your turn", name(seat(), shared));
}

std::string FactRace::result_text(const Shared& shared) const {
  const Words& words = shared.words;
  const auto won = winner();
  if (with_friend) return won ? words("{0} won", name(*won, shared)) : words("Tie");
  if (!last_run) return runs[0].answers.empty() ? "" : words("Next time, you can race this run!");
  if (!won) return words("You tied with your last run!");
  return won == 0U ? words("You beat your last run!") : words("Your last run was ahead this time.");
}

}  // namespace tallystick
