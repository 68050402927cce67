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

TEST_CASE("an address that works only on its own computer is told from one that only looks so") {
  for (const char* address : {"http://127.0.0.1:8000/", "http://localhost/", "http://a.localhost:80/", "http://[::1]/"})
    CHECK(is_loopback(address));
  for (const char* address : {"https://127.school.example/", "https://localhost.example/", "http://10.0.0.5/", ""})
    CHECK_FALSE(is_loopback(address));
}
