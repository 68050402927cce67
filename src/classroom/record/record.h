#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/roster/roster.h"
#include "learning/sitting.h"
#include "learning/verdicts.h"

namespace tallystick {

// A sitting, or a stretch of a long one. It only ever grows, so of two copies the longer is the later.
struct Batch {
  // From new_id().
  std::string id;
  // The pupil that it was first recorded under, and so the document that holds it. It never changes.
  std::string first_pupil;
  // From assignment_id(), or empty.
  std::string assignment;
  // `device` and `sequence` are in here, where replay can see them.
  Sitting sitting;
  // Where it holds anything that this version does not know: its JSON, which is written in place of all the above.
  std::string verbatim;
  // How many of its answers and typing items are only there.
  std::size_t unread = 0;

  friend auto operator<=>(const Batch&, const Batch&) = default;
};

// Whether they are copies of one batch, though one may have grown.
inline bool is_same_batch(const Batch& one, const Batch& other) {
  return one.id == other.id && one.first_pupil == other.first_pupil;
}
// Its first pupil, a space and its id. Ledgers and the relay store it.
inline std::string full_id(const Batch& batch) { return batch.first_pupil + ' ' + batch.id; }
// Its answers and typing items.
std::size_t length_of(const Batch& batch);
bool grew_from(const Batch& later, const Batch& earlier);
std::int64_t count_answers(const std::vector<Batch>& batches);

// What every stored document and every saved file holds. docs/record.md describes it.
struct Record {
  Roster roster;
  // Reading and merging leave them in order of first pupil and id, each once.
  std::vector<Batch> batches;

  friend bool operator==(const Record&, const Record&) = default;
};

// Commutative, associative and idempotent. Gives the number of batches whose two copies disagreed, as after an edit by
// hand: neither had simply grown from the other.
std::size_t merge(Record& record, Record incoming);

// The id that it is under after moves. The view lasts until the roster or the batch is changed.
std::string_view filed_under(const Roster& roster, const Batch& batch);
// Whose work it is now, after `same_as` too.
std::string owner_of(const Roster& roster, const Batch& batch);
// Gives the batch to a pupil, or back to the guest, unless it was handed in. Only the roster changes, so the work never
// counts twice.
void move_batch(Roster& roster, const Batch& batch, std::string_view pupil);

// Call it with what a hand-in was written from, or a pupil file brought. Only this device's roster keeps the note.
void mark_handed_in(Roster& roster, const std::vector<Batch>& batches);
// Where the file could not be written after all.
void forget_handed_in(Roster& roster, const std::vector<Batch>& batches);
bool was_handed_in(const Roster& roster, const Batch& batch);

// Those of the batches that are the pupil's, oldest first.
std::vector<Batch> batches_of(const Roster& roster, std::string_view pupil, std::vector<Batch> batches);
// As the learning layer takes them. They point into `batches`.
std::vector<const Sitting*> sittings_of(const std::vector<Batch>& batches);

// How far one pupil's batches have come with an assignment, past its goal too.
AssignmentProgress assignment_progress(const std::vector<Batch>& batches, std::string_view assignment);

}  // namespace tallystick
