#include <algorithm>
#include <utility>

#include "screens/parts/candidate_view.h"
#include "screens/teacher/overview/overview_view.h"

namespace tallystick {
namespace {

std::string question_text(const Words& words, const Unmatched& asked) {
  const std::string file = asked.source.name();
  switch (asked.doubt) {
    case Unmatched::Doubt::two_children:
      return words(
          "{0} has the name of a pupil on your list, but may be another child's. The two were working at the same "
          "time, or both finished the same assignment. Choose whose work this is.",
          file);
    case Unmatched::Doubt::erased:
      return words(
          "{0} is the work of a pupil who was erased on this device. The work will be added only if you bring the "
          "pupil back or choose another pupil.",
          file);
    case Unmatched::Doubt::name:
      break;
  }
  if (asked.hand_in.is_from_link()) {
    return words(
        "{0} has work from a class link that this computer did not make. To match the work to a pupil, restore a "
        "backup from the computer that made the link. Or paste the class link into “Hand-in codes” and press “Read "
        "codes”.",
        file);
  }
  return words("Say whose work is in {0}. Your answer will be remembered.", file);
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
  text(page, inside, question_text(words, first), {.role = Role::status, .key = "unmatched"});

  // The likely ones come first, apart from the rest.
  std::vector<Pupil> others = pupils_in(page.shared.roster, view.desk.class_id);
  std::erase_if(others, [&](const Pupil& pupil) {
    return std::any_of(first.likely.begin(), first.likely.end(),
                       [&](const Pupil& likely) { return likely.id == pupil.id; });
  });
  const Slice likely = Slice::of(first.likely.size(), pupils_a_page, 0);
  if (const auto pressed = candidate_buttons(page, inside, std::span(first.likely).first(likely.end)))
    view.action = Overview::GiveHandIn{first.likely[*pressed].id};
  const bool erased = first.doubt == Unmatched::Doubt::erased;
  Flow flow(inside);
  if (!name.empty() && button(page, flow, erased ? words("Bring back {0}", name) : words("Add as a new pupil")))
    view.action = Overview::AddHandIns{1};
  if (waiting.size() > 1 && !name.empty() && !erased &&
      button(page, flow, words("Add all {0} as new pupils", waiting.size()))) {
    view.action = Overview::AddHandIns{waiting.size()};
  }
  if (button(page, flow, words("Leave this file out"))) view.action = Overview::LeaveOutHandIn{};
  if (waiting.size() > 1 && button(page, flow, words("Leave all {0} out", waiting.size())))
    view.action = Overview::LeaveOutHandIn{true};
  if (!others.empty()) view.note(inside, words("Or choose from the class:"));
  const Slice slice = Slice::of(others.size(), pupils_a_page, view.screen.list_page);
  if (auto pupil = view.pupil_buttons(inside, others, slice)) view.action = Overview::GiveHandIn{std::move(*pupil)};
  if (const auto turn = pager(page, inside, slice)) view.action = Overview::TurnTo{*turn};
}

}  // namespace tallystick
