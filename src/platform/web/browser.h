#pragma once

#include "platform/program.h"

namespace tallystick {

class Browser final : public Host {
 public:
  Moment now() override;
  void perform(const Effect& effect) override;
};

}  // namespace tallystick
