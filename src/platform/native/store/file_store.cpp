#include "platform/native/store/file_store.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

namespace tallystick {
namespace {

namespace fs = std::filesystem;

// Keeps a second window on the same folder waiting.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
  }
  ~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_;
};

event::Written written(bool done) { return {done ? event::Written::Result::done : event::Written::Result::refused}; }

// Not being able to look is not the same as finding nothing.
bool is_absent(const Path& path) {
  std::error_code ignored;
  return fs::status(path, ignored).type() == fs::file_type::not_found;
}

}  // namespace

Path FileStore::path_of(const Stored& stored) const {
  return (stored.is_document() ? folder_ : folder_ / "journal") / (stored.name + ".json");
}

event::Read FileStore::read(const effect::Read& request) const {
  const FolderLock lock(folder_);
  event::Read reply;
  for (const std::string& key : request.keys) {
    if (!is_absent(path_of({key}))) reply.found.push_back({key});
    const Path journal = folder_ / "journal" / key;
    if (is_absent(journal)) continue;
    std::error_code error;
    for (fs::directory_iterator entry(journal, error), end; !error && entry != end; entry.increment(error)) {
      if (entry->path().extension() == ".json") reply.found.push_back({key + "/" + entry->path().stem().string()});
    }
    if (error) return {.fault = event::Read::Fault::failed};
  }
  for (Stored& stored : reply.found) {
    auto text = read_file(path_of(stored));
    if (!text) return {.fault = event::Read::Fault::failed};
    stored.text = std::move(*text);
  }
  return reply;
}

event::Written FileStore::append(const effect::Append& request) const {
  const FolderLock lock(folder_);
  return written(write_file_safely(path_of(request.entry), request.entry.text));
}

// Files cannot change all at once, so the journal goes last. A crash before that leaves it to be merged again, which
// changes nothing.
event::Written FileStore::replace(const effect::Replace& request) const {
  const FolderLock lock(folder_);
  for (const Stored& stored : request.now) {
    const auto was = std::ranges::find(request.was, stored.name, &Stored::name);
    const bool as_it_was =
        was == request.was.end() ? is_absent(path_of(stored)) : read_file(path_of(stored)) == was->text;
    if (!as_it_was) return {event::Written::Result::overtaken};
  }
  for (const Stored& stored : request.damaged) {
    if (!write_file_safely(unused_path(folder_ / "damaged" / path_of(stored).filename()), stored.text))
      return written(false);
  }
  for (const Stored& stored : request.now) {
    if (!write_file_safely(path_of(stored), stored.text)) return written(false);
  }
  std::error_code ignored;
  for (const Stored& stored : request.was) {
    if (!stored.is_document() && read_file(path_of(stored)) == stored.text) fs::remove(path_of(stored), ignored);
  }
  if (request.erased_words.empty()) return written(true);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "damaged", ignored)) {
    const std::string whole = entry.path().filename().string() + ' ' + read_file(entry.path()).value_or("");
    const auto is_in_it = [&](const std::string& word) { return whole.find(word) != std::string::npos; };
    if (std::ranges::any_of(request.erased_words, is_in_it) && !fs::remove(entry.path(), ignored))
      return written(false);
  }
  return written(true);
}

bool FileStore::has_journal() const { return !is_absent(folder_ / "journal"); }

std::string FileStore::preference(const std::string& name) const {
  return read_file(folder_ / "preferences" / name).value_or("");
}

void FileStore::remember(const std::string& name, const std::string& value) const {
  write_file_safely(folder_ / "preferences" / name, value);
}

}  // namespace tallystick
