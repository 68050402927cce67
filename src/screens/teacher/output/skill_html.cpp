#include "screens/teacher/output/skill_html.h"

#include <algorithm>

#include "app/words/maths_words.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/output/picture_html.h"
#include "screens/teacher/output/squared_paper.h"
#include "ui/pictures/skills/skill_pictures.h"

namespace tallystick {
namespace {

// A line has only numbers, signs and plain words, so only one sign needs escaping. Its gap becomes `filling`.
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
      html += piece == "<" ? "&lt;" : piece;
    }
  }
  const std::size_t gap = html.find(blank_symbol);
  return gap == std::string::npos ? html : html.replace(gap, blank_symbol.size(), filling);
}

std::string figure_html(const Words& words, const SkillPicture& figure) {
  constexpr float width = 380;
  return picture_html(words, width,
                      [&](Page& page, Stack& stack) { draw_skill_picture(page, stack, figure, {.most_height = 0}); });
}

}  // namespace

void write_question(Html& html, const Words& words, const Task& task, bool as_key) {
  const std::optional<SkillItem> item = SkillItem::read(task.skill_item);
  if (!item) {
    html.raw(problem_html(task.problem, as_key));
    return;
  }
  const Posed posed = pose(*item);
  const auto shown = [&](const std::string& line) { return line_html(shown_line(words, line), ""); };
  const std::string filling = as_key ? "<b>" + shown(response_line(posed, posed.answer)) + "</b>" : "<i class=gap></i>";
  const std::string line = line_with_gap(posed);
  html.raw("<div>").element("em", as_key || posed.asks.english == nullptr ? "" : question_text(words, posed));
  if (posed.figure && !as_key) html.raw(figure_html(words, *posed.figure));
  if (posed.scale) {
    Scale scale = *posed.scale;
    if (as_key) scale.pins = {{posed.value}};
    html.raw(figure_html(words, scale));
  }
  if (!line.empty()) {
    html.raw(line_html(shown_line(words, line), filling));
  } else if (as_key || (posed.choices.empty() && !posed.scale)) {
    html.raw(filling);
  }
  for (const std::string& choice : as_key ? std::vector<std::string>() : posed.choices)
    html.raw("<kbd>").raw(shown(choice)).raw("</kbd>");
  html.raw("</div>");
}

}  // namespace tallystick
