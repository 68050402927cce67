#pragma once

#include <string>
#include <vector>

#include "classroom/support.h"
#include "fakes/test_app.h"
#include "screens/opened.h"
#include "screens/teacher/overview/overview.h"
#include "screens/teacher/teacher.h"

namespace tallystick {

using Lines = std::vector<std::string>;

inline const Desk& desk_in(const TestApp& app) { return desk_of(app.model.shared); }

// `action` is that of the open page.
inline void on_page(TestApp& app, const Action& action) { app.act(Teacher::Action(Teacher::OnPage{action})); }
inline void on_overview(TestApp& app, const Overview::Action& action) { on_page(app, action); }

inline void import(TestApp& app, const std::string& list) {
  on_overview(app, ListForm::EditList{list});
  on_overview(app, ListForm::Import{});
}

inline void drop(TestApp& app, const std::string& name, const std::string& bytes) {
  app.device.choose_file("", name, bytes);
  app.settle();
}

inline void drop_together(TestApp& app, const std::vector<std::pair<std::string, std::string>>& files) {
  event::FilesChosen all;
  for (const auto& [name, bytes] : files) {
    app.device.choose_file("", name, bytes);
    all.files.push_back(std::get<event::FilesChosen>(app.device.events.back()).files.front());
    app.device.events.pop_back();
  }
  app.device.events.emplace_back(all);
  app.settle();
}

inline void restore(TestApp& app, const std::string& name, const std::string& bytes) {
  app.device.choose_file(std::string(restoring_source), name, bytes);
  app.settle();
}

template <class Screen>
const Screen& page_in(const TestApp& app) {
  return static_cast<const Opened<Screen>&>(app.screen<Teacher>().page()).screen;
}

inline const ListForm& form_in(const TestApp& app) { return page_in<Overview>(app).list; }

inline std::string hand_in_of(const std::string& id, const std::string& name, std::size_t answers = 1) {
  Roster roster;
  rename_pupil(roster, id, name);
  return write_hand_in(roster, id, {batch_of("b" + id, id, std::vector(answers, times(6, 7, 42)))}, monday);
}

inline std::vector<int> answered(const TestApp& app) {
  std::vector<int> counts;
  REQUIRE(desk_in(app).report());
  for (const PupilReport& pupil : desk_in(app).report()->pupils) counts.push_back(pupil.answered);
  return counts;
}

inline std::string faults(const TestApp& app) {
  std::string all;
  for (const std::string& fault : desk_in(app).outcome.faults) all += fault + "\n";
  return all;
}

inline bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace tallystick
