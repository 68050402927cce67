// The pupil's program links this in place of the screens, the skills and the relay, which only the whole program has.

#include "screens/check/tables_check.h"
#include "screens/high_total/high_total.h"
#include "screens/minute/weekly_minute.h"
#include "screens/opened.h"
#include "screens/paper/arithmetic_paper.h"
#include "screens/parts/question/skill_question.h"
#include "screens/parts/relay.h"
#include "screens/parts/session/session.h"
#include "screens/parts/skills/skill_link.h"
#include "screens/progress/progress.h"
#include "screens/race/fact_race.h"
#include "screens/shell/model.h"
#include "screens/shop/shop.h"
#include "screens/skills/skills.h"
#include "screens/sticks/sticks.h"
#include "screens/target/make_the_target.h"
#include "screens/teacher/teacher_info.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// On show until the whole program has taken this one's place.
class WholeLoader final : public OpenScreen {
 public:
  WholeLoader(const ScreenInfo& info, Shared& shared) : info_(&info) { load(shared, false); }

  [[nodiscard]] const ScreenInfo& info() const override { return *info_; }
  // The site may have been updated, so that this build's other program is gone.
  [[nodiscard]] bool is_at_rest() const override { return failed_; }

  void update(const Action& /*action*/, Shared& shared) override { load(shared, true); }

  void receive(const Event& event, Shared& /*shared*/) override {
    if (std::holds_alternative<event::WholeUnavailable>(event) || std::holds_alternative<event::TimeUp>(event))
      failed_ = true;
  }

  void draw(Page& page, Stack& body, Action& action) const override {
    body.narrow(column::card);
    text(page, body,
         failed_ ? page.words("This page could not be downloaded. Check the connection.") : page.words("Loading…"),
         {.align = Align::centre, .role = Role::status, .key = "loading"});
    if (failed_ && centred_button(page, body, page.words("Try again"), {.look = Look::primary, .attention_count = 1}))
      action = TryAgain{};
  }

 private:
  struct TryAgain {};

  void load(Shared& shared, bool again) {
    // After this it offers another try, though the download goes on.
    constexpr int patience_milliseconds = 10'000;
    failed_ = false;
    shared.timer = {shared.now.active_milliseconds, patience_milliseconds};
    shared.ask(effect::LoadWhole{again});
  }

  const ScreenInfo* info_;
  bool failed_ = false;
};

template <const ScreenInfo& info>
ScreenKind loader_of(void (*draw_icon)(Page&, const Rect&, const Hue&)) {
  static_assert(info.comes_later);
  return {&info, draw_icon, nullptr};
}

}  // namespace

std::unique_ptr<OpenScreen> open_screen(const ScreenKind& kind, Shared& shared) {
  return needs_whole_program(*kind.info, shared) ? std::make_unique<WholeLoader>(*kind.info, shared)
                                                 : kind.open(shared);
}

std::shared_ptr<Relay> make_relay() { return nullptr; }

LinkedSkills link_skills(Shared& /*shared*/) { return {}; }

std::shared_ptr<SkillQuestion> make_skill_question(const Task& /*task*/, const Shared& /*shared*/) { return nullptr; }

// NOLINTNEXTLINE(performance-unnecessary-value-param): the whole program's takes it.
std::shared_ptr<SkillStrand> make_skill_strand(StrandTerms /*terms*/, Shared& /*shared*/) { return nullptr; }

void send_for_skills(Shared& shared) { shared.ask(effect::LoadWhole{}); }

template <>
ScreenKind kind_of<Progress>() {
  return loader_of<Progress::info>(nullptr);
}

template <>
ScreenKind kind_of<Shop>() {
  return loader_of<Shop::info>(nullptr);
}

template <>
ScreenKind kind_of<TablesCheck>() {
  return loader_of<TablesCheck::info>(View<TablesCheck>::draw_icon);
}

template <>
ScreenKind kind_of<MakeTheTarget>() {
  return loader_of<MakeTheTarget::info>(View<MakeTheTarget>::draw_icon);
}

template <>
ScreenKind kind_of<ArithmeticPaper>() {
  return loader_of<ArithmeticPaper::info>(nullptr);
}

template <>
ScreenKind kind_of<WeeklyMinute>() {
  return loader_of<WeeklyMinute::info>(nullptr);
}

template <>
ScreenKind kind_of<Skills>() {
  return loader_of<Skills::info>(View<Skills>::draw_icon);
}

template <>
ScreenKind kind_of<FactRace>() {
  return loader_of<FactRace::info>(View<FactRace>::draw_icon);
}

template <>
ScreenKind kind_of<HighTotal>() {
  return loader_of<HighTotal::info>(View<HighTotal>::draw_icon);
}

template <>
ScreenKind kind_of<Sticks>() {
  return loader_of<Sticks::info>(View<Sticks>::draw_icon);
}

template <>
ScreenKind kind_of<class Teacher>() {
  return loader_of<teacher_info>(
      [](Page& page, const Rect& rect, const Hue& /*hue*/) { page.paint.picture(rect, Art::clipboard); });
}

template <>
ScreenKind kind_of<class Family>() {
  return loader_of<family_info>(
      [](Page& page, const Rect& rect, const Hue& /*hue*/) { page.paint.picture(rect, Art::house_with_garden); });
}

}  // namespace tallystick
