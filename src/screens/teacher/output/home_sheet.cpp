#include "screens/teacher/output/home_sheet.h"

#include <set>

#include "app/shop/belongings.h"
#include "app/words/maths_words.h"
#include "classroom/reports/group_work.h"
#include "classroom/reports/home_report.h"
#include "learning/path/path.h"
#include "learning/skills/posing.h"
#include "screens/parts/candidate_view.h"
#include "screens/parts/html.h"
#include "screens/parts/lesson/shown_lesson.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/desk/growth_charts.h"
#include "screens/teacher/output/picture_html.h"
#include "ui/scenes/plants.h"

namespace tallystick {
namespace {

// The chart gives way, to keep it to one page. Soil is a border, because a printer leaves out backgrounds.
constexpr std::string_view home_style =
    "@page{margin:13mm 15mm}"
    ".home{font:10pt/1.3 'Comic Relief','Comic Sans MS',sans-serif;color:#000;overflow-wrap:anywhere;"
    "display:flex;flex-direction:column;max-height:99vh}"
    ".home+.home{break-before:page}.home *{margin:0}"
    ".home header{display:flex;gap:4mm;align-items:center;border-bottom:2pt solid #166831;padding-bottom:2mm}"
    ".home header svg{flex:none;width:16mm;height:16mm}.home h1{font-size:20pt;line-height:1.15}"
    ".home h2{font-size:13pt;color:#166831;margin:3mm 0 .5mm}.home p{margin:.5mm 0}"
    ".home ul{padding-left:5mm}.home li{margin:.7mm 0}.home small{display:block;font-size:8.5pt;margin-top:1mm}"
    ".home figure{flex:0 1 45mm;min-height:20mm}.home figure svg{display:block;width:100%;height:45mm;max-height:100%}"

    ".home .beds{display:grid;grid-template-columns:repeat(5,minmax(0,1fr));gap:1mm "
    "3mm;font-size:8pt;text-align:center}"
    ".home .beds p{display:flex;align-items:end;height:6mm;border-bottom:1.5mm solid #8d6144;margin:0}"
    ".home .beds svg{flex:1;width:0;height:100%}.home aside b{display:inline-block;margin-right:7mm}"
    ".home aside{border:1.5pt solid #166831;border-radius:4mm;padding:2mm 4mm;margin-top:4mm}.home aside h2{margin:0}"
    ".arts{position:absolute;width:0;height:0}";

class SheetWriter {
 public:
  SheetWriter(const Shared& shared, const ClassReport& report) : shared_(&shared), report_(&report) {}

  void write(const PupilReport& pupil, const Words& words);
  effect::Print finish();

 private:
  void write_art(Art art);
  void write_growth(const PupilReport& pupil, const Words& words);
  void write_garden(const PupilReport& pupil, const HomeReport& home, const Words& words);

