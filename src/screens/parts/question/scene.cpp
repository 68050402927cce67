#include "screens/parts/question/scene.h"

#include <algorithm>
#include <vector>

#include "screens/parts/question/grid_view.h"
#include "screens/parts/question/help_view.h"
#include "screens/parts/question/scene_parts.h"

namespace tallystick {
namespace {

using Part = Scene::Part;
using Parts = std::vector<Part>;

constexpr float largest_problem = 220;
constexpr float largest_problem_with_help = 110;
constexpr float largest_picture = 340;
constexpr float least_to_stack_on_grid = 300;
constexpr float least_to_stack_on_picture = 380;

// Tries one arrangement.
class Arranger {
 public:
  Arranger(const Page& page, const Question& question, Fit fit, bool is_help_apart = false)
      : scene{.fit = fit,
              .has_grid = question.help.grid && !is_help_apart && !(fit == Fit::bare && waits_for_copy(question)),
              .is_help_apart = is_help_apart},
        page_(&page),
        question_(&question),
        gap_(fit == Fit::roomy ? space::s : space::hair) {}

  // One under another. The verdict keeps to the top and the step buttons to the foot, so that they never move.
  void stack(const Parts& parts, Rect area);
  [[nodiscard]] float least_height(const Parts& parts, float width) const;

  Scene scene;
  bool fits = true;

 private:
  [[nodiscard]] float least(Part part, float width) const;
  [[nodiscard]] float most(Part part, float least_height) const;

