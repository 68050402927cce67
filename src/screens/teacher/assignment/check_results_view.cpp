#include "screens/teacher/assignment/check_results_view.h"

#include <algorithm>

#include "classroom/reports/check_report.h"
#include "screens/teacher/desk/wording.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

constexpr std::size_t most_facts = 9;
// A year of weekly checks would crowd out the rest of the class.
constexpr std::size_t most_scores = 12;

void draw_average(DeskView& view, Stack& stack, const ClassReport& report, std::size_t assignment) {
  int pupils = 0;
  int full_marks = 0;
  CheckScore total;
  for (const PupilReport& pupil : report.pupils) {
    const std::vector<CheckScore>& scores = pupil.assignments[assignment].checks.scores;
    if (scores.empty()) continue;
    ++pupils;
    full_marks += scores.back().right == scores.back().questions ? 1 : 0;
    total.right += scores.back().right;
    total.questions += scores.back().questions;
  }
  if (pupils == 0) return;
  const auto average = [&](int sum) { return ((2 * sum) + pupils) / (2 * pupils); };
  text(view.page, stack,
       view.words("Average of the latest scores: {0} of {1}. Pupils with full marks: {2}", average(total.right),
                  average(total.questions), full_marks));
}

// A tile that fills from below.
void draw_score(DeskView& view, const Rect& tile, const ClassReport& report, const CheckScore& score) {
  Page& page = view.page;
  const std::string date = date_text(view.words, report, score.when);
  const float height = tile.height * static_cast<float>(score.right) / static_cast<float>(score.questions);
  page.paint.box({tile.x, tile.bottom() - height, tile.width, height}, page.theme.green.tint, corner::s);
  page.paint.frame(tile, page.theme.faint, corner::s, space::hair);
  const Rect lines = tile.inset(space::xs);
  paint_text(page, lines.row(0, 2, 0), std::to_string(score.right), {.size = large_size, .align = Align::centre});
  paint_text(page, lines.row(1, 2, 0), date, {.colour = page.theme.soft_ink, .align = Align::centre});
  // TRANSLATORS: A date, and a score.
  describe_picture(page, tile, view.words("{0}: {1} of {2}", date, score.right, score.questions));
}

}  // namespace

void draw_check_summary(DeskView& view, Stack& stack, const ClassReport& report, std::size_t assignment) {
  draw_average(view, stack, report, assignment);
  const std::vector<MissedFact> facts = most_missed_facts(report, assignment, most_facts);
  if (facts.empty()) return;
  Page& page = view.page;
  const std::string name = view.words("Most missed facts");
  const Group group(page, Role::group, name, stack);
  heading(page, stack, name);
  Flow flow(stack);
  for (const MissedFact& fact : facts) {
    const Rect cell = flow.take_cell(stack.columns_of(column::name), control_size);
    page.paint.box(cell, page.theme.gold.tint, corner::s);
    // TRANSLATORS: As in "7 × 8: missed by 5 of 9", which are numbers of pupils.
    text(page, cell.inset(space::s, 0),
         view.words("{0}: missed by {1} of {2}", display_text(fact.problem), fact.missed, fact.asked),
         {.align = Align::centre});
  }
  view.note(stack, view.words("“Missed by 5 of 9” means that 9 pupils were asked the fact, and 5 missed it at their "
                              "last try. 7 × 8 and 8 × 7 count as one fact."));
}

void draw_scores_over_time(DeskView& view, Stack& stack, const ClassReport& report, const PupilReport& pupil,
                           std::size_t assignment) {
  const std::vector<CheckScore> scores = scores_over_time(report, pupil, assignment);
  if (scores.empty()) return;
  stack.y += space::xs;
  {
    const Group group(view.page, Role::group, view.words("Scores of {0}", pupil.pupil.name), stack, pupil.pupil.id);
    Flow flow(stack, space::xs);
    for (std::size_t i = scores.size() - std::min(scores.size(), most_scores); i < scores.size(); ++i) {
      const float width = view.page.typeface.width(date_text(view.words, report, scores[i].when), body_size);
      draw_score(view, flow.take(std::max(width, picture::s) + space::l, big_control_size), report, scores[i]);
    }
  }
  stack.y += space::s;
}

}  // namespace tallystick
