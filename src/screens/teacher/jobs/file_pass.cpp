#include "screens/teacher/jobs/file_pass.h"

#include <algorithm>
#include <utility>

#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// Two years of one pupil's work.
constexpr std::size_t slice_bytes = std::size_t{512} << 10U;

}  // namespace

FilePass::FilePass(ChosenFile file, Shared& shared)
    : file_(std::move(file)), reader_(static_cast<std::int64_t>(file_.size)) {
  read_on(shared);
}

void FilePass::read_on(Shared& shared) {
  shared.ask(effect::ReadFile{file_.handle, offset_, slice_bytes});
  waiting_ = true;
}

std::optional<std::vector<Batch>> FilePass::receive(const Event& event) {
  const auto* read = std::get_if<event::FileRead>(&event);
  if (read == nullptr || read->handle != file_.handle || !std::exchange(waiting_, false)) return std::nullopt;
  unreadable_ = read->failed;
  offset_ = read->bytes.empty() ? file_.size : offset_ + read->bytes.size();
  std::vector<Batch> batches = reader_.feed(read->bytes);
  if (at_end()) reader_.finish();
  gave_early_ = gave_early_ || (!at_end() && !batches.empty());
  return batches;
}

std::size_t FilePass::progress(std::size_t whole) const {
  return std::min(offset_, file_.size) / ((file_.size / whole) + 1);
}

std::string FilePass::fault_text(const Words& words) const {
  if (unreadable_) return words("{0} could not be read. Choose it again.", file_.name);
  return reader_.fault() ? record_fault_text(words, file_.name, *reader_.fault()) : "";
}

}  // namespace tallystick
