#include "screens/teacher/jobs/incoming.h"

#include <utility>

#include "classroom/codes/packer.h"
#include "core/utf8.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

constexpr std::size_t most_files_named = 10;
constexpr std::size_t most_pupils_named = 40;
const char* unreadable_text(ZipFault fault) {
  switch (fault) {
    case ZipFault::method:
      return translatable(
          "Skipped, because they are packed in a way that cannot be read here. Unzip the folder on your computer, and "
          "drop its files: {0}");
    case ZipFault::password:
      return translatable(
          "Skipped, because they have a password. Unzip the folder on your computer, and drop its files: {0}");
    case ZipFault::too_large:
      return translatable("Skipped, because they are too large: {0}");
    case ZipFault::damaged:
      break;
  }
  return translatable("Skipped, because they are damaged: {0}");
}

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
  } else if (!bundle.has_work() && bundle.unreadable.empty()) {
    outcome.faults.push_back(words("{0} has no saved work or codes in it.", file.name));
  }
  for (const auto& [fault, paths] : bundle.unreadable)
    outcome.faults.push_back(words(unreadable_text(fault), list_text(words, paths, most_files_named)));
  outcome.skipped.insert(outcome.skipped.end(), bundle.skipped.begin(), bundle.skipped.end());
  std::vector<Incoming> hand_ins;
  for (PackedHandIn& packed : bundle.hand_ins)
    hand_ins.push_back({file, std::make_shared<const PackedHandIn>(std::move(packed))});
  return hand_ins;
}

std::optional<ClassLink> class_link_in(std::string_view text) {
  constexpr std::string_view start = "c=";
  for (std::size_t at = 0; (at = text.find(start)) != std::string_view::npos;) {
    text.remove_prefix(at + start.size());
    const std::string_view value(text.begin(), std::ranges::find_if_not(text, is_base64url));
    if (auto read = read_class_link(value); auto* link = std::get_if<ClassLink>(&read)) return std::move(*link);
  }
  return std::nullopt;
}

}  // namespace tallystick
