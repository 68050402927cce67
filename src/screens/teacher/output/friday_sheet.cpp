#include "screens/teacher/output/friday_sheet.h"

#include "classroom/reports/group_work.h"
#include "core/utf8.h"
#include "screens/parts/html.h"
#include "screens/parts/lesson/shown_lesson.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

constexpr std::string_view friday_style =
    "@page{margin:12mm}"
    ".friday{font:10pt/1.25 'Comic Relief','Comic Sans MS',sans-serif;color:#000;overflow-wrap:anywhere}"
    ".friday h1{font-size:16pt;margin:0;border-bottom:2pt solid}.friday h2{font-size:11pt;margin:0}"
    ".friday p{margin:.5mm 0}.friday small{display:block;font-size:8pt;margin-top:1mm}"
    ".friday article{break-inside:avoid;border-top:.5pt solid;padding:1mm 0}"
    ".friday div{display:grid;grid-template-columns:1fr 1fr;gap:5mm;align-items:start;margin-top:2mm}"
    ".friday table{width:100%;table-layout:fixed;border-collapse:collapse;text-align:center;font-size:9pt}"
    ".friday td,.friday th{border-bottom:.5pt solid #888;padding:.3mm 0;white-space:nowrap;font-weight:normal}"
    ".friday thead th{border-color:#000;font-size:8pt;width:11mm}.friday thead .day{width:4mm}"
    ".friday tr>:first-child{width:auto;text-align:left;white-space:normal}";

void write_group(Html& html, const Words& words, const ClassReport& report, const std::vector<SmallGroup>& groups,
                 std::size_t number, const std::vector<std::string>& names) {
  const SmallGroup& group = groups[number - 1];
  html.raw("<article>").element("h2", numbered_title(words, groups, number));
  html.raw("<p>").element("b", members_text(words, names, group)).raw(" – ").text(evidence_text(words, report, group));
  const std::vector<Task> examples = lesson_examples(report, group);
  const Problem& problem = examples[0].problem;
  html.raw("<p>");
  if (const std::optional<SkillItem> item = SkillItem::read(examples[0].skill_item)) {
    html.text(shown_sentence(words, pose(*item).lesson)).raw("</article>");
    return;
  }
  const std::optional<Fact> fact = as_fact(problem);
  html.text(fact ? ShownLesson{group_lesson(*fact)}.text(words)
                 : words("Work through {0} step by step.", fact_text(problem)));
  html.raw(" ")
      .text(words("Then the children explain these in pairs: {0}",
                  problems_text({examples[1].problem, examples[2].problem}, 2)))
      .raw("</article>");
}

void write_table(Html& html, const Words& words, const ClassReport& report, const std::vector<std::size_t>& numbers,
                 const std::vector<std::string>& names, std::size_t first, std::size_t end) {
  if (first == end) return;
  const std::vector<std::size_t> days = days_to_show(report);
  html.raw("<table><thead><tr>").element("th", words("Name"));
  for (const std::size_t day : days)
    html.raw("<th class=day>").text(first_code_points(day_name(words, report, day), 1));
  html.element("th", words("Step")).element("th", words("Gain")).element("th", words("Group")).raw("<tbody>");
  for (std::size_t position = first; position < end; ++position) {
    const PupilReport& pupil = report.pupils[position];
    const auto is_namesake = [&](const PupilReport& other) { return other.pupil.name == pupil.pupil.name; };
    html.raw("<tr><th>")
        .element("bdi", std::ranges::count_if(report.pupils, is_namesake) > 1 ? names[position] : pupil.pupil.name);
    for (const std::size_t day : days)
      html.raw("<td>").raw(pupil.days[day] ? "●" : pupil.unknown_days[day] ? "—" : "·");
    html.element("td", pupil.step ? std::to_string(*pupil.step) : "–").element("td", gain_text(pupil));
    html.raw("<td>").element("b", group_mark(pupil, numbers[position]));
  }
  html.raw("</table>");
}

}  // namespace

effect::Print friday_sheet(const Words& words, std::string_view class_name, const ClassReport& report) {
  const std::vector<SmallGroup> groups = small_groups(report);
  const std::vector<std::string> names = brief_names(words, report);
  const std::vector<std::size_t> numbers = group_numbers(report, groups);
  Html html;
  html.raw("<section class=friday><h1>").text(words("Friday's page")).raw(" – ").element("bdi", class_name);
  html.raw("</h1>").element("p", week_text(words, report));
  for (std::size_t number = 1; number <= groups.size(); ++number)
    write_group(html, words, report, groups, number, names);
  for (const std::string& line : news_lines(words, report, groups)) html.element("article", line);
  const std::size_t half = (report.pupils.size() + 1) / 2;
  html.raw("<div>");
  write_table(html, words, report, numbers, names, 0, half);
  write_table(html, words, report, numbers, names, half, report.pupils.size());
  html.raw("</div>").element("small", marks_key_text(words, report)).element("small", steps_text(words, report));
  return html.raw("</section>").take(words("Friday's page"), report, friday_style);
}

}  // namespace tallystick
