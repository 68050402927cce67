// Reading and judging what a child types for a fraction, a decimal or any other value.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/maths/number.h"
#include "core/typed_number.h"

namespace tallystick {

// In ASCII and lower case: any script's digits, `*` and `:` for × and ÷, ` 3/4` for ¾, `^2` for ², and `?` for a box.
std::string plain_maths(std::string_view text);

struct TypedValue {
  Number number;
  // What it would be if its mark were read the other way, or its `%` were left out.
  std::optional<Number> other_reading;
  bool is_percent = false;
  std::optional<NumberFault> fault;
};

// `decimal_marks` are those of the language, and never group digits. The other of `.` and `,` groups where it could, as
// in `13,050`, and is otherwise a decimal mark too.
TypedValue read_plain_number(std::string_view plain, std::string_view decimal_marks);
// Also `−3`, `6/8`, `¾`, `75%`, and `1 5/8`, `1+5/8`, `1 and 5/8`, `1(5/8)` or `1 5\8`.
TypedValue read_typed_value(std::string_view text, std::string_view decimal_marks);

// The forms that an answer may take.
enum class Wanted : std::uint8_t { any, whole, decimal, fraction, lowest_terms, mixed, improper };

// Only the first two are a response. The others send the child back to the box.
enum class Judgement : std::uint8_t { right, wrong, other_form, missing_space, other_reading };

Judgement judge(const TypedValue& typed, Rational answer, Wanted wanted);

}  // namespace tallystick
