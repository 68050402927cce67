#include "screens/parts/question/help.h"

#include <algorithm>
#include <array>
#include <utility>

#include "app/voice.h"
#include "learning/facts/explanation.h"
#include "learning/path/path.h"
#include "learning/written/mistakes.h"
#include "screens/parts/question/forms.h"
#include "screens/parts/question/grid_words.h"

namespace tallystick {
namespace {

// Where only one other operation gives the response.
constexpr std::array operation_hints{translatable("Did you add instead? Look at the sign."),
                                     translatable("Did you subtract instead? Look at the sign."),
                                     translatable("Did you multiply instead? Look at the sign."),
                                     translatable("Did you divide instead? Look at the sign.")};

// In the order of StrategyKind.
constexpr std::array strategies{translatable("Adding or taking away 0 changes nothing."),
                                translatable("Start at {0} and count on {1}."),
                                translatable("It is a double. Count {0} pairs, in twos."),
                                translatable("Work out {0} + {0}, then add one more."),
                                translatable("Make ten first: {0} + {1}. Then add {2} more."),
                                translatable("You have a full ten, and {0} more."),
                                translatable("Start at {0}, and add {1} in parts."),
                                translatable("You take them all away. How many are left?"),
                                translatable("Start at {0} and count back."),
                                translatable("Count up from {0} to {1}. How many steps is that?"),
                                translatable("Go back to ten first: {0} − {1}. Then take away the rest."),
                                translatable("Start at {0}, and take away {1} in parts."),
                                translatable("There are no groups at all. How many does that make?"),
                                translatable("There is just one group. How many are in it?"),
                                translatable("Count in steps of {0}. Take {1} steps."),
                                translatable("Double {0}, then double it again."),
                                translatable("Work out {0} × {1}, then take away {1}."),
                                translatable("Split it up: {0} × {2} and {1} × {2}. Then add them."),
                                translatable("Multiply the parts for each box, then add up the boxes."),
                                translatable("There is nothing to share. How many does each get?"),
                                translatable("Put each one in a group of its own. How many groups are there?"),
                                translatable("How many groups of {0} make {1}?"),
                                translatable("Divide each part by {0}, then add up the answers.")};
static_assert(strategies.size() == static_cast<std::size_t>(StrategyKind::divide_in_parts) + 1);

const char* hint_sentence(const char* hint, const Answer& miss) {
  const std::vector<Operation> used = other_operations_giving(miss.problem, miss.response);
  if (hint == mistake(Cause::other_operation).hint && used.size() == 1)
    return operation_hints[static_cast<std::size_t>(used[0]) - 1];
  return hint;
}

// Nothing is lent in that method, so the usual hints would not fit the grid.
const char* compensation_hint(std::optional<Cause> cause) {
  if (cause == Cause::borrow_not_paid) return translatable("Did you forget to add one to this bottom digit?");
  if (cause != Cause::regrouped_wrongly) return nullptr;
  return translatable("Only a top digit that is too small gets a little 1. Then the next bottom digit gets one too.");
}

// The youngest cannot read much, and have not heard of multiplying.
bool is_for_the_youngest(const Problem& problem) {
  const std::optional<Fact> fact = as_fact(problem);
  return problem.form == Form::plain && fact && step_of(*fact) <= last_early_step;
}

const char* short_hint(const Answer& miss) {
  if (std::ranges::any_of(other_operations_giving(miss.problem, miss.response), is_additive))
    return translatable("Look at the sign.");
  return miss.problem.right == 0 || miss.problem.left == 0 ? translatable("Zero means none.")
                                                           : translatable("Count again.");
}

void append(std::string& text, const std::string& sentence) {
  text += (text.empty() || sentence.empty() ? "" : " ") + sentence;
}

// No-break spaces round each sign, so that a line never ends in the middle of `13 − 3`.
std::string keep_sums_whole(std::string text) {
  for (const Operation operation : all_operations) {
    const std::string sign(symbol(operation));
    const std::string spaced = " " + sign + " ";
    const std::string bound = "\u00A0" + sign + "\u00A0";
    for (std::size_t at = text.find(spaced); at != std::string::npos; at = text.find(spaced))
      text.replace(at, spaced.size(), bound);
  }
  return text;
}

}  // namespace

Help::Help(const Problem& problem, WrittenMethod method) : problem_(problem), method_(method) {
  if (is_for_the_youngest(problem)) counted_.emplace();
}

void Help::open_grid() {
  if (!grid) grid.emplace(problem_, method_);
}

void Help::set_method(WrittenMethod method) {
  method_ = method;
  step_.reset();
  if (slip_) hint_is_stale_ = true;
  slip_.reset();
  if (grid) grid->set_method(method);
}

void Help::rub_out() {
  miss_.reset();
  slip_.reset();
  hint_.clear();
  if (!grid || !grid->has_writing()) return;
  grid.emplace(problem_, method_);
  step_.reset();
}

void Help::teach(const Teaching& teaching, double now) {
  own_lesson_ = teaching.lesson;
  support_ = teaching.support;
  if (support_ != Support::none) lesson_ = {teaching.lesson, support_ == Support::picture, now};
}

void Help::teach_method() {
  support_ = Support::lesson;
  is_taught_ = !grid;
  if (grid) step_ = 0;
}

void Help::note_miss(const Answer& answer, double now) {
  // A fact is typed again whole, as in the box.
  if (grid && grid->has_writing() && answer.cells.empty()) grid.emplace(problem_, method_);
  ++misses_;
  miss_ = answer;
  slip_ = grid ? find_slip(answer) : std::nullopt;
  std::vector<const char*> hint;
  // The causes of a response speak of the calculation's sign, which is not the one that the child sees.
  if (is_for_the_youngest(problem_)) {
    hint = {short_hint(answer)};
  } else if (!problem_.has_blank() || (slip_ && slip_->cause)) {
    for (const char* asks : hint_for(diagnose(answer))) hint.push_back(hint_sentence(asks, answer));
  }
  if (const auto cell = slip_ && grid ? grid->sheet().find(slip_->cell) : std::nullopt) {
    const char* own_hint = grid->sheet().method.compensates ? compensation_hint(slip_->cause) : nullptr;
    if (own_hint != nullptr) hint = {own_hint};
    if (hint.empty()) hint.push_back(translatable("Look again at the marked square."));
    slipped_ = grid->written(*cell);
    grid->point_at(*cell);
    step_.reset();
  }
  hint_is_stale_ = hint == hint_ && !slip_ && !problem_.has_blank();
  hint_ = std::move(hint);
  // A fact's picture needs the room.
  if (!is_worked_in_columns(problem_) && shows_picture()) grid.reset();
  if (answer.attempt < misses_until_answer) return;
  support_ = Support::answer;
  states_answer_ = true;
  // That hint asks for one part, and now the whole is to be typed.
  if (diagnose(answer).has(Cause::remainder_wrong)) hint_is_stale_ = true;
  if (own_lesson_ || lesson_) show_whole_lesson(own_lesson_ ? own_lesson_->fact : lesson_->lesson.fact, now);
  if (!slip_ && is_worked_in_columns(problem_)) show_next_step();
}

void Help::show_me(double now) {
  support_ = std::max(support_, Support::show_me);
  hint_is_stale_ = true;
  const bool has_remainder = problem_.form == Form::with_remainder;
  if (const auto fact = as_fact(problem_.calculation()); fact && !has_remainder) {
    states_answer_ = true;
    show_whole_lesson(*fact, now);
  } else if (grid) {
    show_next_step();
  } else if (problem_.form != Form::plain && !is_worked_in_columns(problem_)) {
    states_answer_ = true;
  } else {
    open_grid();
    step_ = 0;
  }
}

void Help::show_lesson(double now) {
  hint_is_stale_ = true;
  if (!own_lesson_ || (lesson_ && !lesson_->picture_alone)) return;
  support_ = std::max(support_, Support::lesson);
  lesson_ = {.lesson = *own_lesson_, .shown_at = now};
}

void Help::count(std::optional<int> counter, Shared& shared) {
  if (!counted_) return;
  if (!counter) return counted_->clear();
  if (std::ranges::count(*counted_, *counter) > 0) return;
  counted_->push_back(*counter);
  if (wants_speech(shared)) read_aloud(shared, std::to_string(counted_->size()));
}

void Help::show_next_step() {
  open_grid();
  step_ = grid->next_step().value_or(grid->sheet().steps.size() - 1);
  grid->show(*step_);
  if (!grid->next_step()) states_answer_ = true;
}

void Help::step_back() {
  if (grid && step_ && *step_ > 0) grid->take_back((*step_)--);
}

void Help::replay_lesson(Shared& shared) {
  count(std::nullopt, shared);
  if (lesson_) lesson_->replay(shared);
}

bool Help::shows_picture() const {
  if (step_ || slip_) return false;
  if (is_taught_ && !lesson_) return true;
  // A lesson is about the calculation alone, so the picture of a problem's form stays beside it.
  return problem_.form == Form::plain ? misses_ >= 2 && !lesson_ : misses_ >= 2 || states_answer_;
}

std::optional<std::size_t> Help::marked_cell() const {
  if (!slip_ || !grid) return std::nullopt;
  const auto cell = grid->sheet().find(slip_->cell);
  return cell && grid->written(*cell) == slipped_ ? cell : std::nullopt;
}

void Help::show_whole_lesson(const Fact& fact, double now) {
  if (counted_) counted_->clear();
  grid.reset();
  slip_.reset();
  lesson_ = {.lesson = own_lesson_ ? *own_lesson_ : lesson_for(fact), .shown_at = now, .has_banner = false};
}

std::string Help::answer_text() const { return states_answer_ ? fact_text(problem_) : ""; }

std::string Help::hint_text(const Words& words) const {
  std::string text;
  if (miss_ && has_hint()) {
    for (const char* sentence : hint_) append(text, words(sentence));
    append(text, slip_ ? slip_question(words, *slip_) : form_hint(words, *miss_));
  }
  if (shows_picture() && is_for_the_youngest(problem_)) {
    text = problem_.operation == Operation::add ? words("Count them all.") : words("Count what is left.");
  } else if (shows_picture() && problem_.form != Form::plain) {
    // The solution of a remainder says the same, with its numbers.
    if (problem_.has_blank() || !states_answer_) append(text, form_strategy(words, problem_));
  } else if (shows_picture()) {
    const Strategy strategy = explain(problem_).strategy;
    append(text, words(strategies[static_cast<std::size_t>(strategy.kind)], strategy.a, strategy.b, strategy.c));
  }
  return text.empty() ? text : words("Hint: {0}", keep_sums_whole(text));
}

std::string Help::step_text(const Words& words) const {
  std::string text;
  if (step_ == 0U && problem_.has_blank()) text = form_strategy(words, problem_);
  if (step_ && grid) append(text, worked_step_text(words, problem_.calculation().operation, grid->sheet(), *step_));
  if (states_answer_ && has_card() && !has_next_step()) append(text, form_solution(words, problem_));
  return text;
}

}  // namespace tallystick
