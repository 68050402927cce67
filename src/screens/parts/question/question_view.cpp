#include "screens/parts/question/question_view.h"

#include <algorithm>

#include "screens/parts/question/grid_view.h"
#include "screens/parts/question/help_view.h"
#include "screens/parts/question/keys_view.h"
#include "screens/parts/question/problem_view.h"
#include "screens/parts/question/scene_parts.h"

namespace tallystick {
namespace {

using QuestionAction = std::optional<Question::Action>;
using ScenePart = Scene::Part;

void keep(QuestionAction& action, const QuestionAction& other) {
  if (other) action = other;
}

void paint_card(Page& page, const Rect& rect) {
  Stack stack = Stack::in(rect);
  const Card card(page, stack, {.least_height = rect.height});
}

QuestionAction draw_figure(Page& page, const Scene& scene, const Question& question, unsigned box_flags) {
  const Help& help = question.help;
  Rect place = scene.at(ScenePart::figure);
  QuestionAction action;
  if (question.skill) {
    question.skill->draw_figure(page, place, question.entry.typed);
  } else if (scene.has_grid) {
    Rect grid = place;
    place = grid.cut_bottom(help.states_answer() ? stated_answer_height(scene.fit) : 0);
    action = draw_grid(page, grid, question, box_flags);
  } else if (!help.states_answer()) {
    draw_problem(page, place, question);
  }
  draw_stated_answer(page, place, help);
  return action;
}

QuestionAction draw_help(Page& page, const Scene& scene, const Question& question) {
  Stack words = Stack::in(scene.at(ScenePart::words), scene.fit == Fit::roomy ? space::s : space::hair);
  QuestionAction action = draw_help_words(page, words, question, scene.fit);
  if (const Rect row = scene.at(ScenePart::step_buttons); row.height > 0)
    keep(action, draw_step_buttons(page, row, question.help, question.skill.get()));
  if (const Rect place = scene.at(ScenePart::pictures); place.height > 0)
    keep(action, draw_help_pictures(page, place, question, scene.fit));
  return action;
}

QuestionAction draw_help_apart(Page& page, Stack& body, const Question& question, unsigned box_flags) {
  const Help& help = question.help;
  Card card(page, body);
  Stack& inside = card.inside;
  const Rect buttons = has_step_buttons(help, question.skill.get()) ? inside.take(target_size) : Rect{};
  QuestionAction action = draw_help_words(page, inside, question, Fit::tight);
  keep(action, draw_step_buttons(page, buttons, question.help, question.skill.get()));
  if (help.grid) keep(action, draw_grid(page, inside.take(least_grid_height(help, Fit::roomy)), question, box_flags));
  if (const float least = least_pictures_height(page, question, inside.width, Fit::tight); least > 0)
    keep(action, draw_help_pictures(page, inside.take(least + picture::icon), question, Fit::tight));
  return action;
}

}  // namespace

QuestionView draw_question(Page& page, Stack& body, const Question& question, const StageWishes& wishes) {
  const Stack top = body;
  Stage stage;
  Rect boxes;
  Scene scene;
  for (int tries = 0; tries == 0 || (tries == 1 && scene.shortfall > 0); ++tries) {
    body = top;
    stage = Stage::take(page.viewport, body, wishes, std::ceil(scene.shortfall));
    if (question.is_tapped()) stage.take_keys_away();
    Rect area =
        stage.is_roomy ? stage.card.inset(space::l, space::m) : stage.card.inset(space::s, space::xs + space::hair);
    boxes = area.cut_bottom(boxes_height(page, stage, question, area.width), stage.is_roomy ? space::s : space::xs);
    scene = Scene::arrange(page, question, area);
  }
  const unsigned box_flags = stage.has_keys() ? Node::has_keypad : 0U;
  paint_card(page, stage.card);

  Stack verdict = Stack::in(scene.at(ScenePart::verdict));
  draw_verdict(page, verdict, question, scene.fit, wishes.has_companion);
  QuestionView view{draw_figure(page, scene, question, box_flags)};
  Stack sentence = Stack::in(scene.at(ScenePart::sentence));
  draw_sentence(page, sentence, question, scene.fit, scene.is_help_apart);
  keep(view.action, draw_keys(page, stage, boxes, question));
  if (scene.is_help_apart) {
    keep(view.action, draw_help_apart(page, body, question, box_flags));
  } else {
    keep(view.action, draw_help(page, scene, question));
  }

  keep(view.action, draw_grid_offer(page, body, stage, question));

  view.is_tall = stage.has_tall_panel;
  if (view.is_tall) {
    paint_card(page, stage.panel);
    view.panel = stage.panel.inset(space::m);
  } else {
    page.paint.box(stage.panel, page.theme.card, corner::m);
    view.panel = stage.panel;
    view.panel.cut_left(space::s);
  }
  return view;
}

}  // namespace tallystick
