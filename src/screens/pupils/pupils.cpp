#include "screens/pupils/pupils.h"

#include "classroom/names.h"

namespace tallystick {
namespace {

void finish_editing(Pupils& pupils, Shared& shared) {
  if (!pupils.new_name) return;
  pupils.feedback.give(name_fault_text(shared.words, *pupils.new_name), Mood::bad, shared.now);
  if (!pupils.feedback.text.empty()) return;
  rename_pupil(shared.roster, shared.pupil, clean_name(*pupils.new_name));
  pupils.new_name.reset();
  pupils.picker.feedback.text.clear();
}

void claim(Pupils& pupils, Shared& shared) {
  const auto count = static_cast<std::int64_t>(pupils.guest_history.answers());
  claim_guest_work(shared.roster, pupils.guest_history.batches(), shared.pupil);
  pupils.guest_history.request(guest_id, shared);
  pupils.feedback.give(shared.words.plural("{0} answer now belongs to {1}.", "{0} answers now belong to {1}.", count,
                                           shared.name_of(shared.pupil)),
                       Mood::good, shared.now);
}

void change_roster(Pupils& pupils, const Pupils::Action& action, Shared& shared) {
  if (const auto* chosen = std::get_if<Pupils::ChooseEmblem>(&action)) {
    set_emblem(shared.roster, shared.pupil, chosen->emblem);
  } else if (const auto* set = std::get_if<Pupils::Set>(&action)) {
    set_setting(shared.roster, shared.pupil, set->key, set->value);
  } else if (std::holds_alternative<Pupils::FinishEditing>(action)) {
    finish_editing(pupils, shared);
  } else if (std::holds_alternative<Pupils::Remove>(action)) {
    remove_pupil(shared.roster, shared.pupil);
    pupils.removed.push_back(shared.pupil);
    pupils.picker.feedback.text.clear();
  } else if (std::holds_alternative<Pupils::UndoRemoval>(action) && !pupils.removed.empty()) {
    bring_back_pupil(shared.roster, pupils.removed.back());
    shared.choose_pupil(pupils.removed.back());
    pupils.removed.pop_back();
  } else if (std::holds_alternative<Pupils::ClaimGuestWork>(action) && pupils.guest_history.loaded()) {
    claim(pupils, shared);
  }
  shared.save_roster();
}

}  // namespace

Pupils::Pupils(Shared& shared) { guest_history.request(guest_id, shared); }

void Pupils::update(const Action& action, Shared& shared) {
  if (const auto* picking = std::get_if<PupilPicker::Action>(&action)) {
    picker.update(*picking, shared);
  } else if (std::holds_alternative<BeginEditing>(action)) {
    new_name = shared.name_of(shared.pupil);
    feedback.text.clear();
  } else if (const auto* edit = std::get_if<EditName>(&action)) {
    new_name = edit->text;
  } else {
    change_roster(*this, action, shared);
  }
}

void Pupils::receive(const Event& event, Shared& shared) {
  guest_history.advance(shared);
  if (std::holds_alternative<event::PupilChanged>(event)) {
    new_name.reset();
    feedback.text.clear();
  }
}

}  // namespace tallystick
