#include "screens/teacher/overview/list/list_preview.h"

#include <algorithm>
#include <utility>

#include "classroom/files/zip.h"
#include "classroom/names.h"
#include "core/match.h"
#include "core/utf8.h"

namespace tallystick {

std::vector<ListPreview> ListPreview::open(const std::string& file_name, std::string_view bytes,
                                           const ListAnswers& answers) {
  std::vector<ListSheet> sheets = open_list(bytes);
  std::vector<ListPreview> previews;
  for (ListSheet& sheet : sheets) {
    ListPreview& preview = previews.emplace_back();
    const bool has_own_name = sheets.size() > 1;
    preview.title = has_own_name ? file_name + " · " + sheet.name : file_name;
    preview.class_name = clean_name(
        first_code_points(has_own_name ? sheet.name : file_name.substr(0, file_name.rfind('.')), longest_name));
    if (sheet.code_page) preview.bytes = is_zip(bytes) ? std::exchange(sheet.bytes, {}) : bytes;
    preview.marks.answers = answers;
    preview.list = read_class_list(sheet, preview.marks);
    preview.sheet = std::move(sheet);
  }
  // Beside sheets with a header, one without is likely to hold notes.
  const auto has_header = [](const ListPreview& preview) { return preview.list.header_row.has_value(); };
  if (std::any_of(previews.begin(), previews.end(), has_header)) {
    for (ListPreview& preview : previews) preview.used = has_header(preview) || preview.sheet.fault;
  }
  return previews;
}

void ListPreview::update(const Action& action) {
  const auto read = [this] { list = read_class_list(sheet, marks); };
  match(
      action,
      [&](ChooseOrder chosen) {
        marks.answers.last_name_first = chosen.last_name_first;
        read();
      },
      [&](ChooseSeveralALine chosen) {
        // The table changes shape, so the old marks would fall on other cells.
        marks = {{.several_a_line = chosen.several}};
        open_column.reset();
        first_column.reset();
        read();
      },
      [&](ChooseCodePage chosen) {
        sheet = open_list(bytes, chosen.code_page).front();
        read();
      },
      [&](SwitchColumn pressed) {
        open_column = open_column == pressed.column ? std::nullopt : std::optional(pressed.column);
        first_column = pressed.first_on_show;
      },
      [&](MarkColumn mark) {
        if (mark.part == ColumnPart::school_class)
          std::erase_if(marks.columns, [mark](const auto& marked) { return marked.second == mark.part; });
        marks.columns[mark.column] = mark.part;
        read();
      },
      [&](MarkName mark) {
        marks.counts[mark.place] = mark.counts;
        read();
      },
      [&](ShowColumnsFrom shown) {
        first_column = shown.column;
        open_column.reset();
      },
      [&](TurnTo turn) { page = turn.page; }, [&](SwitchUse) { used = !used; });
}

}  // namespace tallystick
