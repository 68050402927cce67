#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/shared.h"

namespace tallystick {

struct PersonalCard {
  std::string name;
  std::string link;
  int emblem = 0;
};

// To cut out and take home, eight to a page.
effect::Print personal_cards(const Shared& shared, std::string_view title, const std::vector<PersonalCard>& cards);

}  // namespace tallystick
