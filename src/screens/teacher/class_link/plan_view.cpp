#include "screens/teacher/class_link/class_link_view.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "learning/skills/posing.h"
#include "screens/parts/drill_view.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// In link_field::level. Any other is `us-` or `en-` and a number.
constexpr std::string_view own_steps = "steps";

struct Preset {
  std::string key;
  std::string name;
  Plan plan;
};

std::vector<Preset> presets(const Words& words, const Plan& current) {
  std::vector<Preset> all{{"", words("The whole path"), {}}};
  for (int grade = 0; grade <= last_planned_level; ++grade)
    all.push_back({"us-" + std::to_string(grade), level_name(words, grade, false), plan_for_us_grade(grade)});
  for (int year = 1; year <= last_planned_level + 1; ++year)
    all.push_back({"en-" + std::to_string(year), level_name(words, year - 1, true), plan_for_english_year(year)});
  all.push_back({std::string(own_steps), words("Choose steps"), current});
  // A grade says which steps and skills, and whether to read aloud. The teacher's other choices stay.
  for (Preset& level : all) {
    const Plan own = std::exchange(level.plan, current);
    std::tie(level.plan.first, level.plan.last, level.plan.speaks) = std::tie(own.first, own.last, own.speaks);
    std::tie(level.plan.skills.level, level.plan.skills.by_year) = std::tie(own.skills.level, own.skills.by_year);
  }
  return all;
}

// A grade has its level. Any other plan's skills follow each child's step, unless it stops: see Plan::skills_in_use().
Plan with_level(Plan plan, const Preset& preset) {
  const bool is_grade = !preset.key.empty() && preset.key != own_steps;
  plan.skills.by_year = is_grade && preset.plan.skills.by_year;
  plan.skills.level = is_grade ? preset.plan.skills.level : std::nullopt;
  if (!is_grade && plan.stops) plan.skills.level = path_step(plan.last).us_grade;
  return plan;
}

// One of a close list. True when it is switched.
bool draw_switch(Page& page, Stack& stack, const std::string& name, bool is_on) {
  const bool is_switched = check_box(page, stack, name, is_on);
  stack.keep_close(0);
  return is_switched;
}

// By name. Gives the step, or 0 for `first_option`, where there is one.
std::optional<int> step_choice(Page& page, Stack& stack, std::string_view name, int current,
                               const std::string& first_option = {}) {
  const int lowest = first_option.empty() ? 1 : 0;
  std::vector<std::string> names;
  for (int step = lowest; step <= path_length; ++step)
    names.push_back(step == 0 ? first_option : step_name(page.words, step));
  const auto chosen = choice(page, stack, name, names, static_cast<std::size_t>(current - lowest));
  return chosen ? std::optional(static_cast<int>(*chosen) + lowest) : std::nullopt;
}

// From 1.
std::optional<int> numeral_choice(Page& page, Stack& stack, std::string_view name, int most, int current) {
  std::vector<std::string> numerals;
  for (int number = 1; number <= most; ++number) numerals.push_back(std::to_string(number));
  const auto chosen = choice(page, stack, name, numerals, static_cast<std::size_t>(current - 1));
  return chosen ? std::optional(static_cast<int>(*chosen) + 1) : std::nullopt;
}

// Those of the plan's level, and of the levels on each side.
std::vector<const Skill*> skills_to_pin(const SkillPlan& plan) {
  std::vector<const Skill*> skills = all_skills();
  std::erase_if(skills, [&](const Skill* skill) {
    return plan.level && skill->id != plan.pinned &&
           (skill->level(1, plan.by_year) > *plan.level + 1 ||
            skill->level(skill->stages(), plan.by_year) < *plan.level - 1);
  });
  return skills;
}

