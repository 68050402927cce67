#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "classroom/relay/signing_in.h"

namespace tallystick {

struct PersonalCard {
  std::string name;
  std::string link;
  int emblem = 0;
  std::optional<Password> password;
};

// To cut out and take home, eight to a page, or six with pictures.
effect::Print personal_cards(const Shared& shared, std::string_view title, const std::vector<PersonalCard>& cards);

// With it, any computer can open the class from the relay.
effect::Print recovery_sheet(const Shared& shared, std::string_view title, std::string_view secret);

}  // namespace tallystick
