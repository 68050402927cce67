#include "screens/teacher/support.h"

namespace tallystick {
namespace {

TEST_CASE("several lists are a class each, unless they share their names or the teacher says otherwise") {
  MemoryStore store;
  TestApp desk(store, "teacher");
  drop_together(desk, {{"Elm.csv", "Ana\nBen"}, {"Ash.txt", "Cy"}, {"c.csv", "Name,Class\nDev,Oak"}});
  CHECK(form_in(desk).plan.class_names() == Lines{"Elm", "Ash", "Oak"});
  on_overview(desk, ListForm::ChooseClassEach{false});
  CHECK(form_in(desk).plan.class_names() == Lines{"Oak"});
  on_overview(desk, ListForm::OnPreview{1, ListPreview::SwitchUse{}});
  on_overview(desk, ListForm::EditClassName{"Room 3"});
  CHECK(form_in(desk).plan.class_names() == Lines{"Room 3"});
  on_overview(desk, ListForm::Import{});
  CHECK(names_of(pupils_in(desk.model.shared.roster, desk_in(desk).class_id)) == Lines{"Ana", "Ben", "Dev"});
  CHECK(form_in(desk).class_name.empty());

  drop_together(desk, {{"autumn.csv", "Eve\nFemi"}, {"spring.csv", "Eve\nFemi\nGus"}});
  CHECK(form_in(desk).each_a_class == false);
  CHECK(form_in(desk).plan.count_new() == 3);
}

TEST_CASE("a hand-in that is dropped among lists is taken in, and a bad list is named") {
  MemoryStore store;
  TestApp desk(store, "teacher");
  import(desk, "Ana");
  drop_together(desk, {{"a.txt", hand_in_of("x", "Ana", 2)}, {"b.csv", "Ben"}, {"c.csv", " "}});
  CHECK(answered(desk) == std::vector{2});
  on_overview(desk, ListForm::Import{});
  CHECK(faults(desk) == "c.csv was not imported. This list is empty.\n");
  CHECK(answered(desk) == std::vector{2, 0});
}

}  // namespace
}  // namespace tallystick
