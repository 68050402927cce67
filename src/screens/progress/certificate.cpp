#include "screens/progress/certificate.h"

#include "app/words/maths_words.h"
#include "classroom/calendar.h"
#include "learning/path/path.h"
#include "screens/parts/html.h"

namespace tallystick {
namespace {

// Its sizes are shares of the page's height, so that it is one page either way up.
constexpr std::string_view style =
    "@page{margin:14mm}"
    ".certificate{box-sizing:border-box;height:96vh;padding:4vh;border:3mm double #166831;border-radius:10mm;"
    "display:flex;flex-direction:column;justify-content:space-between;text-align:center;color:#000;"
    "font:2.7vh/1.3 'Comic Relief','Comic Sans MS',sans-serif;overflow-wrap:anywhere}"
    ".certificate *{margin:0}.certificate h1{font-size:2em;color:#166831}.certificate h2{font-size:1.6em}"
    ".certificate svg{width:6vh}.certificate figure svg{width:23vh}.certificate small{font-size:.8em}";

void add_picture(Html& html, const Shared& shared, Art art) {
  if (const std::string* svg = shared.illustrations.svg(art)) html.raw(*svg);
}

void add_border(Html& html, const Shared& shared) {
  constexpr int pictures = 9;
  html.raw("<div aria-hidden=true>");
  for (int i = 0; i < pictures; ++i) add_picture(html, shared, i % 2 == 0 ? shared.world->art : Art::star);
  html.raw("</div>");
}

effect::Print certificate_of(const Shared& shared, const std::string& deed, const std::string& name, Art art,
                             const std::string& caption) {
  const Words& words = shared.words;
  const bool is_guest = shared.pupil == guest_id;
  Html html;
  add_border(html.raw("<section class=certificate>"), shared);
  html.element("h1", words("Certificate"));
  // A guest writes their own name.
  html.raw("<h2>").element("bdi", is_guest ? std::string(20, '_') : shared.name_of(shared.pupil)).raw("</h2>");
  html.element("p", deed).element("h2", name);
  add_picture(html.raw("<figure>"), shared, art);
  html.element("figcaption", caption).raw("</figure>");
  add_border(html, shared);
  html.element("small", "Tallystick, " + iso_text(date_of(shared.now.unix_seconds, shared.now.utc_offset_minutes)));
  return html.raw("</section>").take(words("Certificate"), shared.now, style);
}

}  // namespace

effect::Print certificate(const Shared& shared, const Bed& bed) {
  const Words& words = shared.words;
  const World& world = *shared.world;
  const Keeper& keeper = world.keeper_of(bed.step);
  return certificate_of(
      shared,
      words.plural(
          "has learned {0} fact, and finished:", "has learned {0} facts, and finished:", bed.count(Growth::flower)),
      words("{0} ({1})", world.bed_name(words, bed.step), operation_name(words, path_step(bed.step).operation)),
      keeper.art, words(world.keeper_comes, words(keeper.name)));
}

effect::Print certificate(const Shared& shared, const Skill& skill) {
  const Words& words = shared.words;
  return certificate_of(shared, words("has passed every stage of a skill:"), words(skill.name), Art::trophy, "");
}

}  // namespace tallystick
