#include "classroom/lists/row_guess.h"

#include <algorithm>
#include <set>
#include <string>

#include "classroom/lists/list_words.h"

namespace tallystick {
namespace {

class RowGuesser {
 public:
  RowGuesser(ClassList& list, const std::vector<Heading>& headings) : list_(list), headings_(headings) {
    for (std::size_t column = 0; column < std::min(list.parts.size(), most_columns_guessed); ++column) {
      if (list.parts[column] == ColumnPart::unused) other_columns_.push_back(column);
    }
  }

  void guess() {
    leave_out(LeftOut::heading, [this](const ListEntry& entry) { return is_header(entry); });
    leave_out(LeftOut::heading, [this](const ListEntry& entry) { return is_remark_row(entry); });
    if (!list_.header_row) leave_out_titles();
    leave_out_if_few(LeftOut::heading, [this](const ListEntry& entry) { return is_subheading(entry); });
    leave_out_if_few(LeftOut::not_a_pupil, [](const ListEntry& entry) { return is_adults_name(entry.pupil.name); });
    for (const std::size_t column : other_columns_) {
      leave_out_adults(column);
      leave_out_leavers(column);
    }
    leave_out_repeats();
  }

 private:
  [[nodiscard]] const TableRow& row_of(const ListEntry& entry) const { return list_.table[entry.place.first]; }

  template <class Test>
  [[nodiscard]] std::size_t count(Test test) const {
    return static_cast<std::size_t>(
        std::count_if(list_.entries.begin(), list_.entries.end(),
                      [&](const ListEntry& entry) { return !entry.left_out && test(entry); }));
  }
  [[nodiscard]] std::size_t counted() const {
    return count([](const ListEntry&) { return true; });
  }

  template <class Test>
  void leave_out(LeftOut reason, Test test) {
    for (ListEntry& entry : list_.entries) {
      if (!entry.left_out && test(entry)) entry.left_out = reason;
    }
  }

  // What most rows have is just how this list is written.
  template <class Test>
  void leave_out_if_few(LeftOut reason, Test test) {
    if (count(test) * 2 <= counted()) leave_out(reason, test);
  }

  [[nodiscard]] bool has_topic(Topic topic) const {
    return std::any_of(headings_.begin(), headings_.end(), [topic](const Heading& one) { return one.topic == topic; });
  }

  // A long report repeats its header on each page.
  [[nodiscard]] bool is_header(const ListEntry& entry) const {
    if (!list_.header_row) return false;
    return entry.place.first <= *list_.header_row || row_of(entry).cells == list_.table[*list_.header_row].cells;
  }

  [[nodiscard]] bool is_remark_row(const ListEntry& entry) const {
    const TableRow& row = row_of(entry);
    return is_remark(entry.pupil.name) || is_run_of_headings(entry.pupil.name) || entry.pupil.name.ends_with(':') ||
           (is_remark(row.cell(0)) &&
            (is_data(row.cell(1)) || has_digit(row.cell(0)) || row.cell(0).find(':') != std::string_view::npos));
  }

  // A row with other cells is a pupil's, whatever the name.
  [[nodiscard]] bool is_subheading(const ListEntry& entry) const {
    const std::vector<std::string>& cells = row_of(entry).cells;
    const bool alone = std::count(cells.begin(), cells.end(), "") + 1 == std::ssize(cells);
    if (alone && list_.parts.size() > 1 && is_title(entry.pupil.name)) return true;
    const bool only_names = other_columns_.empty() && entry.pupil.last_name.empty();
    return (alone || only_names) && is_group_heading(entry.pupil.name);
  }

  // With no header to mark where the pupils start, a title is known by its words, by digits that names lack, or by
  // lacking a part that names have.
  void leave_out_titles() {
    const auto is_numbered = [](const ListEntry& entry) { return has_digit(entry.pupil.name); };
    const auto is_divided = [](const ListEntry& entry) { return !entry.pupil.last_name.empty(); };
    const bool digits_are_odd = count(is_numbered) * 2 < counted();
    const bool has_parts = std::count(list_.parts.begin(), list_.parts.end(), ColumnPart::last_name) > 0;
    const bool parts_are_usual = has_parts && list_.parts.size() > 2 && count(is_divided) * 3 >= counted();
    for (ListEntry& entry : list_.entries) {
      if (&entry == &list_.entries.back()) break;
      if (entry.left_out || is_adults_name(entry.pupil.name)) continue;
      const std::string& name = entry.pupil.name;
      const Heading heading = heading_of(name);
      const bool dated = digits_are_odd && name.find("20") != std::string::npos;
      const bool says_names =
          heading.exact && heading.is_name() && (!heading.may_be_a_name || heading.topic == Topic::whole_name);
      if (!is_title(name) && !dated && !says_names && (!parts_are_usual || is_divided(entry))) break;
      entry.left_out = LeftOut::heading;
    }
  }

