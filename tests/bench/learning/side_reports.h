#pragma once

namespace simulated {

inline const char* verdict(bool met) { return met ? "met" : "MISSED"; }

// How often a wrong answer that has no cause draws a hint all the same.
void report_chance_hints();
// How well the estimate forecasts real children's answers, from a file of trials. False where it cannot be read.
bool report_forecasts(const char* path);
// How long a school year's answers take to replay.
void report_replay_time();

}  // namespace simulated
