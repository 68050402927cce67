#pragma once

namespace simulated {

inline const char* verdict(bool met) { return met ? "met" : "MISSED"; }

// How often a wrong answer that has no cause draws a hint all the same.
void report_chance_hints();
// How well the estimate forecasts real children's answers, from a file of trials. False where it cannot be read.
bool report_forecasts(const char* path);
// The new facts that a child gets who is always right, however slowly.
void report_steady_children();

// How long a school year's answers take to replay.
void report_replay_time();

// The desk's gain, beside what simulated children truly learned.
void report_growth(bool tuning);

}  // namespace simulated
