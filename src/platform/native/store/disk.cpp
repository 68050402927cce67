#include "platform/native/store/disk.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <system_error>

namespace tallystick {
namespace {

bool write_and_sync(const Path& path, std::string_view bytes, int mode) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | mode, 0600);
  if (file < 0) return false;
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written <= 0) break;
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  const bool synced = bytes.empty() && fsync(file) == 0;
  return close(file) == 0 && synced;
}

}  // namespace

std::optional<std::string> read_file(const Path& path, std::size_t offset, std::size_t length) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);
  if (error || offset > size) return std::nullopt;
  std::string bytes(std::min(length, size - offset), '\0');
  std::ifstream file(path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(offset));
  if (!file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) return std::nullopt;
  return bytes;
}

bool write_file_safely(const Path& path, std::string_view bytes) {
  const Path draft = path.string() + ".draft";
  if (!write_and_sync(draft, bytes, O_TRUNC) || rename(draft.c_str(), path.c_str()) != 0) return false;
  // The new name lasts only once the folder is on the disk too.
  const int folder = open(path.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return false;
  fsync(folder);
  close(folder);
  return true;
}

bool append_to_file(const Path& path, std::string_view bytes) { return write_and_sync(path, bytes, O_APPEND); }

Path unused_path(const Path& wanted) {
  Path path = wanted;
  std::error_code ignored;
  for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
    path.replace_filename(wanted.stem().string() + " (" + std::to_string(copy) + ")" + wanted.extension().string());
  }
  return path;
}

}  // namespace tallystick
