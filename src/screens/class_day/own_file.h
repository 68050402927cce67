#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/shared.h"
#include "app/store/intake.h"

namespace tallystick {

// Brings the current pupil's work back from a hand-in or a pupil's file of their own, and says how that went.
class OwnFile {
 public:
  void receive(const Event& event, Shared& shared);

 private:
  void take(const std::string& bytes, Shared& shared);
  void refuse(std::string why, Shared& shared);

  std::optional<ChosenFile> file_;
  std::optional<Intake> intake_;
};

}  // namespace tallystick
