#include "screens/parts/question/question_view.h"

#include <algorithm>
#include <cmath>

#include "core/utf8.h"
#include "screens/parts/question/help_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// Up to here a problem is a fact to recall, and is written on one line.
constexpr int largest_inline_operand = 20;

void draw_in_columns(Page& page, const Rect& rect, const Problem& problem) {
  const std::string top = std::to_string(problem.left);
  const std::string bottom = std::to_string(problem.right);
  const auto columns = static_cast<float>(std::max(top.size(), bottom.size())) + 1.3F;
  const float size = std::floor(std::min(rect.height * 0.44F, rect.width / (columns * 0.7F)));
  const float cell = size * 0.7F;
  const Rect sum = Rect::around(rect.centre(), cell * columns, size * 2.2F);
  const auto draw_row = [&](const std::string& digits, const Rect& row) {
    Rect rest = row;
    for (std::size_t i = digits.size(); i-- > 0;)
      page.paint.text(rest.cut_right(cell), digits.substr(i, 1), size, page.theme.ink);
  };
  draw_row(top, {sum.x, sum.y, sum.width, size});
  const Rect second{sum.x, sum.y + (size * 1.02F), sum.width, size};
  draw_row(bottom, second);
  page.paint.text(second, symbol(problem.operation), size, page.theme.orange.strong, Align::left);
  page.paint.line(sum.at(0, 0.98F), sum.at(1, 0.98F), page.theme.ink, std::max(3.0F, size / 16));
}

void draw_large(Page& page, const Rect& rect, const Question& question) {
  const Problem& problem = question.problem;
  const std::string large = question.is_typing ? std::to_string(problem.left) : display_text(problem);
  describe_picture(page, rect, large);
  if (!question.is_typing && rect.height >= 100 && problem.operation != Operation::divide &&
      std::max(problem.left, problem.right) > largest_inline_operand) {
    draw_in_columns(page, rect, problem);
    return;
  }
  const float size = page.typeface.fitting_size(large, std::min(rect.height * 0.85F, 104.0F), rect.width);
  Rect line = Rect::around(rect.centre(), page.typeface.width(large, size), rect.height);
  for (const std::string_view piece : split(large, " ")) {
    const bool is_sign = piece == symbol(problem.operation);
    page.paint.text(line.cut_left(page.typeface.width(piece, size), page.typeface.width(" ", size)), piece, size,
                    is_sign ? page.theme.orange.strong : page.theme.ink);
  }
}

std::optional<Question::Action> draw_card(Page& page, Stack& stack, const Question& question, bool has_keypad) {
  const Viewport& viewport = page.viewport;
  const bool cramped = viewport.cramped();
  const bool small = cramped || viewport.width < 600;
  const NumberEntry& entry = question.entry;
  const std::string sentence = question.text(page.words);
  Card card(page, stack);
  Stack& inside = card.inside;
  draw_large(page, inside.take(cramped ? 56 : std::clamp(viewport.height * (small ? 0.15F : 0.23F), 100.0F, 220.0F)),
             question);
  const float size = page.typeface.fitting_size(sentence, cramped ? body_size : large_size, inside.width);
  Stack line = inside;
  text(page, line, sentence,
       {.size = size, .colour = page.theme.soft_ink, .align = Align::centre, .role = Role::status, .key = "question"});
  // The box stays where it is when a longer question is set smaller.
  inside.take(cramped ? 25 : 32);
  inside.clear(line);

  Stack row = inside;
  row.narrow(440);
  const std::string name = page.words("Your answer");
  const BoxInput input = box_and_button(
      page, row.take(cramped ? 48 : (small ? 60 : 68)), name, entry.typed,
      {.role = Role::number_box,
       .size = entry.typed.empty() ? (small ? body_size : large_size) : (cramped ? title_size : 40),
       .hint = name,
       .flags = Node::centred | (has_keypad ? Node::has_keypad : 0U),
       .cue = entry.feedback.cue},
      page.words("Check"), {.look = Look::primary, .hue = &page.theme.green, .size = cramped ? body_size : large_size});
  inside.clear(row);
  feedback_line(
      page, inside, entry.feedback,
      {.size = cramped ? body_size : (small ? large_size : title_size), .align = Align::centre, .key = "feedback"},
      true);
  if (input.edited) return entry::Edit{*input.edited};
  if (input.submitted) return entry::Submit{};
  return std::nullopt;
}

}  // namespace

std::optional<std::string> draw_keypad(Page& page, const Rect& rect, const std::string& typed) {
  const Group group(page, Role::group, page.words("Keypad"), rect);
  const float gap = rect.height < 240 ? 4 : 8;
  const int rows = rect.height < 4 * target_size ? 2 : 4;
  const int columns = 12 / rows;
  const auto place = [&](int key) { return rect.row(key / columns, rows, gap).column(key % columns, columns, gap); };
  const ButtonStyle digit_style{
      .look = Look::soft, .size = rect.height < 240 ? large_size : 36, .flags = Node::keeps_focus};
  std::optional<std::string> edited;
  for (int key = 0; key < 10; ++key) {
    const std::string digit = std::to_string((key + 1) % 10);
    Rect key_place = place(key);
    // Zero is two keys wide.
    if (key == 9) key_place.width = place(10).right() - key_place.x;
    if (button(page, key_place, digit, digit_style)) edited = typed + digit;
  }
  if (button(page, place(11), page.words("Delete"),
             {.size = title_size, .icon = icon::erase, .label = "", .flags = Node::keeps_focus})) {
    edited = first_code_points(typed, std::max<std::size_t>(count_code_points(typed), 1) - 1);
  }
  return edited;
}

QuestionView draw_question(Page& page, Stack& body, const Question& question) {
  const Viewport& viewport = page.viewport;
  const bool three_columns = body.width >= 1000;
  const bool keypad_beside = three_columns || (body.width >= 560 && viewport.height < 900);
  const bool keypad_below = !keypad_beside && viewport.height >= 600;

  Rect area = body.top();
  const Rect side = three_columns ? area.cut_left(std::min(340.0F, body.width * 0.29F), body.gap) : Rect{};
  Rect keypad = keypad_beside ? area.cut_right(viewport.cramped() ? 200 : 264, body.gap) : Rect{};
  Stack column = Stack::in(area, body.gap);
  QuestionView view{draw_card(page, column, question, keypad_beside || keypad_below)};
  if (keypad_beside) {
    keypad.height = std::max(std::min(column.bottom() + 3 - keypad.y, 400.0F), (4 * target_size) + 12);
    column.y = std::max(column.y, keypad.bottom() + column.gap - 3);
  } else if (keypad_below) {
    column.narrow(520);
    // On a phone it folds into two rows, so that a picture under it is in view.
    const bool folded =
        (question.help.shows_picture() || question.help.step()) && viewport.height < 1000 && column.width >= 300;
    keypad = column.take(folded ? 100 : std::clamp(viewport.height * 0.29F, 200.0F, 360.0F));
  }
  if (keypad.height > 0) {
    if (const auto edited = draw_keypad(page, keypad, question.entry.typed)) view.action = entry::Edit{*edited};
  }
  body.clear(column);
  view.side = three_columns ? Stack::in(side, body.gap) : body;
  if (const auto request = draw_help(page, view.side, question.help)) view.action = *request;
  return view;
}

}  // namespace tallystick
