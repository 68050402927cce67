#include "classroom/lists/column_guess.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "classroom/lists/list_words.h"
#include "classroom/names.h"

namespace tallystick {
namespace {

constexpr std::size_t sample_rows = 300;

// What the cells of one column are like. The counts after `words` are of those words.
struct Contents {
  std::size_t numbers = 0;
  // Different small numbers, as rows are numbered.
  std::size_t serials = 0;
  std::size_t words = 0;
  std::size_t with_digits = 0;
  std::size_t with_spaces = 0;
  std::size_t with_commas = 0;
  std::size_t in_capitals = 0;
  std::size_t stock_values = 0;
  std::size_t initials = 0;
  std::size_t distinct = 0;

  [[nodiscard]] bool mostly(std::size_t count) const { return count * 2 > words; }
  [[nodiscard]] bool is_constant() const { return distinct == 1 && words > 2; }
  [[nodiscard]] bool repeats() const { return words > 2 && distinct * 3 <= words * 2; }
  // A column of sexes or of sections has few letters.
  [[nodiscard]] bool has_initials() const {
    return initials == words && words > 0 && (distinct > 2 || !mostly(stock_values)) && !repeats();
  }
  [[nodiscard]] bool has_whole_names() const {
    return mostly(with_commas) || (words > 1 && with_spaces * 5 >= words * 4);
  }
};

Contents contents_of(const std::vector<const TableRow*>& rows, std::size_t column) {
  Contents contents;
  std::set<std::string> distinct;
  std::set<std::string_view> serials;
  const auto count = [](std::size_t& total, bool holds) { total += holds ? 1U : 0U; };
  for (const TableRow* row : rows) {
    const std::string_view cell = without_address(without_list_mark(without_list_mark(row->cell(column))));
    if (is_data(cell)) {
      count(contents.numbers, has_digit(cell) && !is_address(cell));
      if (has_digit(cell) && cell.size() <= 3) serials.insert(cell);
      continue;
    }
    ++contents.words;
    distinct.insert(folded(cell));
    count(contents.with_digits, has_digit(cell));
    count(contents.with_spaces, cell.find(' ') != std::string_view::npos);
    count(contents.with_commas, cell.find(',') != std::string_view::npos);
    count(contents.in_capitals, is_in_capitals(cell));
    count(contents.stock_values, is_stock_value(cell));
    count(contents.initials, is_initial(cell));
  }
  contents.distinct = distinct.size();
  contents.serials = serials.size();
  return contents;
}

class ColumnGuesser {
 public:
  ColumnGuesser(const Table& table, std::optional<std::size_t> header_row, bool split_at_commas)
      : header_(header_row ? &table[*header_row] : nullptr), split_at_commas_(split_at_commas) {
    std::size_t width = 0;
    for (const TableRow& row : table) width = std::max(width, row.cells.size());
    for (std::size_t i = header_row ? *header_row + 1 : 0; i < table.size() && rows_.size() < sample_rows; ++i) {
      if (!is_remark(table[i].cell(0))) rows_.push_back(&table[i]);
    }
    // Titles have one cell, and would pass for names in the first column.
    const auto is_narrow = [](const TableRow* row) { return row->cells.size() < 2; };
    if (std::count_if(rows_.begin(), rows_.end(), is_narrow) * 3 <= std::ssize(rows_) * 2 && header_ == nullptr)
      std::erase_if(rows_, is_narrow);
    guess_.parts.resize(width, ColumnPart::unused);
    guess_.headings.resize(width);
    for (std::size_t column = 0; column < std::min(width, most_columns_guessed); ++column) {
      contents_.push_back(contents_of(rows_, column));
      if (header_ != nullptr) guess_.headings[column] = heading_of(header_->cell(column));
    }
  }

  ColumnGuess guess() {
    if (!names_by_headings()) names_by_contents();
    mark_with_duplicates(class_column(), ColumnPart::school_class);
    return std::move(guess_);
  }

 private:
  using Column = std::optional<std::size_t>;

  [[nodiscard]] Topic topic(std::size_t column) const { return guess_.headings[column].topic; }

