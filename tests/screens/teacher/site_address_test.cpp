#include "screens/teacher/desk/site_address.h"

#include <doctest/doctest.h>

using namespace tallystick;

TEST_CASE("a site's address is read as people type or paste it") {
  for (const char* typed :
       {"https://school.example/maths/", " school.example/maths/ ", "HTTPS://school.example/maths/#teacher"})
    CHECK(read_site_address(typed) == "https://school.example/maths/");
  CHECK(read_site_address("http://10.0.0.5:8080/index.html") == "http://10.0.0.5:8080/index.html");
  for (const char* typed : {"", "https://", "https://school.", "our school", "file:///home/tallystick.html",
                            "C:\\maths\\tallystick.html", "/home/a.html", "ftp://school.example/"}) {
    CAPTURE(typed);
    CHECK_FALSE(read_site_address(typed));
  }
}
