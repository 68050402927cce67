#include "app/words/words.h"

#include <doctest/doctest.h>

#include <map>

#include "app/words/languages.h"
#include "app/words/plural_rule.h"

using namespace tallystick;
using namespace std::string_literals;

namespace {

// A .mo file, as GNU gettext's manual lays it out.
std::string catalogue_of(const std::map<std::string, std::string>& entries) {
  const auto bytes_of = [](std::size_t number) {
    return std::string{static_cast<char>(number), static_cast<char>(number >> 8U), static_cast<char>(number >> 16U),
                       static_cast<char>(number >> 24U)};
  };
  const std::size_t tables_end = 20 + (16 * entries.size());
  std::string originals;
  std::string translations;
  std::string texts;
  for (const auto& [original, translation] : entries) {
    originals += bytes_of(original.size()) + bytes_of(tables_end + texts.size());
    texts += original + '\0';
    translations += bytes_of(translation.size()) + bytes_of(tables_end + texts.size());
    texts += translation + '\0';
  }
  return bytes_of(0x950412DE) + bytes_of(0) + bytes_of(entries.size()) + bytes_of(20) +
         bytes_of(20 + originals.size()) + originals + translations + texts;
}

}  // namespace

TEST_CASE("values fill placeholders, and are never placeholders themselves") {
  const Words words;
  CHECK(words("{1} and {0}, {2} {x}", "{1} %s", 1'000'000) == "1000000 and {1} %s, {2} {x}");
  CHECK(words.plural("{0} stick for {1}", "{0} sticks for {1}", 1, "Ana") == "1 stick for Ana");
  CHECK(words.plural("{0} stick", "{0} sticks", 0) == "0 sticks");
}

TEST_CASE("a catalogue gives its translations and plural forms, and English for the rest") {
  const std::string catalogue = catalogue_of({{"", "Plural-Forms: nplurals=2; plural=(n > 1);\n"},
                                              {"Take", "Prendre"},
                                              {"Take {0}", "Prends-en {0}"},
                                              {"{0} stick\0{0} sticks"s, "{0} bâton\0{0} bâtons"s}});
  const Words words("fr", catalogue);
  CHECK(words.language() == "fr");
  CHECK(words("Take") == "Prendre");
  CHECK(words("Take {0}", 2) == "Prends-en 2");
  CHECK(words("Roll") == "Roll");
  CHECK(words("").empty());
  CHECK(words.plural("{0} stick", "{0} sticks", 0) == "0 bâton");
  CHECK(words.plural("{0} stick", "{0} sticks", 2) == "2 bâtons");
  CHECK(Words("fr", "<html>Not found</html>").language() == "en");
  for (std::size_t size = 0; size < catalogue.size(); ++size)
    CHECK(Words("fr", catalogue.substr(0, size))("Roll") == "Roll");
}

TEST_CASE("plural rules agree with the compiler") {
#define CHECK_RULE(rule) \
  for (int n = 0; n < 250; ++n) REQUIRE(plural_form(#rule ";", n) == static_cast<int>(rule))
  CHECK_RULE(0);
  CHECK_RULE(n != 1);
  CHECK_RULE(!(n <= 1));
  CHECK_RULE((n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2));
  CHECK_RULE(n == 0 ? 0 : n == 1 ? 1 : n == 2 ? 2 : n % 100 >= 3 && n % 100 <= 10 ? 3 : n % 100 >= 11 ? 4 : 5);
}

TEST_CASE("the first language that we have is chosen, and only the American region counts") {
  for (const char* tags : {"en-US", "tlh,EN-us,en", "en_US.UTF-8"}) CHECK(first_known_language(tags) == "en-US");
  for (const char* tags : {"en,en-US", "en-GB,en-US", "en-AU"}) CHECK(first_known_language(tags) == "en");
  CHECK(first_known_language("es-US") == "es");
  CHECK(includes_language("en-GB", "en-US"));
  CHECK(first_known_language("tlh,EN-gb") == "en");
  CHECK(!first_known_language("enm,,"));
  CHECK(includes_language("de-DE,es_MX", "es"));
}
