#pragma once

#include <cstdlib>
#include <string>
#include <utility>

#include "app/memory_device.h"
#include "classroom/record/documents.h"
#include "screens/opened.h"
#include "screens/shell/model.h"

namespace tallystick {

// The whole model, run with no window.
class Lesson {
 public:
  Lesson(MemoryStore& store, const std::string& link, std::uint64_t entropy = 1, const Device& about = {});
  ~Lesson();

  // Each action comes a second after the last.
  void act(const Action& action);
  void open(const std::string& link);

  template <class Screen>
  [[nodiscard]] bool shows() const {
    return model.screen && &model.screen->info() == &Screen::info;
  }

  template <class Screen>
  [[nodiscard]] const Screen& screen() const {
    if (!shows<Screen>()) std::abort();
    return static_cast<const Opened<Screen>&>(*model.screen).screen;
  }

  [[nodiscard]] std::string notices() const;

  // In Practice.
  void respond(const std::string& typed);
  void answer_rightly(int count = 1);
  // From any screen, through the top bar.
  std::string add_pupil(const std::string& name);

  Model model;
  MemoryDevice device;
  Moment now{1'773'000'000, -300, 0};

 private:
  void settle();
};

// As a fresh page would read them.
std::vector<Answer> stored_answers(MemoryStore& store, std::string_view pupil);

}  // namespace tallystick
