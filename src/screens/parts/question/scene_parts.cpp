#include "screens/parts/question/scene_parts.h"

#include "screens/parts/question/help_view.h"
#include "ui/paint/sketch.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

void draw_for_screen_reader(Page& page, Stack& stack, const std::string& status, std::string_view key) {
  const float height = status.empty() ? 0 : space::hair;
  page.add(Role::status, status, {stack.x, stack.y, stack.width, height}, key).font_size = 1;
  if (height > 0) stack.take(height);
}

void draw_pointer_to_help(Page& page, Stack& stack) {
  const std::string words = page.words("Help is below");
  const float width = page.typeface.width(words, body_size) + picture::mark + space::xl + space::s;
  Rect sign = stack.take_middle(width, line_height(body_size) + space::hair);
  const Hue& hue = page.theme.blue;
  page.paint.box(sign, hue.strong, sign.height / 2);
  sign = sign.inset(space::m, 0);
  sketch(page.paint, sign.cut_right(picture::mark, space::xs), icon::down, page.theme.on_strong, hue.strong);
  text(page, sign, words, {.colour = page.theme.on_strong, .align = Align::centre, .key = "help sign"});
}

}  // namespace

// It stands over the question, so that praise for the last answer is not taken for a verdict on this one.
void draw_verdict(Page& page, Stack& stack, const Question& question, Fit fit, bool with_companion) {
  const Feedback& feedback = question.entry.feedback;
  const Theme& theme = page.theme;
  const bool is_praise = feedback.mood == Mood::good && !feedback.text.empty();
  const bool is_miss = feedback.mood == Mood::bad;
  const bool is_roomy = fit == Fit::roomy;
  const Hue& hue = is_praise ? theme.green : (is_miss ? theme.red : theme.blue);
  const TextStyle words{.size = is_roomy ? large_size : body_size,
                        .colour = hue.strong,
                        .role = Role::status,
                        .key = "feedback",
                        .attention_count = feedback.attention_count,
                        .shrinks = true};
  if (feedback.text.empty() && !is_roomy) return text(page, stack, "", words);
  const bool has_mark = fit < Fit::tightest || is_praise;
  companion_says(page, stack, feedback.text,
                 {.words = words,
                  .side = is_roomy ? page.viewport.pick(target_size, target_size, picture::s - space::s) : 0,
                  .hue = &hue,
                  .mark = is_praise ? icon::tick : (is_miss && has_mark ? icon::again : ""),
                  .subject = is_praise ? std::string_view(question.praised) : "",
                  .reaction = Reaction::to(feedback),
                  .is_away = !with_companion || has_companion(question.help) || page.world.kind == World::Kind::calm});
  if (is_praise && question.praised_skill && !question.shows_help() && fit < Fit::tightest)
    question.praised_skill->draw_solved(page, stack);
}

void draw_sentence(Page& page, Stack& stack, const Question& question, Fit fit, bool is_help_apart) {
  const Words& words = page.words;
  // After `Show me` the companion asks for it.
  const bool prompts = waits_for_copy(question) && question.entry.feedback.text != question.prompt(words);
  TextStyle style{.size = fit == Fit::roomy ? page.viewport.pick(body_size, large_size) : body_size,
                  .colour = page.theme.soft_ink,
                  .align = Align::centre,
                  .role = Role::status,
                  .key = "question",
                  .shrinks = true};
  if (question.skill) style.colour = page.theme.ink;
  stack.gap = 0;
  const bool is_crowded = fit >= Fit::tightest || is_help_apart || (prompts && fit != Fit::roomy);
  // A fraction in words beside the same fraction stacked would be read twice.
  if (question.skill ? question.skill->speaks_for_itself : is_crowded) {
    // The drawn problem says the same.
    draw_for_screen_reader(page, stack, question.text(words), style.key);
  } else {
    text(page, stack, question.text(words), style);
  }
  style.colour = page.theme.blue.strong;
  style.key = "prompt";
  text(page, stack, prompts ? question.prompt(words) : "", style);
  if (is_help_apart) draw_pointer_to_help(page, stack);
}

bool waits_for_copy(const Question& question) {
  return question.states_answer() && !question.is_watching && question.focus != Question::Focus::grid;
}

std::optional<Question::Action> draw_help_words(Page& page, Stack& stack, const Question& question, Fit fit) {
  const Help& help = question.help;
  if (question.skill) {
    question.skill->draw_words(page, stack, fit);
    return std::nullopt;
  }
  const bool has_later_help = waits_for_copy(question) || (help.lesson() && !help.lesson()->picture_alone);
  if (fit == Fit::bare && has_later_help) {
    draw_for_screen_reader(page, stack, help.hint_text(page.words), "hint");
    draw_for_screen_reader(page, stack, help.step_text(page.words), "step");
  } else {
    draw_hint(page, stack, help, fit);
  }
  if (draw_lesson_words(page, stack, help.lesson(), fit)) return ShownLesson::Replay{};
  return std::nullopt;
}

}  // namespace tallystick
