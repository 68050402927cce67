#include <algorithm>
#include <cmath>

#include "classroom/term/form.h"
#include "core/utf8.h"
#include "screens/opened.h"
#include "screens/teacher/class_link/class_link_view.h"
#include "screens/teacher/desk/site_address.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

// Black on white in every theme, as cameras expect, and with whole pixels for each module.
void draw_qr_code(Page& page, Stack& stack, const QrCode& code, float most) {
  constexpr Colour paper{0xFFFFFF};
  constexpr Colour ink{0x000000};
  const auto modules = static_cast<float>(code.side);
  const float unit = std::max(1.0F, std::floor(std::min(most, stack.width) / modules));
  Rect square = stack.take_middle(unit * modules, unit * modules);
  square = {std::round(square.x), std::round(square.y), square.width, square.height};
  page.paint.box(square, paper);
  for (const QrCode::Run& run : code.runs) {
    page.paint.box({square.x + (unit * static_cast<float>(run.x)), square.y + (unit * static_cast<float>(run.y)),
                    unit * static_cast<float>(run.length), unit},
                   ink);
  }
  describe_picture(page, square, page.words("QR code of the link"));
}

void draw_projected(LinkView& view, Stack& body) {
  Page& page = view.page;
  page.part = 1;
  const Columns columns(body, body.room() == Width::laptop, {.left = column::side});
  Flow flow(columns.left);
  if (button(page, flow, view.words("Back"), {.icon = icon::back, .attention_count = 1}))
    view.action = ClassLinkPage::SwitchProjector{};
  if (!view.screen.link.title.empty()) text(page, columns.left, view.screen.link.title, {.size = display_size});
  text(page, columns.left, view.words("Scan this with a camera, and practise for five minutes a day."),
       {.size = large_size});
  draw_qr_code(page, columns.right, view.screen.picture,
               std::max(page.viewport.height - columns.right.y - space::s, picture::xl));
}

// In simulation, a Chromebook reads a code that is a metre wide from about 480 metres, divided by its modules a side.
void draw_density_warning(const LinkView& view, Stack& stack) {
  constexpr int reach = 480;
  constexpr int across_a_room = 5;
  const int side = view.screen.picture.side;
  if (!view.screen.pupil.empty() || (side > 0 && reach / side >= across_a_room)) return;
  view.note(stack,
            side == 0 ? view.words("This link is too long for a QR code.")
                      : view.words(
                            "The QR code is too dense to scan across a room. Projected a metre wide, it can be scanned "
                            "from about {0} m away. Post the link, print personal cards, or leave the names out.",
                            reach / side));
}

std::string contents_text(const LinkView& view) {
  const Words& words = view.words;
  const ClassLink& link = view.screen.link;
  std::string contents = words("The link holds the title and the plan, and no names. Each child types their own name.");
  if (view.screen.is_relayed) {
    contents = view.screen.pupil.empty()
                   ? words(
                         "Anyone with the link can see the class's short names and plan, but no work. The link stays "
                         "the same when pupils join or leave, or the plan changes.")
                   : words(
                         "The link signs this child in without their picture password, and opens their work. Give it "
                         "only to this child.");
    const bool is_too_large = pupils_in(view.page.shared.roster, view.desk.class_id).size() > most_pupils_in_link;
    return is_too_large ? words("A link has room for {0} names, so make one for each class.", most_pupils_in_link)
                        : contents;
  }
  if (!view.screen.pupil.empty()) {
    contents = words(
        "The link holds the title, the plan, and this child's short name, picture and settings. Give it only to this "
        "child.");
  } else if (!link.members.empty()) {
    contents = words.plural(
        "The link holds the title, the plan, and {0} short name with its picture. It holds no results, and no child's "
        "own settings.",
        "The link holds the title, the plan, and {0} short names with their pictures. It holds no results, and no "
        "child's own settings.",
        std::ssize(link.members));
  } else if (link_choice(view, link_field::without_names).empty() &&
             !pupils_in(view.page.shared.roster, view.desk.class_id).empty()) {
    contents += ' ' + words("A link has room for {0} names, so make one for each class.", most_pupils_in_link);
  }
  return link.form.empty() ? contents : contents + ' ' + words("The link also holds the address of your form.");
}

void draw_link(LinkView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  const ClassLinkPage& screen = view.screen;
  const bool is_personal = !screen.pupil.empty();
  Card card(page, stack, {.hue = &page.theme.green});
  Stack& inside = card.inside;
  if (!draw_site_address(view, inside)) return;
  if (screen.address.empty())
    return text(page, inside, words("The link will appear here once the class has been sent to the relay."));
  labelled_box(page, inside, is_personal ? words("Personal link") : words("Link for the class"), screen.address,
               {.flags = Node::read_only});
  Flow flow(inside);
  if (button(page, flow, words("Copy link"), {.look = Look::primary, .hue = &page.theme.green}))
    view.action = ClassLinkPage::Copy{};
  if (screen.picture.side > 0 && button(page, flow, words("Show QR code")))
    view.action = ClassLinkPage::SwitchProjector{};
  if (is_personal && button(page, flow, words("Print this card"))) view.action = ClassLinkPage::PrintCards{};
  std::string status = screen.has_changed ? words(
                                                "The link has changed. Give out the new link, and new personal cards "
                                                "if you use them. Each device updates when it opens the new link.")
                                          : "";
  if (screen.is_copied) status = is_personal ? words("Copied.") : words("Copied. Paste it into your classroom site.");
  text(page, inside, status, {.role = Role::status, .key = "copied"});
  if (screen.has_old_cards) {
    text(page, inside,
         words("The personal cards that you printed are out of date: they have the old plan, title or form. Print them "
               "again."),
         {.colour = page.theme.red.strong, .role = Role::status, .key = "cards"});
  }
  draw_length_warning(view, inside, screen.address);
  view.note(inside, contents_text(view));
  draw_density_warning(view, inside);
  if (is_personal || screen.is_relayed) return;
  const bool is_without = !link_choice(view, link_field::without_names).empty();
  if (check_box(page, inside, words("Leave the names out"), is_without))
    view.action = ClassLinkPage::SetField{link_field::without_names, is_without ? "" : "1"};
}