  // Of the columns on a topic that do hold words: one that is well filled, and then the best named.
  [[nodiscard]] Column best_headed(Topic wanted) const {
    const auto merit = [this](std::size_t column) {
      const Contents& contents = contents_[column];
      return std::tuple(contents.words * 5 >= rows_.size() * 4, !contents.mostly(contents.with_digits),
                        guess_.headings[column].rank, contents.words);
    };
    Column best;
    for (std::size_t column = 0; column < contents_.size(); ++column) {
      const Contents& contents = contents_[column];
      // A heading that is only partly known, such as `Pupil premium`, must be borne out by its cells.
      const bool borne_out = guess_.headings[column].exact || could_be_names(column);
      if (topic(column) != wanted || contents.words <= contents.numbers || !borne_out) continue;
      if (!best || merit(column) > merit(*best)) best = column;
    }
    return best;
  }

  [[nodiscard]] bool could_be_names(std::size_t column) const {
    const Contents& contents = contents_[column];
    return contents.words > 0 && contents.words * 2 >= rows_.size() &&
           (!contents.mostly(contents.stock_values) || contents.has_initials()) &&
           !contents.mostly(contents.with_digits);
  }

  // A list printed in two halves has each heading twice.
  void mark_with_duplicates(Column column, ColumnPart part) {
    if (!column) return;
    guess_.parts[*column] = part;
    for (std::size_t other = 0; other < contents_.size() && topic(*column) != Topic::unknown; ++other) {
      const auto is_copy = [&](const TableRow* row) { return row->cell(other) == row->cell(*column); };
      if (header_->cell(other) == header_->cell(*column) && !std::all_of(rows_.begin(), rows_.end(), is_copy))
        guess_.parts[other] = part;
    }
  }

  [[nodiscard]] bool mostly_holds(std::size_t whole, std::size_t part) const {
    const auto holds = std::count_if(rows_.begin(), rows_.end(), [=](const TableRow* row) {
      return row->cell(whole).find(row->cell(part)) != std::string_view::npos;
    });
    return holds * 2 > std::ssize(rows_);
  }

  // Beside `Surname`, a heading that we do not know is likely to be over the first names.
  [[nodiscard]] Column unknown_neighbour(std::size_t column) const {
    for (const std::size_t other : {column + 1, column - 1}) {
      if (other < contents_.size() && topic(other) == Topic::unknown && could_be_names(other) &&
          !contents_[other].repeats()) {
        return other;
      }
    }
    return std::nullopt;
  }

  bool names_by_headings() {
    Column first = best_headed(Topic::first_name);
    Column last = best_headed(Topic::last_name);
    Column name = best_headed(Topic::name);
    Column whole = best_headed(Topic::whole_name);
    // `Nombre` beside `Apellidos` is the first name, and `Nom` beside `Prénom` the last.
    if (name && first.has_value() != last.has_value() && !mostly_holds(*name, first.value_or(last.value_or(0))))
      (first ? last : first) = std::exchange(name, std::nullopt);
    if (name && (!whole || guess_.headings[*name].rank > guess_.headings[*whole].rank)) whole = name;
    if (last && !first && !whole) first = unknown_neighbour(*last);
    if (!last && first.has_value() != whole.has_value() &&
        !contents_[first.value_or(whole.value_or(0))].has_whole_names()) {
      last = best_headed(Topic::initial);
      if (last && whole) first = std::exchange(whole, std::nullopt);
    }
    // Whole names are needed only where a part is missing.
    if (whole && first && last && std::min(contents_[*first].words, contents_[*last].words) >= contents_[*whole].words)
      whole.reset();
    mark_with_duplicates(first, ColumnPart::first_name);
    mark_with_duplicates(last, ColumnPart::last_name);
    mark_with_duplicates(whole, ColumnPart::whole_name);
    if (last) mark_with_duplicates(best_headed(Topic::second_last_name), ColumnPart::last_name);
    return first || last || whole;
  }

  [[nodiscard]] std::vector<std::size_t> likely_name_columns() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < contents_.size(); ++column) {
      if (topic(column) == Topic::unknown && could_be_names(column)) columns.push_back(column);
    }
    // Codes such as `s1` are names only where nothing else is.
    if (columns.empty()) {
      for (std::size_t column = 0; column < contents_.size() && columns.size() < 2; ++column) {
        const Contents& contents = contents_[column];
        if (contents.words > contents.numbers && (columns.empty() || !contents.repeats())) columns.push_back(column);
      }
    }
    // What repeats is a class or a school. But two columns of single words may be a family of cousins.
    const auto drop_one = [&](auto is_no_name) {
      const auto found = std::find_if(columns.rbegin(), columns.rend(), is_no_name);
      if (found == columns.rend()) return false;
      columns.erase(std::next(found).base());
      return true;
    };
    while (columns.size() > 2 && (drop_one([this](std::size_t column) { return contents_[column].is_constant(); }) ||
                                  drop_one([this](std::size_t column) { return contents_[column].repeats(); }))) {
    }
    if (columns.size() == 2) {
      const Contents& one = contents_[columns[0]];
      const Contents& other = contents_[columns[1]];
      if (other.is_constant() || (other.repeats() && one.has_whole_names() && !one.repeats())) {
        columns.pop_back();
      } else if (one.repeats() && other.has_whole_names() && !other.repeats()) {
        columns.erase(columns.begin());
      }
    }
    return columns;
  }

