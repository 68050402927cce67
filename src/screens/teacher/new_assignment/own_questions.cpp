#include "screens/teacher/new_assignment/own_questions.h"

#include <algorithm>

#include "app/words/maths_words.h"
#include "core/utf8.h"
#include "screens/parts/skills/skill_link.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// So that the link stays short enough for any classroom site.
constexpr std::size_t most_problems = 200;

// Nothing unless every piece is one. With a point or a comma in it, 1.250 would be read as 1250.
std::optional<std::string> list_of_problems(const std::vector<std::string_view>& pieces, bool remainders) {
  std::string list;
  for (const std::string_view piece : pieces) {
    const auto parsed = parse_problem(piece, remainders);
    const auto* problem = std::get_if<Problem>(&parsed);
    if (problem == nullptr || piece.find_first_of(".,") != std::string_view::npos) return std::nullopt;
    append_item(list, compact_text(*problem), ",");
  }
  return list;
}

// A comma between two digits belongs to the number. A list's own numbers, as in `1) `, are dropped.
std::vector<std::string_view> lines_of(std::string_view typed) {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(typed, ";\t\r\n")) {
    const std::size_t end = rest.find_first_not_of("0123456789");
    if (end > 0 && end <= 2 && (rest.substr(end).starts_with(") ") || rest.substr(end).starts_with(". ")))
      rest.remove_prefix(end + 2);
    for (std::size_t comma = 0; !rest.empty(); rest.remove_prefix(std::min(comma + 1, rest.size()))) {
      comma = std::min(rest.find(", "), rest.size() - (rest.ends_with(',') ? 1 : 0));
      if (const std::string_view line = trim(rest.substr(0, comma)); !line.empty()) lines.push_back(line);
    }
  }
  return lines;
}

std::string link_form(const OwnQuestion& question) {
  if (const auto* item = std::get_if<SkillItem>(&question)) return item->question.compact_text();
  std::string text = compact_text(std::get<Problem>(question));
  // In `ask`, `/` is the bar of a fraction.
  std::ranges::replace(text, '/', ':');
  return text;
}

}  // namespace

void set_own_questions(Link& link, std::string_view typed, bool remainders, const Words& words,
                       std::vector<std::string>& faults) {
  const std::vector<std::string_view> lines = lines_of(typed);
  const std::vector<std::string_view> pieces = split(typed, ",;\t\r\n");
  std::optional<std::string> problems = list_of_problems(lines, remainders);
  if (!problems) problems = list_of_problems(pieces, remainders);
  if (lines.empty() || (problems ? pieces : lines).size() > most_problems)
    return faults.push_back(
        words("Type from 1 to {0} questions, one on each line, like 6x7 or 3/4 + 1/8.", most_problems));
  if (problems) return link.set("problems", *problems);
  std::string list;
  for (const std::string_view line : lines) {
    const auto with_remainder = parse_problem(line, remainders);
    const auto* division = std::get_if<Problem>(&with_remainder);
    const bool leaves_one =
        division != nullptr && division->form == Form::with_remainder && line.find('.') == std::string_view::npos;
    const OwnQuestion question = leaves_one ? *division : read_own_question(line, decimal_marks(words));
    if (task_of(question)) {
      append_item(list, link_form(question), ";");
    } else {
      faults.push_back(left_out_text(words, line, question));
    }
  }
  link.set("ask", list);
}

std::vector<std::string> own_questions_text(const Words& words, const Link& link) {
  constexpr std::size_t most_shown = 40;
  std::vector<std::string> faults;
  std::vector<std::string> lines;
  for (const Task& task : read_skill_choice(words, link, faults).list) {
    const std::optional<SkillItem> item = SkillItem::read(task.skill_item);
    if (!item || lines.size() == most_shown) continue;
    const Posed posed = pose(*item);
    std::string line = shown_line(words, line_with(posed, posed.answer));
    if (const Skill* skill = find_skill(item->skill)) line.append(" (").append(words(skill->name)).append(")");
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace tallystick
