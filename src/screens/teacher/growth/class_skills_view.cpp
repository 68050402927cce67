#include "screens/teacher/growth/class_skills_view.h"

#include <algorithm>
#include <array>

#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/wording.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

// In the order that they are drawn.
enum Standing : std::uint8_t { finished, on_the_way, begun, needs_help, not_met, standings };

Standing standing_in(const Skill& skill, const PupilReport& pupil, std::int64_t now) {
  const auto own = std::ranges::find(pupil.skills, &skill, &SkillStanding::skill);
  if (own == pupil.skills.end()) return not_met;
  const auto is_in_it = [&](const Need& need) {
    return need.kind == NeedKind::misconception && skill_of(need.example).skill == &skill;
  };
  if (own->is_stuck(now) || std::ranges::any_of(pupil.needs, is_in_it)) return needs_help;
  return own->is_finished() ? finished : (own->passed > 0 ? on_the_way : begun);
}

// Each has a shape of its own as well as a colour.
void paint_standing(Page& page, const Rect& rect, Standing standing) {
  const Theme& theme = page.theme;
  if (standing == needs_help)
    return page.paint.polygon({rect.at(0.5F, 0), rect.at(1, 1), rect.at(0, 1)}, theme.red.strong);
  if (standing == not_met)
    return page.paint.box(Rect::around(rect.centre(), std::min(rect.width, 3.0F), 3), theme.outline);
  page.paint.frame(rect, standing == begun ? theme.blue.strong : theme.green.strong, 0, 1.5F);
  if (standing != begun)
    page.paint.box(Rect(rect).cut_bottom(standing == finished ? rect.height : rect.height / 2), theme.green.strong);
}

std::string standing_name(const Words& words, std::size_t standing) {
  constexpr std::array names{translatable("Every stage passed"), translatable("Some stages passed"),
                             translatable("Begun"), translatable("Needs help"), translatable("Not started")};
  return words(names[standing]);
}

void draw_skill(DeskView& view, Stack& rows, const Skill& skill, const ClassReport& report,
                const std::vector<std::string>& names) {
  Page& page = view.page;
  const Words& words = view.words;
  std::array<int, standings> counts{};
  std::vector<std::string> to_help;
  for (std::size_t position = 0; position < names.size(); ++position) {
    const Standing standing = standing_in(skill, report.pupils[position], report.now);
    ++counts[standing];
    if (standing == needs_help) to_help.push_back(names[position]);
  }
  page.paint.box({rows.x, rows.y - space::hair, rows.width, 1}, page.theme.faint);
  const Columns columns(rows, rows.room() >= Width::tablet);
  text(page, columns.left, skill_title(words, skill));
  const Rect bar = columns.right.take(picture::mark).inset(0, space::xs);
  const float pitch = std::min(bar.height + space::hair, bar.width / as_float(std::ssize(names)));
  std::string description;
  float x = bar.x;
  for (std::size_t standing = 0; standing < counts.size(); ++standing) {
    if (counts[standing] > 0)
      append_item(description, words("{0}: {1}", standing_name(words, standing), counts[standing]));
    // A whole school has too many for a square each.
    const int marks = pitch < space::xs ? std::min(counts[standing], 1) : counts[standing];
    for (int mark = 0; mark < marks; ++mark) {
      const float width = pitch * as_float(counts[standing]) / as_float(marks);
      paint_standing(page, {x, bar.y, std::max(width - space::hair, 1.0F), bar.height},
                     static_cast<Standing>(standing));
      x += width;
    }
  }
  describe_picture(page, bar, description);
  constexpr std::size_t most_named = 8;
  if (!to_help.empty())
    text(page, columns.right, list_text(words, to_help, most_named), {.colour = page.theme.red.strong});
}

}  // namespace

void draw_class_skills(DeskView& view, Stack& stack, const ClassReport& report) {
  std::vector<const Skill*> skills = all_skills();
  std::erase_if(skills, [&](const Skill* skill) {
    return std::ranges::none_of(report.pupils, [&](const PupilReport& pupil) {
      return std::ranges::any_of(pupil.skills,
                                 [&](const SkillStanding& own) { return own.skill == skill && own.questions > 0; });
    });
  });
  if (skills.empty()) return;
  Page& page = view.page;
  Card card(page, stack);
  heading(page, card.inside, view.words("The class by skill"));
  {
    Flow key(card.inside, space::xs);
    for (std::size_t standing = 0; standing < standings; ++standing) {
      const std::string name = standing_name(view.words, standing);
      Rect place = key.take(std::min(page.typeface.width(name, body_size) + picture::icon + space::s, key.width()),
                            picture::mark);
      paint_standing(page, place.cut_left(picture::mark).inset(space::xs), static_cast<Standing>(standing));
      paint_text(page, place, name, {.colour = page.theme.soft_ink});
    }
  }
  const std::vector<std::string> names = brief_names(view.words, report);
  Stack rows = Stack::in(card.inside.top(), space::xs);
  for (const Skill* skill : skills) draw_skill(view, rows, *skill, report, names);
  card.inside.clear(rows);
}

}  // namespace tallystick
