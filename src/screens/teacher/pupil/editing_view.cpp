#include "screens/teacher/pupil/editing_view.h"

#include <algorithm>
#include <set>
#include <utility>

#include "classroom/names.h"
#include "screens/parts/candidate_view.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// True where Enter is pressed in it.
bool draw_box(PupilView& view, Stack& stack, PupilPage::Box box, std::string_view name) {
  const BoxInput input = labelled_box(view.page, stack, name, view.screen.text(box));
  if (input.edited) view.action = PupilPage::Edit{box, *input.edited};
  return input.submitted;
}

void draw_aliases(PupilView& view, Stack& stack, const Pupil& pupil) {
  const Words& words = view.words;
  // A wiped device gives a new alias each time.
  std::set<std::string> told{name_key(pupil.name)};
  for (const Pupil& alias : aliases_of(view.page.shared.roster, pupil.id)) {
    // An id from another class link has no name either, and no line.
    if (alias.name.empty() ? !alias.id.starts_with(guest_id) : !told.insert(name_key(alias.name)).second) continue;
    const std::string name = alias.name.empty() ? words("Guest") : alias.name;
    text(view.page, stack, words("Work handed in under the name {0} counts as this pupil's.", name));
    Flow row(stack);
    if (button(view.page, row, words("That is someone else"), {.hint = name, .key = alias.id}))
      view.action = PupilPage::SeparateAlias{alias.id};
  }
}

void draw_namesake_question(PupilView& view, Stack& stack, const Pupil& pupil) {
  const Words& words = view.words;
  const std::vector<Pupil>& namesakes = view.screen.offered;
  if (namesakes.empty()) return;
  heading(view.page, stack, words("This class already has a pupil called {0}.", namesakes.front().name));
  text(view.page, stack,
       words("Is {0} the same child? If so, press the name below, and the two will be merged into one pupil with all "
             "the work.",
             pupil.name),
       {.role = Role::status, .key = "question"});
  if (const auto pressed = candidate_buttons(view.page, stack, namesakes))
    view.action = PupilPage::ChoosePupil{namesakes[*pressed].id};
  Flow flow(stack);
  if (button(view.page, flow, words("No, they are two children"))) view.action = PupilPage::Rename{};
  if (button(view.page, flow, words("Cancel"), {.attention_count = 1})) view.action = PupilPage::Ask{};
}

}  // namespace

void draw_name_and_class(PupilView& view, Stack& stack, const Pupil& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("Name and class"));
  bool submitted = draw_box(view, inside, PupilPage::Box::first_name, words("First name"));
  submitted = draw_box(view, inside, PupilPage::Box::last_name, words("Last name")) || submitted;
  Flow naming(inside);
  if (button(page, naming, words("Rename")) || submitted) view.action = PupilPage::Rename{};
  if (const auto chosen = view.class_choice(inside, words("No class"), pupil.class_id))
    view.action = PupilPage::MoveToClass{*chosen};
  draw_aliases(view, inside, pupil);
  Flow flow(inside);
  if (page.shared.roster.index().pupils().size() > 1 && button(page, flow, words("Merge with another pupil")))
    view.action = PupilPage::Ask{PupilPage::Question::same_child};
  if (button(page, flow, words("Remove this pupil"))) view.action = PupilPage::Remove{};
}

void draw_days_of_work(PupilView& view, Stack& stack, const ClassReport& report) {
  constexpr std::size_t days_a_page = 7;
  Page& page = view.page;
  const Words& words = view.words;
  const PupilPage& screen = view.screen;
  const std::vector<DayOfWork>& days = screen.days;
  if (days.empty()) return;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("Work that came in"));
  view.note(inside, words("Tick any day's work that was really done by another child."));
  inside.gap = space::xs;
  const Slice slice = Slice::of(days.size(), days_a_page, screen.list_page);
  for (std::size_t from_last = slice.first; from_last < slice.end; ++from_last) {
    const std::size_t position = days.size() - 1 - from_last;
    const DayOfWork& day = days[position];
    const std::string name = words.plural("{1}, device {2}: {0} answer", "{1}, device {2}: {0} answers", day.answers,
                                          date_text(words, report, day.date), day.device);
    if (check_box(page, inside, name, screen.is_chosen(position))) view.action = PupilPage::SwitchDay{position};
  }
  inside.gap = space::s;
  if (const auto turn = pager(page, inside, slice)) view.action = PupilPage::TurnTo{*turn};
  if (screen.chosen_days.empty()) return;
  Flow flow(inside);
  if (button(page, flow, words("Give to another pupil"), {.look = Look::primary}))
    view.action = PupilPage::Ask{PupilPage::Question::whose_work};
  const int device = days[screen.chosen_days.back()].device;
  if (std::ranges::count(days, device, &DayOfWork::device) > 1 &&
      button(page, flow, words("Tick all from device {0}", device)))
    view.action = PupilPage::ChooseDevice{device};
}

void draw_question(PupilView& view, Stack& stack, const Pupil& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  const bool merging = view.screen.question == PupilPage::Question::same_child;
  Card card(page, stack, {.hue = &page.theme.blue});
  Stack& inside = card.inside;
  if (view.screen.question == PupilPage::Question::namesake) return draw_namesake_question(view, inside, pupil);
  heading(page, inside, merging ? words("Who is the same child as {0}?", pupil.name) : words("Whose work is this?"));
  text(page, inside,
       merging ? words("All the work of the pupil that you choose will move to this page, under this pupil's name.")
               : words.plural("{0} answer will be taken from {1}.", "{0} answers will be taken from {1}.",
                              view.screen.chosen_answers(), pupil.name),
       {.role = Role::status, .key = "question"});
  if (!merging && !aliases_given_whole(page.shared.roster, view.screen.days, view.screen.chosen_days).empty() &&
      check_box(page, inside, words("Later work under that name on that device is theirs too"),
                view.screen.later_work_too))
    view.action = PupilPage::SwitchLaterWork{};
  Flow way_out(inside);
  if (button(page, way_out, words("Cancel"), {.attention_count = 1})) view.action = PupilPage::Ask{};
  const std::vector<Pupil>& others = view.screen.offered;
  const Slice slice = Slice::of(others.size(), pupils_a_page, view.screen.list_page);
  if (auto chosen = view.pupil_buttons(inside, others, slice)) view.action = PupilPage::ChoosePupil{std::move(*chosen)};
  if (const auto turn = pager(page, inside, slice)) view.action = PupilPage::TurnTo{*turn};
  if (merging) return;
  const bool submitted = draw_box(view, inside, PupilPage::Box::new_pupil, words("Or the name of a new pupil"));
  Flow flow(inside);
  if (button(page, flow, words("Split off")) || submitted) view.action = PupilPage::SplitOff{};
}

}  // namespace tallystick
