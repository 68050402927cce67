#include "screens/parts/candidate_view.h"

#include <algorithm>

#include "classroom/term/class_link.h"
#include "core/utf8.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {

std::string date_text(const Words& words, Date date, Date today) {
  // TRANSLATORS: The twelve months, short, with a space between.
  const std::string all_months = words("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec");
  const std::vector<std::string_view> months = split(all_months, " ");
  if (months.size() != 12) return iso_text(date);
  const std::string_view month = months[static_cast<std::size_t>(date.month) - 1];
  // TRANSLATORS: A date: the month, then the day.
  if (date.year == today.year) return words("{0} {1}", month, date.day);
  // TRANSLATORS: A date: the month, the day and the year.
  return words("{0} {1}, {2}", month, date.day, date.year);
}

std::string candidate_text(const Shared& shared, const Pupil& pupil) {
  const Words& words = shared.words;
  std::string facts = class_name_of(shared.roster, pupil);
  const auto add = [&](const std::string& fact) { facts.append(facts.empty() ? "" : " · ").append(fact); };
  const auto day_of = [&](std::int64_t when) { return date_of(when, shared.now.utc_offset_minutes); };
  // TRANSLATORS: Of a pupil who is no longer on the list.
  if (pupil.removed) add(words("removed"));
  if (const LastWork::Seen* seen = shared.last_work.of(pupil.id)) {
    add(seen->when == 0
            ? words("no work yet")
            : words("last worked {0}", date_text(words, day_of(seen->when), day_of(shared.now.unix_seconds))));
  }
  return facts;
}

std::optional<std::size_t> candidate_buttons(Page& page, Stack& stack, std::span<const Pupil> candidates,
                                             std::string_view chosen) {
  std::optional<std::size_t> pressed;
  const int columns = stack.columns_of(column::name + picture::m);
  const float text_width = stack.top().column(0, columns, space::s).width - picture::icon - space::xl - picture::mark;
  float height = big_control_size;
  for (const Pupil& pupil : candidates) {
    height = std::max(
        height,
        text_height(page, pupil.name + "\n" + candidate_text(page.shared, pupil), body_size, text_width) + space::m);
  }
  Flow flow(stack);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Pupil& pupil = candidates[i];
    const std::string facts = candidate_text(page.shared, pupil);
    const bool is_chosen = pupil.id == chosen;
    const Rect place = flow.take_cell(columns, height);
    if (button(page, place, pupil.name,
               {.look = is_chosen ? Look::soft : Look::plain,
                .hue = &page.theme.green,
                .label = "",
                .hint = emblem_name(page.words, pupil.emblem) + (facts.empty() ? "" : ". ") + facts,
                .key = pupil.id,
                .flags = is_chosen ? Node::chosen : 0U}))
      pressed = i;
    Rect content = place.inset(space::s, space::xs);
    draw_emblem(page, content.cut_left(picture::icon, space::s), pupil.emblem);
    const Rect mark = content.cut_right(picture::mark);
    if (is_chosen)
      sketch(page.paint, Rect::around(mark.centre(), mark.width, mark.width), icon::tick, page.theme.green.strong,
             page.theme.card);
    const float used =
        text_height(page, facts.empty() ? pupil.name : pupil.name + "\n" + facts, body_size, content.width);
    Stack lines = Stack::in(content.moved(0, (content.height - used) / 2), 0);
    paint_text(page, lines, pupil.name);
    paint_text(page, lines, facts, {.colour = page.theme.soft_ink});
  }
  return pressed;
}

}  // namespace tallystick
