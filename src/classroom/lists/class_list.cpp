#include "classroom/lists/class_list.h"

#include <algorithm>

#include "classroom/files/csv.h"
#include "classroom/lists/list_words.h"
#include "classroom/lists/row_guess.h"
#include "classroom/lists/table_shape.h"
#include "classroom/names.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

std::string full_name(std::string_view one, std::string_view other) {
  return clean_name(std::string(one).append(" ").append(other));
}

ListedPupil of_parts(std::string_view first, std::string_view last) {
  if (first.empty() || last.empty()) return {full_name(first, last)};
  return {full_name(first, last), clean_name(first), clean_name(last)};
}

// The columns that make one pupil's name.
struct NameColumns {
  std::vector<std::size_t> first;
  std::vector<std::size_t> last;
  std::optional<std::size_t> whole;

  [[nodiscard]] std::vector<std::size_t> all() const {
    std::vector<std::size_t> columns = first;
    columns.insert(columns.end(), last.begin(), last.end());
    if (whole) columns.push_back(*whole);
    return columns;
  }
};

// Each column of whole names is a pupil, and so is each pair of parts. Beside parts, a whole name only fills gaps.
std::vector<NameColumns> name_columns(const std::vector<ColumnPart>& parts) {
  std::vector<NameColumns> wholes;
  std::vector<NameColumns> pairs;
  ColumnPart previous = ColumnPart::unused;
  for (std::size_t column = 0; column < parts.size(); ++column) {
    const ColumnPart part = parts[column];
    if (part == ColumnPart::whole_name) wholes.push_back({.whole = column});
    if (part != ColumnPart::first_name && part != ColumnPart::last_name) continue;
    const bool pair_is_complete = !pairs.empty() && !pairs.back().first.empty() && !pairs.back().last.empty();
    const bool another_follows =
        std::find(parts.begin() + static_cast<std::ptrdiff_t>(column), parts.end(), previous) != parts.end();
    if (pairs.empty() || (pair_is_complete && part != previous && another_follows)) pairs.emplace_back();
    (part == ColumnPart::first_name ? pairs.back().first : pairs.back().last).push_back(column);
    previous = part;
  }
  if (pairs.empty()) return wholes;
  for (std::size_t i = 0; i < std::min(pairs.size(), wholes.size()); ++i) pairs[i].whole = wholes[i].whole;
  return pairs;
}

// How long `DE LA TOUR` is in `DE LA TOUR Anne`, or `Anne` in `Anne DE LA TOUR`. 0 unless the case changes just once.
std::size_t change_of_case(std::string_view name) {
  const std::vector<std::string_view> words = split(name, " ");
  std::size_t change = 0;
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (is_in_capitals(words[i]) == is_in_capitals(words[i - 1])) continue;
    if (change != 0 || words[i].size() == 1 || words[i].ends_with('.') || is_name_suffix(words[i])) return 0;
    change = static_cast<std::size_t>(words[i].data() - name.data()) - 1;
  }
  return change;
}

// Turns the marked columns into names.
class NameReader {
 public:
  NameReader(ClassList& list, const std::vector<Heading>& headings, const ListMarks& marks)
      : list_(list), headings_(headings), marks_(marks), names_(name_columns(list.parts)) {
    const auto is_whole = [](const NameColumns& columns) { return columns.first.empty() && columns.last.empty(); };
    if (names_.empty()) return;
    const NameColumns& columns = names_.front();
    const std::size_t leading = columns.whole.value_or(columns.first.empty() ? 0 : columns.first.front());
    // Under a header, `1. Bob` is what somebody is called, unless the whole column is numbered.
    has_list_marks_ = !list.header_row || list.parts.size() == 1 ||
                      most_cells(leading, [](std::string_view cell) { return without_list_mark(cell) != cell; });
    if (!is_whole(columns)) return;
    words_last_first_ = headings[leading].last_name_first || most_cells(leading, [](std::string_view cell) {
                          const std::string_view name = without_list_mark(cell);
                          return is_in_capitals(name.substr(0, change_of_case(name)));
                        });
    if (words_last_first_ || marks.columns.contains(leading)) words_last_first_ = last_name_first(words_last_first_);
  }

