// Lines of mathematics, as Expression::text() writes them, in the page's language.
#pragma once

#include <string>
#include <string_view>

#include "app/words/words.h"
#include "core/problem.h"

namespace tallystick {

std::string operation_name(const Words& words, Operation operation);

// Those that never group digits, with the one to write first.
std::string decimal_marks(const Words& words);

// With the language's decimal mark, its grouping of long numbers, and its word for `of`.
std::string shown_line(const Words& words, std::string_view line);

// `1 and 5 eighths plus 3 quarters`. Digits stay, which every voice reads well.
std::string spoken_line(const Words& words, std::string_view line);

}  // namespace tallystick
