#include "screens/shell/shell.h"

#include <algorithm>
#include <utility>

#include "app/voice.h"
#include "classroom/record/documents.h"
#include "classroom/term/plan.h"
#include "core/match.h"
#include "screens/parts/relay.h"

namespace tallystick {
namespace {

std::string trouble_text(std::string_view key, DocumentTrouble trouble, const Shared& shared) {
  const Words& words = shared.words;
  const bool damaged = trouble == DocumentTrouble::damaged;
  const std::string_view first_pupil = pupil_of_key(key);
  if (first_pupil.empty()) {
    return damaged ? words(
                         "A copy of the list of pupils was damaged, and has been set aside. Check that everybody is "
                         "listed.")
                   : words(
                         "The list of pupils was saved by a newer version of Tallystick, and is left untouched. Go "
                         "online and reload to update.");
  }
  const std::string name = shared.name_of(first_pupil);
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
  match(
      action,
      [&](ChangePupil change) {
        picker = {.player = change.player};
        want_namesakes_work(shared);
        // `Say it again` stays with the screen beneath.
        std::string beneath = shared.last_spoken;
        say(shared,
            change.player ? shared.words("Who is player {0}?", *change.player + 1) : shared.words("Who is playing?"));
        shared.last_spoken = std::move(beneath);
      },
      [&](KeepPupil) { picker.reset(); },
      [&](const PupilPicker::Action& picking) {
        if (picker && picker->update(picking, shared)) picker.reset();
      },
      [&](const who::Action& moving) { shared.who.update(moving, shared); },
      [&](const signing::Action& signing) {
        if (shared.relay) shared.relay->update(signing, shared);
      },
      [&](DismissNotices) {
        shared.notices.clear();
        warnings.clear();
        troubles_.clear();
        storage_was_cleared_ = false;
      },
      [&](const ReadAloud& asked) { read_aloud(shared, asked.text); },
      [&](SwitchSounds) {
        const std::string_view key = setting_key::sounds;
        set_setting(shared.roster, shared.pupil, key, switched_setting(shared.roster, shared.pupil, key));
        play(shared, Chime::right);
      },
      [&](ChooseWorld chosen) { choose_world(shared.roster, shared.pupil, *chosen.world); },
      [&](LoadLanguageAgain) { language.try_again(shared); },
      [&](GoOnWithoutStorage) {
        shared.store.give_up_reading();
        if (!shared.roster_sync.is_known()) shared.roster_sync.read(shared.store);
        shared.history.refresh(shared);
      });
}

void Shell::take_troubles(Shared& shared) {
  // They are worded once there is a language, and the pupils have names.
  if (language.state() == LanguageLoader::State::loading || !shared.roster_sync.is_known()) return;
  for (Trouble& trouble : std::exchange(shared.store.troubles, {})) {
    if (trouble.key.starts_with(roster_key) || !pupil_of_key(trouble.key).empty())
      troubles_.push_back(std::move(trouble));
  }
  if (std::exchange(shared.roster_sync.found_storage_cleared, false)) storage_was_cleared_ = true;
  warnings.clear();
  for (const Trouble& trouble : troubles_) {
    std::string warning = trouble_text(trouble.key, trouble.kind, shared);
    if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(std::move(warning));
  }
  if (storage_was_cleared_) {
    warnings.push_back(shared.words(
        "This device's storage was cleared while the page was open. New work is kept. A teacher can restore earlier "
        "work from a backup."));
  }
}

void Shell::receive(const Event& event, Shared& shared) {
  language.receive(event, shared);
  if (const auto* voices = std::get_if<event::VoicesChanged>(&event)) {
    // Voices often arrive after the first question.
    const bool was_silent = !has_voice(shared);
    shared.device.voices = voices->languages;
    if (was_silent && !shared.last_spoken.empty()) say(shared, shared.last_spoken);
  } else if (const auto* keeping = std::get_if<event::KeepingChanged>(&event)) {
    shared.device.is_ready_offline = keeping->is_ready_offline;
    shared.device.may_erase_work = keeping->may_erase_work;
  } else if (const auto* file = std::get_if<event::FileWritten>(&event)) {
    if (file->failed) shared.who.handing_in.take_back(shared);
    shared.notify(file->failed ? shared.words("{0} could not be saved.", file->path)
                               : shared.words("Saved as {0}", file->path));
  }
}

}  // namespace tallystick