void draw_skill_plan(LinkView& view, Stack& stack, SkillPlan& plan) {
  Page& page = view.page;
  const Words& words = view.words;
  constexpr std::array<std::optional<int>, 5> percents{std::nullopt, 0, 25, 50, 75};
  std::vector<std::string> names{words("As facts become fluent"), words("No skills")};
  // TRANSLATORS: A percentage.
  for (const std::optional<int> percent : std::span(percents).subspan(2))
    names.push_back(words("{0}%", percent.value_or(0)));
  if (const auto chosen = choice(page, stack, words("Time for skills"), names,
                                 std::ranges::find(percents, plan.percent) - percents.begin()))
    plan.percent = percents[*chosen];
  if (!plan.is_on()) return;
  view.note(stack,
            plan.level
                ? words("Children practise the skills of {0}, and any earlier skills that they have not learned yet.",
                        level_name(words, *plan.level, plan.by_year))
                : words("Each child practises skills that suit the step that they have reached."));
  const Skill* pinned = find_skill(plan.pinned);
  text(page, stack,
       pinned != nullptr ? words("This week's skill: {0}", skill_title(words, *pinned))
                         : words("Each child works on the skills that they lack."),
       {.role = Role::status, .key = "pinned"});
  if (pinned != nullptr && !view.screen.is_relayed)
    view.note(stack, words("Post the link again, so that the children get this skill. It stays as this week's skill "
                           "until you change it."));
  Flow flow(stack);
  if (button(page, flow, view.screen.shows_skills ? words("Close the list") : words("Choose this week's skill"),
             {.key = "pin"}))
    view.action = ClassLinkPage::SwitchSkillList{};
  if (!view.screen.shows_skills) return;
  const std::vector<const Skill*> skills = skills_to_pin(plan);
  names = {words("None")};
  for (const Skill* skill : skills) names.push_back(words(skill->name));
  const auto place = static_cast<std::size_t>(std::ranges::find(skills, pinned) - skills.begin());
  if (const auto chosen = choice(page, stack, words("This week's skill"), names, (place + 1) % names.size()))
    plan.pinned = *chosen == 0 ? "" : skills[*chosen - 1]->id;
}

// It stays as it is when the plan moves on, so that the weeks can be compared.
MinuteMix first_mix(const Plan& plan) {
  if (plan.last <= last_early_step) return MinuteMix::within_10;
  return plan.first > last_step_of_sums ? MinuteMix::tables : MinuteMix::within_20;
}

void draw_minute_plan(LinkView& view, Stack& stack, Plan& plan) {
  const Words& words = view.words;
  const std::optional<MinuteMix> mix = plan.minute;
  if (draw_switch(view.page, stack, words("Weekly minute"), mix.has_value()))
    plan.minute = mix ? std::nullopt : std::optional(first_mix(plan));
  view.note(stack, words("Once a week, each child answers the same mix of facts for one minute, with new numbers. The "
                         "score is the digits that they get right.") +
                       ' ' + no_norms_text(words));
  if (!mix) return;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < minute_mix_ids.size(); ++i)
    names.push_back(minute_mix_name(words, static_cast<MinuteMix>(i)));
  if (const auto chosen =
          choice(view.page, stack, words("Mix of the weekly minute"), names, static_cast<std::size_t>(*mix)))
    plan.minute = static_cast<MinuteMix>(*chosen);
}

}  // namespace

std::string_view link_choice(const LinkView& view, std::string_view field) {
  return view.page.shared.roster.get(plan_address(view.desk.class_id, field));
}

void draw_class_plan(LinkView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Plan plan = view.screen.link.plan;
  plan.skills = plan.skills_in_use();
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
    view.action = ClassLinkPage::ChoosePlan{with_level(all[*chosen].plan, all[*chosen]), all[*chosen].key};
  if (level->key == own_steps) {
    if (const auto first = step_choice(page, inside, words("First step"), plan.first))
      std::tie(changed.first, changed.last) = std::pair(*first, std::max(*first, plan.last));
    if (const auto last = step_choice(page, inside, words("Last step"), plan.last))
      std::tie(changed.first, changed.last) = std::pair(std::min(*last, plan.first), *last);
  }
  text(page, inside,
       words("The plan runs from “{0}” to “{1}”. Each child goes at their own pace.", step_name(words, plan.first),
             step_name(words, plan.last)),
       {.role = Role::status, .key = "steps"});
  view.note(inside, words("A child who has not learned the earlier steps is taught those too. A child who finishes the "
                          "plan goes on to later steps."));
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
  draw_skill_plan(view, inside, changed.skills);
  draw_minute_plan(view, inside, changed);
  if (changed != plan) view.action = ClassLinkPage::ChoosePlan{with_level(changed, *level), level->key};
}

void draw_own_plan(LinkView& view, Stack& stack, const Pupil& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  const Roster& roster = page.shared.roster;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("A plan for {0} alone", pupil.name));
  if (const auto chosen =
          step_choice(page, inside, words("First step"), own_step(roster, pupil.id).value_or(0), words("As the class")))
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
