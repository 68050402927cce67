#include "screens/teacher/overview/list/preview_view.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "classroom/names.h"
#include "core/utf8.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// A whole class, with its titles.
constexpr std::size_t rows_a_page = pupils_a_page + 8;

// In the order of ColumnPart.
constexpr std::array part_names{translatable("First name"), translatable("Last name"), translatable("Whole name"),
                                translatable("Class"), translatable("Not used")};

// Those of LeftOut that are guessed, in its order.
constexpr std::array reasons{translatable("Left out as titles or headings: {0}"),
                             translatable("Left out, because they do not seem to be pupils: {0}"),
                             translatable("Left out, because the list says that they have left: {0}"),
                             translatable("Left out as repeated rows: {0}"),
                             translatable("Left out as hidden or filtered rows: {0}")};

std::string cell_text(const TableRow& row, std::size_t column) {
  constexpr std::size_t longest_shown = 40;
  return shortened(row.cell(column), longest_shown);
}

class PreviewView {
 public:
  PreviewView(const DeskView& view, const ListForm& form, const ListPreview& preview)
      : view_(view),
        page_(view.page),
        form_(form),
        preview_(preview),
        list_(preview.list),
        slice_(Slice::of(list_.table.size(), rows_a_page, preview.page)) {}

  void draw(Stack& stack) {
    // That question is rarely needed where a line was taken for one pupil, so then it comes last.
    const bool runs_on = list_.doubts.several_a_line.value_or(false);
    take(ask<ListPreview::ChooseCodePage>(
        page_, stack, preview_.sheet.code_page,
        view_.words("Do the letters look wrong? Try another, or save the list as CSV UTF-8."), {"Windows", "Mac"}));
    if (runs_on) ask_about_lines(stack);
    take(ask<ListPreview::ChooseOrder>(page_, stack, list_.doubts.last_name_first,
                                       view_.words("Which comes first in your list?"),
                                       {view_.words("First name"), view_.words("Last name")}));
    if (list_.table.empty()) return;
    draw_left_out(stack);
    if (is_plain()) {
      draw_names(stack);
    } else {
      draw_table(stack);
    }
    if (const auto turn = pager(page_, stack, slice_)) action = ListPreview::TurnTo{*turn};
    if (!runs_on) ask_about_lines(stack);
  }

  std::optional<ListPreview::Action> action;

 private:
  // The columns on show.
  struct Window {
    std::size_t first = 0;
    std::vector<float> widths;
    // For the names as they will be imported. With none, they have a line of their own above the cells.
    float names = 0;

    [[nodiscard]] std::size_t end() const { return first + widths.size(); }
  };

  template <class Chosen>
  void take(const std::optional<Chosen>& chosen) {
    if (chosen) action = *chosen;
  }

  void ask_about_lines(Stack& stack) {
    take(ask<ListPreview::ChooseSeveralALine>(page_, stack, list_.doubts.several_a_line,
                                              view_.words("What is on each line?"),
                                              {view_.words("One pupil"), view_.words("Several pupils")}));
  }

  // One name a line, with nothing to mark.
  [[nodiscard]] bool is_plain() const {
    return list_.parts == std::vector{ColumnPart::whole_name} && preview_.marks.columns.empty();
  }

  [[nodiscard]] std::span<const ListEntry> entries_in(std::size_t first_row, std::size_t end_row) const {
    const auto start_of = [this](std::size_t row) {
      return std::partition_point(list_.entries.begin(), list_.entries.end(),
                                  [row](const ListEntry& entry) { return entry.place.first < row; });
    };
    return {start_of(first_row), start_of(end_row)};
  }

  [[nodiscard]] bool is_heading(std::size_t row) const { return list_.header_row && row <= *list_.header_row; }

  // Side by side where they fit, so that the first pupils show without scrolling. The header speaks for itself.
  void draw_left_out(Stack& stack) {
    Flow flow(stack, space::xs);
    const auto say = [&](const std::string& sentence) {
      const float width = std::min(stack.width, std::ceil(page_.typeface.width(sentence, body_size)) + space::xl);
      text(page_, flow.take(width, text_height(page_, sentence, body_size, width)), sentence);
    };
    for (std::size_t reason = 0; reason < reasons.size(); ++reason) {
      std::vector<std::string> names;
      for (const ListEntry& entry : list_.entries) {
        if (entry.left_out == static_cast<LeftOut>(reason) && entry.place.first != list_.header_row)
          names.push_back(entry.pupil.name);
      }
      if (!names.empty()) say(view_.words(reasons[reason], first_few(names)));
    }
    std::int64_t nameless = 0;
    for (std::size_t row = 0; row < list_.table.size(); ++row)
      nameless += !is_heading(row) && entries_in(row, row + 1).empty() ? 1 : 0;
    if (nameless > 0) say(view_.words.plural("{0} row has no name.", "{0} rows have no name.", nameless));
  }

