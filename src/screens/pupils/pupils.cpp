#include "screens/pupils/pupils.h"

#include <algorithm>
#include <utility>

#include "classroom/names.h"
#include "classroom/roster/same_child.h"
#include "core/match.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// Their ids, the latest first.
constexpr std::string_view removed_note = "removed";

std::vector<Pupil> removed_here(const Shared& shared) {
  std::vector<Pupil> removed;
  for (const std::string_view id : split(shared.notes.get(removed_note), " ")) {
    if (auto pupil = find_pupil(shared.roster, id); pupil && pupil->removed) removed.push_back(std::move(*pupil));
  }
  return removed;
}

void finish_editing(Pupils& pupils, Shared& shared) {
  if (!pupils.new_name) return;
  pupils.feedback.give(name_fault_text(shared.words, *pupils.new_name), Mood::bad, shared.now);
  if (!pupils.feedback.text.empty()) return;
  const std::vector<Candidate> namesakes = candidates_for(shared.roster, *pupils.new_name, Likeness::own_name);
  const auto is_self = [&](const Candidate& one) { return one.pupil.id == shared.pupil; };
  if (!namesakes.empty() && std::ranges::none_of(namesakes, is_self) &&
      std::exchange(pupils.doubted_name, *pupils.new_name) != *pupils.new_name) {
    pupils.feedback.give(shared.words("Somebody here has that name. Make yours longer, or press Save again."),
                         Mood::neutral, shared.now);
    return;
  }
  rename_pupil(shared.roster, shared.pupil, clean_name(*pupils.new_name));
  pupils.new_name.reset();
  pupils.picker.feedback.text.clear();
}

void begin_editing(Pupils& pupils, const Shared& shared) {
  pupils.new_name = shared.name_of(shared.pupil);
  pupils.feedback.text.clear();
}

void remove_current(Pupils& pupils, Shared& shared) {
  remove_pupil(shared.roster, shared.pupil);
  std::string removed = shared.pupil;
  for (const Pupil& earlier : removed_here(shared)) {
    if (earlier.id != shared.pupil) removed += " " + earlier.id;
  }
  shared.notes.set(removed_note, removed, shared.store);
  ++pupils.removals_this_visit;
  pupils.picker.feedback.text.clear();
}

void undo_removal(Pupils& pupils, Shared& shared) {
  const auto removed = last_removed(shared);
  if (!removed) return;
  bring_back_pupil(shared.roster, removed->id);
  shared.choose_pupil(removed->id);
  pupils.removals_this_visit = std::max(pupils.removals_this_visit - 1, 0);
}

// Carries out the guarded step, unless it must wait for the PIN.
void go_on(Pupils& pupils, Shared& shared) {
  if (!pupils.awaiting_pin || (has_pin(shared) && pupils.lock.state != PinLock::State::open)) return;
  pupils.lock = {};
  match(
      *std::exchange(pupils.awaiting_pin, std::nullopt), [&](Pupils::BeginEditing) { begin_editing(pupils, shared); },
      [&](Pupils::Remove) { remove_current(pupils, shared); });
}

}  // namespace

std::optional<Pupil> last_removed(const Shared& shared) {
  const std::vector<Pupil> removed = removed_here(shared);
  return removed.empty() ? std::nullopt : std::optional(removed.front());
}

Pupils::Pupils(Shared& shared) {
  shared.who.want_guest_work(shared);
  want_namesakes_work(shared);
}

void Pupils::update(const Action& action, Shared& shared) {
  match(
      action, [&](const PupilPicker::Action& picking) { picker.update(picking, shared); },
      [&](BeginEditing step) { awaiting_pin = step; },
      [&](const EditName& edit) {
        if (new_name) new_name = edit.text;
      },
      [&](ChooseEmblem chosen) { set_emblem(shared.roster, shared.pupil, chosen.emblem); },
      [&](FinishEditing) { finish_editing(*this, shared); },
      [&](const Set& set) { set_setting(shared.roster, shared.pupil, set.key, set.value); },
      [&](Remove step) { awaiting_pin = step; }, [&](UndoRemoval) { undo_removal(*this, shared); },
      [&](const PinLock::Action& unlocking) {
        if (awaiting_pin) lock.update(unlocking, shared);
      },
      [&](GiveUpUnlocking) {
        awaiting_pin.reset();
        lock = {};
      });
  go_on(*this, shared);
  want_namesakes_work(shared);
}

void Pupils::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) {
    new_name.reset();
    feedback.text.clear();
    update(GiveUpUnlocking{}, shared);
  }
}

}  // namespace tallystick
