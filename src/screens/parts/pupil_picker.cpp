#include "screens/parts/pupil_picker.h"

#include "classroom/names.h"
#include "classroom/roster/same_child.h"
#include "classroom/term/class_link.h"
#include "core/match.h"
#include "screens/parts/relay.h"

namespace tallystick {
namespace {

bool choose(PupilPicker& picker, const std::string& id, Shared& shared) {
  if (!picker.namesakes.empty()) picker.typed.clear();
  picker.namesakes.clear();
  picker.feedback.text.clear();
  if (id != guest_id && !is_listed(shared.roster, id)) bring_back_pupil(shared.roster, id);
  if (picker.player) return shared.who.choose_player(*picker.player, id, shared);
  take_seat(id, shared);
  return true;
}

bool add_typed_pupil(PupilPicker& picker, Shared& shared) {
  std::string refusal = name_fault_text(shared.words, picker.typed);
  if (count_pupils(shared.roster) >= most_pupils) {
    refusal = shared.words("There is room for {0} pupils on one device. Remove one first.", most_pupils);
  }
  if (!refusal.empty()) {
    picker.feedback.give(refusal, Mood::bad, shared.now);
    return false;
  }
  const std::string id = add_pupil(shared.roster, shared.random, clean_name(picker.typed));
  choose(picker, id, shared);
  picker.typed.clear();
  picker.page = 0;
  picker.feedback.give(shared.words("Welcome, {0}!", shared.name_of(id)), Mood::good, shared.now);
  return true;
}

bool take_typed_name(PupilPicker& picker, Shared& shared) {
  if (picker.typed.empty() && picker.feedback.is_verdict()) return false;
  picker.namesakes.clear();
  for (Candidate& one : candidates_for(shared.roster, clean_name(picker.typed), Likeness::own_name))
    picker.namesakes.push_back(std::move(one.pupil));
  shared.last_work.want(picker.namesakes);
  if (picker.namesakes.empty()) return add_typed_pupil(picker, shared);
  ++picker.times_asked;
  picker.feedback.text.clear();
  return false;
}

}  // namespace

std::vector<Pupil> PupilPicker::offered(const Shared& shared) const {
  std::vector<Pupil> listed = pupils(shared.roster);
  std::string_view at_hand = link_at_hand(shared.roster);
  if (at_hand.empty()) at_hand = joined_link(shared.roster, shared.pupil);
  std::erase_if(listed, [&](const Pupil& pupil) {
    const std::string_view link = joined_link(shared.roster, pupil.id);
    return !shows_everybody && !at_hand.empty() && !link.empty() && link != at_hand && pupil.id != shared.pupil;
  });
  return listed;
}

bool PupilPicker::update(const Action& action, Shared& shared) {
  return match(
      action,
      [&](const entry::Edit& edit) {
        typed = edit.text;
        namesakes.clear();
        return false;
      },
      [&](entry::Submit) { return take_typed_name(*this, shared); },
      [&](SomeoneElse) { return !namesakes.empty() && add_typed_pupil(*this, shared); },
      [&](const Pick& pick) { return choose(*this, pick.id, shared); },
      [&](ShowEverybody) {
        shows_everybody = true;
        shared.last_work.want(namesakes_among(offered(shared)));
        return false;
      },
      [&](TurnTo turn) {
        page = turn.page;
        return false;
      });
}

void want_namesakes_work(Shared& shared) { shared.last_work.want(namesakes_among(PupilPicker().offered(shared))); }

std::string name_fault_text(const Words& words, std::string_view typed) {
  const auto fault = name_fault(typed);
  if (!fault) return {};
  if (fault == NameFault::empty) return words("Type a name first.");
  return words("That name is too long. Use at most {0} characters.", longest_name);
}

}  // namespace tallystick
