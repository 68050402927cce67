#include <algorithm>

#include "screens/teacher/overview/overview_view.h"

namespace tallystick {
namespace {

void draw_candidates(OverviewView& view, Stack& stack, const std::vector<Pupil>& candidates, const Slice& slice,
                     Look look) {
  Flow flow(stack);
  for (std::size_t i = slice.first; i < slice.end; ++i) {
    const Pupil& pupil = candidates[i];
    if (button(view.page, flow, pupil.name,
               {.look = look, .hue = &view.page.theme.blue, .emblem = pupil.emblem, .key = pupil.id})) {
      view.action = Overview::GiveHandIn{pupil.id};
    }
  }
}

}  // namespace

void draw_unmatched(OverviewView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  const std::vector<Unmatched>& waiting = view.desk.import_job.unmatched;
  const Unmatched& first = waiting.front();
  const std::string_view name = first.hand_in.name();
  Card card(page, stack, {.hue = &page.theme.blue});
  Stack& inside = card.inside;
  heading(page, inside, name.empty() ? words("Whose work is this?") : words("Who is {0}?", name));
  text(page, inside, words("Say whose work is in {0}. Your answer will be remembered.", first.file.name),
       {.role = Role::status, .key = "unmatched"});

  // The likely ones come first, apart from the rest.
  std::vector<Pupil> others = pupils_in(page.shared.roster, view.desk.class_id);
  std::erase_if(others, [&](const Pupil& pupil) {
    return std::any_of(first.likely.begin(), first.likely.end(),
                       [&](const Pupil& likely) { return likely.id == pupil.id; });
  });
  draw_candidates(view, inside, first.likely, Slice::of(first.likely.size(), pupils_a_page, 0), Look::primary);
  Flow flow(inside);
  if (!name.empty() && button(page, flow, words("Add as a new pupil"))) view.action = Overview::AddHandIns{1};
  if (waiting.size() > 1 && !name.empty() && button(page, flow, words("Add all {0} as new pupils", waiting.size()))) {
    view.action = Overview::AddHandIns{waiting.size()};
  }
  if (button(page, flow, words("Leave this file out"))) view.action = Overview::LeaveOutHandIn{};
  if (!others.empty()) view.note(inside, words("Or choose from the class:"));
  const Slice slice = Slice::of(others.size(), pupils_a_page, view.screen.list_page);
  draw_candidates(view, inside, others, slice, Look::plain);
  if (const auto turn = pager(page, inside, slice)) view.action = Overview::TurnTo{*turn};
}

}  // namespace tallystick
