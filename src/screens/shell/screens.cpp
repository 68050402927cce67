#include "screens/screen.h"

namespace tallystick {

// The one list of screens.
std::vector<ScreenKind> all_screens() {
  return {
      kind_of<class Home>(),         //
      kind_of<class Practice>(),     //
      kind_of<class FactTrainer>(),  //
      kind_of<class HighTotal>(),    //
      kind_of<class Sticks>(),       //
      kind_of<class Pupils>(),       //
      kind_of<class Progress>(),     //
      kind_of<class Teacher>(),      //
  };
}

}  // namespace tallystick
