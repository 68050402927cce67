#include <algorithm>

#include "classroom/reports/growth_watch.h"
#include "classroom/term/plan.h"
#include "learning/sitter.h"
#include "skills_year.h"
#include "teachers.h"

namespace simulated {
namespace {

using namespace tallystick;

Plan plan_of_grade(int grade) { return plan_for_us_grade(std::min(grade, 4)); }

Card card_of(const Fact& fact) {
  return {static_cast<Sign>(static_cast<int>(fact.operation) - 1), fact.first, fact.second};
}

void add_steps(std::vector<Card>& cards, int first, int last) {
  for (int step = first; step <= last; ++step) {
    for (const Fact& fact : step_facts(step)) cards.push_back(card_of(fact));
  }
}

class Tutor : public Teacher {
 public:
  explicit Tutor(const Term& term) : kind_(term.kind), random_(term.seed) {
    Roster roster;
    set_class_plan(roster, "", plan_of_grade(kind_.grade));
    path_ = path_of(roster, "child");
    if (term.skills != nullptr) skills_.emplace(term, *term.skills, term.prints_sessions);
  }

  double start_day(double time) override {
    sitter_ = samples::Sitter(
        {.path = path_, .skills = {.level = kind_.grade, .percent = skills_ ? std::nullopt : std::optional(0)}},
        kind_.has_new_device_daily ? Mastery() : sitter_.mastery(), Random(random_.next()),
        static_cast<std::int64_t>(time));
    double spent = 0;
    while (const auto number = sitter_.number_to_type()) {
      const double seconds = 1.5 + kind_.extra_typing_seconds(*number);
      respond(*number, seconds, time);
      spent += seconds;
    }
    return spent;
  }

  std::optional<Asked> ask(double /*time*/) override {
    if (sitter_.is_done()) return std::nullopt;
    const Support support = sitter_.support();
    const Help help = support == Support::lesson    ? Help::lesson
                      : support == Support::picture ? Help::picture
                                                    : Help::none;
    return Asked{card_of(sitter_.fact()), help};
  }

  void hear(const Try& first, double time) override {
    const auto answer = static_cast<int>(sitter_.problem().answer());
    if (!first.right) respond(answer + 1, first.seconds, time);
    respond(answer, first.right ? first.seconds : correction_seconds, first.right ? time : time + correction_seconds);
  }

  void end_day(double time) override {
    if (skills_) skills_->sit(sitter_.trainer(), time);
  }

  [[nodiscard]] bool calls_plan_finished() const override { return sitter_.place().finished; }
  [[nodiscard]] double shown_gain() const override { return growth_.count_learned(sitter_.mastery()); }
  [[nodiscard]] int step() const override { return sitter_.place().is_trial ? 0 : sitter_.place().step; }

 private:
  void respond(int number, double seconds, double time) {
    // The watch asks only for the typing allowance, which an answer does not change.
    const auto result = sitter_.respond(number, static_cast<int>(seconds * 1000), static_cast<std::int64_t>(time));
    if (result.answer) growth_.add({.activity = Activity::trainer}, *result.answer, sitter_.mastery());
  }

  Kind kind_;
  Random random_;
  Path path_;
  samples::Sitter sitter_;
  GrowthWatch growth_{default_fluency_seconds, 365 * seconds_a_day, 0};
  std::optional<SkillsPart> skills_;
};

}  // namespace

std::unique_ptr<Teacher> make_tutor(const Term& term) { return std::make_unique<Tutor>(term); }

std::vector<Card> planned_cards(int grade) {
  std::vector<Card> cards;
  add_steps(cards, plan_of_grade(grade).first, plan_of_grade(grade).last);
  return cards;
}

std::vector<Card> cards_up_to_plan(int grade) {
  std::vector<Card> cards;
  add_steps(cards, 1, plan_of_grade(grade).last);
  return cards;
}

std::vector<Card> cards_beyond_plan(int grade) {
  std::vector<Card> cards;
  add_steps(cards, 1, plan_of_grade(grade).first - 1);
  add_steps(cards, plan_of_grade(grade).last + 1, path_length);
  return cards;
}

}  // namespace simulated