  // Whether a column of whole names starts a list of its own: it has its own numbers, a gap before it, or a title.
  [[nodiscard]] bool starts_a_list(std::size_t column, std::size_t first_names) const {
    const Contents& before = contents_[column - 1];
    const bool numbered = first_names > 0 && contents_[first_names - 1].serials >= contents_[first_names].words &&
                          before.serials >= contents_[column].words;
    const bool titled =
        !rows_.empty() && is_group_heading((header_ != nullptr ? header_ : rows_.front())->cell(column));
    return titled || numbered || (contents_[column].has_whole_names() && before.words + before.numbers == 0);
  }

  void names_by_contents() {
    const std::vector<std::size_t> columns = likely_name_columns();
    if (columns.empty()) return;
    guess_.parts[columns[0]] = ColumnPart::whole_name;
    if (columns.size() == 1) return;
    const Contents& one = contents_[columns[0]];
    const Contents& other = contents_[columns[1]];
    if (starts_a_list(columns[1], columns[0])) {
      for (const std::size_t column : columns) guess_.parts[column] = ColumnPart::whole_name;
      return;
    }
    guess_.several_could_be_names = true;
    // Two surnames have a space too, but then the other column is of single, varied words.
    const bool other_is_a_part = other.words > 2 && !other.mostly(other.with_spaces);
    const bool is_a_pair = split_at_commas_ && contents_.size() == 2;
    if (one.mostly(one.with_commas) || (one.has_whole_names() && !other_is_a_part && !is_a_pair)) return;
    const bool capitals_tell = one.mostly(one.in_capitals) != other.mostly(other.in_capitals) && one.words > 1;
    bool last_first = capitals_tell ? one.mostly(one.in_capitals) : split_at_commas_ && header_ == nullptr;
    // A class is listed by first name and initial far more often than the other way round.
    if (one.has_initials() != other.has_initials()) last_first = one.has_initials();
    guess_.parts[columns[0]] = last_first ? ColumnPart::last_name : ColumnPart::first_name;
    guess_.parts[columns[1]] = last_first ? ColumnPart::first_name : ColumnPart::last_name;
    guess_.order_in_doubt = true;
  }

  // With no heading to say so, a class is a code such as `3B` that repeats, or a word that many pupils share.
  [[nodiscard]] bool holds_classes(std::size_t column) const {
    constexpr std::size_t smallest_class = 6;
    const Contents& contents = contents_[column];
    if (contents.words < rows_.size() || !contents.repeats() || contents.stock_values > 0) return false;
    const std::string_view sample = rows_.front()->cell(column);
    if (contents.with_digits == contents.words) {
      // An export's own ids, such as `o1`, start with a small letter.
      return sample.front() < 'a' && (sample.size() <= 4 ? contents.with_spaces == 0 : is_group_heading(sample));
    }
    return header_ == nullptr && (contents.is_constant() || contents.words >= contents.distinct * smallest_class);
  }

  [[nodiscard]] Column class_column() const {
    Column found;
    for (std::size_t column = 0; column < contents_.size(); ++column) {
      const Contents& contents = contents_[column];
      if (guess_.parts[column] != ColumnPart::unused || contents.words + contents.numbers == 0) continue;
      const bool headed = topic(column) == Topic::school_class;
      if (headed && guess_.headings[column].exact && !contents.mostly(contents.stock_values)) return column;
      if (!found && (headed || topic(column) == Topic::unknown) && holds_classes(column)) found = column;
    }
    return found;
  }

  const TableRow* header_;
  bool split_at_commas_;
  std::vector<const TableRow*> rows_;
  std::vector<Contents> contents_;
  ColumnGuess guess_;
};

}  // namespace

ColumnGuess guess_columns(const Table& table, std::optional<std::size_t> header_row, bool split_at_commas) {
  return ColumnGuesser(table, header_row, split_at_commas).guess();
}

}  // namespace tallystick
