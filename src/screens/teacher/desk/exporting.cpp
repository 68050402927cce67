// The files and the sheets that the desk makes from its report.

#include "app/file_name.h"
#include "classroom/reports/group_work.h"
#include "screens/parts/question/written_method.h"
#include "screens/teacher/desk/desk.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/output/friday_sheet.h"
#include "screens/teacher/output/home_sheet.h"
#include "screens/teacher/output/report_csv.h"
#include "screens/teacher/output/sheets.h"
#include "screens/teacher/output/weeks_csv.h"

namespace tallystick {

bool Desk::export_report(const Export& wanted, const ClassReport& whole, Shared& shared) {
  const Words& words = shared.words;
  std::span<const PupilReport> pupils = whole.pupils;
  for (const PupilReport& one : whole.pupils) {
    if (one.pupil.id == wanted.pupil) pupils = {&one, 1};
  }
  const std::string_view class_name = class_title(shared.roster, class_id);
  // A spreadsheet that looks a column up must find it, whichever English the browser has.
  const Words british;
  const Words& cells = words.language().starts_with("en") ? british : words;
  const DivisionLayout layout = written_method(shared).division;
  switch (wanted.output) {
    case Output::csv:
      // TRANSLATORS: A file's name. {0} is the class.
      shared.ask(effect::Download{dated_file_name(words("{0} report", class_name), shared.now) + ".csv",
                                  report_csv(cells, shared.roster, whole)});
      break;
    case Output::weeks_csv:
      // TRANSLATORS: A file's name. {0} is the class.
      shared.ask(effect::Download{dated_file_name(words("{0} by week", class_name), shared.now) + ".csv",
                                  weeks_csv(cells, shared.roster, whole)});
      break;
    case Output::friday:
      shared.ask(friday_sheet(words, class_name, whole));
      break;
    case Output::worksheets:
      if (wanted.group == 0) {
        if (!pupils.empty()) shared.ask(worksheets(words, whole, pupils, layout));
      } else if (const std::vector<SmallGroup> groups = small_groups(whole); wanted.group <= groups.size()) {
        shared.ask(worksheets(words, whole, focused_on(whole, groups[wanted.group - 1]), layout));
      }
      break;
    case Output::home_reports: {
      const ReportLanguages::State state = report_languages_.want(pupils, shared, outcome);
      if (state == ReportLanguages::State::loading) return false;
      if (state == ReportLanguages::State::ready && !pupils.empty()) {
        shared.ask(home_sheets(shared, whole, pupils, [&](const Pupil& pupil) -> const Words& {
          return report_languages_.words_of(pupil, shared);
        }));
      }
    }
  }
  return true;
}

}  // namespace tallystick
