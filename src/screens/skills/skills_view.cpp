
#include "app/words/maths_words.h"
#include "screens/opened.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/skills/skills.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/maths_line.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr float tile_height = 148;
constexpr float least_tile_width = 260;

// A star for each stage that is passed, and a ring for each of the others.
void paint_stages(Page& page, Rect row, const Skill& skill, int passed) {
  row = Rect::around(row.centre(), as_float(skill.stages()) * (picture::mark + space::xs), picture::mark);
  for (int stage = 0; stage < skill.stages(); ++stage) {
    const Rect place = row.column(stage, skill.stages(), 0);
    if (stage < passed) {
      sketch(page.paint, place, icon::star, page.theme.gold.strong, page.theme.card);
    } else {
      page.paint.ring(place.centre(), space::s - 1, page.theme.outline, 2);
    }
  }
}

void draw_skill(Page& page, const Rect& rect, const Skill& skill, const Skills& screen, const Hue& hue) {
  const Words& words = page.words;
  const std::string example = example_line(skill);
  const SkillStanding* standing = screen.standings ? &screen.standings->of(skill) : nullptr;
  const bool is_begun = standing != nullptr && standing->questions > 0;
  const std::string hint =
      // TRANSLATORS: An example of a skill, and how far the child is in it.
      words("Like {0}. {1}", spoken_line(words, example),
            is_begun ? stage_text(words, skill, standing->stage(), standing->is_finished()) : words("Not started"));
  link_button(page, rect, words(skill.name), page.shared.link_to("practice", "skill", skill.id),
              {.look = is_begun ? Look::soft : Look::plain, .hue = &hue, .label = "", .hint = hint});
  Rect inside = rect.inset(space::s, space::xs + space::hair);
  paint_text(page, inside.cut_top(control_size), words(skill.name), {.colour = hue.strong, .align = Align::centre});
  paint_stages(page, inside.cut_bottom(picture::mark + space::xs), skill, standing != nullptr ? standing->passed : 0);
  paint_line(page, inside, example, {.largest = large_size});
}

}  // namespace

template <>
void View<Skills>::draw(Page& page, Stack& body, const Skills& screen, std::optional<Skills::Action>& action) {
  const Words& words = page.words;
  {
    Flow flow(body);
    if (const auto chosen = choice_in_line(page, flow, words("Order"),
                                           {{words("US grades")}, {words("Years in England")}}, screen.by_year ? 1 : 0))
      action = Skills::ChooseLevels{chosen == 1U};
  }

  for (int level = 0; level <= last_level; ++level) {
    std::vector<const Skill*> skills = all_skills();
    std::erase_if(skills, [&](const Skill* skill) { return skill->level(1, screen.by_year) != level; });
    if (skills.empty()) continue;
    Card card(page, body);
    heading(page, card.inside, level_name(words, level, screen.by_year));
    const int columns = card.inside.columns_of(least_tile_width);
    Flow flow(card.inside);
    for (const Skill* skill : skills)
      draw_skill(page, flow.take_cell(columns, tile_height), *skill, screen,
                 page.theme.hue(static_cast<std::size_t>(level % 4)));
  }
}

template ScreenKind kind_of<Skills>();

}  // namespace tallystick
