#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "core/drill.h"
#include "learning/facts/facts.h"

namespace tallystick {

// Each of these reads a parameter of the open link. A bad value gets a notice that names it, and counts as absent.

void reject_value(Shared& shared, std::string_view name, std::string_view value);

std::optional<int> link_number(Shared& shared, std::string_view name, int lowest, int highest);
// The position of the value among the options.
std::optional<std::size_t> link_option(Shared& shared, std::string_view name,
                                       std::initializer_list<std::string_view> options);
// Whether it is 1.
bool link_switch(Shared& shared, std::string_view name);

// From `seed`.
std::optional<Random> link_seed(Shared& shared);
// The same, or else from chance.
Random link_random(Shared& shared);
// From `op`, `level`, `within`, `tables`, `problems` and the kinds of question. It always has problems.
Drill link_drill(Shared& shared);
// From `op`, `within` and `tables`. It always has facts.
FactChoice link_facts(Shared& shared);
// The same, where the link has any of the three.
std::optional<FactChoice> link_chosen_facts(Shared& shared);
// None for `off`.
std::optional<int> link_seconds(Shared& shared, std::string_view name, int lowest, int highest, int usual);
// An assignment's, or empty. The shell has already refused one that is too long.
std::string link_title(const Shared& shared);

// One notice, of the first few of these sentences.
void name_left_out(Shared& shared, const std::vector<std::string>& faults);
// Why a teacher's problem is left out.
std::string problem_fault_text(const Words& words, std::string_view problem, ProblemFault fault);

}  // namespace tallystick
