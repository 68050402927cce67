#include "screens/teacher/class_link/cards.h"

#include "classroom/relay/relay_class.h"
#include "classroom/term/qr_code.h"
#include "screens/parts/html.h"
#include "screens/parts/relay/password_pictures.h"
#include "ui/pictures/emblem.h"

namespace tallystick {
namespace {

constexpr std::string_view cards_style =
    "@page{margin:12mm}"
    ".cards{display:grid;grid-template-columns:1fr 1fr;font:11pt/1.3 'Comic Relief','Comic Sans MS',sans-serif;"
    "color:#000;overflow-wrap:anywhere}"
    ".cards section{box-sizing:border-box;min-height:62mm;padding:4mm;border:.5pt dashed;break-inside:avoid}"
    ".cards svg{float:right;width:42mm;height:42mm}.cards figure{margin:0}.cards figure "
    "svg{float:none;width:13mm;height:13mm}"
    ".cards figcaption{font-size:8pt}.cards div{display:flex;gap:2mm;text-align:center}"
    ".cards h2{font-size:18pt;margin:2mm 0}.cards p{margin:2mm 0}"
    ".cards small{display:block;clear:both;font:5.5pt/1.2 monospace;word-break:break-all}";

void add_qr_code(Html& html, const QrCode& code) {
  const std::string side = std::to_string(code.side);
  html.raw("<svg shape-rendering=crispEdges viewBox='0 0 " + side + ' ' + side + "'><path stroke=#000 d='");
  for (const QrCode::Run& run : code.runs)
    html.raw('M' + std::to_string(run.x) + ' ' + std::to_string(run.y) + ".5h" + std::to_string(run.length));
  html.raw("'/></svg>");
}

// Its name is there for a copier that has no colours.
void add_figure(Html& html, const Shared& shared, Art art, std::string_view name) {
  const std::string* drawing = shared.illustrations.svg(art);
  html.raw("<figure>").raw(drawing != nullptr ? *drawing : "").element("figcaption", name).raw("</figure>");
}

}  // namespace

effect::Print recovery_sheet(const Shared& shared, std::string_view title, std::string_view secret) {
  const Words& words = shared.words;
  Html html;
  html.raw("<div class=recovery>").element("h1", words("Recovery sheet")).element("h2", title);
  html.element("p", words("Keep this sheet as safe as the class's records. Whoever has the code can read and change "
                          "all of the class's work."));
  html.element("code", recovery_code(secret));
  html.element("p", words("To open the class on another computer, go to this address. Type the code into “Recovery "
                          "code”, and press “Open that class”."));
  html.element("code", shared.device.address + "#teacher");
  html.element("p", words("Give this sheet to next year's teacher, who opens the class and presses “Move up”. If this "
                          "sheet and every backup are lost, nobody can get the code back."));
  return html.raw("</div>").take(
      words("Recovery sheet"), shared.now,
      "@page{margin:20mm}.recovery{font:13pt/1.4 sans-serif;color:#000}"
      ".recovery code{display:block;font:17pt monospace;margin:8mm 0;overflow-wrap:anywhere}");
}

effect::Print personal_cards(const Shared& shared, std::string_view title, const std::vector<PersonalCard>& cards) {
  const Words& words = shared.words;
  Html html;
  html.raw("<div class=cards>");
  for (const PersonalCard& card : cards) {
    add_qr_code(html.raw("<section>"), qr_code(card.link));
    add_figure(html, shared, emblem_art(card.emblem), emblem_name(words, card.emblem));
    html.raw("<h2>").element("bdi", card.name).raw("</h2>").element("p", title);
    if (card.password) {
      html.raw("<div>");
      for (const int picture : *card.password)
        add_figure(html, shared, password_picture(picture).art, words(password_picture(picture).name));
      html.raw("</div>");
    } else {
      html.element("p", words("Scan this with a camera, and practise for five minutes a day."));
    }
    html.element("small", card.link).raw("</section>");
  }
  // TRANSLATORS: A file's name.
  return html.raw("</div>").take(words("Personal cards"), shared.now, cards_style);
}

}  // namespace tallystick
