#include "screens/parts/skills/asked_skill.h"

#include <algorithm>

#include "app/voice.h"
#include "app/words/maths_words.h"
#include "learning/skills/parts.h"
#include "screens/parts/question/grid_words.h"
#include "screens/parts/question/help.h"
#include "screens/parts/question/written_method.h"
#include "screens/parts/skills/skill_words.h"

namespace tallystick {
namespace {

std::string wanted_text(const Words& words, Wanted wanted, const Number& typed) {
  if (typed.is_mixed() && typed.top >= typed.bottom && wanted != Wanted::improper)
    return words("That is the right amount. Now make another whole from its fraction.");
  switch (wanted) {
    case Wanted::decimal:
      return words("That is the right amount. Now write it as a decimal.");
    case Wanted::fraction:
      return words("That is the right amount. Now write it as a fraction.");
    case Wanted::lowest_terms:
      return words("That is the right amount. Now write it as a fraction in its simplest form.");
    case Wanted::mixed:
      return words("That is the right amount. Now write the wholes first, then a space and any fraction.");
    case Wanted::improper:
      return words("That is the right amount. Now write it as one fraction, with no whole number.");
    case Wanted::any:
    case Wanted::whole:
      break;
  }
  return number_fault_text(words, NumberFault::calculation);
}

// Empty for a response.
std::string objection_to(const Words& words, const TypedValue& typed, const Posed& posed) {
  if (typed.fault) return number_fault_text(words, *typed.fault);
  const Judgement judgement = judge(typed, posed.value, posed.wanted);
  if (judgement == Judgement::other_form) return wanted_text(words, posed.wanted, typed.number);
  if (judgement == Judgement::missing_space)
    return words("Is a space missing? Put one between the whole number and the fraction.");
  if (judgement != Judgement::other_reading) return {};
  if (typed.is_percent) return words("Type it again, with no % sign.");
  return words("That could be read in two ways. Type it again, like {0} or 1250.", shown_line(words, "1.25"));
}

}  // namespace

AskedSkill::AskedSkill(const SkillItem& asked, bool is_taught, WrittenMethod method) : posed(pose(asked)) {
  item = asked.text();
  speaks_for_itself = posed.asks.english == nullptr;
  if (posed.lesson.english != nullptr) presses_.push_back({.is_lesson = true});
  for (const auto& [says, own_line, columns] : posed.steps) {
    presses_.push_back({says, own_line});
    if (!columns) continue;
    grid_ = work_out(columns->digits, method, {.places = columns->places});
    grid_operation_ = columns->digits.calculation().operation;
    presses_.back().grid_step = 0;
    for (std::size_t place = 1; place < grid_.steps.size(); ++place) presses_.push_back({.grid_step = place});
  }
  presses_.push_back({sentence("The answer is {0}", posed.answer)});
  steps = presses_.size();
  shows_lesson = is_taught && presses_.front().is_lesson;
  if (shows_lesson) support = Support::lesson;
}

std::string AskedSkill::text(const Words& words) const { return question_text(words, posed); }

std::string AskedSkill::speech(const Words& words) const { return question_text(words, posed, true); }

std::string AskedSkill::hint_text(const Words& words) const { return has_hint ? words("Hint: {0}", words(hint_)) : ""; }

std::string AskedSkill::lesson_text(const Words& words, bool is_spoken) const {
  return is_teaching() ? words("Learn: {0}", (is_spoken ? spoken_sentence : shown_sentence)(words, posed.lesson)) : "";
}

std::string AskedSkill::step_text(const Words& words, bool is_spoken) const {
  const Press* press = on_show();
  if (press == nullptr) return {};
  if (press->grid_step > 0U) return worked_step_text(words, grid_operation_, grid_, press->grid_step.value_or(0));
  return (is_spoken ? spoken_sentence : shown_sentence)(words, press->says);
}

std::string AskedSkill::help_speech(const Words& words) const {
  std::string all;
  for (const std::string& part : {hint_text(words), lesson_text(words, true), step_text(words, true),
                                  step ? spoken_line(words, on_show()->line) : ""})
    add_spoken_line(all, part);
  return all;
}

std::string AskedSkill::solved_text(const Words& words, const SkillTry& response) const {
  return shown_line(words, line_with(posed, read_response(response.response).value_or(posed.answer)));
}

TypedValue AskedSkill::read(const std::string& typed, const Words& words) const {
  // The sign is already there, beside the gap.
  const bool has_sign = line_with_gap(posed).find(std::string(blank_symbol) + "%") != std::string::npos;
  const TypedValue value = read_typed_value(has_sign ? typed.substr(0, typed.find('%')) : typed, decimal_marks(words));
  // So is the rest of a fraction: 6/8 is 6, for ▢/8.
  for (const Expression& side : posed.question.parts) {
    if (side.kind != Expression::Kind::bar || !value.number.is_fraction() || value.number.is_negative) continue;
    const Number top = whole_number(value.number.top);
    const Number bottom = whole_number(value.number.bottom);
    if (side.parts[0].is_number() && side.parts[0].number == top) return {bottom};
    if (side.parts[1].is_number() && side.parts[1].number == bottom) return {top};
  }
  return value;
}

std::optional<SkillTry> AskedSkill::take(NumberEntry& entry, Shared& shared) {
  const TypedValue typed = read(std::exchange(entry.typed, {}), shared.words);
  if (std::string objection = objection_to(shared.words, typed, posed); !objection.empty()) {
    entry.feedback.give(std::move(objection), Mood::neutral, shared.now);
    say(shared, entry.feedback.text);
    return std::nullopt;
  }
  return SkillTry{item, response_text(typed.number), typed.number.value() == posed.value};
}

void AskedSkill::note_miss(const Answer& answer) {
  const std::optional<Misconception> cause =
      cause_of(posed, read_response(answer.skill.response).value_or(posed.answer));
  // One that has not helped gives way to the lesson.
  has_hint = cause && !step && std::exchange(hint_, cause->hint) != cause->hint;
  if (answer.attempt >= misses_until_answer) {
    has_hint = false;
    step = steps - 1;
    support = Support::answer;
  } else if (answer.attempt > 1 && presses_.front().is_lesson) {
    shows_lesson = true;
    support = std::max(support, Support::lesson);
  }
}

void AskedSkill::show_next_step() {
  support = std::max(support, Support::show_me);
  has_hint = false;
  step = std::min(step ? *step + 1 : (shows_lesson ? 1 : 0), steps - 1);
}

std::unique_ptr<SkillQuestion> make_skill_question(const Task& task, const Shared& shared) {
  const std::optional<SkillItem> item = SkillItem::read(task.skill_item);
  return item ? std::make_unique<AskedSkill>(*item, task.is_taught, written_method(shared)) : nullptr;
}

}  // namespace tallystick
