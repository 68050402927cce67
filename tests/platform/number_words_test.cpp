#include "screens/parts/skills/number_words.h"

#include <doctest/doctest.h>

#include <array>

#include "app/words/maths_words.h"
#include "platform/tab.h"

using namespace tallystick;

TEST_CASE("numbers are spelled as each language spells them") {
  struct Case {
    std::int64_t number;
    std::array<const char*, 3> spelled;
  };
  const std::array languages{Words(), Words("es", read_asset("es.mo")), Words("fr", read_asset("fr.mo"))};
  for (const auto& [number, spelled] : std::initializer_list<Case>{
           {17, {"seventeen", "diecisiete", "dix-sept"}},
           {21, {"twenty-one", "veintiuno", "vingt et un"}},
           {71, {"seventy-one", "setenta y uno", "soixante et onze"}},
           {80, {"eighty", "ochenta", "quatre-vingts"}},
           {97, {"ninety-seven", "noventa y siete", "quatre-vingt-dix-sept"}},
           {100, {"one hundred", "cien", "cent"}},
           {170, {"one hundred and seventy", "ciento setenta", "cent soixante-dix"}},
           {500, {"five hundred", "quinientos", "cinq cents"}},
           {1006, {"one thousand and six", "mil seis", "mille six"}},
           {40'302,
            {"forty thousand three hundred and two", "cuarenta mil trescientos dos", "quarante mille trois cent deux"}},
           {2'100'000, {"two million one hundred thousand", "dos millones cien mil", "deux millions cent mille"}}}) {
    for (std::size_t i = 0; i < languages.size(); ++i) CHECK(spelled_number(languages[i], number) == spelled[i]);
  }
}

TEST_CASE("long numbers are grouped, and digits after a decimal mark are not") {
  CHECK(shown_line(Words(), "1050456 + 9999 + 12345.67891") == "1,050,456 + 9999 + 12,345.67891");
  CHECK(shown_line(Words("fr", read_asset("fr.mo")), "10000 + 0.12345") == "10\u00A0000 + 0,12345");
}
