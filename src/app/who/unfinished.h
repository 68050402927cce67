#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "learning/sitting.h"

namespace tallystick {

struct Shared;

// A question that a pupil has missed or been shown, and has yet to get right. The device remembers it, so that it
// cannot be had again as a first try.
struct Unfinished {
  // As Answer::question() gives it.
  std::string question;
  // As in Work. The same problem in another assignment is another question.
  std::string assignment;
  int misses = 0;
  Support support = Support::none;
};

// Oldest first.
std::vector<Unfinished> unfinished_questions(const Shared& shared, std::string_view pupil);
// It takes the place of any earlier note of the question.
void note_unfinished(Shared& shared, std::string_view pupil, const Unfinished& question);
void forget_unfinished(Shared& shared, std::string_view pupil, const Unfinished& question);

}  // namespace tallystick
