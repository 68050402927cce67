#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/shared.h"
#include "screens/parts/pupil_picker.h"
#include "screens/shell/language_loader.h"

namespace tallystick {

// What surrounds every screen: the top bar, notices, and the way to change pupil.
struct Shell {
  using ChangePupil = who::ChangePupil;
  struct KeepPupil {};
  struct DismissNotices {};
  struct ReadAloud {
    std::string text;
  };
  struct SwitchSounds {};
  struct ChooseWorld {
    const World* world = nullptr;
  };
  struct LoadLanguageAgain {};
  struct GoOnWithoutStorage {};
  using Action = std::variant<ChangePupil, KeepPupil, PupilPicker::Action, who::Action, signing::Action, DismissNotices,
                              ReadAloud, SwitchSounds, ChooseWorld, LoadLanguageAgain, GoOnWithoutStorage>;

  // While it is open it takes the screen's place.
  std::optional<PupilPicker> picker;
  // Trouble with stored work. Unlike Shared::notices these outlast the screen.
  std::vector<std::string> warnings;
  LanguageLoader language;

  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);
  // Words what the store has found wrong.
  void take_troubles(Shared& shared);

 private:
  // What `warnings` are about, so that they can be worded again in another language.
  std::vector<Trouble> troubles_;
  bool storage_was_cleared_ = false;
};

}  // namespace tallystick
