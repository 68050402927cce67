#include "screens/pupils/pupils.h"

#include "classroom/names.h"
#include "core/match.h"

namespace tallystick {
namespace {

void finish_editing(Pupils& pupils, Shared& shared) {
  if (!pupils.new_name) return;
  pupils.feedback.give(name_fault_text(shared.words, *pupils.new_name), Mood::bad, shared.now);
  if (!pupils.feedback.text.empty()) return;
  rename_pupil(shared.roster, shared.pupil, clean_name(*pupils.new_name));
  shared.save_roster();
  pupils.new_name.reset();
  pupils.picker.feedback.text.clear();
}

void claim(Pupils& pupils, Shared& shared) {
  if (!pupils.guest_history.loaded()) return;
  const auto count = static_cast<std::int64_t>(pupils.guest_history.answers());
  claim_guest_work(shared.roster, pupils.guest_history.batches(), shared.pupil);
  pupils.guest_history.request(guest_id, shared);
  pupils.feedback.give(shared.words.plural("{0} answer now belongs to {1}.", "{0} answers now belong to {1}.", count,
                                           shared.name_of(shared.pupil)),
                       Mood::good, shared.now);
  shared.save_roster();
}

void remove_current(Pupils& pupils, Shared& shared) {
  remove_pupil(shared.roster, shared.pupil);
  pupils.removed.push_back(shared.pupil);
  pupils.picker.feedback.text.clear();
  shared.save_roster();
}

void undo_removal(Pupils& pupils, Shared& shared) {
  if (pupils.removed.empty()) return;
  bring_back_pupil(shared.roster, pupils.removed.back());
  shared.choose_pupil(pupils.removed.back());
  pupils.removed.pop_back();
  shared.save_roster();
}

}  // namespace

Pupils::Pupils(Shared& shared) { guest_history.request(guest_id, shared); }

void Pupils::update(const Action& action, Shared& shared) {
  match(
      action, [&](const PupilPicker::Action& picking) { picker.update(picking, shared); },
      [&](BeginEditing) {
        new_name = shared.name_of(shared.pupil);
        feedback.text.clear();
      },
      [&](const EditName& edit) { new_name = edit.text; },
      [&](ChooseEmblem chosen) {
        set_emblem(shared.roster, shared.pupil, chosen.emblem);
        shared.save_roster();
      },
      [&](FinishEditing) { finish_editing(*this, shared); },
      [&](const Set& set) {
        set_setting(shared.roster, shared.pupil, set.key, set.value);
        shared.save_roster();
      },
      [&](Remove) { remove_current(*this, shared); }, [&](UndoRemoval) { undo_removal(*this, shared); },
      [&](ClaimGuestWork) { claim(*this, shared); });
}

void Pupils::receive(const Event& event, Shared& shared) {
  guest_history.advance(shared);
  if (std::holds_alternative<event::PupilChanged>(event)) {
    new_name.reset();
    feedback.text.clear();
  }
}

}  // namespace tallystick
