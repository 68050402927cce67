#include "fakes/test_app.h"

#include <algorithm>

#include "screens/practice/practice.h"

namespace tallystick {

TestApp::TestApp(MemoryStore& store, const std::string& link, std::uint64_t entropy, const Device& about,
                 Storage storage)
    : device(store) {
  device.slow = storage == Storage::slow;
  device.address_bar = link;
  const Preferences preferences{store.preferences["pupil"], store.preferences["language"], store.preferences["theme"]};
  for (const Effect& effect : start(model, {link, about, preferences, entropy})) device.carry_out(effect);
  settle();
}

TestApp::~TestApp() = default;

void TestApp::act(const Action& action, int after_milliseconds) {
  now.unix_seconds += after_milliseconds / 1000;
  now.active_milliseconds += after_milliseconds;
  for (const Effect& effect : update(model, action, now)) device.carry_out(effect);
  settle();
}

void TestApp::open(const std::string& link) { act(Event(event::LinkOpened{device.address_bar = link})); }

void TestApp::ring_alarm() {
  if (std::exchange(device.alarm_milliseconds, 0) == 0) return;
  act(Event(event::Alarm{}), std::max(0, static_cast<int>(model.alarm_at.value_or(0) - now.active_milliseconds)));
}

void TestApp::let_storage_answer(std::size_t requests) {
  for (; requests > 0 && !device.waiting.empty(); --requests) {
    device.catch_up(1);
    settle();
  }
}

std::string TestApp::notices() const {
  std::string all;
  for (const std::string& notice : model.shared.notices) all += notice + "\n";
  for (const std::string& warning : model.shell.warnings) all += warning + "\n";
  return all;
}

void TestApp::respond(const std::string& typed) {
  act(Practice::Action(Question::Action(entry::Edit{typed})));
  act(Practice::Action(Question::Action(entry::Submit{})));
}

void TestApp::answer_rightly(int count) {
  for (; count > 0; --count) respond(std::to_string(screen<Practice>().round.question.problem.answer()));
}

std::string TestApp::add_pupil(const std::string& name) {
  act(Shell::Action(Shell::ChangePupil{}));
  act(Shell::Action(PupilPicker::Action(entry::Edit{name})));
  act(Shell::Action(PupilPicker::Action(entry::Submit{})));
  if (model.shell.picker) act(Shell::Action(PupilPicker::Action(PupilPicker::SomeoneElse{})));
  return model.shared.pupil;
}

void TestApp::pick_pupil(std::string_view id) {
  act(Shell::Action(Shell::ChangePupil{}));
  act(Shell::Action(PupilPicker::Action(PupilPicker::Pick{std::string(id)})));
}

void TestApp::tell_who(const who::Action& action) { act(Shell::Action(action)); }

void TestApp::settle() {
  while (!device.events.empty()) {
    const Action event(std::move(device.events.front()));
    device.events.pop_front();
    for (const Effect& effect : update(model, event, now)) device.carry_out(effect);
  }
}

std::vector<Answer> stored_answers(MemoryStore& store, std::string_view pupil) {
  const Record record = store.everything();
  std::vector<Answer> answers;
  for (const Batch& batch : batches_of(record.roster, pupil, record.batches)) {
    answers.insert(answers.end(), batch.sitting.answers.begin(), batch.sitting.answers.end());
  }
  return answers;
}

}  // namespace tallystick
