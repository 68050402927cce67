#include "screens/parts/pupil_picker.h"

#include "classroom/names.h"
#include "core/match.h"

namespace tallystick {
namespace {

bool add_typed_pupil(PupilPicker& picker, Shared& shared) {
  std::string refusal = name_fault_text(shared.words, picker.typed);
  if (count_pupils(shared.roster) >= most_pupils) {
    refusal = shared.words("There is room for {0} pupils on one device. Remove one first.", most_pupils);
  }
  if (!refusal.empty()) {
    picker.feedback.give(refusal, Mood::bad, shared.now);
    return false;
  }
  shared.choose_pupil(add_pupil(shared.roster, shared.random, clean_name(picker.typed)));
  shared.save_roster();
  picker.typed.clear();
  picker.page = 0;
  picker.feedback.give(shared.words("Welcome, {0}!", shared.name_of(shared.pupil)), Mood::good, shared.now);
  return true;
}

}  // namespace

bool PupilPicker::update(const Action& action, Shared& shared) {
  return match(
      action,
      [&](const entry::Edit& edit) {
        typed = edit.text;
        return false;
      },
      [&](entry::Submit) { return add_typed_pupil(*this, shared); },
      [&](const Pick& pick) {
        shared.choose_pupil(pick.id);
        feedback.text.clear();
        return true;
      },
      [&](TurnTo turn) {
        page = turn.page;
        return false;
      });
}

std::string name_fault_text(const Words& words, std::string_view typed) {
  const auto fault = name_fault(typed);
  if (!fault) return {};
  if (fault == NameFault::empty) return words("Type a name first.");
  return words("That name is too long. Use at most {0} characters.", longest_name);
}

}  // namespace tallystick