  const Shared* shared_;
  const ClassReport* report_;
  Html html_;
  // Each is drawn once, though a class has thousands of flowers.
  std::set<Art> arts_;
};

std::string skill_line(const Words& words, const Skill& skill) {
  // Only a calculation's example makes sense with no question or picture beside it.
  if (skill.pose_givens != nullptr) return words(skill.name);
  // TRANSLATORS: A skill or a step, and an example of it.
  return words("{0}, such as {1}", words(skill.name), shown_line(words, example_line(skill)));
}

void write_can_do(Html& html, const HomeReport& home, const Words& words, const std::string& name) {
  html.element("h2", words("What {0} can do now", name));
  if (home.steps.empty() && home.skills.empty())
    html.element("p", words("It is too early to say. A fact counts only once it has been right at least twice."));
  html.raw("<ul>");
  for (const HomeReport::KnownStep& known : home.steps) {
    const auto size = std::ssize(step_facts(known.step));
    const std::string step = step_name(words, known.step);
    const std::string example = fact_text(known.example.problem());
    // TRANSLATORS: {0} is a step, such as "Adding within 10", and the last is a fact of it.
    html.element("li", known.known == size
                           ? words("{0}: knows them all, such as {1}", step, example)
                           : words("{0}: knows {1} of the {2} facts, such as {3}", step, known.known, size, example));
  }
  for (const Skill* skill : home.skills) html.element("li", skill_line(words, *skill));
  html.raw("</ul>");
}

void write_next(Html& html, const PupilReport& pupil, const HomeReport& home, const Words& words) {
  html.element("h2", words("What comes next")).raw("<ul>");
  if (const auto& fact = home.next_fact) {
    const bool is_begun = std::ranges::count(home.steps, step_of(*fact), &HomeReport::KnownStep::step) > 0;
    html.element("li",
                 words(is_begun ? translatable("The rest of “{0}”, such as {1}") : translatable("{0}, such as {1}"),
                       step_name(words, step_of(*fact)), display_text(fact->problem())));
  } else {
    html.element("li", pupil.place.is_trial ? words("A few more days of practice, to find the right level")
                                            : words("Regular review, so that the facts are not forgotten"));
  }
  if (home.next_skill != nullptr) html.element("li", skill_line(words, *home.next_skill));
  html.raw("</ul>");
}

void write_advice(Html& html, const HomeReport& home, const Words& words, const std::string& name) {
  html.raw("<aside>").element("h2", words("One thing to try at home"));
  const Skill* skill = home.next_skill != nullptr || home.skills.empty() ? home.next_skill : home.skills.front();
  if (const auto& fact = home.fact_to_try) {
    html.element("p", words("Ask {0} for {1} once or twice a day this week. If the answer does not come, say this "
                            "together:",
                            name, display_text(fact->problem())));
    const ShownLesson shown{group_lesson(*fact)};
    html.raw("<p>").element("b", shown.method_text(words));
    for (const Statement& statement : shown.lesson.statements) html.element("b", statement_text(statement));
    html.element("b", statement_text(shown.conclusion()));
  } else if (skill != nullptr) {
    html.element("p", words("Ask {0} to be your teacher, and to explain this to you one step at a time:", name));
    html.raw("<p>").element("b", skill_line(words, *skill));
  } else {
    html.element("p",
                 words("Sit with {0} for five minutes of Tallystick, and ask how one answer was worked out.", name));
  }
  html.raw("</aside>");
}

void SheetWriter::write_art(Art art) {
  arts_.insert(art);
  html_.raw("<svg aria-hidden=true><use href=#art").raw(std::to_string(static_cast<int>(art))).raw(" /></svg>");
}

void SheetWriter::write_growth(const PupilReport& pupil, const Words& words) {
  constexpr float chart_width = 1000;
  constexpr float chart_height = 250;
  const WeekChart chart =
      facts_chart(words, *report_, &pupil, weekly_goal(shared_->roster, pupil.pupil.class_id, pupil.pupil.id));
  std::string summary = chart.summary;
  if (pupil.planned_step && pupil.fluent_of_planned > 0)
    summary +=
        ' ' + words("Facts known from the class's plan: {0} of {1}.", pupil.fluent_of_planned, pupil.planned_facts);
  html_.element("h2", words("Number facts that {0} knows", first_name_of(pupil.pupil))).element("p", summary);
  html_.raw("<figure>").raw(picture_html(words, chart_width, [&](Page& page, Stack& stack) {
    paint_chart(page, stack.take(chart_height), chart, page.theme.green);
  }));
  html_.raw("</figure>")
      .element("small", pupil.is_untimed ? words("A number fact is one such as 8 + 5 or 6 × 7. It counts when the "
                                                 "answer was right on two of the last three tries.")
                                         : words("A number fact is one such as 8 + 5 or 6 × 7. It counts when the "
                                                 "answer was right and quick on two of the last three tries."));
  html_.element("small", starting_point_text(words));
  if (const auto minute = minute_chart(words, pupil.growth)) {
    html_.raw("<p>").element("b", minute->title + ". ").text(minute->summary).raw("</p>");
    html_.element("small", words("Once a week, your child answers as many facts as they can in a minute. Each right "
                                 "digit scores a point, so 42 scores two."));
  }
}

// Each plant stands for the same share of its bed.
void SheetWriter::write_garden(const PupilReport& pupil, const HomeReport& home, const Words& words) {
  constexpr int plants = 6;
  if (home.beds.empty()) return;
  html_.element("h2", words("The garden that {0} has grown", first_name_of(pupil.pupil))).raw("<div class=beds>");
  for (const int step : home.beds) {
    const BedCount& bed = pupil.beds[static_cast<std::size_t>(step) - 1];
    const std::span<const Fact> facts = step_facts(step);
    const int size = static_cast<int>(facts.size());
    html_.raw("<div><p>");
    for (int place = 0; place < plants; ++place) {
      if (bed.is_finished && place == plants - 1) {
        write_art(all_worlds()[0].keeper_of(step).art);
      } else if (bed.is_finished || (2 * place + 1) * size <= 2 * plants * bed.flowers) {
        write_art(flower_of(facts[static_cast<std::size_t>(place)]));
      } else if (place * size < plants * (bed.flowers + bed.sprouts)) {
        write_art(Art::seedling);
      } else {
        html_.raw("<svg></svg>");
      }
    }
    html_.raw("</p>").text(step_name(words, step)).raw("</div>");
  }
  html_.raw("</div>").element("small",
                              words("Each bed is a group of facts. Sprouts show the share that has been started, and "
                                    "flowers the share that is known. An animal moves in when nearly all are known."));
}

void SheetWriter::write(const PupilReport& pupil, const Words& words) {
  const std::string name = first_name_of(pupil.pupil);
  const HomeReport home = home_report(pupil);
  html_.raw("<section class=home lang=").raw(words.language()).raw("><header>");
  write_art(Companion::of(shared_->roster, pupil.pupil.id).animal(world_of(shared_->roster, pupil.pupil.id)).art);
  // With no year of its own, so that the report's is given.
  const std::string date = date_text(words, date_of(report_->now, report_->utc_offset_minutes), Date());
  html_.raw("<div><h1>").element("bdi", pupil.pupil.name).raw("</h1>").text(words("Arithmetic report, {0}", date));
  html_.raw("</div></header>");
  if (pupil.growth.weeks.empty()) {
    html_.element("p", words("There is no work from {0} yet.", name)).raw("</section>");
    return;
  }
  html_.element(
      "p",
      words.plural("{1} has practised on {0} day.", "{1} has practised on {0} days.", home.days, name) + ' ' +
          (home.minutes > 0 ? words.plural("That is {0} minute in all.", "That is {0} minutes in all.", home.minutes)
                            : ""));
  write_growth(pupil, words);
  write_garden(pupil, home, words);
  write_can_do(html_, home, words, name);
  write_next(html_, pupil, home, words);
  write_advice(html_, home, words, name);
  html_.raw("</section>");
}

effect::Print SheetWriter::finish() {
  html_.raw("<svg class=arts>");
  for (const Art art : arts_) {
    if (const std::string* svg = shared_->illustrations.svg(art))
      html_.raw("<symbol id=art").raw(std::to_string(static_cast<int>(art))).raw(">").raw(*svg).raw("</symbol>");
  }
  return html_.raw("</svg>").take(shared_->words("Tallystick reports"), *report_, home_style);
}

}  // namespace

effect::Print home_sheets(const Shared& shared, const ClassReport& report, std::span<const PupilReport> pupils,
                          const std::function<const Words&(const Pupil&)>& words_of) {
  SheetWriter writer(shared, report);
  for (const PupilReport& pupil : pupils) writer.write(pupil, words_of(pupil.pupil));
  return writer.finish();
}

}  // namespace tallystick