  void read() {
    std::vector<std::size_t> class_columns;
    for (std::size_t column = 0; column < list_.parts.size(); ++column) {
      if (list_.parts[column] == ColumnPart::school_class) class_columns.push_back(column);
    }
    std::vector<std::vector<std::string>> headed_classes;
    for (std::size_t i = 0; i < std::min(names_.size(), most_columns_guessed) && class_columns.empty(); ++i)
      headed_classes.push_back(classes_by_heading(list_.table, std::ranges::min(names_[i].all())));
    for (std::size_t row = 0; row < list_.table.size(); ++row) {
      const TableRow& cells = list_.table[row];
      // A heading must not raise a question.
      const ListAnswers doubts = list_.doubts;
      for (std::size_t i = 0; i < names_.size() && list_.entries.size() <= most_list_rows; ++i) {
        ListedPupil pupil = pupil_in(cells, names_[i]);
        if (pupil.name.empty()) continue;
        std::string class_name = i < headed_classes.size() ? headed_classes[i][row] : "";
        // A list in two halves may have a class column in each.
        if (!class_columns.empty())
          class_name = class_in_row(cells, class_columns[std::min(i, class_columns.size() - 1)], headings_);
        pupil.class_name = clean_name(first_code_points(class_name, longest_name));
        ListEntry& entry = list_.entries.emplace_back(ListEntry{{row, i}, std::move(pupil)});
        const auto is_merged = [&](std::size_t column) { return std::ranges::count(cells.merged_columns, column) > 0; };
        if (std::ranges::all_of(names_[i].all(), is_merged)) entry.left_out = LeftOut::repeat;
        if (i < headed_classes.size() && is_class_heading(cells.cell(std::ranges::min(names_[i].all()))) &&
            !class_name.empty())
          entry.left_out = LeftOut::heading;
        if (cells.is_hidden) entry.left_out = LeftOut::hidden;
      }
      if (list_.header_row && row <= *list_.header_row) list_.doubts = doubts;
    }
  }

 private:
  template <class Test>
  [[nodiscard]] bool most_cells(std::size_t column, Test test) const {
    const auto start = list_.table.begin() + static_cast<std::ptrdiff_t>(list_.header_row ? *list_.header_row + 1 : 0);
    const auto count =
        std::count_if(start, list_.table.end(), [&](const TableRow& row) { return test(row.cell(column)); });
    return count * 2 > list_.table.end() - start;
  }

  // The first guess holds for the whole list, and the preview asks about it.
  bool last_name_first(bool guess) {
    std::optional<bool>& doubt = list_.doubts.last_name_first;
    if (!doubt) doubt = marks_.answers.last_name_first.value_or(guess);
    return *doubt;
  }

  [[nodiscard]] std::string_view text_in(const TableRow& row, std::size_t column) const {
    std::string_view cell = row.cell(column);
    if (const std::string_view text = from_spreadsheet_text(cell); text != cell) return text;
    // A line from a PDF may have a pupil's number after its own.
    if (has_list_marks_) cell = without_list_mark(without_list_mark(cell));
    cell = without_address(cell);
    return is_data(cell) ? std::string_view() : cell;
  }

  [[nodiscard]] std::string text_in(const TableRow& row, const std::vector<std::size_t>& columns) const {
    std::string text;
    for (const std::size_t column : columns) text = full_name(text, text_in(row, column));
    return text;
  }

  ListedPupil in_order(std::string_view one, std::string_view other) {
    return last_name_first(true) ? of_parts(other, one) : of_parts(one, other);
  }

  // One cell, which may be `Muñoz, Ana`, `King, Jr., Ben`, `Ben King, Jr.` or `MUÑOZ Ana`.
  ListedPupil of_whole_name(std::string_view cell) {
    const std::vector<std::string_view> parts = split(cell, ",");
    if (parts.size() == 2 && !is_name_suffix(parts[1])) return in_order(parts[0], parts[1]);
    if (parts.size() == 3 && is_name_suffix(parts[1])) return in_order(full_name(parts[0], parts[1]), parts[2]);
    if (parts.size() == 3 && is_name_suffix(parts[2])) return in_order(full_name(parts[0], parts[2]), parts[1]);
    if (parts.size() != 1) return {clean_name(cell)};
    const std::string_view name = parts[0];
    const std::size_t change = change_of_case(name);
    if (words_last_first_) {
      const std::size_t cut = change > 0 ? change : std::min(name.rfind(' '), name.size());
      return of_parts(name.substr(cut), name.substr(0, cut));
    }
    if (change > 0 && is_in_capitals(name.substr(change))) return of_parts(name.substr(0, change), name.substr(change));
    return {std::string(name)};
  }

