#pragma once

#include <cstdint>
#include <cstdlib>
#include <limits>
#include <string>
#include <utility>

#include "classroom/record/documents.h"
#include "fakes/memory_device.h"
#include "screens/opened.h"
#include "screens/shell/model.h"

namespace tallystick {

// The whole model, run with no window.
class TestApp {
 public:
  enum class Storage : std::uint8_t { prompt, slow };

  TestApp(MemoryStore& store, const std::string& link, std::uint64_t entropy = 1, const Device& about = {},
          Storage storage = Storage::prompt);
  ~TestApp();

  void act(const Action& action, int after_milliseconds = 1000);
  void open(const std::string& link);
  // Takes in the events that are waiting.
  void settle();
  // If it is set, and when it is due.
  void ring_alarm();
  // Where it is slow.
  void let_storage_answer(std::size_t requests = std::numeric_limits<std::size_t>::max());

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
  // From any screen, through the top bar. The one added is someone else than any namesake.
  std::string add_pupil(const std::string& name);
  void pick_pupil(std::string_view id);
  void tell_who(const who::Action& action);

  Model model;
  MemoryDevice device;
  Moment now{1'773'000'000, -300, 0};
};

// As a fresh page would read them.
std::vector<Answer> stored_answers(MemoryStore& store, std::string_view pupil);

}  // namespace tallystick
