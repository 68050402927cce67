#include "screens/parts/question/stage.h"

#include <algorithm>

namespace tallystick {
namespace {

// With less than this the page scrolls.
constexpr float least_card = 180;
constexpr float least_roomy_card = 360;
constexpr float tallest_beside_keys = 680;
constexpr float tallest_over_keys = 860;
constexpr float roomy_keys_width = 288;
constexpr float narrow_keys_width = 232;
constexpr float two_rows_width = 336;
constexpr float least_two_rows_width = 310;
constexpr float least_for_keys_beside = 540;

void put_keys_beside(Stage& stage, Rect area, float panel, float gap) {
  const bool has_two_rows = !stage.is_roomy && area.height - panel - gap < least_for_four_rows;
  const float width = stage.is_roomy ? roomy_keys_width : (has_two_rows ? two_rows_width : narrow_keys_width);
  stage.panel = area.cut_right(std::min(width, std::max(area.share(1, 2), least_two_rows_width)),
                               stage.is_roomy ? gap : space::s);
  stage.card = area;
  const float height = has_two_rows ? keys_height(2, control_size, gap)
                                    : std::clamp(area.height - panel - gap, least_for_four_rows,
                                                 keys_height(4, big_control_size + space::l, space::s));
  stage.keys = stage.panel.cut_bottom(height, gap);
  stage.has_tall_panel = stage.is_roomy;
}

void put_keys_under(Stage& stage, Rect area, float panel, float keys, float gap) {
  // In a small frame the question comes first.
  stage.panel = keys > 0 ? area.cut_top(panel, gap) : area.cut_bottom(panel, gap);
  if (keys > 0) {
    const Rect row = area.cut_bottom(keys, gap + space::hair);
    stage.keys = Rect::around(row.centre(), std::min(row.width, column::card), keys);
  }
  stage.card = area;
}

}  // namespace

bool has_roomy_stage(const Viewport& viewport, const Stack& body) {
  return body.room() >= Width::tablet && viewport.down() >= Height::medium;
}

void Stage::take_keys_away() {
  if (has_keys() && keys.y >= card.bottom()) card.height = keys.bottom() - card.y;
  if (has_keys() && has_tall_panel) panel = panel.joined(keys);
  keys = {};
}

Stage Stage::take(const Viewport& viewport, Stack& body, const StageWishes& wishes, float extra) {
  Stage stage{.is_roomy = has_roomy_stage(viewport, body)};
  const bool is_beside = body.width >= least_for_keys_beside && viewport.width > viewport.height;
  const float gap = stage.is_roomy ? space::m : space::xs;
  const float edge = stage.is_roomy ? space::m : space::xs + space::hair;
  body.keep_close(stage.is_roomy ? space::m : space::xs);
  const float room = viewport.height - body.y - edge - (stage.is_roomy ? wishes.foot : 0);
  const float least = stage.is_roomy ? least_roomy_card : least_card;

  Rect area = body.top();
  if (is_beside) {
    const float panel = stage.is_roomy ? wishes.tall_panel : wishes.low_panel;
    const float keys = stage.is_roomy ? least_for_four_rows : keys_height(2, control_size, gap);
    area.height = std::clamp(room, std::max(least, panel + gap + keys), tallest_beside_keys) + extra;
    put_keys_beside(stage, area, panel, gap);
  } else {
    float keys = viewport.cramped() ? 0 : keys_height(2, stage.is_roomy ? control_size : target_size, space::xs);
    if (viewport.down() == Height::tall) keys = keys_height(4, control_size, stage.is_roomy ? space::s : space::xs);
    area.height = std::clamp(room, least + wishes.low_panel + gap + keys, tallest_over_keys) + extra;
    put_keys_under(stage, area, wishes.low_panel, keys, gap);
  }
  body.y = area.bottom() + edge;
  return stage;
}

}  // namespace tallystick
