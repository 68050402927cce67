#include "screens/parts/relay/password_pictures.h"
#include "screens/teacher/class_link/class_link_view.h"
#include "screens/teacher/class_link/relay_card.h"
#include "screens/teacher/desk/wording.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

void draw_turning_on(LinkView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  const BoxInput input = labelled_box(page, stack, words("School key"), view.screen.relay.school_key,
                                      {.hint = words("From whoever set up the site")});
  if (input.edited) view.action = RelayCard::Action(RelayCard::EditKey{*input.edited});
  Flow flow(stack);
  if (button(page, flow, words("Send work automatically"), {.look = Look::primary, .hue = &page.theme.blue}) ||
      input.submitted)
    view.action = RelayCard::Action(RelayCard::TurnOn{});
}

void draw_device_question(LinkView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  const std::string_view answer = link_choice(view, link_field::devices);
  constexpr std::array<std::string_view, 2> answers{"own", "any"};
  const auto place = static_cast<std::size_t>(std::ranges::find(answers, answer) - answers.begin());
  if (const auto chosen = choice(page, stack, words("Does each child keep one device?"),
                                 {words("Yes, the same one"), words("No, any device")},
                                 place < answers.size() ? std::optional(place) : std::nullopt))
    view.action = ClassLinkPage::SetField{link_field::devices, std::string(answers[*chosen])};
  std::string meaning = words(
      "A child's work is kept on the device where it was done. Choose an answer to see how the children should hand "
      "in.");
  if (answer == answers[0]) {
    meaning = words(
        "Each child's progress and garden stay on their device. Once a week they press “Hand in”, and send you the "
        "file or the code.");
  } else if (answer == answers[1]) {
    meaning = words(
        "A child's work does not follow them to another device. So at the end of each day they press “Hand in”, and "
        "keep the file in their own online folder. The next day they tap their name, press “Open my file”, and carry "
        "on. Their newest file has all their work.");
  }
  text(page, stack, meaning, {.role = Role::status, .key = "devices"});
}

// `apple, dog, sun`
std::string password_text(const Words& words, const Password& password) {
  std::string names;
  for (const int picture : password) append_item(names, words(password_picture(picture).name));
  return names;
}

void draw_passwords(LinkView& view, Stack& stack, const ClassSync& sync, const std::vector<Pupil>& listed) {
  Page& page = view.page;
  const Words& words = view.words;
  const Group region(page, Role::group, words("Picture passwords"), stack);
  Stack lines = Stack::in(stack.top(), space::xs);
  for (const Pupil& pupil : listed) {
    const ClassSync::Child* child = sync.child(pupil.id);
    if (child == nullptr || !child->password) continue;
    text(page, lines, words("{0}: {1}", pupil.name, password_text(words, *child->password)), {.key = pupil.id});
  }
  stack.clear(lines);
}

void draw_deleting(LinkView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  if (!view.screen.relay.asks_to_delete) {
    Flow flow(stack);
    if (button(page, flow, words("Delete from the relay"), {.hue = &page.theme.red}))
      view.action = RelayCard::Action(RelayCard::AskToDelete{});
    return;
  }
  text(page, stack,
       words("The class's work is first copied to this computer, and stays here. Then the class is deleted from the "
             "relay, and its link, picture passwords and personal cards stop working for good."),
       {.colour = page.theme.red.strong, .role = Role::status, .key = "deleting"});
  Flow flow(stack);
  if (button(page, flow, words("Keep it on the relay"), {.attention_count = 1}))
    view.action = RelayCard::Action(RelayCard::AskToDelete{false});
  if (button(page, flow, words("Yes, delete it"), {.look = Look::primary, .hue = &page.theme.red}))
    view.action = RelayCard::Action(RelayCard::Delete{});
}

void draw_relayed(LinkView& view, Stack& stack, const ClassSync& sync) {
  Page& page = view.page;
  const Words& words = view.words;
  heading(page, stack, words("Work is sent automatically"));
  draw_relay_state(view, stack, sync);
  if (sync.fault == relay_fault::gone) {
    view.note(stack,
              words("If a colleague deleted the class and set it up again, type their new code into “Recovery code” on "
                    "the main Teacher page. Otherwise, press “Send work automatically” below. The work is then sent "
                    "again from this computer, and the link and the picture passwords stay the same."));
    draw_turning_on(view, stack);
    return draw_deleting(view, stack);
  }
  Flow flow(stack);
  const bool shows = view.screen.relay.shows_passwords;
  if (button(page, flow, words("Picture passwords"), {.look = Look::soft, .flags = shows ? Node::chosen : 0U}))
    view.action = RelayCard::Action(RelayCard::ShowPasswords{});
  if (shows && button(page, flow, words("Hide them"))) view.action = RelayCard::Action(RelayCard::ShowPasswords{false});
  if (button(page, flow, words("Print the recovery sheet")))
    view.action = RelayCard::Action(RelayCard::PrintRecoverySheet{});
  if (shows) draw_passwords(view, stack, sync, pupils_in(page.shared.roster, view.desk.class_id));
  view.note(stack, words("Each personal card shows that child's picture password. To give a child a new password, "
                         "choose their name under “Personal links”."));
  draw_deleting(view, stack);
}

}  // namespace

void draw_relay_card(LinkView& view, Stack& stack) {
  Page& page = view.page;
  const Shared& shared = page.shared;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  if (const ClassSync* sync = view.desk.relay_job.sync_of(view.desk.class_id)) return draw_relayed(view, inside, *sync);
  heading(page, inside, words("The children's devices"));
  if (!shared.device.has_relay && relay_class_of(shared.roster, view.desk.class_id)) {
    text(
        page, inside,
        words(
            "This class sends its work through the school's relay, which this copy of Tallystick cannot reach. To get "
            "the class's link and newest work, open your school's Tallystick site in a browser, and press “Teacher”."));
    return;
  }
  draw_device_question(view, inside);
  if (!shared.device.has_relay) return;
  heading(page, inside, words("Or let work follow the child"));
  view.note(inside, words("Your school runs a relay: a server that passes work between devices. Children can sign in "
                          "on any device with their name and three pictures, and their work reaches you automatically. "
                          "The work is encrypted, so the relay cannot read it."));
  draw_turning_on(view, inside);
}

void draw_own_password(LinkView& view, Stack& stack, const Pupil& pupil) {
  const ClassSync* sync = view.desk.relay_job.sync_of(pupil.class_id);
  if (sync == nullptr) return;
  Card card(view.page, stack);
  heading(view.page, card.inside, view.words("Picture passwords"));
  draw_passwords(view, card.inside, *sync, {pupil});
  Flow flow(card.inside);
  if (button(view.page, flow, view.words("Give new pictures"), {.icon = icon::again}))
    view.action = RelayCard::Action(RelayCard::NewPictures{pupil.id});
  draw_relay_state(view, card.inside, *sync);
}

}  // namespace tallystick
