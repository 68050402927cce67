#include "screens/parts/question/question_view.h"

#include <algorithm>
#include <cmath>

#include "core/utf8.h"
#include "screens/parts/lesson/lesson_view.h"
#include "screens/parts/question/help_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// Up to here a problem is a fact to recall, and is written on one line.
constexpr int largest_inline_operand = 20;

constexpr std::string_view bulb = "o50 36 32 p28 58 72 58 64 74 36 74 b36 79 28 8 4 b41 90 18 7 3 A6 50 36 19 190 260";

constexpr float keypad_width = 4 * big_control_size;
constexpr float shortest_keypad = 4 * control_size;
constexpr float roomy_keypad = 4 * (control_size + space::s);
constexpr float tallest_keypad = 2 * picture::xl;
constexpr float folded_keypad = 2 * control_size;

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
  if (!question.is_typing && rect.height >= picture::m && problem.operation != Operation::divide &&
      !problem.has_blank() && std::max(problem.left, problem.right) > largest_inline_operand) {
    draw_in_columns(page, rect, problem);
    return;
  }
  // The font has no box, so one is drawn in the room of two digits.
  constexpr std::string_view box_room = "00";
  const std::string measured = problem.has_blank() ? equation_text(problem, box_room) : large;
  const float size = page.typeface.fitting_size(measured, std::min(rect.height * 0.85F, picture::m), rect.width);
  Rect line = Rect::around(rect.centre(), page.typeface.width(measured, size), rect.height);
  for (const std::string_view piece : split(large, " ")) {
    const bool is_box = piece == blank_symbol;
    const Rect place =
        line.cut_left(page.typeface.width(is_box ? box_room : piece, size), page.typeface.width(" ", size));
    if (is_box) {
      const Rect box = Rect::around(place.centre(), size * 1.05F, size * 1.05F);
      page.paint.box(box, page.theme.blue.tint, size / 6);
      page.paint.frame(box, page.theme.blue.strong, size / 6, std::max(2.0F, size / 18));
    } else {
      page.paint.text(place, piece, size,
                      piece == symbol(problem.operation) ? page.theme.orange.strong : page.theme.ink);
    }
  }
}

// It takes the problem's place, where it is in view with the box on any screen. It is there while empty too, so that a
// screen reader reads it when it comes.
void draw_stated_answer(Page& page, Rect rect, const std::string& answer) {
  if (answer.empty()) {
    rect.height = 0;
  } else {
    page.paint.box(rect, page.theme.green.tint, corner::m);
  }
  text(
      page, rect.inset(space::xs, 0), answer,
      {.size = page.typeface.fitting_size(answer, page.viewport.pick(display_size, picture::s), rect.width - space::xl),
       .colour = page.theme.green.strong,
       .align = Align::centre,
       .role = Role::status,
       .key = "answer"});
}

std::optional<Question::Action> draw_card(Page& page, Stack& stack, const Question& question, bool has_keypad) {
  const Viewport& viewport = page.viewport;
  const NumberEntry& entry = question.entry;
  Card card(page, stack);
  Stack& inside = card.inside;
  const float height = viewport.across() <= Width::phone ? viewport.share(1, 7) : viewport.share(1, 6);
  const Rect large = inside.take(viewport.pick(picture::s, std::clamp(height, picture::m, picture::xl)));
  const std::string answer = question.help.answer_text();
  if (answer.empty()) draw_large(page, large, question);
  draw_stated_answer(page, large, answer);
  text(page, inside, question.text(page.words),
       {.size = viewport.pick(body_size, large_size),
        .colour = page.theme.soft_ink,
        .align = Align::centre,
        .role = Role::status,
        .key = "question",
        .shrinks = true,
        .kept_lines = 1});

  const std::string name = page.words("Your answer");
  const BoxInput input = box_and_button(
      page, inside.take_middle(column::side, viewport.pick(target_size, big_control_size)), name, entry.typed,
      {.role = Role::number_box,
       .size = entry.typed.empty() ? viewport.pick(body_size, body_size, large_size)
                                   : viewport.pick(title_size, display_size),
       .hint = name,
       .flags = Node::centred | (has_keypad ? Node::has_keypad : 0U),
       .cue = entry.feedback.cue},
      page.words("Check"),
      {.look = Look::primary, .hue = &page.theme.green, .size = viewport.pick(body_size, large_size)});
  feedback_line(page, inside, entry.feedback,
                {.size = viewport.pick(body_size, large_size, title_size), .align = Align::centre, .key = "feedback"},
                true);
  inside.keep_close(viewport.pick(space::xs, space::s));
  if (question.is_typing) {
    inside.take(target_size);
  } else if (centred_button(page, inside, page.words("Show me"),
                            {.look = Look::soft, .hue = &page.theme.blue, .icon = bulb})) {
    return Help::ShowMe{};
  }
  if (input.edited) return entry::Edit{*input.edited};
  if (input.submitted) return entry::Submit{};
  return std::nullopt;
}

}  // namespace

std::optional<std::string> draw_keypad(Page& page, const Rect& rect, const std::string& typed) {
  const Group group(page, Role::group, page.words("Keypad"), rect);
  const bool roomy = rect.height >= roomy_keypad;
  const float gap = roomy ? space::s : space::xs;
  const int rows = rect.height < shortest_keypad ? 2 : 4;
  const int columns = 12 / rows;
  const auto place = [&](int key) { return rect.row(key / columns, rows, gap).column(key % columns, columns, gap); };
  const ButtonStyle digit_style{
      .look = Look::soft, .size = roomy ? display_size : large_size, .flags = Node::keeps_focus};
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
  const bool three_columns = body.room() == Width::laptop;
  const bool keypad_beside = three_columns || (body.room() == Width::tablet && viewport.down() < Height::tall);
  const bool keypad_below = !keypad_beside && viewport.down() >= Height::medium;

  Rect area = body.top();
  const Rect side = three_columns ? area.cut_left(body.share(2, 7), body.gap) : Rect{};
  Rect keypad = keypad_beside ? area.cut_right(keypad_width, body.gap) : Rect{};
  Stack middle = Stack::in(area, body.gap);
  QuestionView view{draw_card(page, middle, question, keypad_beside || keypad_below)};
  if (keypad_beside) {
    keypad.height = std::clamp(middle.bottom() - keypad.y, shortest_keypad, tallest_keypad);
    middle.y = std::max(middle.y, keypad.bottom() + middle.gap);
    // It ends level with the card's lip.
    keypad.height += space::hair;
  } else if (keypad_below) {
    // On a phone it folds into two rows, so that the help under it is in view.
    const Help& help = question.help;
    const float height = std::clamp(viewport.share(2, 7), shortest_keypad, tallest_keypad);
    const bool hides_hint = help.has_card() && middle.y + height + picture::m > viewport.height;
    const bool folded =
        (hides_hint || help.shows_picture() || help.step() || help.lesson()) && body.room() == Width::phone;
    keypad = middle.take_middle(column::card, folded ? folded_keypad : height);
  }
  if (keypad.height > 0) {
    if (const auto edited = draw_keypad(page, keypad, question.entry.typed)) view.action = entry::Edit{*edited};
  }
  body.clear(middle);
  view.side = three_columns ? Stack::in(side, body.gap) : body;
  if (const auto request = draw_help(page, view.side, question.help)) view.action = *request;
  if (const auto replay = draw_lesson(page, view.side, question.help.lesson())) view.action = *replay;
  return view;
}

}  // namespace tallystick
