#include "screens/parts/question/question_view.h"

#include <algorithm>
#include <cmath>

#include "core/utf8.h"
#include "screens/parts/lesson/lesson_view.h"
#include "screens/parts/question/grid_view.h"
#include "screens/parts/question/help_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// Up to here a problem is a fact to recall, and is written on one line.
constexpr int largest_inline_operand = 20;

constexpr std::string_view squares = "b6 6 40 40 8 b54 6 40 40 8 b6 54 40 40 8 b54 54 40 40 8 B62 62 24 24 3";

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
  text(page, rect.inset(space::xs, 0), answer,
       {.size = page.typeface.fitting_size(answer, std::clamp(rect.height * 0.7F, body_size, picture::s),
                                           rect.width - space::xl),
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "answer"});
}

using QuestionAction = std::optional<Question::Action>;

void keep(QuestionAction& action, const QuestionAction& other) {
  if (other) action = other;
}

QuestionAction draw_boxes(Page& page, Stack& stack, const Question& question, unsigned box_flags) {
  using Focus = Question::Focus;
  const Viewport& viewport = page.viewport;
  QuestionAction action;
  const auto draw_box = [&](const Rect& rect, const std::string& name, const std::string& typed, Focus focus) {
    const bool is_ready = question.focus == focus;
    const BoxInput input = text_box(page, rect, name, typed,
                                    {.role = Role::number_box,
                                     .size = typed.empty() ? viewport.pick(body_size, body_size, large_size)
                                                           : viewport.pick(title_size, display_size),
                                     .hint = name,
                                     .flags = Node::centred | box_flags | (is_ready ? 0U : Node::tells_focus),
                                     .attention_count = is_ready ? question.entry.feedback.attention_count : 0});
    if (input.focused) action = focus;
    if (input.submitted) action = entry::Submit{};
    return input.edited;
  };
  const std::string check = page.words("Check");
  const ButtonStyle check_style{
      .look = Look::primary, .hue = &page.theme.green, .size = viewport.pick(body_size, large_size)};
  const bool has_two = question.problem.form == Form::with_remainder;
  const float height = viewport.pick(target_size, question.help.grid ? control_size : big_control_size);
  Rect row = stack.take_middle(has_two ? column::card : column::side, height);
  const float check_width =
      std::max(button_size(page, check, check_style, row.share(1, 2)).x, row.share(2, has_two ? 9 : 7));
  const Rect check_place = has_two && row.width < column::side + column::figure
                               ? stack.take_middle(column::name, std::min(height, control_size))
                               : row.cut_right(check_width, space::s);
  const Rect second = has_two ? row.cut_right(row.share(4, 9), space::s) : Rect{};
  if (const auto edited = draw_box(row, page.words("Your answer"), question.entry.typed, Focus::answer))
    action = entry::Edit{*edited};
  if (const auto edited = has_two
                              ? draw_box(second, page.words("Remainder"), question.typed_remainder, Focus::remainder)
                              : std::nullopt) {
    action = Question::EditRemainder{*edited};
  }
  if (button(page, check_place, check, check_style)) action = entry::Submit{};
  return action;
}

QuestionAction draw_help_buttons(Page& page, Stack& stack, const Question& question) {
  if (question.is_typing) {
    stack.take(target_size);
    return std::nullopt;
  }
  const std::string show = page.words("Show me");
  const std::string work = page.words("Work it out");
  const ButtonStyle show_style{.look = Look::soft, .hue = &page.theme.blue, .icon = icon::bulb};
  ButtonStyle work_style{.look = Look::soft, .hue = &page.theme.green, .icon = squares};
  const bool offers_grid = !question.help.grid && is_worked_in_columns(question.problem);
  const float show_width = button_size(page, show, show_style, stack.width).x;
  const auto both = [&] { return show_width + space::s + button_size(page, work, work_style, stack.width).x; };
  if (both() > stack.width) work_style.icon = {};
  QuestionAction action;
  if (offers_grid && both() <= stack.width) {
    Rect row = stack.take_middle(both(), target_size);
    if (button(page, row.cut_left(show_width, space::s), show, show_style)) action = Help::ShowMe{};
    if (button(page, row, work, work_style)) action = Question::OpenGrid{};
    return action;
  }
  if (centred_button(page, stack, show, show_style)) action = Help::ShowMe{};
  if (offers_grid && centred_button(page, stack, work, work_style)) action = Question::OpenGrid{};
  return action;
}

// It stands over the question, so that praise for the last answer is not taken for a verdict on this one.
void draw_feedback(Page& page, Stack& stack, const Question& question) {
  const Feedback& feedback = question.entry.feedback;
  const Theme& theme = page.theme;
  const bool is_praise = feedback.mood == Mood::good && !feedback.text.empty();
  const bool is_miss = feedback.mood == Mood::bad;
  const Hue& hue = is_praise ? theme.green : (is_miss ? theme.red : theme.blue);
  const bool has_room_beside = stack.width > column::side + column::figure && !page.viewport.cramped() &&
                               !question.help.grid && question.problem.form == Form::plain && as_fact(question.problem);
  companion_says(page, stack, feedback.text,
                 {.words = {.size = page.viewport.pick(body_size, large_size),
                            .colour = hue.strong,
                            .role = Role::status,
                            .key = "feedback",
                            .attention_count = feedback.attention_count,
                            .shrinks = true},
                  .side = page.viewport.pick(0, target_size, question.help.grid ? target_size : control_size),
                  .overhang = has_room_beside ? picture::icon + space::xs : 0,
                  .hue = &hue,
                  .mark = is_praise ? icon::tick : (is_miss ? icon::again : ""),
                  .subject = is_praise ? std::string_view(question.praised) : "",
                  .glad_at = is_praise ? std::optional(feedback.given_at) : std::nullopt,
                  .is_away = has_companion(question.help)});
  stack.keep_close(page.viewport.pick(space::hair, space::xs));
}

