#include "app/words/maths_words.h"
#include "screens/opened.h"
#include "screens/parts/drill_view.h"
#include "screens/parts/question/forms.h"
#include "screens/parts/question/grid_view.h"
#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "screens/practice/practice.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using PracticeAction = std::optional<Practice::Action>;

constexpr std::string_view sliders = "l9 10 26 90 26 l9 10 74 90 74 o34 26 16 o66 74 16";
// Two lines of settings.
constexpr float settings_height = (2 * target_size) + space::s;

void draw_counters(Page& page, Rect rect, const Practice& practice, float size) {
  // TRANSLATORS: A counter of answers, with half of a narrow screen for its room.
  const std::array labels{page.words("Correct: {0}", practice.correct),
                          page.words("Incorrect: {0}", practice.incorrect)};
  const float width =
      std::max(page.typeface.width(labels[0], size), page.typeface.width(labels[1], size)) + space::hair;
  for (const int line : {0, 1}) {
    Rect row = rect.row(line, 2, 0);
    const Colour colour = (line == 0 ? page.theme.green : page.theme.red).strong;
    const int count = line == 0 ? practice.correct : practice.incorrect;
    text(page, row.cut_left(std::min(width, row.width), space::l), labels[static_cast<std::size_t>(line)],
         {.size = size, .colour = colour});
    if (Tally::of(count, row.width).width <= row.width) draw_tally(page, row.inset(0, space::hair), count, colour);
  }
}

// Gives whether it had room for `Hand in`.
bool draw_tall_panel(Page& page, Rect panel, const Practice& practice, PracticeAction& action) {
  const Words& words = page.words;
  const std::optional<Goal>& goal = practice.round.goal;
  if (goal) draw_goal_progress(page, panel.cut_top(control_size, space::s), *goal);
  const Rect last = panel.cut_bottom(practice.offers_change_of_pupil || (goal && goal->reached()) ? target_size : 0,
                                     practice.offers_change_of_pupil ? space::xs : 0);
  const Rect reset = panel.cut_bottom(target_size, space::xs).moved(0, last.height > 0 ? -space::hair : 0);
  draw_counters(page, Rect::around(panel.centre(), panel.width, std::min(panel.height, picture::s + space::m)),
                practice, panel.height > picture::s ? large_size : body_size);
  if (button(page, reset, words("Reset counters"), {.icon = icon::again})) action = Practice::ResetCounters{};
  if (practice.offers_change_of_pupil) {
    if (button(page, last, words("Next pupil's turn"), {.icon = icon::swap})) page.pupil_change.emplace();
    return false;
  }
  if (last.height > 0 && button(page, last, words("Hand in"))) action = Practice::HandIn{};
  return true;
}

void draw_strip(Page& page, Rect panel, const Practice& practice, bool has_settings_in_view, PracticeAction& action) {
  const Words& words = page.words;
  const std::optional<Goal>& goal = practice.round.goal;
  Rect row = panel.cut_top(goal ? target_size : panel.height);
  const auto key = [&] {
    return Rect::around(row.cut_right(target_size, space::xs).centre(), target_size, target_size);
  };
  const bool offers_settings =
      !goal && !practice.skills.drill && !has_settings_in_view && !practice.offers_change_of_pupil;
  const Rect second = practice.offers_change_of_pupil || offers_settings ? key() : Rect{};
  const Rect reset = key();
  draw_counters(page, row, practice, body_size);
  if (button(page, reset, words("Reset counters"), {.icon = icon::again, .label = ""}))
    action = Practice::ResetCounters{};
  if (practice.offers_change_of_pupil &&
      button(page, second, words("Next pupil's turn"), {.icon = icon::swap, .label = ""}))
    page.pupil_change.emplace();
  if (offers_settings && button(page, second, words("Settings"), {.icon = sliders, .label = ""}))
    action = Practice::GoToSettings{};
  if (goal) draw_goal_progress(page, panel, *goal);
}

void draw_numbers(Page& page, Flow& flow, const Practice& practice, PracticeAction& action) {
  const Words& words = page.words;
  const Drill& drill = practice.source.drill;
  std::vector<Option> options;
  options.reserve(all_operations.size() + 2);
  for (const Operation operation : all_operations)
    options.push_back({operation_name(words, operation), std::string(symbol(operation))});
  options.push_back({words("Mix")});
  if (const auto chosen = choice_in_line(page, flow, words("Operation"), options, operation_position(drill),
                                         practice.times_settings_sought))
    action = Practice::ChooseOperation{static_cast<int>(*chosen) + 1};

  const std::string special = special_drill_text(words, drill);
  options.clear();
  const std::size_t level = special.empty() ? static_cast<std::size_t>(drill.level) - 1 : 5;
  for (int digits = 1; digits <= 4; ++digits) {
    // The chosen one says what its number means.
    options.push_back({words.plural("Level {0}: {0} digit", "Level {0}: {0} digits", digits),
                       options.size() == level ? "" : std::to_string(digits)});
  }
  options.push_back({words("1 to 20")});
  if (!special.empty()) options.push_back({special, drill.bonds ? words("Make {0}", *drill.bonds) : ""});
  if (const auto chosen = choice_in_line(page, flow, words("Grade level"), options, level))
    action = Practice::ChooseLevel{static_cast<Level>(*chosen + 1)};
}