  void leave_out_adults(std::size_t column) {
    const Topic topic = headings_[column].topic;
    if (topic != Topic::role && topic != Topic::unknown) return;
    const auto is_pupil = [&](const ListEntry& entry) { return means_pupil(row_of(entry).cell(column)); };
    const auto is_adult = [&](const ListEntry& entry) { return means_adult(row_of(entry).cell(column)); };
    const std::size_t pupils = count(is_pupil);
    if (pupils > 0 && (topic == Topic::role || pupils * 2 >= counted())) {
      leave_out(LeftOut::not_a_pupil,
                [&](const ListEntry& entry) { return !is_pupil(entry) && !row_of(entry).cell(column).empty(); });
    } else if (topic == Topic::role && !has_topic(Topic::contact)) {
      // With no pupil named in it, the role may well be that of a contact.
      leave_out_if_few(LeftOut::not_a_pupil, is_adult);
    }
  }

  void leave_out_leavers(std::size_t column) {
    const Topic topic = headings_[column].topic;
    const auto cell = [&](const ListEntry& entry) { return row_of(entry).cell(column); };
    if (topic == Topic::leaving)
      leave_out_if_few(LeftOut::gone, [&](const ListEntry& entry) { return has_digit(cell(entry)); });
    // `No` and `Left` are a status only under a heading that says no more than that.
    constexpr std::size_t longest_unclear = 5;
    const bool is_status = topic == Topic::status && headings_[column].exact;
    const auto is_gone = [&](const ListEntry& entry) {
      return (is_status || (cell(entry).size() > longest_unclear && cell(entry).find(' ') == std::string_view::npos)) &&
             means_gone(cell(entry));
    };
    if ((topic == Topic::status || topic == Topic::unknown) && count(is_gone) < counted())
      leave_out(LeftOut::gone, is_gone);
  }

  // Whether the column has one value a pupil, as ids and birthdays do, and the school's id does not.
  [[nodiscard]] bool tells_pupils_apart(std::size_t column, std::size_t names) const {
    constexpr std::size_t shortest_id = 4;
    if (list_.header_row && headings_[column].topic != Topic::identity) return false;
    std::set<std::string_view> values;
    for (const ListEntry& entry : list_.entries) {
      const std::string_view cell = row_of(entry).cell(column);
      if (!entry.left_out && (list_.header_row ? !cell.empty() : cell.size() >= shortest_id && is_data(cell)))
        values.insert(cell);
    }
    return values.size() * 5 >= names * 4;
  }

  // Some exports have a row for each contact or subject. Two rows of one name are two children, unless an id is the
  // same in both, or there is no id and the rows are about contacts.
  void leave_out_repeats() {
    std::set<std::string_view> names;
    for (const ListEntry& entry : list_.entries) {
      if (!entry.left_out) names.insert(entry.pupil.name);
    }
    if (names.size() == counted()) return;
    std::vector<std::size_t> ids = other_columns_;
    std::erase_if(ids, [&](std::size_t column) { return !tells_pupils_apart(column, names.size()); });
    std::set<std::string> seen;
    const auto is_seen = [&seen](const ListEntry& entry, std::string_view with) {
      return !seen.insert(std::string(entry.pupil.name).append("\n").append(with)).second;
    };
    for (const std::size_t column : ids) {
      seen.clear();
      leave_out(LeftOut::repeat, [&](const ListEntry& entry) {
        return !row_of(entry).cell(column).empty() && is_seen(entry, row_of(entry).cell(column));
      });
    }
    if (ids.empty() && has_topic(Topic::contact))
      leave_out(LeftOut::repeat, [&](const ListEntry& entry) { return is_seen(entry, entry.pupil.class_name); });
  }

  ClassList& list_;
  const std::vector<Heading>& headings_;
  std::vector<std::size_t> other_columns_;
};

}  // namespace

void guess_rows(ClassList& list, const std::vector<Heading>& headings) { RowGuesser(list, headings).guess(); }

}  // namespace tallystick