// `under` is the room that must stay in view below the card.
QuestionAction draw_card(Page& page, Stack& stack, const Question& question, bool has_keypad, float under) {
  const Viewport& viewport = page.viewport;
  const unsigned box_flags = has_keypad ? Node::has_keypad : 0U;
  Card card(page, stack);
  Stack& inside = card.inside;
  const std::string answer = question.help.answer_text();
  QuestionAction action;
  draw_feedback(page, inside, question);

  // The grid takes the problem's place. In a small frame it goes last where it would push the box out of view.
  const bool has_grid = question.help.grid.has_value();
  const float to_the_box =
      text_height(page, question.text(page.words), body_size, inside.width) + target_size + space::s;
  const bool grid_is_first =
      has_grid && (!viewport.cramped() ||
                   (answer.empty() && inside.y + least_grid_height(page, question) + to_the_box <= viewport.height));
  if (grid_is_first) {
    inside.gap = viewport.pick(space::xs, space::s);
    const float rest =
        viewport.pick(to_the_box, picture::l + space::xl + space::m + under + (answer.empty() ? 0 : control_size));
    keep(action, draw_grid(page, inside, question, viewport.height - inside.y - rest, box_flags));
    draw_stated_answer(page, answer.empty() ? inside.top() : inside.take(target_size), answer);
  } else {
    const float height = viewport.across() <= Width::phone ? viewport.share(1, 7) : viewport.share(1, 6);
    const Rect large = inside.take(viewport.pick(picture::s, std::clamp(height, picture::m, picture::xl)));
    if (answer.empty()) draw_large(page, large, question);
    draw_stated_answer(page, large, answer);
  }
  text(page, inside, question.text(page.words),
       {.size = viewport.pick(body_size, large_size),
        .colour = page.theme.soft_ink,
        .align = Align::centre,
        .role = Role::status,
        .key = "question",
        .shrinks = true,
        .kept_lines = 1});
  keep(action, draw_boxes(page, inside, question, box_flags));
  if (!question.withholds_help) keep(action, draw_help_buttons(page, inside, question));
  if (!grid_is_first) keep(action, draw_grid(page, inside, question, viewport.share(3, 4), box_flags));
  return action;
}

// Gives the box's new text.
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

// The keypad types wherever the focus is.
QuestionAction draw_keys(Page& page, const Rect& rect, const Question& question) {
  using Focus = Question::Focus;
  const std::string& in_box = question.focus == Focus::remainder ? question.typed_remainder : question.entry.typed;
  const auto edited = draw_keypad(page, rect, question.focus == Focus::grid ? "" : in_box);
  if (!edited) return std::nullopt;
  if (question.focus == Focus::grid) return Question::Write{*edited};
  if (question.focus == Focus::remainder) return Question::EditRemainder{*edited};
  return entry::Edit{*edited};
}

}  // namespace

QuestionView draw_question(Page& page, Stack& body, const Question& question) {
  const Viewport& viewport = page.viewport;
  const bool three_columns = body.room() == Width::laptop;
  const bool keypad_beside = three_columns || (body.room() == Width::tablet && viewport.down() < Height::tall);
  // A phone's own keyboard does not come up for a question that comes by itself.
  const bool keypad_below =
      !keypad_beside && viewport.down() >= (question.withholds_help ? Height::low : Height::medium);

  Rect area = body.top();
  const Rect side = three_columns ? area.cut_left(body.share(2, 7), body.gap) : Rect{};
  Rect keypad = keypad_beside ? area.cut_right(keypad_width, body.gap) : Rect{};
  Stack middle = Stack::in(area, body.gap);
  const float keys_under = body.room() == Width::phone ? folded_keypad : tallest_keypad;
  const float under = three_columns ? 0 : (keypad_below ? keys_under : 0) + picture::m;
  QuestionView view{draw_card(page, middle, question, keypad_beside || keypad_below, under)};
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
        (hides_hint || help.shows_picture() || help.grid || help.lesson()) && body.room() == Width::phone;
    keypad = middle.take_middle(column::card, folded || viewport.down() == Height::low ? folded_keypad : height);
  }
  if (keypad.height > 0) keep(view.action, draw_keys(page, keypad, question));
  body.clear(middle);
  view.side = three_columns ? Stack::in(side, body.gap) : body;
  const auto& counted = question.help.counted();
  Counting counting{counted ? std::span<const int>(*counted) : std::span<const int>()};
  keep(view.action, draw_help(page, view.side, question.help, counted ? &counting : nullptr));
  if (const auto replay = draw_lesson(page, view.side, question.help.lesson(), counted ? &counting : nullptr))
    view.action = *replay;
  if (counting.tapped || counting.starts_again) view.action = Help::Count{counting.tapped};
  return view;
}

}  // namespace tallystick
