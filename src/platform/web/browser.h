#pragma once

#include "platform/program.h"

namespace tallystick {

// The bridge carries a list of these as names and texts by turns.
std::vector<std::string> flattened(const std::vector<Stored>& list);
std::vector<Stored> paired(std::vector<std::string> texts);

class Browser final : public Host {
 public:
  Moment now() override;
  void perform(const Effect& effect) override;
};

}  // namespace tallystick
