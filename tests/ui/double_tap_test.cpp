#include "ui/double_tap.h"

#include <doctest/doctest.h>

using namespace tallystick;

TEST_CASE("a second tap is stray just where it lands, on the same spot and in time, on what was not there") {
  const Node key{.id = 1, .rect = {0, 0, 50, 50}};
  const Node next_key{.id = 2, .rect = {54, 0, 50, 50}};
  const Node far_key{.id = 3, .rect = {0, 300, 50, 50}};
  const Node newcomer{.id = 4, .rect = key.rect};
  const FirstTap first{.spot = {45, 25}, .node = 1, .nodes = {key, next_key, far_key}, .done_at = 1000};
  const Tap again{{48, 27}};

  CHECK(first.is_stray(again, newcomer, 1500));
  CHECK_FALSE(first.is_stray(again, newcomer, 1501));
  CHECK_FALSE(first.is_stray({{5, 25}}, newcomer, 1100));
  CHECK_FALSE(first.is_stray({again.spot, true}, newcomer, 1100));
  CHECK_FALSE(first.is_stray(again, key, 1100));
  CHECK_FALSE(first.is_stray({{56, 25}}, next_key, 1100));
  // One that has moved under the finger, and one that has scrolled there.
  CHECK(first.is_stray(again, {.id = 2, .rect = key.rect}, 1100));
  CHECK(first.is_stray(again, far_key, 1100));
}
