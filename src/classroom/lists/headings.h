#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "classroom/files/table.h"

namespace tallystick {

enum class Topic : std::uint8_t {
  unknown,
  // `Full name`, `Student`
  whole_name,
  // `Name`, `Nombre` and `Nom` are whole names, unless one part has a column of its own.
  name,
  first_name,
  last_name,
  second_last_name,
  school_class,
  role,
  status,
  // `Leaving date`
  leaving,
  // `Student ID`, `Date of birth`: what tells two namesakes apart.
  identity,
  // Anything of a parent's.
  contact,
  // `Grade`, `Year group`
  grade,
  // `Initial`, which may be all that a list has of the last name.
  initial,
  // `Age`, `Middle name`: of no use, but a sign that this row is the header.
  other,
};

// What a cell of a header says, judged word by word in English, Spanish and French.
struct Heading {
  Topic topic = Topic::unknown;
  // Every word was known.
  bool exact = false;
  // `Given`, `Child` and `Nick` head a column in some lists, and are children in others.
  bool may_be_a_name = false;
  // Of two columns on one topic, the higher is used: `Pupil's name` before `Name`, and that before `Nickname`.
  int rank = 0;
  // `Nom Prénom`
  bool last_name_first = false;
  // `Section`: its numbers start again in each grade.
  bool is_section = false;
  bool is_room = false;

  [[nodiscard]] bool is_name() const { return topic >= Topic::whole_name && topic <= Topic::second_last_name; }
};

Heading heading_of(std::string_view cell);
// `No. Name ID Grade`: a header whose columns were lost in copying.
bool is_run_of_headings(std::string_view text);

struct Header {
  std::size_t row = 0;
  // How many of its cells are known headings. With none, it was told by how it differs from the rows below.
  std::size_t known = 0;
};

// Looks among the first rows.
std::optional<Header> find_header(const Table& table);

}  // namespace tallystick
