#include "platform/native/store/file_store.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <system_error>
#include <vector>

#include "app/store/fold.h"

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

// A file that is there but empty, or cannot be read, counts as damaged.
std::string text_of(const Path& path) {
  std::error_code ignored;
  const std::string text = read_file(path).value_or("");
  return text.empty() && fs::exists(path, ignored) ? "?" : text;
}

bool set_aside(const Path& path, const Path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  fs::rename(path, unused_path(folder / path.filename()), error);
  return !error;
}

}  // namespace

void FileStore::journal(const std::string& key, const std::string& part, const std::string& record) {
  const FolderLock lock(folder_);
  unsaved_[{key, part}] = record;
  std::erase_if(unsaved_, [&](const auto& entry) {
    return write_file_safely(folder_ / "journal" / entry.first.first / (entry.first.second + ".json"), entry.second);
  });
}

event::Loaded FileStore::load(const std::string& key) {
  const FolderLock lock(folder_);
  std::vector<Path> paths{folder_ / (key + ".json")};
  std::error_code error;
  for (fs::directory_iterator entry(folder_ / "journal" / key, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry->path().extension() == ".json") paths.push_back(entry->path());
  }
  std::vector<std::string> texts;
  texts.reserve(paths.size());
  for (const Path& path : paths) texts.push_back(text_of(path));
  for (const auto& [name, record] : unsaved_) {
    if (name.first == key) texts.push_back(record);
  }

  const Folded folded = fold(texts);
  const DocumentTrouble trouble = folded.troubles.front();
  const bool replaceable = trouble == DocumentTrouble::damaged ? set_aside(paths.front(), folder_ / "damaged")
                                                               : trouble == DocumentTrouble::none && paths.size() > 1;
  // The journal goes last. A crash before that leaves it to be merged again, which changes nothing.
  if (replaceable && write_file_safely(paths.front(), folded.text)) {
    for (std::size_t i = 1; i < paths.size(); ++i) {
      if (folded.troubles[i] == DocumentTrouble::none) fs::remove(paths[i], error);
      if (folded.troubles[i] == DocumentTrouble::damaged) set_aside(paths[i], folder_ / "damaged");
    }
  }
  return {key, folded.text, folded.worst()};
}

std::string FileStore::preference(const std::string& name) const {
  return read_file(folder_ / "preferences" / name).value_or("");
}

void FileStore::remember(const std::string& name, const std::string& value) const {
  write_file_safely(folder_ / "preferences" / name, value);
}

}  // namespace tallystick
