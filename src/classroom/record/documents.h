#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/record_json.h"

namespace tallystick {

// Storage maps keys to records as text: the roster under one key, and the batches first recorded under each pupil under
// another. Keys are lower-case ASCII letters, digits and a hyphen.
inline constexpr std::string_view roster_key = "roster";
// `pupil-<id>`
std::string document_key(std::string_view first_pupil);
// The pupil in such a key, or empty for any other key.
std::string_view pupil_of_key(std::string_view key);

// The keys that may hold the pupil's batches, their own first. Some may not exist, and some hold other pupils'
// batches too: merge what they hold, then use batches_of().
std::vector<std::string> documents_of(const Roster& roster, std::string_view pupil);
// Every key that may hold batches: the guest's, and those of removed pupils too.
std::vector<std::string> all_pupil_documents(const Roster& roster);

}  // namespace tallystick
