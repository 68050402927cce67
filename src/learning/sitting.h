#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "core/problem.h"

namespace tallystick {

// What the record keeps: facts, never conclusions. Everything else is derived from these by replay.

// The most help that was on show when a response was given.
enum class Support : std::uint8_t {
  none,
  // A lesson's picture, without its words.
  picture,
  lesson,
  // The child had pressed `Show me`.
  show_me,
  // The answer was stated unasked.
  answer,
};

// What stood in one row of the working grid. docs/record.md has the names and the form of the text.
struct WrittenRow {
  std::string name;
  std::string text;

  friend auto operator<=>(const WrittenRow&, const WrittenRow&) = default;
};

// A skill's question and the response, as in learning/skills/item.h.
struct SkillTry {
  std::string item;
  std::string response;
  // It follows from the other two, and is not stored.
  bool is_right = false;

  friend auto operator<=>(const SkillTry&, const SkillTry&) = default;
};

// What an answer to a skill's question has for a problem. It is not legal, so nothing takes it for a fact.
inline constexpr Problem no_problem{Operation::add, -1, 0};

// One response to one problem.
struct Answer {
  Problem problem;
  std::int64_t response = 0;
  // 1 for the first try at this showing of the problem.
  int attempt = 1;
  // From the question, or the last try, to this response. Some work of earlier releases has no times, and 0 here.
  int milliseconds = 0;
  // Unix seconds by the device's clock, which may be wrong.
  std::int64_t when = 0;
  Support support = Support::none;
  // The time ran out, and the response is what was in the box.
  bool timed_out = false;
  // The box was empty, which only a check takes for a response.
  bool blank = false;
  // The second number of a response, where the question asks for one.
  int remainder = 0;
  // Empty unless the child wrote on the working grid.
  std::vector<WrittenRow> cells;
  // In place of the problem and the response, unless it is empty.
  SkillTry skill;

  [[nodiscard]] bool is_of_skill() const { return !skill.item.empty(); }
  // As the record has it.
  [[nodiscard]] std::string question() const { return is_of_skill() ? skill.item : compact_text(problem); }
  // Whether it has a question that could have been asked.
  [[nodiscard]] bool is_sound() const { return is_of_skill() || is_legal(problem); }
  [[nodiscard]] bool is_right() const {
    return !blank && (is_of_skill() ? skill.is_right : problem.is_answered_by(response, remainder));
  }
  friend auto operator<=>(const Answer&, const Answer&) = default;
};

// A `Type 47` item, copied rightly. It measures typing alone and is no answer.
struct Typing {
  int number = 0;
  int milliseconds = 0;

  friend auto operator<=>(const Typing&, const Typing&) = default;
};

// A `Type 47` item is asked as the problem 47 + 0.
inline Typing as_typing(const Answer& copied) { return {static_cast<int>(copied.response), copied.milliseconds}; }

enum class Activity : std::uint8_t { practice, trainer, high_total, race, check };

// A run of responses by one child in one activity. It only ever grows.
struct Sitting {
  Activity activity = Activity::practice;
  // Unix seconds by the device's clock.
  std::int64_t started = 0;
  // Local time minus UTC, so that "today" is the child's day.
  int utc_offset_minutes = 0;
  std::vector<Answer> answers;
  std::vector<Typing> typing;
  // The device's id, and the sitting's place among that device's, from 1. They give the order whatever the clock
  // says. Empty and 0 where it is not known.
  std::string device;
  std::int64_t sequence = 0;
  // What the activity ran under, written as a link's parameters. `limit` is the pupil's fluency limit, where that was
  // longer than the usual one. Only the activity reads the others.
  std::string terms;

  friend auto operator<=>(const Sitting&, const Sitting&) = default;
};

}  // namespace tallystick
