#pragma once

#include <string>
#include <variant>
#include <vector>

#include "classroom/term/link_making.h"
#include "classroom/term/qr_code.h"
#include "screens/teacher/class_link/relay_card.h"
#include "screens/teacher/desk/desk.h"

namespace tallystick {

// A class's plan and link. With a pupil's `id` in the page's link, that child's own.
struct ClassLinkPage {
  static constexpr ScreenInfo info{.route = desk_route::class_link};

  struct ChoosePlan {
    Plan plan;
    // What link_field::level is to hold.
    std::string level;
  };
  // One of link_field.
  struct SetField {
    std::string_view field;
    std::string value;
  };
  struct SetOwn {
    std::string_view key;
    std::string value;
  };
  struct Copy {};
  struct SwitchProjector {};
  struct SwitchSkillList {};
  struct PrintCards {};
  struct TurnTo {
    std::size_t page = 0;
  };
  using Action = std::variant<Desk::Action, ChoosePlan, SetField, SetOwn, Copy, SwitchProjector, SwitchSkillList,
                              PrintCards, TurnTo, RelayCard::Action>;

  explicit ClassLinkPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // Empty for the class.
  std::string pupil;
  // The class's.
  ClassLink link;
  // The class is on the relay, or is being put there.
  bool is_relayed = false;
  RelayCard relay;
  // The class's or the pupil's, with the site's address. Empty where there is no such pupil, or the relay does not have
  // the link yet.
  std::string address;
  QrCode picture;
  bool is_copied = false;
  // Whether it has changed since the page was opened or it was copied, and somebody may hold the old one.
  bool has_changed = false;
  bool has_old_cards = false;
  bool is_projected = false;
  bool shows_skills = false;
  std::size_t list_page = 0;

 private:
  void make_link(Shared& shared);
  [[nodiscard]] std::vector<ClassLink> own_links(const Shared& shared) const;

  std::string class_id_;
  // The teacher has chosen another class, or everybody, on this page.
  bool is_switching_ = false;
  // As it was last given out, if it was.
  std::string given_;
  std::optional<int> edition_;
  // Of the pupil, when their link was made.
  int reached_ = 0;
};

}  // namespace tallystick
