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

// Only its form is looked at. Where it can be read in two ways, it gets the right one.
std::string objection_in_test(const Words& words, TypedValue& typed, const Posed& posed) {
  if (typed.fault) return number_fault_text(words, *typed.fault);
  if (typed.other_reading && typed.other_reading->value() == posed.value) typed.number = *typed.other_reading;
  const bool has_form =
      posed.wanted == Wanted::any || judge({typed.number}, typed.number.value(), posed.wanted) != Judgement::other_form;
  return has_form ? "" : words("Write your answer in the way that the question asks.");
}

}  // namespace

AskedSkill::AskedSkill(const SkillItem& asked, bool is_taught, WrittenMethod method) : posed(pose(asked)) {
  item = asked.text();
  speaks_for_itself = posed.asks.english == nullptr || !posed.is_calculation();
  has_large_figure = posed.figure.has_value();
  if (!posed.choices.empty()) answering = Answering::one_tap;
  if (posed.scale || posed.wants_several) answering = Answering::tapped_and_checked;
  if (posed.lesson.english != nullptr) presses_.push_back({.is_lesson = true});
  std::optional<SkillPicture> picture;
  for (const auto& [says, own_line, columns, own_picture] : posed.steps) {
    if (own_picture) picture = own_picture;
    presses_.push_back({.says = says, .line = own_line, .picture = picture});
    if (!columns) continue;
    grid_ = work_out(columns->digits, method, {.places = columns->places});
    grid_operation_ = columns->digits.calculation().operation;
    presses_.back().grid_step = 0;
    for (std::size_t place = 1; place < grid_.steps.size(); ++place) presses_.push_back({.grid_step = place});
  }
  presses_.push_back({.says = posed.scale ? sentence("The green arrow shows where {0} is.", posed.answer)
                                          : sentence("The answer is {0}", response_line(posed, posed.answer)),
                      .picture = picture});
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
  if (posed.wants_several) return {};
  return shown_line(
      words, line_with(posed, posed.scale ? posed.answer : read_response(response.response).value_or(posed.answer)));
}

std::string AskedSkill::prompt(const Words& words) const {
  if (posed.scale) return words("Now move your mark there.");
  return posed.choices.empty() ? words("Now type the answer.") : words("Now choose the answer.");
}

const SkillPicture* AskedSkill::picture_on_show() const {
  if (step && on_show()->picture) return &*on_show()->picture;
  return posed.picture && (step || shows_lesson) ? &*posed.picture : nullptr;
}

const SkillPicture* AskedSkill::figure_on_show() const {
  if (!posed.figure) return nullptr;
  return picture_on_show() != nullptr ? picture_on_show() : &*posed.figure;
}

// Empty for a response.
std::string AskedSkill::objection_to_tap(const std::string& typed, const Words& words) const {
  const std::optional<Number> response = read_response(typed);
  if (!response || (!posed.scale && response->top == 0))
    return posed.scale ? words("Move your mark along the line first.") : words("Tap your answer first.");
  return std::ranges::count(responses_, *response) > 0 ? words("You tried that one. Try another.") : "";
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

std::optional<SkillTry> AskedSkill::take(NumberEntry& entry, bool is_test, Shared& shared) {
  const bool is_typed = answering == Answering::typed;
  TypedValue typed =
      is_typed ? read(entry.typed, shared.words) : TypedValue{read_response(entry.typed).value_or(Number())};
  std::string objection =
      !is_typed ? objection_to_tap(entry.typed, shared.words)
                : (is_test ? objection_in_test(shared.words, typed, posed) : objection_to(shared.words, typed, posed));
  // A mark and ticks stay, to be put right.
  if (answering != Answering::tapped_and_checked) entry.typed.clear();
  if (!objection.empty()) {
    entry.feedback.give(std::move(objection), Mood::neutral, shared.now);
    say(shared, entry.feedback.text);
    return std::nullopt;
  }
  return SkillTry{item, response_text(typed.number), is_within(typed.number.value(), posed.value, posed.slack)};
}

void AskedSkill::note(const Answer& answer) {
  responses_.push_back(read_response(answer.skill.response).value_or(posed.answer));
  if (answer.is_right()) return;
  const std::optional<Misconception> cause = cause_of(posed, responses_.back());
  // One that has not helped gives way to the lesson.
  has_hint = cause && !step && std::exchange(hint_, cause->hint) != cause->hint;
  // Seeing where a number truly lies is what teaches, so a line shows that at once.
  if (answer.attempt >= misses_until_answer || posed.scale) {
    has_hint = has_hint && posed.scale;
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

std::shared_ptr<SkillQuestion> make_skill_question(const Task& task, const Shared& shared) {
  const std::optional<SkillItem> item = SkillItem::read(task.skill_item);
  return item ? std::make_shared<AskedSkill>(*item, task.is_taught, written_method(shared)) : nullptr;
}

}  // namespace tallystick
