#include "screens/shell/language_loader.h"

#include <utility>

#include "app/words/languages.h"

namespace tallystick {

void LanguageLoader::follow(Shared& shared) {
  const bool moving_on = shared.next_link && shared.next_link->size() <= longest_link;
  std::string wishes(moving_on ? parse_link(*shared.next_link).get("lang").value_or("")
                               : shared.link.get("lang").value_or(""));
  wishes += "," + shared.preferences.language;
  if (wishes == std::exchange(wishes_, wishes)) return;
  const std::string_view wanted = first_known_language(wishes + "," + shared.device.languages).value_or("en");
  if (wanted == language_) return;
  language_ = wanted;
  if (language_ == "en") {
    shared.words = Words();
    state_ = State::loaded;
  } else {
    try_again(shared);
  }
}

void LanguageLoader::try_again(Shared& shared) {
  shared.ask(effect::LoadLanguage{language_});
  state_ = State::loading;
}

void LanguageLoader::receive(const Event& event, Shared& shared) {
  const auto* loaded = std::get_if<event::LanguageLoaded>(&event);
  if (loaded != nullptr && loaded->language == language_ && state_ != State::loaded) {
    shared.words = Words(language_, loaded->catalogue);
    state_ = shared.words.language() == language_ ? State::loaded : State::missing;
  } else if (std::holds_alternative<event::Overdue>(event) && state_ == State::loading) {
    shared.words = Words();
    state_ = State::missing;
  }
}

}  // namespace tallystick
