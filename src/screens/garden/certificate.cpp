#include "screens/garden/certificate.h"

#include "classroom/calendar.h"
#include "screens/parts/html.h"
#include "screens/parts/lesson/step_words.h"
#include "ui/scenes/plants.h"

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

void add_flowers(Html& html, const Shared& shared) {
  html.raw("<div aria-hidden=true>");
  for (const Art flower : {Art::tulip, Art::sunflower, Art::rose, Art::blossom, Art::hibiscus, Art::blossom, Art::rose,
                           Art::sunflower, Art::tulip})
    add_picture(html, shared, flower);
  html.raw("</div>");
}

effect::Print certificate_of(const Shared& shared, const std::string& deed, const std::string& name, Art art,
                             const std::string& caption) {
  const Words& words = shared.words;
  const bool is_guest = shared.pupil == guest_id;
  Html html;
  add_flowers(html.raw("<section class=certificate>"), shared);
  html.element("h1", words("Certificate"));
  // A guest writes their own name.
  html.raw("<h2>").element("bdi", is_guest ? std::string(20, '_') : shared.name_of(shared.pupil)).raw("</h2>");
  html.element("p", deed).element("h2", name);
  add_picture(html.raw("<figure>"), shared, art);
  html.element("figcaption", caption).raw("</figure>");
  add_flowers(html, shared);
  html.element("small", "Tallystick, " + iso_text(date_of(shared.now.unix_seconds, shared.now.utc_offset_minutes)));
  return html.raw("</section>").take(words("Certificate"), shared.now, style);
}

}  // namespace

effect::Print certificate(const Shared& shared, const Bed& bed) {
  const Words& words = shared.words;
  const Animal& animal = animal_of_bed(bed.step);
  return certificate_of(shared,
                        words.plural("has finished a bed of the garden, with {0} flower:",
                                     "has finished a bed of the garden, with {0} flowers:", bed.count(Growth::flower)),
                        step_name(words, bed.step), animal.art,
                        words("{0} comes to live in your garden!", words(animal.name)));
}

effect::Print certificate(const Shared& shared, const Skill& skill) {
  const Words& words = shared.words;
  return certificate_of(shared, words("has passed every stage of a skill:"), words(skill.name), Art::deciduous_tree,
                        words("Your tree bears fruit!"));
}

}  // namespace tallystick