void draw_skills_link(Page& page, Flow& flow, const std::string& name) {
  link_button(page, flow, name, page.shared.link_to("skills"), {.art = Art::pizza});
}

// Which skill it is, and how far the child has come.
void draw_skill_line(Page& page, Flow& flow, const SkillDrill& drill) {
  const Words& words = page.words;
  draw_skills_link(page, flow, words("All skills"));
  if (drill.skill == nullptr) return;
  const std::string standing = words(
      "{0}: {1}", words(drill.skill->name),
      drill.is_finished ? words("Every stage passed") : words("Stage {0} of {1}", drill.stage, drill.skill->stages()));
  const float width = std::min(page.typeface.width(standing, body_size) + space::l, flow.width());
  text(page, flow.take(width, std::max(target_size, text_height(page, standing, body_size, width))), standing,
       {.align = Align::centre, .role = Role::status, .key = "stage"});
}

void draw_settings(Page& page, Flow& flow, const Practice& practice, PracticeAction& action) {
  if (practice.skills.drill) return draw_skill_line(page, flow, *practice.skills.drill);
  const Drill& drill = practice.source.drill;
  draw_numbers(page, flow, practice, action);
  if (const auto total = drill.bonds ? bond_choice(page, flow, *drill.bonds) : std::nullopt)
    action = Practice::ChooseBonds{*total};
  if (check_box(page, flow, page.words("Always show the working grid"), practice.round.question.in_columns))
    action = Practice::SwitchColumns{};
  if (const auto kind = kind_choice(page, flow, question_kind(drill))) action = Practice::ChooseKind{*kind};
  if (const auto chosen = can_regroup(drill) ? regroup_choice(page, flow, drill.regroups) : std::nullopt)
    action = Practice::ChooseRegrouping{*chosen};
  if (!can_regroup(drill)) return draw_skills_link(page, flow, page.words("Skills"));
  // The row has room for no more than its picture.
  link_button(page, flow.take(target_size, target_size), page.words("Skills"), page.shared.link_to("skills"),
              {.art = Art::pizza, .label = ""});
}

void draw_asking(Page& page, Stack& body, const Practice& screen, PracticeAction& action) {
  const std::optional<Goal>& goal = screen.round.goal;
  const bool is_roomy = has_roomy_stage(page.viewport, body);
  const auto [answering, panel, is_tall] =
      draw_question(page, body, screen.round.question,
                    {.low_panel = goal ? target_size + picture::icon : target_size,
                     .tall_panel = goal ? picture::xl + control_size : picture::l + target_size,
                     .foot = goal ? 0 : (screen.skills.drill ? target_size + space::xs : settings_height)});
  // In a small window a setting is chosen far down the page, which then goes back to the top.
  if (!is_roomy) page.part = screen.times_settings_changed % Page::most_parts;
  if (answering) action = *answering;
  const bool has_hand_in = is_tall && draw_tall_panel(page, panel, screen, action);
  if (!is_tall) draw_strip(page, panel, screen, is_roomy, action);
  if (goal && goal->reached() && !has_hand_in && centred_button(page, body, page.words("Hand in")))
    action = Practice::HandIn{};

  body.gap = space::xs;
  Flow flow(body, is_roomy ? space::xs : space::s);
  if (!goal) draw_settings(page, flow, screen, action);
  if (const auto method = draw_method_choice(page, flow, screen.round.question)) action = *method;
}

}  // namespace

template <>
void View<Practice>::draw(Page& page, Stack& body, const Practice& screen, PracticeAction& action) {
  if (screen.round.stage == Round::Stage::waiting) {
    const std::string work = screen.skills.drill ? screen.skills.work : work_text(page.words, screen.source.drill);
    // With no goal there is no card: it only waits for the pupil's record.
    if (screen.round.goal && draw_start_card(page, body, work, screen.round.goal)) action = Practice::Start{};
    return;
  }
  if (screen.round.stage == Round::Stage::finished && screen.round.goal) {
    if (draw_goal_reached(page, body, *screen.round.goal)) action = Practice::Start{};
    return;
  }
  draw_asking(page, body, screen, action);
}

template <>
void View<Practice>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::abacus);
}

template ScreenKind kind_of<Practice>();

}  // namespace tallystick
