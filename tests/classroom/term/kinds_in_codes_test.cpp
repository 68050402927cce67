#include "classroom/codes/hand_in_code.h"
#include "classroom/support.h"

namespace tallystick {
namespace {

TEST_CASE("a code keeps missing numbers, remainders and the cells of a working") {
  using enum Operation;
  const std::vector<Answer> answers{
      {.problem = {multiply, 6, 7, Form::right_missing}, .response = 8},
      {.problem = {multiply, 6, 7, Form::left_missing}, .response = 6},
      {.problem = {divide, 17, 5, Form::with_remainder}, .response = 3, .remainder = 2},
      {.problem = {subtract, 4003, 1278}, .response = 2825, .cells = {{"g", "3,10,9,13"}, {"a", "2825"}}},
      {.problem = {multiply, 386, 47}, .response = 18142, .cells = {{"c1", "64_"}, {"a", "18142"}, {"p1", "2702"}}},
      {.problem = {multiply, 6, 7}, .response = 42}};
  Roster roster;
  rename_pupil(roster, "ana", "Ana");
  const std::vector batches{batch_of("b", "ana", answers, monday)};
  const ReadRecord read = read_code(write_code(roster, "ana", batches, monday + day));
  REQUIRE(!read.fault);
  CHECK(read.record.batches == batches);
}

}  // namespace
}  // namespace tallystick
