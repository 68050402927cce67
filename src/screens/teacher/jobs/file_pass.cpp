#include "screens/teacher/jobs/file_pass.h"

#include <algorithm>
#include <utility>

#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// Two years of one pupil's work.
constexpr std::size_t slice_bytes = std::size_t{512} << 10U;

}  // namespace

FilePass::FilePass(const Incoming& source, Shared& shared)
    : file_{source.file.handle, source.name(), source.packed ? 0 : source.file.size},
      packed_(source.packed),
      reader_(static_cast<std::int64_t>(file_.size)) {
  if (!packed_) read_on(shared);
}

void FilePass::read_on(Shared& shared) {
  shared.ask(effect::ReadFile{file_.handle, offset_, slice_bytes});
  waiting_ = true;
}

std::optional<std::vector<Batch>> FilePass::receive(const Event& event) {
  const auto* read = std::get_if<event::FileRead>(&event);
  if (read == nullptr || read->handle != file_.handle || !std::exchange(waiting_, false)) return std::nullopt;
  unreadable_ = read->failed;
  return take_slice(read->bytes);
}

std::optional<std::vector<Batch>> FilePass::take_packed() {
  const auto packed = std::exchange(packed_, nullptr);
  if (!packed) return std::nullopt;
  if (packed->codes.empty()) return take_slice(packed->file);
  const ReadRecord read = read_codes(packed->codes);
  code_fault_ = read.fault;
  return take_slice(read.label.pupil.empty() ? "" : write_record(read.record, read.label));
}

std::vector<Batch> FilePass::take_slice(std::string_view bytes) {
  offset_ = bytes.empty() ? file_.size : offset_ + bytes.size();
  std::vector<Batch> batches = reader_.feed(bytes);
  if (at_end()) reader_.finish();
  gave_early_ = gave_early_ || (!at_end() && !batches.empty());
  return batches;
}

bool FilePass::is_foreign() const {
  return !unreadable_ && (reader_.fault() == RecordFault::not_json || reader_.fault() == RecordFault::other_file);
}

std::size_t FilePass::progress(std::size_t whole) const {
  return std::min(offset_, file_.size) / ((file_.size / whole) + 1);
}

std::string FilePass::fault_text(const Words& words) const {
  if (unreadable_) return words("{0} could not be read. Choose it again.", file_.name);
  const std::optional<RecordFault> fault = code_fault_ ? code_fault_ : reader_.fault();
  return fault ? record_fault_text(words, file_.name, *fault) : "";
}

}  // namespace tallystick
