#include "screens/shell/shell_view.h"

#include <algorithm>

#include "app/voice.h"
#include "core/utf8.h"
#include "screens/parts/pupil_picker_view.h"
#include "screens/shell/move_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// Takes its room from the right of the bar. Home records nothing, so it has the page of pupils in place of the list.
void draw_whose_work(Page& page, Rect& bar, bool roomy, bool is_home, std::optional<Shell::Action>& action) {
  const std::string change = is_home ? page.words("Pupils") : page.words("Change pupil");
  ButtonStyle style{.icon = icon::swap};
  if (!roomy) style.label = "";
  const Rect button_place =
      bar.cut_right(roomy ? button_size(page, change, style, bar.width).x : target_size, space::s);
  const std::string name = page.shared.name_of(page.shared.pupil);
  const float size = roomy ? large_size : body_size;
  const float room = std::clamp(longest_word_width(page, name), bar.share(2, 5),
                                std::max(bar.share(3, 5), bar.width - target_size - space::l));
  const float width = std::min(page.typeface.width(name, size) + space::hair, room);
  text(page, bar.cut_right(width, roomy ? space::s : space::xs), name, {.size = size, .key = "pupil"});
  // The title and `Say it again` have the first claim on what is left.
  const float emblem = roomy ? target_size : picture::icon;
  if (bar.width - emblem > column::figure + target_size)
    draw_emblem(page, bar.cut_right(emblem, space::s), emblem_of(page.shared, page.shared.pupil));
  if (is_home) return link_button(page, button_place, change, page.shared.link_to("pupils"), style);
  if (button(page, button_place, change, style)) action = Shell::ChangePupil{};
}

void draw_sounds_switch(Page& page, Rect& bar, bool has_words, std::optional<Shell::Action>& action) {
  const bool is_on = page.shared.has_setting(setting_key::sounds);
  const std::string name = page.words("Sounds");
  ButtonStyle style{.look = is_on ? Look::soft : Look::plain,
                    .icon = is_on ? icon::notes : icon::notes_off,
                    .flags = is_on ? Node::chosen : 0U};
  if (!has_words) style.label = "";
  const float width = has_words ? button_size(page, name, style, bar.width).x : bar.height;
  if (control(page, Role::check_box, bar.cut_right(width, space::s), name, style)) action = Shell::SwitchSounds{};
}

void draw_help_button(Page& page, Rect& bar, bool roomy) {
  const std::string name = page.words("I need help");
  const bool is_up = page.shared.who.asked_for_help.has_value();
  ButtonStyle style{.look = is_up ? Look::primary : Look::plain,
                    .hue = &page.theme.purple,
                    .art = Art::raised_back_of_hand,
                    .flags = is_up ? Node::chosen : 0U};
  const float whole = button_size(page, name, style, bar.width).x;
  const bool has_words = roomy && bar.width - whole >= column::name;
  if (!has_words) style.label = "";
  if (bar.width >= target_size && button(page, bar.cut_right(has_words ? whole : bar.height, space::s), name, style))
    page.for_who = who::SwitchHelp{};
}

}  // namespace

void draw_help_sign(Page& page, Stack& stack) {
  if (!page.shared.who.asked_for_help) return;
  const Theme& theme = page.theme;
  const bool is_wide = stack.room() >= Width::tablet;
  // On a Chromebook the question and its keys must stay in view under it.
  Rect sign = stack.take(
      page.viewport.down() == Height::tall ? picture::m : page.viewport.pick(control_size, picture::s + space::l));
  page.paint.box(sign, theme.purple.strong, corner::l);
  sign = sign.inset(space::m, space::xs);
  const std::string done = page.words("I am fine now");
  ButtonStyle style{.icon = icon::tick};
  if (!is_wide) style.label = "";
  const float width = is_wide ? button_size(page, done, style, sign.width).x : target_size;
  const Rect place = Rect::around(sign.cut_right(width, space::s).centre(), width, target_size);
  page.paint.picture(sign.cut_left(sign.height, space::s), Art::raised_back_of_hand);
  text(page, sign, page.words("Help, please!"),
       {.size = is_wide && !page.viewport.cramped() ? title_size + large_size : title_size,
        .colour = theme.on_strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "help sign"});
  if (button(page, place, done, style)) page.for_who = who::SwitchHelp{.may_be_stray = false};
}

