#include "screens/teacher/output/skill_html.h"

#include <algorithm>

#include "app/words/maths_words.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/output/squared_paper.h"

namespace tallystick {
namespace {

// A line has only numbers, signs and one word, so it needs no escaping. Its gap becomes `filling`.
std::string line_html(std::string_view line, std::string_view filling) {
  std::string html;
  while (!line.empty()) {
    const std::string_view piece = line.substr(0, std::max<std::size_t>(line.find_first_of(" ()%"), 1));
    line.remove_prefix(piece.size());
    if (const std::size_t bar = piece.find('/'); bar != std::string_view::npos) {
      const std::size_t start = piece.starts_with("−") ? std::string_view("−").size() : 0;
      html.append(piece.substr(0, start)).append("<q class=over><q>").append(piece.substr(start, bar - start));
      html.append("</q><s>/</s><q>").append(piece.substr(bar + 1)).append("</q></q>");
    } else {
      html += piece;
    }
  }
  const std::size_t gap = html.find(blank_symbol);
  return gap == std::string::npos ? html : html.replace(gap, blank_symbol.size(), filling);
}

}  // namespace

void write_question(Html& html, const Words& words, const Task& task, bool as_key) {
  const std::optional<SkillItem> item = SkillItem::read(task.skill_item);
  if (!item) {
    html.raw(problem_html(task.problem, as_key));
    return;
  }
  const Posed posed = pose(*item);
  const std::string answer = "<b>" + line_html(shown_line(words, posed.answer.text()), "") + "</b>";
  html.raw("<div>").element("em", as_key ? "" : shown_sentence(words, posed.asks));
  html.raw(line_html(shown_line(words, line_with_gap(posed)), as_key ? answer : "<i class=gap></i>")).raw("</div>");
}

}  // namespace tallystick
