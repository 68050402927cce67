#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/shared.h"
#include "classroom/record/backup.h"
#include "screens/teacher/jobs/incoming.h"

namespace tallystick {

// One reading of one of Tallystick's own files from its start to its end, a slice at a time.
class FilePass {
 public:
  FilePass(const Incoming& source, Shared& shared);

  // The batches that the slice completes. Nothing where the event is not the slice that was asked for.
  std::optional<std::vector<Batch>> receive(const Event& event);
  // The same for a hand-in that is in memory, which is all one slice and needs no event.
  std::optional<std::vector<Batch>> take_packed();
  void read_on(Shared& shared);

  [[nodiscard]] bool holds_packed() const { return packed_ != nullptr; }
  [[nodiscard]] bool at_end() const { return offset_ >= file_.size; }
  // Whether no slice before the last gave any batches.
  [[nodiscard]] bool all_came_last() const { return !gave_early_; }
  // From 0 to `whole`.
  [[nodiscard]] std::size_t progress(std::size_t whole) const;
  // Empty while nothing is wrong with the file.
  [[nodiscard]] std::string fault_text(const Words& words) const;
  [[nodiscard]] bool has_failed() const { return unreadable_ || reader_.fault(); }
  // Whether it is somebody else's kind of file, which may yet have hand-ins in it.
  [[nodiscard]] bool is_foreign() const;
  [[nodiscard]] const BackupReader& reader() const { return reader_; }

 private:
  std::vector<Batch> take_slice(std::string_view bytes);

  ChosenFile file_;
  std::shared_ptr<const PackedHandIn> packed_;
  // Of one of a pupil's codes. The others are still read.
  std::optional<RecordFault> code_fault_;
  BackupReader reader_;
  std::size_t offset_ = 0;
  bool gave_early_ = false;
  bool waiting_ = false;
  bool unreadable_ = false;
};

}  // namespace tallystick
