#include <array>

#include "screens/screen.h"

namespace tallystick {

// The one list of screens.
constexpr std::array screen_list{
    kind_of<class Home>,             //
    kind_of<class Practice>,         //
    kind_of<class FactTrainer>,      //
    kind_of<class FactRace>,         //
    kind_of<class HighTotal>,        //
    kind_of<class Sticks>,           //
    kind_of<class MakeTheTarget>,    //
    kind_of<class Skills>,           //
    kind_of<class TablesCheck>,      //
    kind_of<class Progress>,         //
    kind_of<class Pupils>,           //
    kind_of<class Shop>,             //
    kind_of<class ClassDay>,         //
    kind_of<class ArithmeticPaper>,  //
    kind_of<class WeeklyMinute>,     //
    kind_of<class Family>,           //
    kind_of<class Teacher>,          //
};

std::vector<ScreenKind> all_screens() {
  std::vector<ScreenKind> kinds;
  for (const auto kind : screen_list) kinds.push_back(kind());
  return kinds;
}

}  // namespace tallystick
