#include "learning/skills/posing.h"

#include <algorithm>
#include <utility>

#include "learning/facts/facts.h"
#include "learning/skills/parts.h"
#include "learning/skills/working_through.h"
#include "learning/written/mistakes.h"
#include "learning/written/worked_steps.h"

namespace tallystick {
namespace {

using Kind = Expression::Kind;

bool has_fraction(const Expression& question) {
  return question.number.has_bar() || std::ranges::any_of(question.parts, has_fraction);
}

// A skill's arithmetic is on plain integers, which these keep within 64 bits.
bool is_modest(const Expression& question) {
  constexpr std::int64_t largest_part = 1000;
  constexpr int most_places = 4;
  const Number& number = question.number;
  const bool fits = number.has_bar() ? std::max({number.whole, number.top, number.bottom}) <= largest_part
                                     : number.top <= largest_operand && number.places() <= most_places;
  return fits && !number.is_negative && std::ranges::all_of(question.parts, is_modest);
}

// `? = 3/4 + 1/8` is worked as `3/4 + 1/8`.
Expression calculation_in(const Expression& question) {
  for (std::size_t side = 0; question.kind == Kind::equals && side < 2; ++side) {
    if (question.parts[side].kind == Kind::gap) return question.parts[1 - side];
  }
  return question;
}

Posed unposed(const Expression& question, int stage) {
  const Rational value = question.answer();
  const bool is_of_fractions = has_fraction(question) && !question.has(Kind::percent);
  return {question, stage, value, is_of_fractions ? as_mixed(value) : as_decimal(value)};
}

std::optional<Posed> posed_by(const Skill& skill, const Expression& question, int stage) {
  if (skill.pose == nullptr || !is_modest(question) || question.answer() < 0) return std::nullopt;
  Posed posed = unposed(question, stage);
  if (!skill.pose(posed)) {
    const Expression calculation = calculation_in(question);
    posed = unposed(calculation, stage);
    if (calculation.kind == question.kind || !skill.pose(posed)) return std::nullopt;
    if (!calculation.is_number()) posed.question = question;
  }
  if (posed.picture && !is_drawable(*posed.picture)) posed.picture.reset();
  // A lesson explains its picture.
  if (!posed.picture) posed.lesson = {};
  return posed;
}

std::optional<Posed> posed_from(const Skill& skill, const std::vector<Number>& givens, int stage) {
  const auto is_usable = [](Number given) {
    given.is_negative = false;
    return is_modest({.number = given});
  };
  Posed posed{.stage = stage, .givens = givens};
  if (skill.pose_givens == nullptr || !std::ranges::all_of(givens, is_usable) || !skill.pose_givens(posed))
    return std::nullopt;
  const auto can_draw = [](const std::optional<SkillPicture>& picture) { return !picture || is_drawable(*picture); };
  const bool is_sound = posed.value.is_defined() && can_draw(posed.figure) && can_draw(posed.picture) &&
                        (!posed.scale || is_drawable(*posed.scale)) &&
                        std::ranges::all_of(posed.steps, can_draw, &SkillStep::picture);
  return is_sound ? std::optional(std::move(posed)) : std::nullopt;
}

std::optional<Task> try_drawing(const Skill& skill, Random& random, int stage) {
  const std::string drawn = skill.draw(random, stage);
  if (skill.stage_of != nullptr) {
    const auto read = parse_problem(drawn);
    const auto* problem = std::get_if<Problem>(&read);
    if (problem == nullptr || skill.stage_of(*problem) != stage) return std::nullopt;
    return Task{.problem = *problem, .opens_grid = !problem->has_blank() && is_worked_in_columns(*problem)};
  }
  // The answer is not known until the givens are posed.
  std::optional<SkillItem> item =
      SkillItem::read(std::string(skill.id) + ":0:" + (drawn.starts_with(';') ? "0" : "") + drawn);
  if (!item) return std::nullopt;
  item->stage = stage;
  const std::optional<Posed> posed =
      item->givens.empty() ? posed_by(skill, item->question, stage) : posed_from(skill, item->givens, stage);
  if (!posed) return std::nullopt;
  if (!posed->is_calculation()) item->question = {.number = posed->answer};
  item->slack = posed->slack;
  return Task{.skill_item = item->text()};
}

Operation operation_of(Kind kind) {
  if (kind == Kind::add || kind == Kind::subtract) return kind == Kind::add ? Operation::add : Operation::subtract;
  return kind == Kind::divide ? Operation::divide : Operation::multiply;
}

void add_other_operations(Posed& posed) {
  const Expression sum = calculation_in(posed.question);
  if (sum.kind < Kind::multiply || !two_numbers(sum, sum.kind) || posed.asks.english != nullptr) return;
  const Mistake& row = mistake(Cause::other_operation);
  for (const Kind other : {Kind::add, Kind::subtract, Kind::multiply, Kind::divide})
    posed.misleads({row.hint, row.label}, work_out(other, sum.parts[0].answer(), sum.parts[1].answer()));
}

std::optional<Misconception> whole_number_cause(const Posed& posed, const Number& response) {
  if (!posed.inside || response.has_bar() || response.is_negative) return std::nullopt;
  // The digits as they were typed, and as they stand against the right point. A whole answer has only the first.
  const Rational scale = Rational(posed.inside->answer()) / posed.value;
  for (const Rational digits : {response.value() * scale, scale == 1 ? Rational(0, 0) : Rational(response.top)}) {
    const Causes causes = digits.is_whole() ? diagnose(*posed.inside, digits.top()) : Causes();
    for (std::size_t i = 0; i < cause_count; ++i) {
      const Mistake& row = mistake(static_cast<Cause>(i));
      if (causes.has(row.cause) && row.cause != Cause::other_operation) return Misconception{row.hint, row.label};
    }
  }
  return std::nullopt;
}

}  // namespace

const std::vector<const Skill*>& all_skills() {
  static const std::vector<const Skill*> ordered = [] {
    std::vector<const Skill*> skills(listed_skills().begin(), listed_skills().end());
    std::ranges::sort(skills, {}, &Skill::place);
    return skills;
  }();
  return ordered;
}

const Skill* find_skill(std::string_view id) {
  const auto found = std::ranges::find(all_skills(), id, &Skill::id);
  return found == all_skills().end() ? nullptr : *found;
}

Task draw_task(const Skill& skill, Random& random, int stage, std::span<const std::string> asked) {
  constexpr int most_repeats = 30;
  for (int repeats = 0;;) {
    std::optional<Task> task = try_drawing(skill, random, stage);
    if (task && (std::ranges::count(asked, task->question()) == 0 || ++repeats > most_repeats)) return std::move(*task);
  }
}

void keep_latest(std::vector<std::string>& latest, const Task& task) {
  constexpr std::size_t least_apart = 12;
  latest.push_back(task.question());
  if (latest.size() > least_apart) latest.erase(latest.begin());
}

std::string example_line(const Skill& skill) {
  const auto read = read_question(skill.example);
  const auto* question = std::get_if<Expression>(&read);
  return question != nullptr ? question->text() : std::string(skill.example);
}

Posed pose(const SkillItem& item) {
  const Skill* skill = find_skill(item.skill);
  if (skill != nullptr && !item.givens.empty()) {
    if (std::optional<Posed> made = posed_from(*skill, item.givens, item.stage);
        made && made->value == item.question.answer())
      return std::move(*made);
    skill = nullptr;
  }
  std::optional<Posed> own = skill != nullptr ? posed_by(*skill, item.question, item.stage) : std::nullopt;
  Posed posed = own ? std::move(*own) : unposed(calculation_in(item.question), item.stage);
  if (!own) {
    work_through(posed);
    posed.inside = as_problem(posed.question);
    posed.question = item.question;
  }
  // Or 5400/9 would do for 5400 ÷ 9.
  if (as_problem(calculation_in(posed.question))) posed.wanted = Wanted::whole;
  add_other_operations(posed);
  return posed;
}

std::string response_line(const Posed& posed, const Number& response) {
  if (posed.choices.empty()) return response.text();
  std::string chosen;
  for (std::size_t place = 1; place <= posed.choices.size(); ++place) {
    const auto number = static_cast<std::size_t>(response.top);
    if (posed.wants_several ? (number >> place) % 2 == 1 : number == place)
      chosen.append(chosen.empty() ? "" : "; ").append(posed.choices[place - 1]);
  }
  return chosen;
}

std::string line_with_gap(const Posed& posed) {
  if (!posed.is_calculation()) return posed.shown;
  return posed.question.kind == Kind::equals ? posed.question.text() : line(posed.question, "=", blank_symbol);
}

std::string line_with(const Posed& posed, const Number& number) {
  std::string text = line_with_gap(posed);
  return text.replace(text.empty() ? 0 : text.find(blank_symbol), blank_symbol.size(), response_line(posed, number));
}

std::optional<Problem> as_problem(const Expression& question) {
  const bool is_equation = question.kind == Kind::equals;
  const Expression& sum = is_equation ? question.parts[0] : question;
  const auto is_plain = [](const Expression& part) {
    return part.kind == Kind::gap || (part.is_number() && part.number.is_whole() && !part.number.is_negative);
  };
  if (sum.kind < Kind::multiply || !std::ranges::all_of(sum.parts, is_plain)) return std::nullopt;
  if (is_equation && !(question.parts[1].is_number() && is_plain(question.parts[1]))) return std::nullopt;
  const auto text_of = [](const Expression& part) { return part.is_number() ? part.number.text() : "?"; };
  const auto read = parse_problem(line(text_of(sum.parts[0]), symbol(operation_of(sum.kind)), text_of(sum.parts[1]),
                                       "=", is_equation ? text_of(question.parts[1]) : ""));
  const auto* problem = std::get_if<Problem>(&read);
  return problem != nullptr ? std::optional(*problem) : std::nullopt;
}

std::vector<Misconception> causes_of(const Posed& posed, const Number& response) {
  std::vector<Misconception> causes;
  if (is_within(response.value(), posed.value, posed.slack)) return causes;
  for (const auto& [cause, number] : posed.wrong_answers) {
    // 2/0 has no value, but it has a cause.
    if (response.bottom == 0 ? number == response : is_within(response.value(), number.value(), posed.slack))
      causes.push_back(cause);
  }
  if (const auto cause = causes.empty() ? whole_number_cause(posed, response) : std::nullopt) causes.push_back(*cause);
  return causes;
}

std::optional<Misconception> cause_of(const Posed& posed, const Number& response) {
  const std::vector<Misconception> causes = causes_of(posed, response);
  return causes.empty() ? std::nullopt : std::optional(causes.front());
}

OwnQuestion read_own_question(std::string_view text, std::string_view decimal_marks) {
  auto read = read_question(text, decimal_marks);
  auto* question = std::get_if<Expression>(&read);
  if (question == nullptr) {
    const auto with_remainder = parse_problem(text);
    const auto* problem = std::get_if<Problem>(&with_remainder);
    if (problem != nullptr && problem->form == Form::with_remainder) return *problem;
    return std::get<ExpressionFault>(read);
  }
  const std::optional<Problem> problem = as_problem(*question);
  if (problem && (problem->has_blank() || as_fact(*problem))) return *problem;
  for (const Skill* skill : all_skills()) {
    if (posed_by(*skill, *question, 0)) return SkillItem{std::string(skill->id), 0, std::move(*question)};
  }
  if (problem) return *problem;
  if (const Expression sum = calculation_in(*question); sum.is_number()) return sum.number;
  return SkillItem{std::string(no_skill), 0, std::move(*question)};
}

}  // namespace tallystick
