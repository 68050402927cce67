#include "learning/skills/misconceptions.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <string_view>

namespace tallystick {
namespace {

struct Question {
  const Answer* answer = nullptr;
  const Skill* skill = nullptr;
  // Of a miss that nothing has explained yet.
  std::vector<Misconception> causes;
};

Posed posed_of(const Answer& answer) { return pose(SkillItem::read(answer.skill.item).value_or(SkillItem())); }

bool has_label(const Misconception& cause, std::string_view label) { return cause.label == label; }

// The latest first.
std::vector<Question> latest_questions(Sittings sittings, std::int64_t now, std::int64_t since) {
  constexpr std::size_t most = 200;
  std::vector<Question> questions;
  std::set<std::string_view> missed;
  const std::vector<const Sitting*> ordered = in_order(sittings, now);
  for (const Sitting* sitting : std::views::reverse(ordered)) {
    for (const Answer& answer : std::views::reverse(sitting->answers)) {
      if (!answer.is_of_skill() || answer.attempt != 1 || answer.when < since || answer.blank) continue;
      if (questions.size() == most) return questions;
      // What was copied from the steps shows nothing.
      if (answer.is_right() ? answer.support > Support::lesson : !missed.insert(answer.skill.item).second) continue;
      Question& question = questions.emplace_back(Question{&answer, skill_of(answer).skill});
      if (const std::optional<Number> response =
              answer.is_right() ? std::nullopt : read_response(answer.skill.response))
        question.causes = causes_of(posed_of(answer), *response);
    }
  }
  return questions;
}

// Of two that explain as many, it is the one that was more often the likeliest. Null where none is left.
const char* commonest_label(const std::vector<Question>& questions) {
  std::map<std::string_view, std::pair<int, int>> counts;
  for (const Question& question : questions) {
    std::set<std::string_view> seen;
    for (const Misconception& cause : question.causes) {
      if (!seen.insert(cause.label).second) continue;
      ++counts[cause.label].first;
      counts[cause.label].second += seen.size() == 1 ? 1 : 0;
    }
  }
  const auto best = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each key is the whole of a label.
  return best == counts.end() || best->second.first < 2 ? nullptr : best->first.data();
}

}  // namespace

bool could_show(const Posed& posed, std::string_view label) {
  return std::ranges::any_of(posed.wrong_answers, [&](const WrongAnswer& wrong) {
    return has_label(wrong.cause, label) && !is_within(wrong.number.value(), posed.value, posed.slack);
  });
}

std::vector<RecurringMisconception> recurring_misconceptions(Sittings sittings, std::int64_t now, std::int64_t since) {
  std::vector<Question> questions = latest_questions(sittings, now, since);
  std::vector<RecurringMisconception> recurring;
  while (const char* label = commonest_label(questions)) {
    const auto is_explained = [&](const Question& question) {
      return std::ranges::any_of(question.causes, [&](const Misconception& cause) { return has_label(cause, label); });
    };
    std::set<const Skill*> skills;
    for (const Question& question : questions) {
      if (is_explained(question)) skills.insert(question.skill);
    }
    RecurringMisconception& found =
        recurring.emplace_back(RecurringMisconception{label, std::ranges::find_if(questions, is_explained)->skill});
    for (Question& question : questions) {
      if (is_explained(question)) {
        found.misses.push_back(question.answer->skill);
        question.causes.clear();
      } else if (skills.contains(question.skill) && could_show(posed_of(*question.answer), label)) {
        found.chances_since += found.misses.empty() ? 1 : 0;
        ++found.chances;
      }
    }
    found.chances += found.count();
  }
  return recurring;
}

}  // namespace tallystick
