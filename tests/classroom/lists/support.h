#pragma once

#include "classroom/lists/class_list.h"
#include "classroom/support.h"

namespace tallystick {

using Names = std::vector<std::string>;

inline Names three() { return {"Ana Muñoz", "Ben O'Neil", "Chloé Martin"}; }

inline ClassList read_list(std::string_view bytes, const ListMarks& marks = {}, CodePage page = CodePage::windows) {
  return read_class_list(open_list(bytes, page).front(), marks);
}

// One member of each pupil who counts.
inline Names listed(const ClassList& list, std::string ListedPupil::* member = &ListedPupil::name) {
  Names names;
  for (const ListedPupil& pupil : list.pupils()) names.push_back(pupil.*member);
  return names;
}

inline Names names_in(std::string_view bytes, const ListMarks& marks = {}) { return listed(read_list(bytes, marks)); }

}  // namespace tallystick

template <>
struct doctest::StringMaker<tallystick::Names> {
  static String convert(const tallystick::Names& names) {
    std::string text;
    for (const std::string& name : names) text += "[" + name + "]";
    return text.c_str();
  }
};
