#include "screens/teacher/output/sheets.h"

#include "classroom/reports/paper_report.h"
#include "classroom/reports/worksheet.h"
#include "core/typed_number.h"
#include "learning/skills/skill_sheet.h"
#include "screens/parts/html.h"
#include "screens/parts/question/written_method.h"
#include "screens/parts/skills/skill_link.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/output/skill_html.h"
#include "screens/teacher/output/squared_paper.h"

namespace tallystick {
namespace {

// No size of paper is named, so the printer's own is used. Everything is black, for a school's copier.
constexpr std::string_view style =
    "@page{margin:15mm}"
    ".sheet,.key{font:13pt/1.35 'Comic Relief','Comic Sans MS',sans-serif;color:#000;overflow-wrap:anywhere}"
    ".sheet{break-after:page}.sheet:last-child{break-after:auto}"
    ".sheet h1{font-size:20pt;margin:0;border-bottom:2pt solid}"
    ".sheet h2,.key h2{font-size:14pt;margin:5mm 0 1mm}"
    ".sheet p{margin:1.5mm 0}"
    ".sheet ol,.key ol{display:grid;list-style:none;margin:0;padding:0}"
    ".sheet ol{grid-template-columns:repeat(3,1fr);margin-top:7mm;font-size:17pt;column-gap:4mm}"
    ".sheet li{height:24mm;white-space:nowrap;display:flex;align-items:baseline;gap:2mm}"
    ".sheet small,.key small{font-size:9pt;display:inline-block;min-width:6mm}"
    ".sheet u{flex:1;max-width:17mm;border-bottom:1pt solid}"
    ".sheet .long{grid-template-columns:1fr 1fr;font-size:14pt}"
    ".sheet .long u{max-width:none}.sheet .long+ol{margin-top:0}"
    ".key{break-inside:avoid;font-size:11pt}.key ol{grid-template-columns:repeat(4,auto)}"
    ".sheet table{border-collapse:collapse;font-size:10pt;text-align:center;break-inside:avoid}"
    ".sheet td,.sheet th{border:.5pt solid;width:8mm;height:5.6mm;padding:0}"
    // The squares are borders, because a printer leaves out backgrounds.
    ".sheet .squares{width:100%;table-layout:fixed;margin:1mm 0 3mm;font-size:13pt;line-height:1}"
    ".sheet .squares td{width:auto;height:5.8mm;border:.5pt solid #aaa}.squares td::before{content:attr(data-mark)}"
    ".sheet .squares .over{border-top:1.5pt solid #000}.sheet .squares .beside{border-left:1.5pt solid #000}"
    ".sheet .long li{height:auto;min-height:24mm;flex-wrap:wrap;align-content:start;gap:0 2mm;line-height:8mm}"
    ".sheet .gap{width:11mm;height:7mm;border:1pt solid;align-self:start}.sheet .long .gap{width:20mm}"
    ".sheet .worked{grid-template-columns:1fr 1fr;font-size:14pt;margin-top:3mm}"
    ".sheet .worked "
    "li{height:auto;min-height:30mm;white-space:normal;break-inside:avoid;flex-wrap:wrap;align-content:start}"
    ".worked div{flex:1}.sheet .worked u{max-width:none}"
    ".worked svg{display:block;width:100%;max-width:66mm;max-height:17mm}.key .worked svg{width:40mm}"
    ".worked kbd{font:inherit;display:inline-block;margin:1mm 0 0 2mm;padding:0 1.5mm;border:.5pt "
    "dotted;border-radius:4mm}"
    ".worked em{display:block;font-size:10pt;font-style:normal}"
    ".sheet .worked .gap{display:inline-block;width:20mm;height:12mm;vertical-align:middle}"
    ".sheet .over .gap{width:11mm;height:7mm;margin:.5mm 0}"
    ".key .worked{grid-template-columns:repeat(3,auto);row-gap:1mm}.key .worked "
    "li{display:flex;align-items:center;gap:1mm}"
    "q.over{display:inline-grid;vertical-align:middle;text-align:center;line-height:1.15;font-size:90%}"
    "q{quotes:none}q.over s{font-size:0;border-top:1pt solid}";

void begin_sheet(Html& html, std::string_view title, std::string_view subtitle) {
  html.raw("<section class=sheet><h1>").element("bdi", title).raw("</h1>").element("p", subtitle);
}

Random todays_random(const ClassReport& report, const PupilReport& pupil) {
  auto seed = static_cast<std::uint64_t>(day_number(report.now, report.utc_offset_minutes));
  for (const char character : pupil.pupil.id) seed = (seed * 37) + static_cast<unsigned char>(character);
  return Random(seed);
}

// Long problems come first in a worksheet, and get room for working.
void write_problems(Html& html, const std::vector<Problem>& problems, bool as_key, DivisionLayout layout) {
  const auto is_long = [&](std::size_t i) { return !as_key && is_long_problem(problems[i]); };
  for (std::size_t i = 0; i < problems.size(); ++i) {
    if (i == 0 || is_long(i) != is_long(i - 1))
      html.raw(i == 0 ? "" : "</ol>").raw(is_long(i) ? "<ol class=long>" : "<ol>");
    html.raw("<li>").element("small", std::to_string(i + 1) + ")").raw(problem_html(problems[i], as_key));
    html.raw(is_long(i) ? squared_paper_html(problems[i], layout) : "").raw("</li>");
  }
  html.raw("</ol></section>");
}

void write_questions(Html& html, const Words& words, const std::vector<Task>& questions, bool as_key,
                     DivisionLayout layout, bool has_marks = false) {
  html.raw("<ol class=worked>");
  for (std::size_t i = 0; i < questions.size(); ++i) {
    write_question(html.raw("<li>").element("small", std::to_string(i + 1) + ")"), words, questions[i], as_key);
    const Problem& problem = questions[i].problem;
    if (has_marks && marks_for(problem) > 1) html.element("small", "(" + words("2 marks") + ")");
    html.raw(questions[i].opens_grid && !as_key ? squared_paper_html(problem, layout) : "").raw("</li>");
  }
  html.raw("</ol></section>");
}

// It is of skills where most of their latest questions were.
void write_worksheet(Html& html, const Words& words, const ClassReport& report, const PupilReport& pupil, bool as_key,
                     DivisionLayout layout) {
  Random random = todays_random(report, pupil);
  if (!pupil.set_questions.empty()) {
    write_questions(html, words, pupil.set_questions, as_key, layout);
  } else if (2 * pupil.recent_skill_questions > pupil.recent.questions && !pupil.skills.empty()) {
    write_questions(html, words, sheet_of(pupil.skills, random), as_key, layout);
  } else {
    write_problems(html, make_worksheet(report, pupil, random), as_key, layout);
  }
}

}  // namespace

effect::Print worksheets(const Words& words, const ClassReport& report, std::span<const PupilReport> pupils,
                         DivisionLayout layout) {
  const std::string date = date_text(words, report, report.now);
  Html html;
  for (const PupilReport& pupil : pupils) {
    begin_sheet(html, pupil.pupil.name, words("Worksheet, {0}", date));
    write_worksheet(html, words, report, pupil, false, layout);
  }
  for (const PupilReport& pupil : pupils) {
    html.raw("<section class=key><h2>")
        .text(words("Answer key, {0}", date))
        .raw(" – ")
        .element("bdi", pupil.pupil.name)
        .raw("</h2>");
    write_worksheet(html, words, report, pupil, true, layout);
  }
  return html.take(words("Tallystick worksheets"), report, style);
}

effect::Print assignment_sheet(const Shared& shared, const Assignment& assignment) {
  const Words& words = shared.words;
  const std::string title = assignment_title(assignment);
  const Link link = parse_link(assignment.link);
  std::vector<std::string> faults;
  // It is the same all day, so that a key can be printed again.
  Random random(static_cast<std::uint64_t>(shared.now.day() + assignment.created));
  const std::vector<Task> questions =
      is_paper(assignment)
          ? paper_questions(SkillPlan::read(link.get("level").value_or("")),
                            Random(static_cast<std::uint64_t>(parse_typed_number(link.get("seed").value_or("")).value)))
          : sheet_of(read_skill_choice(words, link, faults), random);
  Html html;
  begin_sheet(html, title, words("Name"));
  const DivisionLayout layout = written_method(shared).division;
  write_questions(html, words, questions, false, layout, is_paper(assignment));
  html.raw("<section class=key><h2>").element("bdi", words("Answer key, {0}", title)).raw("</h2>");
  write_questions(html, words, questions, true, layout, is_paper(assignment));
  return html.take(words("Tallystick worksheets"), shared.now, style);
}

}  // namespace tallystick
