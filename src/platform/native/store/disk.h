#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tallystick {

using Path = std::filesystem::path;

std::optional<std::string> read_file(const Path& path, std::size_t offset = 0, std::size_t length = std::string::npos);
// After a crash or a power cut the file is either as it was, or whole. Its folder is made if need be.
bool write_file_safely(const Path& path, std::string_view bytes);
bool append_to_file(const Path& path, std::string_view bytes);
// The path itself if nothing is there, and else `name (2).ext` and so on.
Path unused_path(const Path& wanted);

}  // namespace tallystick
