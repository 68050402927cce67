#include "classroom/codes/packer.h"

#include <zlib.h>

#include <algorithm>
#include <bit>

namespace tallystick {
namespace {

constexpr std::string_view base64url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::string_view base36 = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view hexadecimal = base36.substr(0, 16);
constexpr std::size_t id_length = 12;
constexpr unsigned id_bits = 63;

// A number is its length in bits, then the bits under its highest. The first three of those are learned.
constexpr unsigned length_bits = 6;
constexpr unsigned learned_bits = 3;
constexpr std::size_t lengths = std::size_t{1} << length_bits;
constexpr std::size_t places_a_field = lengths + (lengths << learned_bits);
// Before the fields come the odds of a text's length, of its bytes after each of three kinds of byte, and of an id.
constexpr std::size_t bytes_place = places_a_field;
constexpr std::size_t id_place = bytes_place + (std::size_t{3} * 256);
constexpr std::size_t place_of(Packer::Field field) { return id_place + 1 + (field * places_a_field); }

// Odds follow about so many of the latest bits.
constexpr int memory = 250;
constexpr int least_chance = 32;

}  // namespace

Packer::Packer(std::string_view packed) : reading_(true) {
  std::uint32_t held = 0;
  unsigned bits = 0;
  for (const char character : packed) {
    if (!is_base64url(character)) fail();
    held = (held << 6U) | (base64url.find(character) & 63U);
    bits += 6;
    if (bits >= 8) bytes_ += static_cast<char>(held >> (bits -= 8));
  }
  for (int i = 0; i < 4; ++i) window_ = (window_ << 8U) | next_byte();
}

std::uint8_t Packer::next_byte() {
  // The window reaches three bytes past the last that was written.
  if (read_ >= bytes_.size() + 3) fail();
  return read_++ < bytes_.size() ? static_cast<std::uint8_t>(bytes_[read_ - 1]) : 0;
}

bool Packer::bit(std::uint32_t chance, bool value) {
  const auto middle = low_ + static_cast<std::uint32_t>((std::uint64_t{high_ - low_} * chance) >> 16U);
  if (reading_) value = window_ <= middle;
  (value ? high_ : low_) = value ? middle : middle + 1;
  while ((low_ ^ high_) >> 24U == 0) {
    if (reading_) {
      window_ = (window_ << 8U) | next_byte();
    } else {
      bytes_ += static_cast<char>(low_ >> 24U);
    }
    low_ <<= 8U;
    high_ = (high_ << 8U) | 0xFFU;
  }
  return value;
}

bool Packer::learned_bit(std::size_t place, bool value) {
  if (place >= odds_.size()) odds_.resize(place + places_a_field);
  Odds& odds = odds_[place];
  value = bit(odds.chance, value);
  const int towards = value ? 65'536 - least_chance : least_chance;
  odds.chance = static_cast<std::uint16_t>(odds.chance + ((towards - odds.chance) / (odds.seen + 2)));
  if (odds.seen < memory) ++odds.seen;
  return value;
}

std::uint64_t Packer::tree(std::size_t first_place, unsigned bits, std::uint64_t value) {
  std::size_t node = 1;
  for (unsigned left = bits; left-- > 0;)
    node = (2 * node) + (learned_bit(first_place + node, ((value >> left) & 1U) != 0) ? 1 : 0);
  return node - (std::size_t{1} << bits);
}

std::uint64_t Packer::even_bits(unsigned bits, std::uint64_t value) {
  std::uint64_t coded = 0;
  for (unsigned left = bits; left-- > 0;) coded = (2 * coded) + (bit(32'768, ((value >> left) & 1U) != 0) ? 1 : 0);
  return coded;
}

std::uint64_t Packer::coded_number(std::size_t first_place, std::uint64_t value) {
  const auto length = static_cast<unsigned>(tree(first_place, length_bits, std::bit_width(value)));
  if (length == 0) return 0;
  const unsigned learned = std::min(length - 1, learned_bits);
  const unsigned rest = length - 1 - learned;
  const std::uint64_t top = tree(first_place + lengths + (length << learned_bits), learned, value >> rest);
  return (((std::uint64_t{1} << learned) | top) << rest) | even_bits(rest, value);
}

bool Packer::flag(Field field, bool value) { return learned_bit(place_of(field), value); }

std::int64_t Packer::number(Field field, std::int64_t value, std::int64_t most) {
  const std::uint64_t coded =
      coded_number(place_of(field), static_cast<std::uint64_t>(std::clamp<std::int64_t>(value, 0, most)));
  if (coded > static_cast<std::uint64_t>(most)) fail();
  return failed_ ? 0 : static_cast<std::int64_t>(coded);
}

std::int64_t Packer::near(Field field, std::int64_t value, std::int64_t expected) {
  const std::int64_t away = value - expected;
  const std::int64_t coded = number(field, away < 0 ? (-2 * away) - 1 : 2 * away);
  return std::clamp(expected + (coded % 2 == 0 ? coded / 2 : -((coded + 1) / 2)), -largest, largest);
}

std::size_t Packer::within_allowance(std::uint64_t wanted) {
  if (wanted > allowance_) fail();
  if (failed_) return 0;
  allowance_ -= static_cast<std::size_t>(wanted);
  return static_cast<std::size_t>(wanted);
}

std::size_t Packer::count(Field field, std::size_t value) {
  return within_allowance(coded_number(place_of(field), value));
}

std::string Packer::text(std::string_view value) {
  std::string coded(value);
  coded.resize(within_allowance(coded_number(0, value.size())));
  std::size_t kind = 0;
  for (char& byte : coded) {
    const std::uint64_t code = tree(bytes_place + (kind * 256), 8, static_cast<std::uint8_t>(byte));
    byte = static_cast<char>(code);
    // ASCII, the rest of a UTF-8 character, or its start.
    kind = (code >= 0x80 ? 1U : 0U) + (code >= 0xC0 ? 1U : 0U);
  }
  return coded;
}

std::string Packer::id(std::string_view value) {
  const bool is_usual = value.size() == id_length && value.find_first_not_of(base36) == std::string_view::npos;
  if (!learned_bit(id_place, is_usual)) return text(value);
  std::uint64_t whole = 0;
  for (const char digit : value) whole = (whole * base36.size()) + base36.find(digit);
  whole = even_bits(id_bits, whole);
  std::string coded(id_length, '0');
  for (std::size_t place = id_length; place-- > 0; whole /= base36.size())
    coded[place] = base36[static_cast<std::size_t>(whole % base36.size())];
  return coded;
}

std::string Packer::finish() const {
  std::string packed;
  std::uint32_t held = 0;
  unsigned bits = 0;
  // Followed by zeros, this last byte lies within the range.
  for (const char byte : bytes_ + static_cast<char>(high_ >> 24U)) {
    held = (held << 8U) | static_cast<std::uint8_t>(byte);
    for (bits += 8; bits >= 6;) packed += base64url[(held >> (bits -= 6)) & 63U];
  }
  if (bits > 0) packed += base64url[(held << (6 - bits)) & 63U];
  return packed;
}

bool is_base64url(char character) {
  const auto is_from = [character](char first, char last) { return character >= first && character <= last; };
  return is_from('a', 'z') || is_from('A', 'Z') || is_from('0', '9') || character == '-' || character == '_';
}

std::string sealed(std::string text) {
  const auto sum = crc32(0, reinterpret_cast<const Bytef*>(text.data()), static_cast<uInt>(text.size()));
  text += '-';
  for (unsigned shift = 32; shift > 0;) text += hexadecimal[(sum >> (shift -= 4)) & 15U];
  return text;
}

bool looks_sealed(std::string_view text) {
  return text.size() > seal_length && text[text.size() - seal_length] == '-' &&
         text.find_first_not_of(hexadecimal, text.size() - seal_length + 1) == std::string_view::npos;
}

std::optional<std::string_view> unsealed(std::string_view text) {
  if (!looks_sealed(text)) return std::nullopt;
  const std::string_view inside = text.substr(0, text.size() - seal_length);
  return sealed(std::string(inside)) == text ? std::optional(inside) : std::nullopt;
}

}  // namespace tallystick