void draw_top_bar(Page& page, Stack& stack, const ScreenInfo& info, bool asks_who,
                  std::optional<Shell::Action>& action) {
  const Shared& shared = page.shared;
  const bool roomy = stack.columns_of(column::name) >= 3 && !page.viewport.cramped();
  Rect bar = stack.take(roomy ? control_size : target_size);
  const Group banner(page, Role::banner, "", bar);
  if (info.route.empty()) {
    sketch(page.paint, bar.cut_left(bar.height, space::s), icon::logo, page.theme.orange.strong, page.theme.on_strong);
  } else {
    const std::string home = page.words("Home");
    ButtonStyle style{.icon = icon::home};
    if (!roomy) style.label = "";
    link_button(
        page,
        bar.cut_left(roomy ? button_size(page, home, style, bar.width).x : target_size, roomy ? space::l : space::s),
        home, shared.link_to(""), style);
  }

  // The title is read before what stands to its right, but gets the room that is left over.
  const std::size_t title_node = page.nodes.size();
  const std::string title = info.route.empty() ? info.title : page.words(info.title);
  page.add(Role::title, title, bar).font_size = body_size;
  if (info.personal && !asks_who) draw_whose_work(page, bar, roomy, info.route.empty(), action);
  if (!info.has_pages && has_voice(shared) &&
      button(page, bar.cut_right(bar.height, space::s),
             wants_speech(shared) ? page.words("Say it again") : page.words("Read this to me"),
             {.icon = icon::speaker, .label = "", .key = "speaker"})) {
    action = Shell::ReadAloud{asks_who ? "" : shared.last_spoken};
  }
  if (info.personal && info.invitation != nullptr) draw_help_button(page, bar, roomy);
  // Home always has it. Elsewhere a phone's bar may be full.
  const float spare = bar.width - (info.route.empty() ? 0 : page.typeface.width(title, roomy ? title_size : body_size));
  if (!info.has_pages && !asks_who && spare >= bar.height)
    draw_sounds_switch(page, bar, roomy && spare >= column::side, action);
  page.nodes[title_node].rect = bar;
  // On the narrowest screens, whose work it is matters more than the title.
  if (longest_word_width(page, title) > bar.width ||
      text_height(page, title, body_size, bar.width) > 2 * line_height(body_size) + 1) {
    page.nodes[title_node].font_size = 1;
    return;
  }
  paint_text(page, bar, title, {.size = roomy ? title_size : large_size, .colour = page.theme.orange.strong});
}

void draw_notices(Page& page, Stack& stack, const Shell& shell, std::optional<Shell::Action>& action) {
  const Shared& shared = page.shared;
  std::vector<std::string> notices = shell.warnings;
  notices.insert(notices.end(), shared.notices.begin(), shared.notices.end());
  const bool dismissible = !notices.empty();
  if (!shared.store.saving_works()) {
    notices.push_back(
        page.words("Work is not being saved: this device's storage is full or blocked. A teacher can still save a "
                   "backup before this page is closed."));
  }
  if (std::string notice = shared.jobs ? shared.jobs->notice(shared) : ""; !notice.empty())
    notices.push_back(std::move(notice));
  const bool lacks_language = shell.language.state() == LanguageLoader::State::missing;
  if (lacks_language) notices.push_back(page.words("That language could not be loaded, so this page is in English."));
  if (wants_speech(shared) && !has_voice(shared) && !shared.last_spoken.empty()) {
    notices.push_back(page.words("This device has no voice of its own for this language, so nothing is read aloud."));
  }
  // It is there while empty too, so that a screen reader reads out what comes into it.
  {
    const Group region(page, Role::notices, "", stack);
    if (!notices.empty()) {
      Card card(page, stack, {.hue = &page.theme.gold, .least_height = dismissible ? control_size : 0});
      Rect area = card.inside.top();
      Rect close = area.cut_right(dismissible ? target_size : 0, space::xs);
      // Level with the first line, but within the card.
      close.y = std::max(area.y + ((line_height(body_size) - target_size) / 2), stack.y + space::xs);
      close.height = target_size;
      Stack lines = Stack::in(area, space::s);
      for (const std::string& notice : notices) text(page, lines, notice, {.key = notice});
      Flow flow(lines);
      if (lacks_language && button(page, flow, page.words("Try again"), {.icon = icon::again}))
        action = Shell::LoadLanguageAgain{};
      card.inside.clear(lines);
      if (dismissible && button(page, close, page.words("Close message"), {.icon = icon::cross, .label = ""})) {
        action = Shell::DismissNotices{};
      }
    }
  }
  for (Seat seat = 0; seat < seats && !shell.picker; ++seat) {
    if (const auto moving = draw_move(page, stack, seat)) action = *moving;
  }
}

void draw_pupil_change(Page& page, Stack& body, const PupilPicker& picker, std::optional<Shell::Action>& action) {
  if (const auto picking = draw_pupil_picker(page, body, picker)) action = *picking;
  if (centred_button(page, body, page.words("Back"), {.icon = icon::back})) action = Shell::KeepPupil{};
}

void draw_frame_offer(Page& page, Stack& stack) {
  if (!page.shared.device.framed) return;
  text(page, stack, page.words("Your work here may not show outside this page."),
       {.colour = page.theme.soft_ink, .key = "framed"});
  Flow flow(stack);
  link_button(page, flow, page.words("Open in its own tab"), link_text(page.shared.link), {.flags = Node::new_tab});
}

}  // namespace tallystick
