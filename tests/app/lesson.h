#pragma once

#include <string>
#include <utility>

#include "app/memory_device.h"
#include "app/model.h"
#include "classroom/documents.h"

namespace tallystick {

// The whole model, run with no window.
class Lesson {
 public:
  Lesson(MemoryStore& store, const std::string& link, std::uint64_t entropy = 1, const Device& about = {})
      : device(store) {
    const Preferences preferences{store.preferences["pupil"], store.preferences["language"],
                                  store.preferences["theme"]};
    for (const Effect& effect : start(model, {link, about, preferences, entropy})) device.carry_out(effect);
    settle();
  }

  // Each action comes a second after the last.
  void act(const Action& action) {
    ++now.unix_seconds;
    now.active_milliseconds += 1000;
    for (const Effect& effect : update(model, action, now)) device.carry_out(effect);
    settle();
  }

  void open(const std::string& link) { act(Event(event::LinkOpened{link})); }

  template <class OpenScreen>
  [[nodiscard]] const OpenScreen& screen() const {
    return std::get<OpenScreen>(*model.screen);
  }

  [[nodiscard]] std::string notices() const {
    std::string all;
    for (const std::string& notice : model.shared.notices) all += notice + "\n";
    for (const std::string& warning : model.shell.warnings) all += warning + "\n";
    return all;
  }

  // In Practice.
  void respond(const std::string& typed) {
    act(Practice::Action(Question::Action(entry::Edit{typed})));
    act(Practice::Action(Question::Action(entry::Submit{})));
  }
  void answer_rightly(int count = 1) {
    for (; count > 0; --count) respond(std::to_string(screen<Practice>().question.problem.answer()));
  }

  // From any screen, through the top bar.
  std::string add_pupil(const std::string& name) {
    act(Shell::Action(Shell::ChangePupil{}));
    act(Shell::Action(PupilPicker::Action(entry::Edit{name})));
    act(Shell::Action(PupilPicker::Action(entry::Submit{})));
    return model.shared.pupil;
  }

  Model model;
  MemoryDevice device;
  Moment now{1'773'000'000, -300, 0};

 private:
  void settle() {
    while (!device.events.empty()) {
      const Action event(std::move(device.events.front()));
      device.events.pop_front();
      for (const Effect& effect : update(model, event, now)) device.carry_out(effect);
    }
  }
};

// As a fresh page would read them.
inline std::vector<Answer> stored_answers(MemoryStore& store, std::string_view pupil) {
  const Roster roster = read_record(store.load(std::string(roster_key)).record).record.roster;
  Record record;
  for (const std::string& key : documents_of(roster, pupil)) merge(record, read_record(store.load(key).record).record);
  std::vector<Answer> answers;
  for (const Batch& batch : batches_of(roster, pupil, record.batches)) {
    answers.insert(answers.end(), batch.sitting.answers.begin(), batch.sitting.answers.end());
  }
  return answers;
}

}  // namespace tallystick
