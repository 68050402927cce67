#include "screens/progress/legend.h"
#include "screens/progress/tab_views.h"

#include "screens/parts/skills/skill_words.h"
#include "ui/scenes/trees.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr float least_tree_width = 200;
constexpr float name_height = 76;

void draw_tree(Page& page, Rect rect, const SkillStanding& standing, ProgressAction& action) {
  const Words& words = page.words;
  const Skill& skill = *standing.skill;
  const std::string name = words(skill.name);
  std::string hint = stage_text(words, skill, standing.stage(), standing.is_finished());
  if (standing.fruit > 1) hint = words("{0}: {1}", hint, words("Known on {0} days", standing.fruit));
  const Rect foot = rect.cut_bottom(target_size, space::xs);
  link_button(page, rect, words("Practise: {0}", name), page.shared.link_to("practice", "skill", skill.id),
              {.look = Look::soft, .hue = &page.theme.green, .label = "", .hint = hint});
  Rect inside = rect.inset(space::s, space::xs);
  paint_text(page, inside.cut_bottom(name_height), name, {.align = Align::centre});
  paint_tree(page, inside, standing);
  if (!standing.is_finished()) {
    paint_text(page, foot, hint, {.colour = page.theme.soft_ink, .align = Align::centre});
  } else if (button(page, foot, words("Print the certificate: {0}", name),
                    {.look = Look::soft, .hue = &page.theme.gold, .art = Art::scroll, .label = words("Certificate")})) {
    action = Progress::PrintTree{&skill};
  }
}

}  // namespace

void draw_orchard(Page& page, Stack& body, const Progress& screen, ProgressAction& action) {
  if (screen.orchard.empty()) return;
  const Words& words = page.words;
  Card card(page, body);
  Stack& inside = card.inside;
  heading(page, inside, words("My skills"));
  inside.keep_close();
  text(page, inside, words(Legend::of(page.world).about_trees), {.colour = page.theme.soft_ink});
  const int columns = inside.columns_of(least_tree_width);
  // Two rows are enough at first.
  const auto most = static_cast<std::size_t>(std::max(2 * columns, 3));
  {
    Flow flow(inside);
    for (std::size_t i = 0; i < screen.orchard.size() && (i < most || screen.shows_all_trees); ++i)
      draw_tree(page, flow.take_cell(columns, picture::m + name_height + target_size + space::m), screen.orchard[i],
                action);
  }
  if (screen.orchard.size() > most &&
      centred_button(page, inside,
                     screen.shows_all_trees ? words("Show fewer") : words("Show all {0}", screen.orchard.size()),
                     {.key = "trees"}))
    action = Progress::SwitchAllTrees{};
}

}  // namespace tallystick
