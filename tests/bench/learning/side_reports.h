#pragma once

namespace simulated {

// How often a wrong answer that has no cause draws a hint all the same.
void report_chance_hints();
// How long a school year's answers take to replay.
void report_replay_time();

}  // namespace simulated
