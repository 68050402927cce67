#pragma once

#include <string>
#include <vector>

#include "classroom/support.h"
#include "fakes/lesson.h"
#include "screens/teacher/overview/overview.h"
#include "screens/teacher/teacher.h"

namespace tallystick {

using Lines = std::vector<std::string>;

inline const Desk& desk_in(const Lesson& lesson) { return desk_of(lesson.model.shared); }

// `action` is that of the open page.
inline void on_page(Lesson& lesson, const Action& action) { lesson.act(Teacher::Action(Teacher::OnPage{action})); }
inline void on_overview(Lesson& lesson, const Overview::Action& action) { on_page(lesson, action); }

inline void import(Lesson& lesson, const std::string& list) {
  on_overview(lesson, ListForm::EditList{list});
  on_overview(lesson, ListForm::Import{});
}

inline void drop(Lesson& lesson, const std::string& name, const std::string& bytes) {
  lesson.device.choose_file("", name, bytes);
  lesson.settle();
}

inline std::string hand_in_of(const std::string& id, const std::string& name, std::size_t answers = 1) {
  Roster roster;
  rename_pupil(roster, id, name);
  return write_hand_in(roster, id, {batch_of("b" + id, id, std::vector(answers, times(6, 7, 42)))}, monday);
}

inline std::vector<int> answered(const Lesson& lesson) {
  std::vector<int> counts;
  REQUIRE(desk_in(lesson).report());
  for (const PupilReport& pupil : desk_in(lesson).report()->pupils) counts.push_back(pupil.answered);
  return counts;
}

inline std::string faults(const Lesson& lesson) {
  std::string all;
  for (const std::string& fault : desk_in(lesson).outcome.faults) all += fault + "\n";
  return all;
}

inline bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace tallystick
