#include <algorithm>

#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

template <class Matches>
std::string names_of(const DeskView& view, const ClassSync& sync, Matches matches) {
  constexpr std::size_t most_named = 10;
  std::vector<std::string> names;
  for (const auto& [pupil, child] : sync.children) {
    if (is_listed(view.page.shared.roster, pupil) && matches(child)) names.push_back(view.page.shared.name_of(pupil));
  }
  return list_text(view.words, names, most_named);
}

}  // namespace

void draw_unlock_button(DeskView& view, Flow& flow, const ClassSync& sync) {
  const std::string locked = names_of(view, sync, [](const auto& child) { return child.lock == relay_fault::locked; });
  if (!locked.empty() &&
      button(view.page, flow, view.words("Unlock {0}", locked),
             {.look = Look::primary, .hue = &view.page.theme.red, .key = "unlock " + sync.relay_class.id}))
    view.common = Desk::Unlock{sync.relay_class.class_id};
}

void draw_relay_state(DeskView& view, Stack& stack, const ClassSync& sync) {
  Page& page = view.page;
  const Words& words = view.words;
  const bool has_failed =
      std::ranges::any_of(sync.children, [](const auto& entry) { return !entry.second.fault.empty(); });
  std::string state = sync.is_up_to_date() ? words("Up to date with the relay.") : words("Fetching from the relay…");
  if (has_failed) state = words("Some work has not arrived yet. Tallystick will keep trying to fetch it.");
  if (!sync.fault.empty())
    state =
        relay_fault_text(words, sync.fault) + ' ' +
        words(
            "The children's work and your changes are waiting to be sent. Children can still hand in by file or code.");
  const bool is_well = sync.fault.empty() && !has_failed;
  text(page, stack, state,
       {.colour = is_well ? page.theme.soft_ink : page.theme.red.strong, .key = "relay " + sync.relay_class.id});
  const auto tell = [&](const char* english, auto matches) {
    if (const std::string names = names_of(view, sync, matches); !names.empty())
      text(page, stack, words(english, names), {.colour = page.theme.red.strong});
  };
  tell(translatable("The wrong pictures were tried too many times, so give these pupils new picture passwords: {0}"),
       [](const auto& child) { return child.lock == relay_fault::retired; });
  tell(translatable("The relay has no more room for the work of these pupils: {0}"),
       [](const auto& child) { return child.fault == relay_fault::full; });
  tell(translatable("The relay lost some of the work of these pupils: {0}. Any device that still has that work will "
                    "send it again."),
       [](const auto& child) { return child.was_damaged; });
  Flow flow(stack);
  draw_unlock_button(view, flow, sync);
}

}  // namespace tallystick
