#include <algorithm>

#include "screens/teacher/desk/desk_view.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

void draw_candidates(const Desk& desk, Stack& stack, const std::vector<Pupil>& candidates, const Slice& slice,
                     Look look) {
  Flow flow(stack);
  for (std::size_t i = slice.first; i < slice.end; ++i) {
    const Pupil& pupil = candidates[i];
    if (button(desk.page, flow, pupil.name,
               {.look = look, .hue = &desk.page.theme.blue, .emblem = pupil.emblem, .key = pupil.id})) {
      desk.command(Desk::Kind::give_hand_in, 0, pupil.id);
    }
  }
}

}  // namespace

void draw_outcome(const Desk& desk, Stack& stack) {
  Page& page = desk.page;
  const Outcome& outcome = desk.screen.outcome;
  // It is there while empty too, so that a screen reader reads out what comes into it.
  const Group region(page, Role::notices, "", stack, "outcome");
  if (outcome.empty()) return;
  Card card(page, stack, {.hue = outcome.faults.empty() ? &page.theme.green : &page.theme.gold});
  Rect area = card.inside.top();
  const Rect close{area.cut_right(target_size, 8).x + 4, area.y - (page.viewport.cramped() ? 3 : 9), target_size,
                   target_size};
  Stack lines = Stack::in(area, 6);
  for (const std::string& result : outcome.results) text(page, lines, result);
  for (const std::string& fault : outcome.faults) text(page, lines, fault);
  Flow flow(lines);
  if (!outcome.undo_ids.empty() && button(page, flow, desk.words("Undo"), {.icon = icon::again}))
    desk.command(Desk::Kind::undo);
  if (button(page, close, desk.words("Close message"), {.icon = icon::cross, .label = "", .cue = outcome.cue}))
    desk.command(Desk::Kind::close_outcome);
  card.inside.clear(lines);
}

void draw_unmatched(const Desk& desk, Stack& stack) {
  constexpr std::size_t page_length = 36;
  Page& page = desk.page;
  const Words& words = desk.words;
  const std::vector<Unmatched>& waiting = desk.screen.intake.unmatched;
  const Unmatched& first = waiting.front();
  const std::string_view name = first.hand_in.name();
  Card card(page, stack, {.hue = &page.theme.blue});
  Stack& inside = card.inside;
  heading(page, inside, name.empty() ? words("Whose work is this?") : words("Who is {0}?", name));
  text(page, inside, words("Say whose work is in {0}. Your answer will be remembered.", first.file.name),
       {.role = Role::status, .key = "unmatched"});

  // The likely ones come first, apart from the rest.
  std::vector<Pupil> others = pupils_in(page.shared.roster, desk.screen.class_id);
  std::erase_if(others, [&](const Pupil& pupil) {
    return std::any_of(first.likely.begin(), first.likely.end(),
                       [&](const Pupil& likely) { return likely.id == pupil.id; });
  });
  draw_candidates(desk, inside, first.likely, Slice::of(first.likely.size(), page_length, 0), Look::primary);
  Flow flow(inside);
  if (!name.empty() && button(page, flow, words("Add as a new pupil"))) desk.command(Desk::Kind::add_hand_ins, 1);
  if (waiting.size() > 1 && !name.empty() && button(page, flow, words("Add all {0} as new pupils", waiting.size()))) {
    desk.command(Desk::Kind::add_hand_ins, waiting.size());
  }
  if (button(page, flow, words("Leave this file out"))) desk.command(Desk::Kind::leave_out_hand_in);
  if (!others.empty()) desk.note(inside, words("Or choose from the class:"));
  const Slice slice = Slice::of(others.size(), page_length, desk.screen.list_page);
  draw_candidates(desk, inside, others, slice, Look::plain);
  desk.turn_pages(inside, slice);
}

}  // namespace tallystick
