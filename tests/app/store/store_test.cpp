#include "app/store/store.h"

#include "classroom/support.h"
#include "fakes/memory_device.h"

namespace tallystick {
namespace {

struct Tab {
  Tab(MemoryStore& kept, const std::string& name) : device(kept) { store.name_run(name); }

  // Carries out the next request that storage has been given. False where there is none.
  bool step() {
    device.slow = true;
    for (const Effect& effect : std::exchange(store.effects, {})) device.carry_out(effect);
    device.catch_up(1);
    if (device.events.empty()) return false;
    store.receive(device.events.front());
    device.events.pop_front();
    return true;
  }

  template <class Outcome>
  Outcome finish(const std::shared_ptr<Outcome>& outcome) {
    while (step()) {
    }
    return *outcome;
  }

  std::shared_ptr<Writing> answer(const std::string& batch, std::size_t count) {
    const Record record{.batches = {batch_of(batch, "a", std::vector(count, times(6, 7, 42)))}};
    return store.append({"pupil-a/" + batch, write_record(record)});
  }

  Store store;
  MemoryDevice device;
};

std::size_t answers_in(const Record& record) {
  std::size_t count = 0;
  for (const Batch& batch : record.batches) count += batch.sitting.answers.size();
  return count;
}

TEST_CASE("a read is pending, found, absent or failed") {
  MemoryStore kept;
  Tab tab(kept, "t");
  CHECK(tab.finish(tab.store.read({"pupil-a"})).state == ReadState::absent);
  tab.answer("b", 2);
  const auto reading = tab.store.read({"pupil-a"});
  CHECK(reading->state == ReadState::pending);
  CHECK(tab.finish(reading).state == ReadState::found);
  CHECK(kept.texts.size() == 1);
  CHECK(answers_in(read_record(kept.texts.at("pupil-a")).record) == 2);
  kept.failing = {"pupil-a"};
  CHECK(tab.finish(tab.store.read({"pupil-a"})).state == ReadState::failed);
}

TEST_CASE("what full storage refuses is held, is read, and is stored with the next") {
  MemoryStore kept{.room = 0};
  Tab tab(kept, "t");
  CHECK(tab.finish(tab.answer("b", 2)).state == WriteState::failed);
  CHECK(!tab.store.saving_works());
  CHECK(answers_in(tab.finish(tab.store.read({"pupil-a"})).record) == 2);
  kept.room = 1 << 20;
  CHECK(tab.finish(tab.answer("c", 1)).state == WriteState::done);
  CHECK(tab.store.saving_works());
  CHECK(tab.store.held().empty());
  CHECK(answers_in(kept.everything()) == 3);
}

TEST_CASE("tabs that answer, read and import in any order lose nothing of each other's") {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    MemoryStore kept;
    std::array tabs{Tab(kept, "s"), Tab(kept, "t")};
    std::array<std::size_t, 2> given{};
    std::vector<std::shared_ptr<Writing>> imports;
    for (int turn = 0; turn < 30; ++turn) {
      const std::size_t which = random.index(2);
      Tab& tab = tabs[which];
      const int move = random.between(0, 6);
      if (move == 0) tab.answer(tab.store.run(), ++given[which]);
      if (move == 1) tab.store.read({"pupil-a"});
      if (move == 2)
        imports.push_back(tab.store.merge_in({batch_of("i" + std::to_string(turn), "a", {times(2, 2, 4)})}));
      if (move > 2) tab.step();
    }
    while (tabs[0].step() || tabs[1].step()) {
    }
    for (const auto& writing : imports) CHECK(writing->state == WriteState::done);
    CHECK(answers_in(kept.everything()) == given[0] + given[1] + imports.size());
  }
}

TEST_CASE("work that would make a document too large to open is kept beside it, once") {
  MemoryStore kept;
  Tab tab(kept, "t");
  // A long name for the assignment makes a large batch that is quick to read.
  const auto large = [](const std::string& id) {
    return batch_of(id, "a", {times(6, 7, 42)}, monday, std::string(9'000'000, 'x'));
  };
  for (const char* id : {"first", "second", "second"})
    CHECK(tab.finish(tab.store.merge_in({large(id)})).state == WriteState::done);
  const Reading reading = tab.finish(tab.store.read({"pupil-a"}));
  CHECK(reading.troubles.empty());
  CHECK(reading.record.batches.size() == 2);
  CHECK(kept.texts.size() == 2);
}

}  // namespace
}  // namespace tallystick
