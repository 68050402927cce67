#pragma once

#include <cstdint>
#include <vector>

#include "classroom/reports/report.h"

// Simulated children, who practise from Monday to Friday in the real Trainer. They share no code with the rules that
// find needs. Their constants are plausible, and not fitted to real children.
namespace tallystick::simulated {

enum class Planted : std::uint8_t { nothing, counting, weak_table, faulty_procedure, absence };

struct Class {
  int age = 0;
  int weak_table = 0;
  Cause fault = Cause::carry_dropped;
  // In the order of the report's pupils.
  std::vector<Planted> planted;
  ClassReport report;
};

// 28 children of one age from 6 to 10, as their teacher sees them on Friday afternoon.
Class class_after_a_week(std::uint64_t seed);

}  // namespace tallystick::simulated
