#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace tallystick {

// Writes compact JSON as it goes, and puts in the commas. A library's writer would first build a tree.
class JsonWriter {
 public:
  void open(char bracket);
  void close(char bracket) { text_ += bracket; }
  JsonWriter& key(std::string_view name);
  void string(std::string_view value);
  void number(std::int64_t value);
  // A value that is JSON already.
  void raw(std::string_view json);

  std::string take() { return std::move(text_); }

 private:
  void separate();

  std::string text_;
};

}  // namespace tallystick
