#include "screens/teacher/jobs/report_languages.h"

#include "app/words/languages.h"
#include "classroom/reports/home_report.h"

namespace tallystick {

std::string report_language(const Pupil& pupil, const Shared& shared) {
  return std::string(
      first_known_language(shared.roster.get(report_language_address(pupil.id))).value_or(shared.words.language()));
}

ReportLanguages::State ReportLanguages::want(std::span<const PupilReport> pupils, Shared& shared, Outcome& outcome) {
  State state = State::ready;
  for (const PupilReport& one : pupils) {
    const std::string language = report_language(one.pupil, shared);
    if (language == shared.words.language()) continue;
    const auto [found, is_new] = catalogues_.try_emplace(language);
    const std::optional<Words>& words = found->second;
    if (is_new) shared.ask(effect::LoadLanguage{language});
    if (!words) {
      state = State::loading;
    } else if (words->language() != language) {
      catalogues_.erase(found);
      outcome.clear();
      outcome.faults.push_back(shared.words(
          "Nothing was printed, because the language of the report for {0} could not be downloaded. Check the "
          "connection, and try again.",
          one.pupil.name));
      return State::failed;
    }
  }
  return state;
}

void ReportLanguages::receive(const Event& event) {
  const auto* loaded = std::get_if<event::LanguageLoaded>(&event);
  if (loaded != nullptr && catalogues_.contains(loaded->language))
    catalogues_[loaded->language] = Words(loaded->language, loaded->catalogue);
}

const Words& ReportLanguages::words_of(const Pupil& pupil, const Shared& shared) const {
  const std::string language = report_language(pupil, shared);
  const auto found = catalogues_.find(language);
  if (language == shared.words.language() || found == catalogues_.end()) return shared.words;
  const std::optional<Words>& words = found->second;
  return words ? *words : shared.words;
}

}  // namespace tallystick
