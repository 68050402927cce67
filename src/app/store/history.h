#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/effects.h"
#include "app/events.h"
#include "classroom/record/record.h"

namespace tallystick {

// One pupil's batches, gathered from the documents that hold them.
class History {
 public:
  void request(const Roster& roster, std::string_view pupil, std::vector<Effect>& effects);
  // Reads one of its documents again, and meanwhile keeps what it has.
  void refresh(const std::string& key, std::vector<Effect>& effects);
  // Lets go of the batches, and of any request.
  void forget();
  // True where this was the last document awaited.
  bool receive(const event::Loaded& loaded, const Roster& roster);
  // Keeps it up to date with work done since the request.
  void include(const Batch& batch);

  [[nodiscard]] bool requested() const { return !pupil_.empty(); }
  [[nodiscard]] bool loaded() const { return loaded_; }
  // Oldest first. Only once loaded.
  [[nodiscard]] const std::vector<Batch>& batches() const { return record_.batches; }
  [[nodiscard]] std::vector<const Sitting*> sittings() const;
  [[nodiscard]] std::size_t answers() const;

 private:
  std::string pupil_;
  std::vector<std::string> awaited_;
  bool loaded_ = false;
  Record record_;
};

}  // namespace tallystick
