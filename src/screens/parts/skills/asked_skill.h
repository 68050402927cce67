#pragma once

#include <optional>
#include <string>
#include <vector>

#include "learning/skills/posing.h"
#include "learning/written/worked_steps.h"
#include "screens/parts/question/skill_question.h"

namespace tallystick {

// Its help grows with each miss: a hint where a cause fits, then the lesson, then the answer.
class AskedSkill final : public SkillQuestion {
 public:
  AskedSkill(const SkillItem& asked, bool is_taught, WrittenMethod method);

  [[nodiscard]] std::string text(const Words& words) const override;
  [[nodiscard]] std::string speech(const Words& words) const override;
  [[nodiscard]] std::string help_speech(const Words& words) const override;
  [[nodiscard]] std::string solved_text(const Words& words, const SkillTry& response) const override;

  [[nodiscard]] std::string prompt(const Words& words) const override;

  std::optional<SkillTry> take(NumberEntry& entry, bool is_test, Shared& shared) override;
  void note(const Answer& answer) override;
  void show_next_step() override;

  [[nodiscard]] float least_figure_height(const Page& page, float width, Fit fit) const override;
  void draw_figure(Page& page, const Rect& rect, const std::string& typed) const override;
  void draw_words(Page& page, Stack& stack, Fit fit) const override;
  [[nodiscard]] float least_picture_height(const Page& page, float width, Fit fit) const override;
  void draw_picture(Page& page, const Rect& rect) const override;

  [[nodiscard]] float controls_height(const Page& page, float width) const override;
  std::optional<Pick> draw_controls(Page& page, const Rect& rect, const NumberEntry& entry) const override;
  void draw_solved(Page& page, Stack& stack) const override;

  Posed posed;

 private:
  // What one press of `Show me` gives.
  struct Press {
    Sentence says;
    std::string line;
    // Among those of `grid_`.
    std::optional<std::size_t> grid_step;
    bool is_lesson = false;
    std::optional<SkillPicture> picture;
  };

  [[nodiscard]] const Press* on_show() const { return step ? &presses_[*step] : nullptr; }
  [[nodiscard]] bool is_teaching() const { return step ? on_show()->is_lesson : shows_lesson; }
  // Each is empty where it is not on show.
  [[nodiscard]] std::string hint_text(const Words& words) const;
  [[nodiscard]] std::string lesson_text(const Words& words, bool is_spoken) const;
  [[nodiscard]] std::string step_text(const Words& words, bool is_spoken) const;
  [[nodiscard]] TypedValue read(const std::string& typed, const Words& words) const;

  [[nodiscard]] std::string objection_to_tap(const std::string& typed, const Words& words) const;
  // Null where none is. It takes the place of any figure or scale of the question's own.
  [[nodiscard]] const SkillPicture* picture_on_show() const;
  [[nodiscard]] const SkillPicture* figure_on_show() const;
  [[nodiscard]] Scale scale_on_show(std::optional<Rational> mark, bool shows_truth) const;
  std::optional<Pick> draw_slider(Page& page, const Rect& rect, const NumberEntry& entry) const;
  void draw_line(Page& page, const Rect& rect, const std::string& typed) const;

  std::vector<Press> presses_;
  std::vector<Number> responses_;
  WorkedSteps grid_;
  Operation grid_operation_ = Operation::add;
  const char* hint_ = nullptr;
};

}  // namespace tallystick
