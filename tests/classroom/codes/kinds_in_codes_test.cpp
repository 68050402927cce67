#include "classroom/codes/hand_in_code.h"
#include "classroom/support.h"
#include "learning/written/working.h"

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

TEST_CASE("a code holds a week of long products, with all their working") {
  Random random(5);
  std::vector<Batch> batches;
  for (int sitting = 10; sitting < 40; ++sitting) {
    std::vector<Answer> answers;
    while (answers.size() < 10) {
      const int left = random.between(100, 999);
      const Problem problem{Operation::multiply, left, random.between(10, 99)};
      Working working(problem);
      while (const auto step = working.next_step()) working.show(*step);
      answers.push_back({.problem = problem,
                         .response = problem.answer(),
                         .milliseconds = random.between(30'000, 120'000),
                         .cells = working.rows()});
    }
    batches.push_back(batch_of("b" + std::to_string(sitting), "ana", answers, monday + (sitting * day)));
  }
  const std::vector<Batch> held = read_code(write_code({}, "ana", batches, monday + (40 * day))).record.batches;
  MESSAGE((10 * held.size()), " worked products in a code");
  CHECK(held.size() >= 7);
  CHECK(std::equal(held.rbegin(), held.rend(), batches.rbegin()));
}

}  // namespace
}  // namespace tallystick
