#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "classroom/term/class_link.h"
#include "screens/class_day/own_file.h"
#include "screens/parts/session/session.h"
#include "screens/screen.h"

namespace tallystick {

// What a class link opens: the names, and each day one session along the class's plan.
class ClassDay {
 public:
  static constexpr ScreenInfo info{.route = class_route,
                                   .title = translatable("My class"),
                                   .invitation = translatable("Today's practice"),
                                   .personal = true,
                                   .is_reached_by_link = true};

  struct PickName {
    std::string id;
  };
  // Begins the day's session, or one more.
  struct Start {};
  // About `earlier_self`.
  struct SayIsMe {
    bool is_me = false;
  };
  struct UndoIsMe {};
  // From the closing card, for the next child.
  struct ShowNames {};
  // Saves the hand-in of one of `leavers`.
  struct CollectWork {
    std::string id;
  };
  using Action = std::variant<Question::Action, PickName, Start, SayIsMe, UndoIsMe, ShowNames, CollectWork>;

  explicit ClassDay(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // Its id is empty where there is none.
  ClassLink link;
  std::optional<LinkFault> fault;
  // Until then, only the names are on show.
  bool has_pupil = false;
  Round round;
  // The names stay beside the start card, for whoever sits down next, until one has been chosen.
  int times_chosen = 0;
  // After the session they are folded away until somebody asks.
  bool shows_names = false;
  // These two are known once the history has loaded.
  std::optional<PathPlace> place;

  bool is_minute_due = false;
  Session session;
  // Those whom the link no longer has. Shared::last_work knows whether they left work here.
  std::vector<Pupil> leavers;
  // Somebody on this device with a name like the current pupil's, who typed it or came with another link.
  std::optional<Pupil> earlier_self;
  bool is_joined_to_earlier_self = false;

 private:
  void read_link(Shared& shared);
  void find_pupil_at_hand(Shared& shared);
  void seat_pupil(Shared& shared);
  void recall(Shared& shared);
  void begin(Shared& shared);
  void find_earlier_self(Shared& shared);

  // Whoever was the current pupil before the last change.
  std::string last_pupil_;
  // Of the leaver whose work is being collected.
  std::string collected_;
  History collected_work_;
  OwnFile own_file_;
};

}  // namespace tallystick