  const Page* page_;
  const Question* question_;
  float gap_;
};

float Arranger::least(Part part, float width) const {
  const Question& question = *question_;
  const Help& help = question.help;
  const Fit fit = scene.fit;
  if (part == Part::pictures)
    return fit == Fit::bare && scene.has_grid ? 0 : least_pictures_height(*page_, question, width, fit);
  // `Show me` goes a step a press too.
  if (part == Part::step_buttons)
    return has_step_buttons(help, question.skill.get()) && fit != Fit::bare ? target_size : 0;
  if (part == Part::figure && question.skill) return question.skill->least_figure_height(*page_, width, fit);
  if (part == Part::figure && scene.has_grid)
    return least_grid_height(help, fit) + (help.states_answer() ? stated_answer_height(fit) : 0);
  if (part == Part::figure) return fit == Fit::roomy ? picture::s : (fit == Fit::tight ? target_size : picture::icon);
  return height_of(*page_, width, gap_, [&](Page& trial, Stack& stack) {
    if (part == Part::verdict) draw_verdict(trial, stack, question, fit);
    if (part == Part::sentence) draw_sentence(trial, stack, question, fit, scene.is_help_apart);
    if (part == Part::words) draw_help_words(trial, stack, question, fit);
  });
}

float Arranger::most(Part part, float least_height) const {
  const Help& help = question_->help;
  if (part == Part::pictures && least_height > 0) return std::max(least_height, largest_picture);
  if (part != Part::figure) return least_height;
  if (scene.has_grid) return most_grid_height(help) + (help.states_answer() ? picture::s : 0);
  if (question_->skill && question_->skill->has_large_figure) return std::max(least_height, largest_picture);
  return question_->shows_picture() ? largest_problem_with_help : largest_problem;
}

float Arranger::least_height(const Parts& parts, float width) const {
  float height = 0;
  for (const Part part : parts) {
    if (const float own = least(part, width); own > 0) height += own + gap_;
  }
  return std::max(height - gap_, 0.0F);
}

void Arranger::stack(const Parts& parts, Rect area) {
  std::array<float, 6> heights{};
  const auto height = [&](Part part) -> float& { return heights[static_cast<std::size_t>(part)]; };
  float spare = area.height + gap_;
  for (const Part part : parts) {
    height(part) = least(part, area.width);
    if (height(part) > 0) spare -= height(part) + gap_;
  }
  const bool has_grid = scene.has_grid && height(Part::figure) > 0;
  if (spare < 0 || (has_grid && least_grid_width(question_->help) > area.width)) fits = false;

  scene.shortfall = std::max(-spare, 0.0F);

  // The picture gets two thirds of what is spare, and then whatever the figure cannot use.
  for (const auto& [part, share] :
       {std::pair(Part::pictures, 2.0F / 3), std::pair(Part::figure, 1.0F), std::pair(Part::pictures, 1.0F)}) {
    if (height(part) == 0 || spare <= 0) continue;
    const float more = std::clamp(most(part, height(part)) - height(part), 0.0F, spare * share);
    height(part) += more;
    spare -= more;
  }
  bool is_centred = false;
  for (const Part part : parts) {
    if (part != Part::verdict && !std::exchange(is_centred, true)) area.cut_top(std::max(spare, 0.0F) / 2);
    scene.places[static_cast<std::size_t>(part)] = part == Part::step_buttons
                                                       ? area.cut_bottom(height(part))
                                                       : area.cut_top(height(part), height(part) > 0 ? gap_ : 0);
  }
}

Arranger in_one_column(const Page& page, const Question& question, const Rect& area, Fit fit) {
  Arranger arranger(page, question, fit);
  arranger.stack({Part::verdict, Part::figure, Part::sentence, Part::pictures, Part::words, Part::step_buttons}, area);
  return arranger;
}

// The question stays in the middle, with its picture and the words side by side under it.
Arranger under_the_question(const Page& page, const Question& question, Rect area) {
  Arranger arranger(page, question, Fit::roomy);
  const Parts top{Part::verdict, Part::figure, Part::sentence};
  arranger.stack(top, area.cut_top(std::max(arranger.least_height(top, area.width), area.height * 0.42F), space::xs));
  arranger.stack({Part::words, Part::step_buttons}, area.cut_right(area.share(4, 9), space::l));
  arranger.stack({Part::pictures}, area);
  return arranger;
}

// Under the question, a low card would leave the picture too small to count.
Arranger beside_the_question(const Page& page, const Question& question, Rect area) {
  Arranger arranger(page, question, Fit::roomy);
  arranger.stack({Part::verdict}, area.cut_top(arranger.least_height({Part::verdict}, area.width), space::xs));
  arranger.stack({Part::figure, Part::sentence}, area.cut_left(area.share(1, 2), space::l));
  arranger.stack({Part::pictures, Part::words, Part::step_buttons}, area);
  return arranger;
}

Arranger in_two_columns(const Page& page, const Question& question, Rect area, Fit fit) {
  const Help& help = question.help;
  Arranger arranger(page, question, fit);
  const float gap = fit == Fit::roomy ? space::l : space::s;
  const bool has_grid = arranger.scene.has_grid;
  const float least = std::max(column::name, has_grid ? least_grid_width(help) : 0);
  const Rect figure = area.cut_left(has_grid && fit >= Fit::tightest ? least : std::max(least, area.share(1, 2)), gap);
  arranger.stack(has_grid ? Parts{Part::figure, Part::sentence} : Parts{Part::figure, Part::sentence, Part::pictures},
                 figure);
  arranger.stack(has_grid ? Parts{Part::verdict, Part::pictures, Part::words, Part::step_buttons}
                          : Parts{Part::verdict, Part::words, Part::step_buttons},
                 area);
  return arranger;
}

}  // namespace

Scene Scene::arrange(const Page& page, const Question& question, const Rect& area) {
  const Help& help = question.help;
  const bool is_wide = area.width >= column::side && area.width > area.height;
  const bool has_picture = question.shows_picture() &&
                           (!question.skill || least_pictures_height(page, question, area.width, Fit::roomy) > 0);
  const bool has_words = question.skill || help.has_card() || (help.lesson() && !help.lesson()->picture_alone);
  if (is_wide && has_picture && has_words && !help.grid) {
    if (const Arranger tried = under_the_question(page, question, area); tried.fits) return tried.scene;
  }
  if (area.width >= column::card && area.height < least_to_stack_on_picture && has_picture && !has_words &&
      !help.grid) {
    if (const Arranger tried = beside_the_question(page, question, area); tried.fits) return tried.scene;
  }
  for (const Fit fit : {Fit::roomy, Fit::tight, Fit::tightest, Fit::bare}) {
    // In a small frame, help is better found by scrolling than left out.
    if (fit == Fit::bare && area.height < picture::xl) break;
    // A grid is of most use when it is large, so words go beside it where they can.
    const bool splits_first = is_wide && help.grid && (help.is_on_show() || area.height < least_to_stack_on_grid);
    for (const bool splits : {splits_first, !splits_first}) {
      if (splits && !is_wide) continue;
      const Arranger tried =
          splits ? in_two_columns(page, question, area, fit) : in_one_column(page, question, area, fit);
      if (tried.fits) return tried.scene;
    }
  }
  Arranger apart(page, question, Fit::tightest, question.shows_help() || help.grid);
  apart.stack({Part::verdict, Part::figure, Part::sentence}, area);
  return apart.scene;
}

}  // namespace tallystick
