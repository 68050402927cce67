#pragma once

#include <string>
#include <utility>

#include "app/effects.h"
#include "app/events.h"
#include "platform/native/store/disk.h"

namespace tallystick {

// The Store's texts as files: KEY.json, and the journal in journal/KEY/PART.json.
class FileStore {
 public:
  explicit FileStore(Path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] event::Read read(const effect::Read& request) const;
  [[nodiscard]] event::Written append(const effect::Append& request) const;
  [[nodiscard]] event::Written replace(const effect::Replace& request) const;
  // Whether anything has been stored here, and is still.
  [[nodiscard]] bool has_journal() const;

  [[nodiscard]] std::string preference(const std::string& name) const;
  void remember(const std::string& name, const std::string& value) const;

 private:
  [[nodiscard]] Path path_of(const Stored& stored) const;

  Path folder_;
};

}  // namespace tallystick
