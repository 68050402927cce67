#pragma once

#include <map>
#include <string>
#include <utility>

#include "app/events.h"
#include "platform/native/store/disk.h"

namespace tallystick {

// The documents as files: KEY.json, with what has been added since in journal/KEY/PART.json.
class FileStore {
 public:
  explicit FileStore(Path folder) : folder_(std::move(folder)) {}

  void journal(const std::string& key, const std::string& part, const std::string& record);
  event::Loaded load(const std::string& key);
  // False while something is held in memory only.
  [[nodiscard]] bool works() const { return unsaved_.empty(); }

  [[nodiscard]] std::string preference(const std::string& name) const;
  void remember(const std::string& name, const std::string& value) const;

 private:
  Path folder_;
  // By key and part. Each save tries them again.
  std::map<std::pair<std::string, std::string>, std::string> unsaved_;
};

}  // namespace tallystick
