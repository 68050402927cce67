#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "learning/check/check_score.h"
#include "learning/skills/skill_plan.h"
#include "screens/teacher/desk/desk.h"

namespace tallystick {

// In the order that the form offers them.
enum class SetActivity : std::uint8_t { practice, trainer, check, skills, paper };

// How an assignment's problems are chosen. Only Practice has levels: `level` is otherwise all of the Trainer's facts,
// or England's check.
enum class NumberChoice : std::uint8_t { level, within, tables, problems };

// The values of `op` that the form offers.
inline constexpr std::array<std::string_view, 7> operation_choices{"1", "2", "3", "4", "1,2", "3,4", "5"};
inline constexpr std::size_t largest_offered_table = 12;

// A Common Core fluency standard, as settings of the form.
struct Standard {
  std::string_view code;
  const char* aim = "";
  std::size_t operation = 0;
  NumberChoice numbers = NumberChoice::within;
  // The level, the largest number, or the last of the tables from 1.
  int size = 0;
};

inline constexpr std::array<Standard, 8> standards{{
    {"K.OA.5", translatable("Add and subtract within 5"), 4, NumberChoice::within, 5},
    {"1.OA.6", translatable("Add and subtract within 10"), 4, NumberChoice::within, 10},
    {"2.OA.2", translatable("Add and subtract within 20"), 4, NumberChoice::within, 20},
    {"2.NBT.5", translatable("Add and subtract within 100"), 4, NumberChoice::within, 100},
    {"3.OA.7", translatable("Multiply and divide within 100"), 5, NumberChoice::tables, 10},
    {"3.NBT.2", translatable("Add and subtract within 1000"), 4, NumberChoice::within, 1000},
    {"4.NBT.4", translatable("Multi-digit addition and subtraction"), 4, NumberChoice::level, 4},
    {"5.NBT.5", translatable("Multi-digit multiplication"), 2, NumberChoice::level, 3},
}};

struct NewAssignment {
  static constexpr ScreenInfo info{.route = desk_route::new_assignment};

  enum class Box : std::uint8_t { title, within, problems, goal, limit, seconds, pause, bonds };

  struct Edit {
    Box box = Box::title;
    std::string text;
  };
  // These four are positions: in `standards`, in `operation_choices`, among the levels, and among the tables.
  struct ChooseStandard {
    std::size_t standard = 0;
  };
  struct ChooseOperation {
    std::size_t choice = 0;
  };
  struct ChooseLevel {
    std::size_t level = 0;
  };
  struct SwitchTable {
    std::size_t table = 0;
  };
  struct ChooseActivity {
    SetActivity activity = SetActivity::practice;
  };
  struct ChooseNumbers {
    NumberChoice numbers = NumberChoice::level;
  };
  // A position in `question_kinds`.
  struct ChooseKind {
    std::size_t kind = 0;
  };
  struct ChooseRegrouping {
    std::optional<bool> regroups;
  };
  // A position in all_skills().
  struct SwitchSkill {
    std::size_t skill = 0;
  };
  // 0 for each child's own.
  struct ChooseStage {
    std::size_t stage = 0;
  };
  struct ChoosePaper {
    SkillPlan paper;
  };
  struct SwitchColumns {};
  struct SwitchTimeLeft {};
  struct SwitchSpeech {};
  struct SwitchWarmUp {};
  struct SwitchWaiting {};
  struct ChooseClass {
    // Empty for everybody.
    std::string id;
  };
  struct MakeLink {};
  using Change = std::variant<Edit, ChooseStandard, ChooseOperation, ChooseLevel, SwitchTable, ChooseActivity,
                              ChooseNumbers, ChooseKind, ChooseRegrouping, SwitchColumns, SwitchTimeLeft, SwitchSpeech,
                              SwitchWarmUp, SwitchWaiting, ChooseClass, SwitchSkill, ChooseStage, ChoosePaper>;
  struct PrintPaper {};
  using Action = std::variant<Desk::Action, Change, MakeLink, PrintPaper>;

  explicit NewAssignment(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  [[nodiscard]] const std::string& text(Box box) const { return boxes[static_cast<std::size_t>(box)]; }
  [[nodiscard]] bool is_englands_check() const {
    return activity == SetActivity::check && numbers == NumberChoice::level;
  }
  // Whether the kind of question is the one that this parameter sets.
  [[nodiscard]] bool asks(std::string_view parameter) const;
  // Whether it is Practice with sums that could carry or borrow.
  [[nodiscard]] bool may_regroup() const;
  // Of the skills that are chosen.
  [[nodiscard]] std::size_t most_stages() const;
  // The title that it gets where none is typed.
  [[nodiscard]] std::string usual_title(const Words& words) const;

  std::array<std::string, 8> boxes{
      "", "20", "", "20", "", std::to_string(usual_check_seconds), std::to_string(usual_check_pause), "10"};
  std::optional<std::size_t> standard;
  SetActivity activity = SetActivity::practice;
  std::size_t operation = 2;
  NumberChoice numbers = NumberChoice::level;
  // From 0, with 1 to 20 last.
  std::size_t level = 0;
  std::array<bool, largest_offered_table + 1> tables{};
  bool speak = false;
  // Of Practice.
  std::size_t kind = 0;
  std::optional<bool> regroups;
  bool in_columns = false;
  // Of skills.
  std::set<std::size_t> skills;
  std::size_t stage = 0;
  // Only its level is used.
  SkillPlan paper{last_planned_level, true};
  // Of a check.
  bool has_warm_up = true;
  bool shows_time_left = true;
  bool waits_for_next = false;
  // Asked for only where there are several classes.
  std::optional<std::string> class_id;

  std::vector<std::string> faults;
  // Until the form is next changed.
  std::optional<Assignment> made;
  bool was_set_before = false;
};

}  // namespace tallystick
