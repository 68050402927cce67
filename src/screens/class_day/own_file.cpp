#include "screens/class_day/own_file.h"
#include "classroom/names.h"
#include "classroom/term/class_link.h"

#include <algorithm>
#include <utility>

namespace tallystick {

void OwnFile::refuse(std::string why, Shared& shared) {
  shared.notify(std::move(why));
  *this = {};
}

void OwnFile::take(const std::string& bytes, Shared& shared) {
  const Words& words = shared.words;
  ReadRecord read = read_record(bytes);
  if (read.fault == RecordFault::newer_version)
    return refuse(words("That file is from a newer version of Tallystick. Go online and reload to update."), shared);
  if (read.fault || read.label.pupil.empty())
    return refuse(words("{0} is not a complete hand-in file. Choose the file that “Hand in” saved.", file_->name),
                  shared);
  HandIn hand_in{read.label, std::move(read.record.roster)};
  const auto is_own = [&](const std::string& id) { return resolve_pupil(shared.roster, id) == shared.pupil; };
  // A child who types their name has a new id on each device.
  const bool is_by_name = !has_id_from_link(shared.roster, shared.pupil) &&
                          !find_pupil(shared.roster, read.label.pupil) &&
                          name_key(hand_in.name()) == name_key(shared.name_of(shared.pupil));
  if (std::ranges::none_of(hand_in.ids(), is_own) && !is_by_name)
    return refuse(words("{0} is somebody else's file. Nothing was changed.", file_->name), shared);
  intake_.emplace(std::move(hand_in), std::move(read.record.batches), shared.pupil, shared);
}

void OwnFile::receive(const Event& event, Shared& shared) {
  const Words& words = shared.words;
  const auto* chosen = std::get_if<event::FilesChosen>(&event);
  if (chosen != nullptr && chosen->source == own_file_source && !intake_ && shared.pupil != guest_id) {
    shared.notices.clear();
    file_ = chosen->files.front();
    // One that is too long is not read at all, and so is no hand-in.
    shared.ask(effect::ReadFile{file_->handle, 0, file_->size > largest_record_bytes ? 0 : file_->size});
  }
  if (!file_) return;
  if (std::holds_alternative<event::PupilChanged>(event) && !intake_) return file_.reset();
  if (const auto* read = std::get_if<event::FileRead>(&event); read != nullptr && read->handle == file_->handle)
    take(read->bytes, shared);
  const WriteState state = intake_ ? intake_->advance(shared) : WriteState::pending;
  if (state == WriteState::failed)
    refuse(words("That could not be finished, because this device's storage failed. Try again."), shared);
  if (state != WriteState::done || !intake_) return;
  mark_handed_in(shared.roster, intake_->batches);
  shared.notes.set(own_file_note, std::to_string(shared.now.day()), shared.store);
  shared.notify(words("The work of {0} is back on this device.", shared.name_of(shared.pupil)));
  *this = {};
}

}  // namespace tallystick