  ListedPupil pupil_in(const TableRow& row, const NameColumns& columns) {
    const std::string first = text_in(row, columns.first);
    const std::string last = text_in(row, columns.last);
    const std::string_view whole = columns.whole ? text_in(row, *columns.whole) : std::string_view();
    if (whole.empty() || (!first.empty() && !last.empty())) return of_parts(first, last);
    // One part shows where the whole name divides.
    if (!first.empty() && whole.starts_with(first + ' ')) return of_parts(first, whole.substr(first.size()));
    if (!last.empty() && whole.ends_with(' ' + last))
      return of_parts(whole.substr(0, whole.size() - last.size()), last);
    return of_whole_name(whole);
  }

  ClassList& list_;
  const std::vector<Heading>& headings_;
  const ListMarks& marks_;
  std::vector<NameColumns> names_;
  bool has_list_marks_ = false;
  // For whole names with no comma.
  bool words_last_first_ = false;
};

void mark_columns(ClassList& list, const ColumnGuess& guess, const ListMarks& marks) {
  list.parts = guess.parts;
  std::vector<ColumnPart>& parts = list.parts;
  const auto first = std::find(parts.begin(), parts.end(), ColumnPart::first_name);
  const auto last = std::find(parts.begin(), parts.end(), ColumnPart::last_name);
  if (guess.order_in_doubt) {
    const bool last_first = marks.answers.last_name_first.value_or(last < first);
    if (last_first != (last < first)) std::iter_swap(first, last);
    const auto is_marked = [&](auto column) {
      return marks.columns.contains(static_cast<std::size_t>(column - parts.begin()));
    };
    if (!is_marked(first) && !is_marked(last)) list.doubts.last_name_first = last_first;
  }
  for (const auto& [column, part] : marks.columns) {
    if (column >= parts.size()) continue;
    // A pupil has one class.
    if (part == ColumnPart::school_class) std::replace(parts.begin(), parts.end(), part, ColumnPart::unused);
    parts[column] = part;
  }
}

void mark_rows(ClassList& list, const ListMarks& marks) {
  for (ListEntry& entry : list.entries) {
    const auto mark = marks.counts.find(entry.place);
    if (mark == marks.counts.end()) continue;
    entry.left_out = mark->second ? std::nullopt : std::optional(entry.left_out.value_or(LeftOut::by_the_teacher));
  }
}

void find_fault(ClassList& list) {
  std::size_t counted = 0;
  for (const ListEntry& entry : list.entries) {
    if (entry.left_out) continue;
    ++counted;
    if (list.fault || !name_fault(entry.pupil.name)) continue;
    list.fault = ListFault::name_too_long;
    list.fault_line = list.table[entry.place.first].line;
  }
  if (counted == 0) list.fault = ListFault::no_names;
  if (counted > most_pupils || list.entries.size() > most_list_rows || list.table.size() > most_list_rows)
    list.fault = ListFault::too_many_pupils;
}

}  // namespace

std::vector<ListedPupil> ClassList::pupils() const {
  std::vector<ListedPupil> counted;
  for (const ListEntry& entry : entries) {
    if (!entry.left_out && !fault) counted.push_back(entry.pupil);
  }
  return counted;
}

ClassList read_class_list(const ListSheet& sheet, const ListMarks& marks) {
  if (sheet.fault) return {.fault = sheet.fault};
  ClassList list{.table = sheet.table};
  const std::optional<Header> header = find_and_join_header(list.table);
  const bool run_on = marks.answers.several_a_line.value_or(!header && names_run_on(sheet.table));
  if (run_on) list.table = one_name_a_row(sheet.table);
  if (header && !run_on) list.header_row = header->row;

  const ColumnGuess guess = guess_columns(list.table, list.header_row, sheet.split_at_commas);
  if (run_on || marks.answers.several_a_line || (!header && guess.several_could_be_names))
    list.doubts.several_a_line = run_on;
  mark_columns(list, guess, marks);
  NameReader(list, guess.headings, marks).read();
  guess_rows(list, guess.headings);
  mark_rows(list, marks);
  find_fault(list);
  return list;
}

}  // namespace tallystick
