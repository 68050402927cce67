#pragma once

#include <string>

#include "fakes/test_app.h"
#include "screens/check/tables_check.h"
#include "screens/class_day/class_day.h"
#include "screens/practice/practice.h"
#include "screens/race/fact_race.h"
#include "screens/right_response.h"
#include "screens/trainer/fact_trainer.h"

namespace tallystick {

// Works the round of whichever screen is open.
template <class Screen>
struct ChildAt {
  TestApp& app;

  [[nodiscard]] const Round& round() const { return app.screen<Screen>().round; }
  [[nodiscard]] bool is_asked() const { return round().stage == Round::Stage::asking; }
  void press(const typename Screen::Action& action, int after_milliseconds = 0) const {
    app.act(action, after_milliseconds);
  }
  void start() const { press(typename Screen::Start{}); }
  void respond(int milliseconds = 2000, int error = 0) const {
    press(Question::Action(entry::Edit{
        error == 0 ? right_response(round().question)
                   : std::to_string((round().question.skill ? 987'654 : round().question.problem.answer()) + error)}));
    press(Question::Action(entry::Submit{}), milliseconds);
  }
  void finish(int milliseconds = 2000) const {
    for (int left = 1000; is_asked() && left > 0; --left) respond(round().question.is_typing ? 1000 : milliseconds);
  }
};

// The page was left open, and wakes so many days later.
inline void sleep_for_days(TestApp& app, int days) {
  app.now.unix_seconds += days * seconds_a_day;
  app.act(Event(event::Alarm{}));
}

}  // namespace tallystick