std::string form_text(const Words& words, std::string_view pasted) {
  if (trim(pasted).empty()) return {};
  const auto read = read_form_address(pasted);
  const auto* fault = std::get_if<FormFault>(&read);
  if (fault == nullptr) return words("Children now get the button “Send to my teacher”.");
  switch (*fault) {
    case FormFault::other_site:
      return words("This address is not used, because it is not an https address of Google Forms or Microsoft Forms.");
    case FormFault::not_prefilled:
      return words(
          "This address is not used, because it is not pre-filled. In the form's menu, get a pre-filled link with CODE "
          "as the answer.");
    case FormFault::which_question:
      return words(
          "This address is not used, because it fills in several questions. Type CODE only in the question that asks "
          "for the child's code.");
    case FormFault::too_long:
      break;
  }
  return words("This address is not used, because it has over {0} characters. Fill in fewer questions.",
               longest_form_address);
}

void draw_extras(LinkView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("If you like"));
  const auto draw_box = [&](const std::string& name, std::string_view field, std::string_view hint) {
    if (const auto edited = labelled_box(page, inside, name, link_choice(view, field), {.hint = hint}).edited)
      view.action = ClassLinkPage::SetField{field, *edited};
  };
  draw_box(words("Title that the children see"), link_field::title, link_choice(view, roster_field::name));
  draw_box(words("Pre-filled address of your form"), link_field::form, "https://…");
  const bool is_used = !view.screen.link.form.empty();
  text(page, inside, form_text(words, link_choice(view, link_field::form)),
       {.colour = (is_used ? page.theme.green : page.theme.red).strong, .role = Role::status, .key = "form"});
  if (!is_used) {
    view.note(inside, words("Children can send their work through a Google or Microsoft form of yours. Make a form "
                            "with one long-answer question. Get the form's pre-filled link, with the word CODE as the "
                            "answer, and paste that link here."));
  }
}

void draw_pupils(LinkView& view, Stack& stack) {
  const Words& words = view.words;
  const std::vector<Pupil> listed = pupils_in(view.page.shared.roster, view.desk.class_id);
  if (listed.empty()) return;
  Card card(view.page, stack);
  Stack& inside = card.inside;
  heading(view.page, inside, words("Personal links"));
  view.note(inside, words("A personal link is for one child. Choose a name to give that child their own first step or "
                          "time limit, short sessions, or questions read aloud."));
  Flow flow(inside);
  if (site_address(view.page.shared) && button(view.page, flow, words("Print personal cards"), {.look = Look::soft}))
    view.action = ClassLinkPage::PrintCards{};
  const Slice slice = Slice::of(listed.size(), pupils_a_page, view.screen.list_page);
  if (const auto pupil = view.pupil_buttons(inside, listed, slice))
    view.common = Desk::OpenPage{desk_route::class_link, *pupil};
  if (const auto turn = pager(view.page, inside, slice)) view.action = ClassLinkPage::TurnTo{*turn};
}

}  // namespace

template <>
void View<ClassLinkPage>::draw(Page& page, Stack& body, const ClassLinkPage& screen,
                               std::optional<ClassLinkPage::Action>& action) {
  LinkView view(page, screen, action);
  if (screen.is_projected) {
    draw_projected(view, body);
    return;
  }
  draw_page_top(view, body);
  const std::optional<Pupil> pupil = find_pupil(page.shared.roster, screen.pupil);
  if (!screen.pupil.empty() && (!pupil || (screen.address.empty() && (!screen.is_relayed || pupil->removed)))) {
    Card card(page, body);
    text(page, card.inside, view.words("There is no such pupil on this device. They may have been removed."));
    return;
  }
  if (!pupil && (view.desk.class_id.empty() || only_class(page.shared.roster).empty())) {
    if (const auto chosen = view.class_choice(body, view.words("Everybody"), view.desk.class_id))
      view.common = Desk::ChooseClass{*chosen};
  }
  const Columns columns(body, body.room() == Width::laptop, {.left = column::card});
  if (pupil) {
    draw_own_plan(view, columns.left, *pupil);
  } else {
    draw_class_plan(view, columns.left);
  }
  draw_link(view, columns.right);
  if (pupil) return draw_own_password(view, columns.right, *pupil);
  draw_relay_card(view, columns.right);
  draw_pupils(view, columns.left);
  draw_extras(view, columns.right);
}

template ScreenKind kind_of<ClassLinkPage>();

}  // namespace tallystick