  void draw_name(Stack& stack, const ListEntry& entry) {
    const Words& words = view_.words;
    const PlannedPupil* planned = has_pupils_ ? form_.planned(preview_, entry) : nullptr;
    // TRANSLATORS: These two mark a name on a class list: whether that pupil is on this device already.
    const std::array marks{words("new"), words("known")};
    const float width = has_pupils_ ? std::ceil(std::max(page_.typeface.width(marks[0], body_size),
                                                         page_.typeface.width(marks[1], body_size))) +
                                          space::s
                                    : 0;
    Rect row = stack.top();
    const Rect mark{row.cut_right(width).x, row.y, width, target_size};
    Stack name = Stack::in(row, stack.gap);
    if (check_box(page_, name, shortened(entry.pupil.name, longest_name), !entry.left_out))
      action = ListPreview::MarkName{entry.place, entry.left_out.has_value()};
    if (planned != nullptr)
      text(page_, mark, marks[planned->known ? 1 : 0],
           {.colour = planned->known ? page_.theme.soft_ink : page_.theme.green.strong});
    stack.y = name.y;
  }

  // In columns, read across.
  void draw_names(Stack& stack) {
    const int columns = stack.columns_of(column::name + (has_pupils_ ? picture::m : 0));
    Rect line;
    int drawn = 0;
    for (const ListEntry& entry : entries_in(slice_.first, slice_.end)) {
      if (drawn % columns == 0) line = stack.top().moved(0, drawn == 0 ? 0 : -stack.gap);
      Stack cell = Stack::in(line.column(drawn++ % columns, columns, space::s));
      draw_name(cell, entry);
      stack.clear(cell);
    }
    Flow flow(stack);
    if (button(page_, flow, view_.words("Show as a table")))
      action = ListPreview::MarkColumn{0, ColumnPart::whole_name};
  }

  // Room for any of the parts' names, so that marking a column moves nothing.
  [[nodiscard]] float narrowest_column() const {
    float widest = column::figure;
    for (const char* name : part_names)
      widest = std::max(widest, page_.typeface.width(view_.words(name), body_size) + space::xl);
    return std::ceil(widest);
  }

  [[nodiscard]] Window window_from(std::size_t first, const Stack& stack) const {
    const bool beside = stack.room() >= Width::tablet;
    Window window{.first = first, .names = beside ? column::name + target_size + (has_pupils_ ? target_size : 0) : 0};
    const float narrowest = narrowest_column();
    for (float room = stack.width - window.names; window.end() < list_.parts.size();) {
      float width = narrowest;
      for (std::size_t row = std::max(slice_.first, list_.header_row.value_or(0)); row < slice_.end && beside; ++row)
        width = std::max(width, page_.typeface.width(cell_text(list_.table[row], window.end()), body_size) + space::xl);
      width = std::min({std::ceil(width), column::name, room});
      if (width < narrowest && !window.widths.empty()) break;
      window.widths.push_back(width);
      room -= width;
    }
    return window;
  }

  [[nodiscard]] Window window_in(const Stack& stack) const {
    if (preview_.first_column) return window_from(std::min(*preview_.first_column, list_.parts.size() - 1), stack);
    const auto is_name = [](ColumnPart part) { return part < ColumnPart::school_class; };
    const auto first =
        static_cast<std::size_t>(std::find_if(list_.parts.begin(), list_.parts.end(), is_name) - list_.parts.begin());
    const auto end =
        static_cast<std::size_t>(list_.parts.rend() - std::find_if(list_.parts.rbegin(), list_.parts.rend(), is_name));
    const Window window = window_from(0, stack);
    return end <= window.end() ? window : window_from(first, stack);
  }

  [[nodiscard]] const Hue* hue_of(std::size_t column) const {
    if (list_.parts[column] == ColumnPart::unused) return nullptr;
    return list_.parts[column] == ColumnPart::school_class ? &page_.theme.purple : &page_.theme.blue;
  }

  void draw_marks(Stack& rows, const Window& window) {
    const Group group(page_, Role::row, "", rows, "marks");
    Rect row = window.names > 0 ? rows.take(control_size) : rows.take(line_height(body_size));
    text(page_, window.names > 0 ? row.cut_left(window.names) : row, view_.words("Pupil"),
         {.colour = page_.theme.soft_ink, .role = Role::column_header});
    if (window.names == 0) row = rows.take(control_size);
    for (std::size_t column = window.first; column < window.end(); ++column) {
      const Rect place = row.cut_left(window.widths[column - window.first]);
      const std::string key = std::to_string(column);
      const Group header(page_, Role::column_header, "", place, key);
      const std::string part = view_.words(part_names[static_cast<std::size_t>(list_.parts[column])]);
      const bool is_open = preview_.open_column == column;
      const Look closed = hue_of(column) == nullptr ? Look::plain : Look::soft;
      const ButtonStyle style{.look = is_open ? Look::primary : closed,
                              .hue = hue_of(column) == nullptr ? &page_.theme.blue : hue_of(column),
                              .label = part,
                              .key = key,
                              .flags = is_open ? Node::chosen : 0U};
      if (button(page_, place.inset(space::hair), view_.words("Column {0}: {1}", column + 1, part), style))
        action = ListPreview::SwitchColumn{column, window.first};
    }
  }

