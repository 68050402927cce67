#include "screens/teacher/jobs/incoming.h"

#include <set>
#include <utility>

#include "core/utf8.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

constexpr std::size_t most_files_named = 10;
constexpr std::size_t most_pupils_named = 40;
// Friday's drop still counts when a late one comes on Monday.
constexpr std::int64_t recent_hand_in = 4 * seconds_a_day;

void tell_of_damaged(const std::vector<FoundCode>& codes, const std::string& file, const Shared& shared,
                     Outcome& outcome) {
  constexpr std::size_t characters_shown = 20;
  const Words& words = shared.words;
  std::size_t named = 0;
  for (const FoundCode& code : codes) {
    if (named++ == most_pupils_named) {
      outcome.faults.push_back(words("and {0} more", codes.size() - most_pupils_named));
      return;
    }
    const std::optional<Pupil> pupil = find_pupil(shared.roster, code.pupil);
    outcome.faults.push_back(
        pupil ? words("A code from {0} is cut short or altered, and was left out. Ask them for it again.", pupil->name)
              : words("{0} has a code that is cut short or altered, and was left out. It begins {1}…", file,
                      first_code_points(code.text, characters_shown)));
  }
}

}  // namespace

std::string Incoming::name() const { return packed && !packed->path.empty() ? packed->path : file.name; }

std::vector<Incoming> unpack(Bundle bundle, const ChosenFile& file, const Shared& shared, Outcome& outcome) {
  const Words& words = shared.words;
  tell_of_damaged(bundle.damaged_codes, file.name, shared, outcome);
  if (bundle.fault == ZipFault::too_large) {
    outcome.faults.push_back(bundle_too_large_text(words, file.name));
  } else if (bundle.fault) {
    outcome.faults.push_back(record_fault_text(words, file.name, RecordFault::damaged));
  } else if (!bundle.has_work()) {
    outcome.faults.push_back(words("{0} has no hand-ins or codes in it.", file.name));
  }
  if (!bundle.unreadable.empty()) {
    outcome.faults.push_back(words("Skipped, because they are damaged, too large or have a password: {0}",
                                   list_text(words, bundle.unreadable, most_files_named)));
  }
  outcome.skipped.insert(outcome.skipped.end(), bundle.skipped.begin(), bundle.skipped.end());
  std::vector<Incoming> hand_ins;
  for (PackedHandIn& packed : bundle.hand_ins)
    hand_ins.push_back({file, std::make_shared<const PackedHandIn>(std::move(packed))});
  return hand_ins;
}

std::vector<std::string> roll_call(const std::vector<std::string>& came_in, const Shared& shared) {
  const std::set<std::string_view> ids(came_in.begin(), came_in.end());
  const std::vector<Pupil> everybody = pupils(shared.roster);
  std::set<std::string_view> their_classes;
  std::vector<std::string> present;
  for (const Pupil& pupil : everybody) {
    if (!ids.contains(pupil.id)) continue;
    their_classes.insert(pupil.class_id);
    present.push_back(pupil.name);
  }
  std::vector<std::string> missing;
  for (const Pupil& pupil : everybody) {
    const bool is_recent = pupil.handed_in > shared.now.unix_seconds - recent_hand_in;
    if (their_classes.contains(pupil.class_id) && !ids.contains(pupil.id) && !is_recent) missing.push_back(pupil.name);
  }
  const Words& words = shared.words;
  std::vector<std::string> lines;
  if (!present.empty()) lines.push_back(words("Came in: {0}", list_text(words, present, most_pupils_named)));
  if (!missing.empty()) lines.push_back(words("Still missing: {0}", list_text(words, missing, most_pupils_named)));
  return lines;
}

}  // namespace tallystick
