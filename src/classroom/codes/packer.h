#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How class links and hand-in codes are made short. docs/codes.md describes it, and none of it may change.
namespace tallystick {

// An arithmetic coder that learns what is usual in each field. Every method writes the value that it is given or, when
// reading, ignores it, and gives the value. So one routine both writes a format and reads it.
class Packer {
 public:
  // Each has odds of its own.
  using Field = std::uint8_t;
  static constexpr std::int64_t largest = (std::int64_t{1} << 54U) - 1;

  Packer() = default;
  // For reading what finish() gave.
  explicit Packer(std::string_view packed);

  bool flag(Field field, bool value);
  // From 0.
  std::int64_t number(Field field, std::int64_t value, std::int64_t most = largest);
  // Short where it is near `expected`.
  std::int64_t near(Field field, std::int64_t value, std::int64_t expected);
  std::string text(std::string_view value);
  // Short where it is from new_id().
  std::string id(std::string_view value);
  // The length of a list. All that is read is within one allowance, so a short text cannot ask for much memory.
  std::size_t count(Field field, std::size_t value);

  [[nodiscard]] bool is_reading() const { return reading_; }
  // Whether what was read made no sense. Counts are 0 from then on.
  [[nodiscard]] bool failed() const { return failed_; }
  void fail() { failed_ = true; }
  // In base64url.
  [[nodiscard]] std::string finish() const;

 private:
  struct Odds {
    // Of a 1, in 65,536.
    std::uint16_t chance = 32'768;
    std::uint16_t seen = 0;
  };

  bool bit(std::uint32_t chance, bool value);
  bool learned_bit(std::size_t place, bool value);
  // Each bit is learned apart for each value of those above it.
  std::uint64_t tree(std::size_t first_place, unsigned bits, std::uint64_t value);
  std::uint64_t even_bits(unsigned bits, std::uint64_t value);
  std::uint64_t coded_number(std::size_t first_place, std::uint64_t value);
  std::size_t within_allowance(std::uint64_t wanted);
  std::uint8_t next_byte();

  std::vector<Odds> odds_;
  std::string bytes_;
  std::size_t read_ = 0;
  std::size_t allowance_ = 200'000;
  std::uint32_t low_ = 0;
  std::uint32_t high_ = 0xFFFF'FFFF;
  std::uint32_t window_ = 0;
  bool reading_ = false;
  bool failed_ = false;
};

bool is_base64url(char character);

// A hyphen, and the CRC-32 in eight lower-case hexadecimal digits.
inline constexpr std::size_t seal_length = 9;
std::string sealed(std::string text);
// The text without its seal. Nothing where it is cut short or altered.
std::optional<std::string_view> unsealed(std::string_view text);
// Whether it ends in what may be a seal.
bool looks_sealed(std::string_view text);

}  // namespace tallystick
