#pragma once

#include <array>

#include "app/art.h"
#include "classroom/relay/signing_in.h"
#include "core/translatable.h"

namespace tallystick {

struct PasswordPicture {
  const char* name;
  Art art;
};

// A password holds their positions, so the order is fixed.
inline constexpr std::array<PasswordPicture, password_pictures> pictures_to_tap{{
    {translatable("apple"), Art::red_apple},
    {translatable("dog"), Art::dog_face},
    {translatable("sun"), Art::sun},
    {translatable("fish"), Art::fish},
    {translatable("tree"), Art::deciduous_tree},
    {translatable("car"), Art::automobile},
    {translatable("moon"), Art::crescent_moon},
    {translatable("frog"), Art::frog},
    {translatable("house"), Art::house},
    {translatable("balloon"), Art::balloon},
    {translatable("owl"), Art::owl},
    {translatable("boat"), Art::sailboat},
    {translatable("pizza"), Art::pizza},
    {translatable("rocket"), Art::rocket},
    {translatable("pig"), Art::pig_face},
    {translatable("crown"), Art::crown},
    {translatable("drum"), Art::drum},
    {translatable("butterfly"), Art::butterfly},
    {translatable("rainbow"), Art::rainbow},
    {translatable("snail"), Art::snail},
    {translatable("umbrella"), Art::umbrella},
    {translatable("heart"), Art::heart_suit},
    {translatable("bike"), Art::bicycle},
    {translatable("duck"), Art::duck},
}};

inline const PasswordPicture& password_picture(int position) {
  return pictures_to_tap[static_cast<std::size_t>(position)];
}

}  // namespace tallystick
