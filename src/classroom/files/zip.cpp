#include "classroom/files/zip.h"

#include <unzip.h>

#include <algorithm>
#include <array>

namespace tallystick {
namespace {

// What minizip takes for a file.
struct MemoryFile {
  std::string_view bytes;
  std::size_t position = 0;
};

uLong read_memory(voidpf /*opaque*/, voidpf stream, void* buffer, uLong size) {
  MemoryFile& file = *static_cast<MemoryFile*>(stream);
  const std::size_t count = file.bytes.copy(static_cast<char*>(buffer), size, file.position);
  file.position += count;
  return count;
}

long seek_memory(voidpf /*opaque*/, voidpf stream, ZPOS64_T offset, int origin) {
  MemoryFile& file = *static_cast<MemoryFile*>(stream);
  if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += file.position;
  if (origin == ZLIB_FILEFUNC_SEEK_END) offset += file.bytes.size();
  if (offset > file.bytes.size()) return -1;
  file.position = static_cast<std::size_t>(offset);
  return 0;
}

unzFile open_memory(MemoryFile& file) {
  zlib_filefunc64_def functions{
      .zopen64_file = [](voidpf opaque, const void*, int) { return opaque; },
      .zread_file = read_memory,
      .ztell64_file = [](voidpf, voidpf stream) -> ZPOS64_T { return static_cast<MemoryFile*>(stream)->position; },
      .zseek64_file = seek_memory,
      .zclose_file = [](voidpf, voidpf) { return 0; },
      .zerror_file = [](voidpf, voidpf) { return 0; },
      .opaque = &file};
  return unzOpen2_64("", &functions);
}

}  // namespace

struct ZipReader::Archive {
  MemoryFile file;
  unzFile handle = nullptr;
};

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

bool is_clutter(std::string_view path) {
  const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  return path.starts_with("__MACOSX/") || name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini";
}

bool is_office_part(std::string_view path) { return path == "_rels/.rels" || path == "mimetype"; }

ZipReader::ZipReader(std::string_view bytes, std::size_t allowance)
    : archive_(std::make_unique<Archive>()), allowance_(allowance) {
  archive_->file.bytes = bytes;
  archive_->handle = open_memory(archive_->file);
  fault_ = list_entries();
  if (fault_) entries_.clear();
}

ZipReader::~ZipReader() { unzClose(archive_->handle); }

std::optional<ZipFault> ZipReader::list_entries() {
  unzFile handle = archive_->handle;
  unz_global_info64 whole{};
  if (unzGetGlobalInfo64(handle, &whole) != UNZ_OK) return ZipFault::damaged;
  // Where its last record is cut short, minizip sees an empty archive.
  if (whole.number_entry == 0 && !archive_->file.bytes.starts_with("PK\5\6")) return ZipFault::damaged;
  if (whole.number_entry > most_zip_entries) return ZipFault::too_large;
  constexpr std::size_t longest_path = 1024;
  std::array<char, longest_path> name{};
  for (ZPOS64_T i = 0; i < whole.number_entry; ++i) {
    unz_file_info64 info{};
    unz64_file_pos position{};
    if ((i == 0 ? unzGoToFirstFile(handle) : unzGoToNextFile(handle)) != UNZ_OK ||
        unzGetCurrentFileInfo64(handle, &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK ||
        unzGetFilePos64(handle, &position) != UNZ_OK) {
      return ZipFault::damaged;
    }
    std::string path(name.data(), std::min<std::size_t>(info.size_filename, name.size()));
    // Some Windows programs part folders their own way.
    std::replace(path.begin(), path.end(), '\\', '/');
    if (path.ends_with('/')) continue;
    entries_.push_back({std::move(path), info.uncompressed_size, (info.flag & 1U) != 0,
                        info.compression_method == 0 || info.compression_method == Z_DEFLATED,
                        position.pos_in_zip_directory, position.num_of_file});
  }
  return std::nullopt;
}

Unpacked ZipReader::read(const ZipEntry& entry) {
  if (entry.has_password) return {.fault = ZipFault::password};
  if (!entry.has_known_method) return {.fault = ZipFault::method};
  if (entry.size > allowance_) return {.fault = ZipFault::too_large};
  const auto size = static_cast<std::size_t>(entry.size);
  allowance_ -= size;
  unzFile handle = archive_->handle;
  const unz64_file_pos position{entry.offset, entry.number};
  if (unzGoToFilePos64(handle, &position) != UNZ_OK || unzOpenCurrentFile(handle) != UNZ_OK)
    return {.fault = ZipFault::damaged};
  std::string bytes(size, '\0');
  const int count = unzReadCurrentFile(handle, bytes.data(), static_cast<unsigned>(size));
  // Closing is what checks the CRC.
  if (unzCloseCurrentFile(handle) != UNZ_OK || count != std::ssize(bytes)) return {.fault = ZipFault::damaged};
  return {std::move(bytes)};
}

}  // namespace tallystick
