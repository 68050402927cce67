#include "screens/shell/shell.h"

#include <algorithm>

#include "app/voice.h"
#include "classroom/record/documents.h"

namespace tallystick {
namespace {

std::string trouble_text(std::string_view key, DocumentTrouble trouble, const Shared& shared) {
  const Words& words = shared.words;
  const bool damaged = trouble == DocumentTrouble::damaged;
  const std::string_view home = home_of_key(key);
  if (home.empty()) {
    return damaged ? words(
                         "A copy of the list of pupils was damaged, and has been set aside. Check that everybody is "
                         "listed.")
                   : words(
                         "The list of pupils was saved by a newer version of Tallystick, and is left untouched. Go "
                         "online and reload to update.");
  }
  const std::string name = shared.name_of(home);
  return damaged
             ? words("The record of {0} was damaged, and has been set aside. A teacher can restore it from a backup.",
                     name)
             : words(
                   "The record of {0} was saved by a newer version of Tallystick, and is left untouched. Go online and "
                   "reload to update.",
                   name);
}

}  // namespace

void Shell::update(const Action& action, Shared& shared) {
  if (std::holds_alternative<ChangePupil>(action)) {
    picker.emplace();
  } else if (const auto* picking = std::get_if<PupilPicker::Action>(&action)) {
    if (picker && picker->update(*picking, shared)) picker.reset();
  } else if (std::holds_alternative<KeepPupil>(action)) {
    picker.reset();
  } else if (std::holds_alternative<MoveSitting>(action) && movable_sitting) {
    movable_sitting->move_to(shared.pupil, shared.roster);
    movable_sitting.reset();
    shared.save_roster();
    if (shared.history.requested()) shared.want_history();
  } else if (std::holds_alternative<LeaveSitting>(action)) {
    movable_sitting.reset();
  } else if (std::holds_alternative<DismissNotices>(action)) {
    shared.notices.clear();
    warnings.clear();
  } else if (std::holds_alternative<SayAgain>(action)) {
    say(shared, shared.last_spoken);
  }
}

void Shell::receive(const Event& event, Shared& shared) {
  const auto warn = [&](std::string_view key, DocumentTrouble trouble) {
    if (trouble == DocumentTrouble::none) return;
    const std::string warning = trouble_text(key, trouble, shared);
    if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(warning);
  };
  if (const auto* loaded = std::get_if<event::Loaded>(&event)) {
    warn(loaded->key, loaded->trouble);
  } else if (const auto* merged = std::get_if<event::Merged>(&event)) {
    warn(merged->key, merged->trouble);
  } else if (const auto* saving = std::get_if<event::SavingChanged>(&event)) {
    shared.saving_works = saving->works;
  } else if (const auto* voices = std::get_if<event::VoicesChanged>(&event)) {
    // Voices often arrive after the first question.
    const bool was_silent = !has_voice(shared);
    shared.device.voices = voices->languages;
    if (was_silent && !shared.last_spoken.empty()) say(shared, shared.last_spoken);
  } else if (const auto* file = std::get_if<event::FileWritten>(&event)) {
    shared.notify(file->failed ? shared.words("{0} could not be written.", file->path)
                               : shared.words("Saved as {0}", file->path));
  } else if (std::holds_alternative<event::PupilChanged>(event)) {
    if (shared.recorder.answers() > 0) movable_sitting = shared.recorder;
    if (movable_sitting && movable_sitting->pupil() == shared.pupil) movable_sitting.reset();
    shared.recorder = shared.recorder.next_sitting(shared.pupil);
    if (shared.history.requested()) shared.want_history();
  }
}

}  // namespace tallystick
