#pragma once

#include <string>

#include "app/words/words.h"
#include "learning/skills/posing.h"

namespace tallystick {

// Empty for none.
std::string shown_sentence(const Words& words, const Sentence& sentence);
std::string spoken_sentence(const Words& words, const Sentence& sentence);

// `Work out 3/4 + 7/8`, `Fill in 826 = 800 + ▢ + 6` or `Write 11/4 as a mixed number`.
std::string question_text(const Words& words, const Posed& posed, bool is_spoken = false);

// `2/5 + 1/4 = 3/9`. Where the line alone would not say what was asked, it is the question and then the response.
std::string try_text(const Words& words, const SkillTry& tried);

// `Kindergarten`, `Grade 3` or `Year 4`
std::string level_name(const Words& words, int level, bool by_year);

// Empty unless it is one that is left out.
std::string left_out_text(const Words& words, std::string_view typed, const OwnQuestion& question);

// `Stage 2 of 4`, or that all are passed.
std::string stage_text(const Words& words, const Skill& skill, int stage, bool is_finished);

}  // namespace tallystick
