#include "screens/lesson.h"

#include "screens/practice/practice.h"

namespace tallystick {

Lesson::Lesson(MemoryStore& store, const std::string& link, std::uint64_t entropy, const Device& about)
    : device(store) {
  const Preferences preferences{store.preferences["pupil"], store.preferences["language"], store.preferences["theme"]};
  for (const Effect& effect : start(model, {link, about, preferences, entropy})) device.carry_out(effect);
  settle();
}

Lesson::~Lesson() = default;

void Lesson::act(const Action& action) {
  ++now.unix_seconds;
  now.active_milliseconds += 1000;
  for (const Effect& effect : update(model, action, now)) device.carry_out(effect);
  settle();
}

void Lesson::open(const std::string& link) { act(Event(event::LinkOpened{link})); }

std::string Lesson::notices() const {
  std::string all;
  for (const std::string& notice : model.shared.notices) all += notice + "\n";
  for (const std::string& warning : model.shell.warnings) all += warning + "\n";
  return all;
}

void Lesson::respond(const std::string& typed) {
  act(Practice::Action(Question::Action(entry::Edit{typed})));
  act(Practice::Action(Question::Action(entry::Submit{})));
}

void Lesson::answer_rightly(int count) {
  for (; count > 0; --count) respond(std::to_string(screen<Practice>().question.problem.answer()));
}

std::string Lesson::add_pupil(const std::string& name) {
  act(Shell::Action(Shell::ChangePupil{}));
  act(Shell::Action(PupilPicker::Action(entry::Edit{name})));
  act(Shell::Action(PupilPicker::Action(entry::Submit{})));
  return model.shared.pupil;
}

void Lesson::settle() {
  while (!device.events.empty()) {
    const Action event(std::move(device.events.front()));
    device.events.pop_front();
    for (const Effect& effect : update(model, event, now)) device.carry_out(effect);
  }
}

std::vector<Answer> stored_answers(MemoryStore& store, std::string_view pupil) {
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
