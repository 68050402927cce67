#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tallystick {

inline constexpr std::size_t most_zip_entries = 10'000;

enum class ZipFault : std::uint8_t {
  // No ZIP at all, cut short or altered.
  damaged,
  // Sound, but packed in a way that zlib does not know, as Windows does with large files.
  method,
  password,
  // Too many entries, or more bytes than are left of the allowance.
  too_large,
};

struct ZipEntry {
  // With its folders, as the archive spells it. It is not always UTF-8.
  std::string path;
  // Unpacked, as the archive claims. No more is ever read.
  std::uint64_t size = 0;
  bool has_password = false;
  bool has_known_method = true;
  // Where minizip finds it again.
  std::uint64_t offset = 0;
  std::uint64_t number = 0;
};

struct Unpacked {
  std::string bytes;
  std::optional<ZipFault> fault;
};

bool is_zip(std::string_view bytes);
// What an operating system leaves in a folder, and nobody put there.
bool is_clutter(std::string_view path);
// A ZIP with such an entry is a workbook or another office file, and no folder.
bool is_office_part(std::string_view path);

// Reads a ZIP that is in memory, and must outlive the reader. Only the entries asked for are unpacked.
class ZipReader {
 public:
  // All reads together unpack at most `allowance` bytes.
  ZipReader(std::string_view bytes, std::size_t allowance);
  ~ZipReader();
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;

  // Of the archive as a whole, which then has no entries.
  [[nodiscard]] std::optional<ZipFault> fault() const { return fault_; }
  // Its files, without the folders.
  [[nodiscard]] const std::vector<ZipEntry>& entries() const { return entries_; }
  // One bad entry does not spoil the others.
  Unpacked read(const ZipEntry& entry);

 private:
  struct Archive;

  std::optional<ZipFault> list_entries();

  std::unique_ptr<Archive> archive_;
  std::size_t allowance_;
  std::vector<ZipEntry> entries_;
  std::optional<ZipFault> fault_;
};

}  // namespace tallystick