  void draw_column_question(Stack& rows, std::size_t column) {
    const Group row(page_, Role::row, "", rows, "question");
    const Group cell(page_, Role::cell, "", rows);
    Stack inside = Stack::in(rows.top().moved(0, space::xs));
    std::vector<std::string> options;
    for (const char* name : part_names) options.push_back(view_.words(name));
    if (const auto chosen = choice(page_, inside, view_.words("What is in column {0}?", column + 1), options,
                                   static_cast<std::size_t>(list_.parts[column]))) {
      action = ListPreview::MarkColumn{column, static_cast<ColumnPart>(*chosen)};
    }
    rows.y = inside.y;
  }

  void draw_row(Stack& rows, const Window& window, std::size_t index) {
    const TableRow& cells = list_.table[index];
    const std::span<const ListEntry> entries = entries_in(index, index + 1);
    const Group group(page_, Role::row, "", rows, std::to_string(index));
    Rect row = rows.top();
    page_.paint.box({row.x, row.y, row.width, 1}, page_.theme.faint);
    Stack names = Stack::in(window.names > 0 ? row.cut_left(window.names - space::s, space::s) : row, 0);
    {
      const Group header(page_, Role::row_header, "", names);
      for (const ListEntry& entry : entries) draw_name(names, entry);
      if (entries.empty()) {
        text(page_, names.take(target_size), is_heading(index) ? view_.words("Heading") : view_.words("No name"),
             {.colour = page_.theme.soft_ink});
      }
    }
    if (window.names == 0) row.y = names.y;
    row.height = names.y - row.y;
    for (std::size_t column = window.first; column < window.end(); ++column) {
      const float width = window.widths[column - window.first] - space::l;
      row.height = std::max(row.height, text_height(page_, cell_text(cells, column), body_size, width) + space::s);
    }
    rows.y = row.bottom();
    const bool counts =
        std::any_of(entries.begin(), entries.end(), [](const ListEntry& entry) { return !entry.left_out; });
    for (std::size_t column = window.first; column < window.end(); ++column) {
      const Rect place = row.cut_left(window.widths[column - window.first]);
      const Hue* hue = counts ? hue_of(column) : nullptr;
      if (hue != nullptr) page_.paint.box(place.inset(space::hair), hue->tint, corner::s);
      text(page_, place.inset(space::s, space::xs), cell_text(cells, column),
           {.colour = hue != nullptr ? page_.theme.ink : page_.theme.soft_ink, .role = Role::cell});
    }
  }

  // How to use the table, and the way to the columns that do not fit.
  void draw_table_help(Stack& stack, const Window& window) {
    const std::size_t all = list_.parts.size();
    const std::string help = view_.words("Press the top of a column to say what the column holds.");
    if (window.widths.size() == all) {
      view_.note(stack, help);
      return;
    }
    const Columns columns(stack, window.names > 0, {.right = column::name});
    if (columns.beside) columns.left.y += space::s;
    view_.note(columns.left,
               help + " " + view_.words("Columns {0} to {1} of {2} are on show.", window.first + 1, window.end(), all));
    // It goes round, so that it never vanishes from under the focus.
    if (button(page_, columns.right.take(target_size), view_.words("Other columns")))
      action = ListPreview::ShowColumnsFrom{window.end() % all};
  }

  void draw_table(Stack& stack) {
    const Window window = window_in(stack);
    draw_table_help(stack, window);
    stack.keep_close();
    Stack rows = Stack::in(stack.top(), 0);
    {
      const Group table(page_, Role::table, view_.words("The list’s rows and columns"), rows);
      draw_marks(rows, window);
      if (const auto open = preview_.open_column; open && *open >= window.first && *open < window.end())
        draw_column_question(rows, *open);
      for (std::size_t row = slice_.first; row < slice_.end; ++row) draw_row(rows, window, row);
    }
    stack.clear(rows);
    view_.note(stack, view_.words("Only the ticked names and their classes are kept."));
  }

  const DeskView& view_;
  Page& page_;
  const ListForm& form_;
  const ListPreview& preview_;
  const ClassList& list_;
  Slice slice_;
  // On an empty desk every name is new.
  bool has_pupils_ = !page_.shared.roster.index().pupils().empty();
};

}  // namespace

std::string first_few(const std::vector<std::string>& items) {
  constexpr std::size_t most_items = 6;
  std::string text;
  for (std::size_t i = 0; i < std::min(items.size(), most_items); ++i)
    append_item(text, shortened(items[i], longest_name / 2));
  if (items.size() > most_items) append_item(text, "…");
  return text;
}

std::optional<ListPreview::Action> draw_preview(const DeskView& view, Stack& stack, const ListForm& form,
                                                const ListPreview& preview) {
  PreviewView drawn(view, form, preview);
  drawn.draw(stack);
  return drawn.action;
}

}  // namespace tallystick
