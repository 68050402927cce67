#include "screens/teacher/class_link/plan_view.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "screens/parts/drill_view.h"
#include "screens/parts/lesson/step_words.h"

namespace tallystick {
namespace {

// In link_field::level. Any other is `us-` or `en-` and a number.
constexpr std::string_view own_steps = "steps";
constexpr int top_level = 4;

struct Preset {
  std::string key;
  std::string name;
  Plan plan;
};

std::vector<Preset> presets(const Words& words, const Plan& current) {
  std::vector<Preset> all{{"", words("The whole path"), {}}, {"us-0", words("Kindergarten"), plan_for_us_grade(0)}};
  for (int grade = 1; grade <= top_level; ++grade) {
    all.push_back({"us-" + std::to_string(grade),
                   grade < top_level ? words("Grade {0}", grade) : words("Grade {0} and up", grade),
                   plan_for_us_grade(grade)});
  }
  for (int year = 1; year <= top_level; ++year) {
    // TRANSLATORS: A year of England's schools.
    all.push_back({"en-" + std::to_string(year),
                   year < top_level ? words("Year {0}", year) : words("Year {0} and up", year),
                   plan_for_english_year(year)});
  }
  all.push_back({std::string(own_steps), words("Choose steps"), current});
  // A grade says which steps, and whether to read aloud. The teacher's other choices stay.
  for (Preset& level : all) {
    const Plan own = std::exchange(level.plan, current);
    std::tie(level.plan.first, level.plan.last, level.plan.speaks) = std::tie(own.first, own.last, own.speaks);
  }
  return all;
}

// One of a close list. True when it is switched.
bool draw_switch(Page& page, Stack& stack, const std::string& name, bool is_on) {
  const bool is_switched = check_box(page, stack, name, is_on);
  stack.keep_close(0);
  return is_switched;
}

// From 1.
std::optional<int> numeral_choice(Page& page, Stack& stack, std::string_view name, int most, int current) {
  std::vector<std::string> numerals;
  for (int number = 1; number <= most; ++number) numerals.push_back(std::to_string(number));
  const auto chosen = choice(page, stack, name, numerals, static_cast<std::size_t>(current - 1));
  return chosen ? std::optional(static_cast<int>(*chosen) + 1) : std::nullopt;
}

}  // namespace

std::string_view link_choice(const LinkView& view, std::string_view field) {
  return view.page.shared.roster.get(plan_address(view.desk.class_id, field));
}

void draw_class_plan(LinkView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  const Plan& plan = view.screen.link.plan;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("The plan"));
  const std::vector<Preset> all = presets(words, plan);
  const std::string_view key = link_choice(view, link_field::level);
  // The last has the plan as it is.
  const auto level = std::find_if(all.begin(), all.end() - 1, [&](const Preset& one) {
    return one.key == key && one.plan.first == plan.first && one.plan.last == plan.last;
  });
  Plan changed = plan;
  std::vector<std::string> names;
  for (const Preset& one : all) names.push_back(one.name);
  if (const auto chosen = choice(page, inside, words("Grade or year"), names, level - all.begin()))
    view.action = ClassLinkPage::ChoosePlan{all[*chosen].plan, all[*chosen].key};
  if (level->key == own_steps) {
    if (const auto first = numeral_choice(page, inside, words("First step"), path_length, plan.first))
      std::tie(changed.first, changed.last) = std::pair(*first, std::max(*first, plan.last));
    if (const auto last = numeral_choice(page, inside, words("Last step"), path_length, plan.last))
      std::tie(changed.first, changed.last) = std::pair(std::min(*last, plan.first), *last);
  }
  text(page, inside,
       words("From step {0} ({1}) to step {2} ({3}). Each child goes at their own pace.", plan.first,
             step_name(words, plan.first), plan.last, step_name(words, plan.last)),
       {.role = Role::status, .key = "steps"});
  view.note(inside,
            words("A child who lacks earlier steps is taught those too. A child who has learned the plan goes on."));
  if (plan.last < path_length)
    changed.stops =
        plan.stops != draw_switch(page, inside, words("Stop at the last step, and only review"), plan.stops);
  changed.speaks = plan.speaks != draw_switch(page, inside, words("Read aloud"), plan.speaks);
  changed.short_session =
      plan.short_session != draw_switch(page, inside, words("Short sessions, untimed"), plan.short_session);
  inside.y += inside.gap;
  // With their unit, since the days are numbers too.
  if (const auto limit = plan.short_session ? std::nullopt : limit_choice(page, inside, plan.limit))
    changed.limit = read_limit(*limit, longest_fluency_limit, plan.limit);
  changed.days = numeral_choice(page, inside, words("Days a week"), 7, plan.days).value_or(plan.days);
  if (changed != plan) view.action = ClassLinkPage::ChoosePlan{changed, level->key};
}

void draw_own_plan(LinkView& view, Stack& stack, const Pupil& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  const Roster& roster = page.shared.roster;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("A plan for {0} alone", pupil.name));
  std::vector<std::string> steps{words("As the class")};
  for (int step = 1; step <= path_length; ++step) steps.push_back(words("{0}: {1}", step, step_name(words, step)));
  if (const auto chosen = choice(page, inside, words("First step"), steps, own_step(roster, pupil.id).value_or(0)))
    view.action = ClassLinkPage::SetOwn{own_step_key, *chosen == 0 ? "" : std::to_string(*chosen)};
  for (const auto& [name, key] : {std::pair{words("Read aloud"), setting_key::speak},
                                  {words("Short sessions, untimed"), setting_key::short_session}}) {
    if (draw_switch(page, inside, name, has_setting(roster, pupil.id, key)))
      view.action = ClassLinkPage::SetOwn{key, switched_setting(roster, pupil.id, key)};
  }
  const bool is_untimed = has_setting(roster, pupil.id, setting_key::short_session);
  inside.y += inside.gap;
  if (auto limit = is_untimed ? std::nullopt : limit_choice(page, inside, fluency_limit_of(roster, pupil.id)))
    view.action = ClassLinkPage::SetOwn{setting_key::fluency_limit, std::move(*limit)};
}

}  // namespace tallystick
