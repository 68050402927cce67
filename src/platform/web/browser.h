#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "platform/program.h"

namespace tallystick {

// Calls a function of the `Host` in web/program.js with the texts, then the numbers.
double call_browser(std::string_view function, std::initializer_list<std::string_view> texts = {},
                    std::initializer_list<double> numbers = {});

// The texts that web/program.js passed for the present call. Taking them makes way for the next.
std::vector<std::string> take_passed_texts();

class Browser final : public Host {
 public:
  Moment now() override;
  void perform(const Effect& effect) override;
};

}  // namespace tallystick
