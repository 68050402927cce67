#include "screens/parts/question/keys_view.h"

#include <algorithm>

#include "app/words/maths_words.h"
#include "core/utf8.h"
#include "ui/paint/sketch.h"
#include "ui/widgets/boxes.h"

namespace tallystick {
namespace {

using KeyAction = std::optional<Question::Action>;
using Focus = Question::Focus;

constexpr std::string_view squares = "b6 6 40 40 8 b54 6 40 40 8 b6 54 40 40 8 b54 54 40 40 8 B62 62 24 24 3";

bool has_two_boxes(const Question& question) { return question.problem.form == Form::with_remainder; }

bool offers_help(const Question& question) { return !question.is_typing && !question.withholds_help; }

bool offers_grid(const Question& question) {
  return offers_help(question) && !question.help.grid && is_worked_in_columns(question.problem);
}

ButtonStyle grid_button_style(const Page& page) {
  return {.look = Look::soft, .hue = &page.theme.green, .icon = squares};
}

// The buttons then go under the boxes.
bool needs_two_rows(const Stage& stage, const Question& question, float width) {
  return has_two_boxes(question) && !stage.has_check_key() && width < column::side;
}

// Beside a keypad of four rows they are one more column. Otherwise they go under the box.
bool has_extra_row(const Stage& stage, const Question& question) {
  return !question.extra_keys.empty() && stage.has_keys() && stage.keys.height < least_for_four_rows;
}

// Its icon stands alone where its words do not fit.
bool fitted_button(Page& page, const Rect& rect, const std::string& name, ButtonStyle style) {
  if (button_size(page, name, style, column::text).x > rect.width) style.label = "";
  return button(page, rect, name, style);
}

bool check_button(Page& page, const Rect& rect, const Question& question) {
  const std::string name = page.words(question.submit_name);
  const float size = page.typeface.fitting_size(name, large_size, rect.width - space::xl);
  ButtonStyle style{.look = Look::primary, .hue = &page.theme.green, .size = size};
  if (page.typeface.width(name, size) > rect.width - space::m - space::hair) {
    style.size = large_size;
    style.icon = icon::tick;
    style.label = "";
  }
  return button(page, rect, name, style);
}

void draw_boxes(Page& page, const Stage& stage, Rect row, const Question& question, KeyAction& action) {
  const auto draw_box = [&](const Rect& rect, const std::string& name, const std::string& typed, Focus focus) {
    const bool is_ready = question.focus == focus;
    const float typed_size = stage.is_roomy ? display_size : title_size;
    const BoxInput input = text_box(
        page, rect, name, typed,
        // A device's own keyboard for numbers has no fraction bar.
        {.role = question.extra_keys.empty() ? Role::number_box : Role::text_box,
         .size = typed.empty() ? (stage.is_roomy ? large_size : body_size) : typed_size,
         .hint = name,
         .flags = Node::centred | (stage.has_keys() ? Node::has_keypad : 0U) | (is_ready ? 0U : Node::tells_focus),
         .attention_count = is_ready ? question.entry.feedback.attention_count : 0});
    if (input.focused) action = focus;
    if (input.submitted) action = entry::Submit{};
    return input.edited;
  };
  const Rect second = has_two_boxes(question) ? row.cut_right(row.share(4, 9), space::xs) : Rect{};
  if (const auto edited = draw_box(row, page.words("Your answer"), question.entry.typed, Focus::answer))
    action = entry::Edit{*edited};
  if (!has_two_boxes(question)) return;
  if (const auto edited = draw_box(second, page.words("Remainder"), question.typed_remainder, Focus::remainder))
    action = Question::EditRemainder{*edited};
}

// Ten digits, `Delete` and `Check`.
Rect key_place(const Stage& stage, int key) {
  const Rect& pad = stage.keys;
  const float gap = stage.is_roomy && pad.height > least_for_four_rows + space::xl ? space::s : space::xs;
  if (pad.height < least_for_four_rows) {
    Rect digits = pad;
    const Rect rest = digits.cut_right(std::max(pad.share(2, 9), target_size), gap);
    if (key < 10) return digits.row(key / 5, 2, gap).column(key % 5, 5, gap);
    return stage.has_check_key() ? rest.row(key - 10, 2, gap) : rest;
  }
  const auto cell = [&](int place) { return pad.row(place / 3, 4, gap).column(place % 3, 3, gap); };
  if (key < 9) return cell(key);
  if (stage.has_check_key()) return cell(key == 11 ? key : 19 - key);
  return key == 9 ? cell(9).joined(cell(10)) : cell(11);
}

// Gives what the key that was pressed types.
std::optional<char> draw_extra_keys(Page& page, const Rect& room, const std::string& keys) {
  constexpr std::string_view over = "b34 4 32 32 6 l9 12 50 88 50 b34 64 32 32 6";
  constexpr std::string_view mixed = "b2 24 34 52 6 b58 10 26 26 5 l8 48 50 94 50 b58 64 26 26 5";
  const Words& words = page.words;
  const auto count = static_cast<int>(keys.size());
  std::optional<char> pressed;
  for (int i = 0; i < count; ++i) {
    const char key = keys[static_cast<std::size_t>(i)];
    const char typed = key == '.' ? decimal_marks(words).front() : key;
    std::string_view sign = typed == '.' ? "o50 66 17" : "o54 58 17 l14 62 64 40 92";
    if (key != '.') sign = key == '/' ? over : (key == ' ' ? mixed : "l14 16 50 84 50");
    const std::string name = key == '/'   ? words("Fraction bar")
                             : key == ' ' ? words("Space, for a mixed number")
                             : key == '.' ? words("Decimal point")
                                          : words("Minus sign");
    const Rect place =
        room.width > room.height || count == 1 ? room.column(i, count, space::xs) : room.row(i, count, space::s);
    if (button(page, place, name,
               {.look = Look::soft,
                .hue = &page.theme.purple,
                .size = display_size - space::xs,
                .icon = sign,
                .label = "",
                .flags = Node::keeps_focus}))
      pressed = typed;
  }
  return pressed;
}

// It types wherever the focus is.
void draw_keypad(Page& page, const Stage& stage, const Rect& extra, const Question& question, KeyAction& action) {
  const Group group(page, Role::group, page.words("Keypad"), extra.height > 0 ? stage.keys.joined(extra) : stage.keys);
  std::string typed = question.focus == Focus::remainder ? question.typed_remainder : question.entry.typed;
  if (question.focus == Focus::grid) typed.clear();
  std::optional<std::string> edited;
  for (int key = 0; key < 10; ++key) {
    const std::string digit = std::to_string((key + 1) % 10);
    Rect place = key_place(stage, key);
    if (place.overlaps(extra)) place.cut_right(extra.width, space::s);
    if (button(page, place, digit,
               {.look = Look::soft,
                .size = place.height > control_size ? display_size : title_size,
                .flags = Node::keeps_focus}))
      edited = typed + digit;
  }
  if (button(page, key_place(stage, 10), page.words("Delete"),
             {.size = title_size, .icon = icon::erase, .label = "", .flags = Node::keeps_focus})) {
    edited = first_code_points(typed, std::max<std::size_t>(count_code_points(typed), 1) - 1);
  }
  if (const std::optional<char> key = draw_extra_keys(page, extra, question.extra_keys)) edited = typed + *key;
  if (!edited) return;
  action = entry::Edit{*edited};
  if (question.focus == Focus::grid) action = Question::Write{*edited};
  if (question.focus == Focus::remainder) action = Question::EditRemainder{*edited};
}

ButtonStyle show_me_style(const Page& page) {
  return {.look = Look::soft, .hue = &page.theme.blue, .icon = icon::bulb};
}

// A skill's own controls, over `Show me` and any `Check`.
KeyAction draw_tapped(Page& page, const Stage& stage, Rect area, const Question& question) {
  Rect row = area.cut_bottom(stage.is_roomy ? control_size : target_size, space::s);
  KeyAction action;
  if (const auto picked = question.skill->draw_controls(page, area, question.entry)) action = *picked;
  const std::string show = page.words("Show me");
  const float show_width = std::min(button_size(page, show, show_me_style(page), column::text).x, row.width / 2);
  const Rect left = Rect(row).cut_left(show_width);
  if (question.skill->answering == SkillQuestion::Answering::tapped_and_checked) {
    const Rect middle = Rect::around(row.centre(), column::name, row.height);
    if (check_button(page,
                     middle.x > left.right() + space::s ? middle : row.cut_right(row.width - show_width - space::s),
                     question))
      action = entry::Submit{};
  }
  if (offers_help(question) && fitted_button(page, left, show, show_me_style(page))) action = Help::ShowMe{};
  return action;
}

}  // namespace

float boxes_height(const Page& page, const Stage& stage, const Question& question, float width) {
  if (question.is_tapped())
    return question.skill->controls_height(page, width) + space::s + (stage.is_roomy ? control_size : target_size);
  const float extra = has_extra_row(stage, question) ? target_size + space::xs : 0;
  if (needs_two_rows(stage, question, width)) return keys_height(2, target_size, space::xs) + extra;
  return (stage.is_roomy ? big_control_size - space::xs : target_size) + extra;
}

std::optional<Question::Action> draw_keys(Page& page, Stage stage, Rect row, const Question& question) {
  if (question.is_tapped()) return draw_tapped(page, stage, row, question);
  Rect extra;
  if (has_extra_row(stage, question)) {
    extra = row.cut_bottom(target_size, space::xs);
  } else if (question.extra_keys.size() == 1 && stage.has_keys() && !stage.has_check_key()) {
    // The 0 is two keys wide, and gives one up.
    extra = key_place(stage, 9).column(1, 2, space::s);
  } else if (!question.extra_keys.empty() && stage.has_keys()) {
    extra = stage.keys.cut_right(stage.keys.column(0, 4, space::s).width, space::s);
  }
  const std::string show = page.words("Show me");
  const std::string work = page.words("Work it out");
  const ButtonStyle show_style = show_me_style(page);
  const ButtonStyle work_style = grid_button_style(page);
  const bool has_show = offers_help(question);
  const bool has_work = offers_grid(question) && stage.has_keys();
  const float gap = stage.is_roomy ? space::s : space::xs;

  const bool has_two_rows = needs_two_rows(stage, question, row.width);
  Rect boxes = has_two_rows ? row.cut_top(target_size, space::xs) : Rect{};
  const float least_boxes = has_two_rows ? 0 : (has_two_boxes(question) ? 2.0F : 1.0F) * (column::figure + space::xl);
  const float least_check =
      stage.has_check_key() ? 0 : (stage.is_roomy ? column::figure + space::xl : big_control_size + space::m);
  // Where there is room the boxes keep to the middle. Otherwise `Show me` has the first claim to its words.
  const float spare = row.width - least_boxes - least_check - (3 * gap);
  const float show_width = button_size(page, show, show_style, column::text).x;
  const float work_width = button_size(page, work, work_style, column::text).x;
  const float middle =
      std::max(least_boxes + least_check + gap,
               std::min(stage.has_check_key() ? column::name : column::side, row.width - (2 * (work_width + gap))));
  const float beside = ((row.width - middle) / 2) - gap + 0.1F;
  Rect left = row;
  Rect right = row;
  if (beside >= show_width) {
    row = row.inset(beside + gap, 0);
    left.width = show_width;
    right = right.cut_right(beside >= work_width ? work_width : control_size);
  } else if (has_show) {
    left = row.cut_left(spare - (has_work ? target_size : 0) >= show_width ? show_width : target_size, gap);
    if (has_work) right = row.cut_right(target_size, gap);
  }
  Rect check = has_two_rows ? row : key_place(stage, 11);
  if (!has_two_rows && !stage.has_check_key())
    check = row.cut_right(row.width < least_boxes + least_check + gap ? target_size : least_check, gap);
  if (!has_two_rows) boxes = row;

  KeyAction action;
  draw_boxes(page, stage, boxes, question, action);
  if (check_button(page, check, question)) action = entry::Submit{};
  if (has_show && fitted_button(page, left, show, show_style)) action = Help::ShowMe{};
  if (has_work && fitted_button(page, right, work, work_style)) action = Question::OpenGrid{};
  if (stage.has_keys()) draw_keypad(page, stage, extra, question, action);
  return action;
}

std::optional<Question::Action> draw_grid_offer(Page& page, Stack& body, const Stage& stage, const Question& question) {
  if (stage.has_keys() || !offers_grid(question)) return std::nullopt;
  if (centred_button(page, body, page.words("Work it out"), grid_button_style(page))) return Question::OpenGrid{};
  return std::nullopt;
}

}  // namespace tallystick
