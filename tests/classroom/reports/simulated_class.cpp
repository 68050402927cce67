#include "classroom/reports/simulated_class.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "classroom/term/plan.h"
#include "core/drill.h"
#include "learning/sitter.h"
#include "learning/written/faulty_procedures.h"

namespace tallystick::simulated {
namespace {

// 9 March 2026, 09:00 UTC.
constexpr std::int64_t first_morning = 1'773'046'800;
constexpr int class_size = 28;
constexpr int school_days = 5;

double between(Random& random, double low, double high) {
  return low + ((high - low) * random.between(0, 9999) / 9999);
}
bool happens(Random& random, double chance) { return between(random, 0, 1) < chance; }
template <class Item>
Item one_of(Random& random, const std::vector<Item>& items) {
  return items[random.index(items.size())];
}

struct Response {
  std::int64_t number = 0;
  double seconds = 0;
};

class Child {
 public:
  Child(const Class& school_class, Planted planted, int frontier, std::uint64_t seed)
      : class_(&school_class), planted_(planted), random_(seed) {
    const double known_at_frontier = between(random_, 0, 0.7);
    for (int step = 1; step <= path_length; ++step) {
      const double share_known = step < frontier ? 0.97 : step == frontier ? known_at_frontier : 0.05;
      for (const Fact& fact : step_facts(step)) {
        const bool known = happens(random_, has_a_rule(fact) && step <= frontier ? 0.97 : share_known);
        memory_[fact.slot()] = known ? between(random_, 0.92, 1) : between(random_, 0, 0.3);
        if (is_weak(fact)) memory_[fact.slot()] = between(random_, 0.1, 0.45);
      }
    }
  }

  double typing_seconds(std::int64_t number) {
    return seconds_a_key_ * static_cast<double>(std::to_string(number).size() + 1) * between(random_, 0.8, 1.25);
  }

  Response answer(const Fact& fact, Support support) {
    const bool in_mind = asked_ - last_asked_[fact.slot()] <= 6 && happens(random_, 0.7);
    const bool recalls = in_mind || happens(random_, memory_[fact.slot()]);
    Response response{fact.problem().answer(), recall_seconds_ * std::exp(between(random_, -0.45, 0.45))};
    double chance_wrong = slips_;
    if (counts(fact) || (!recalls && happens(random_, works_it_out_))) {
      response.seconds += 1 + (seconds_a_count_ * counts_needed(fact) * between(random_, 0.8, 1.3));
      if (counts(fact) && counts_everything_) response.seconds += 4;
      chance_wrong = std::max(slips_, 0.1);
    } else if (!recalls) {
      response.seconds *= 1.6;
      chance_wrong = 0.85;
    }
    if (support != Support::none) chance_wrong /= support == Support::picture ? 3 : 10;
    if (happens(random_, chance_wrong)) {
      const int step = fact.operation == Operation::multiply ? std::max(fact.first, 1) : 1;
      response.number += response.number >= step && random_.one_in(2) ? -step : step;
    }
    // A look out of the window.
    if (happens(random_, 0.03)) response.seconds += between(random_, 3, 20);
    response.seconds += typing_seconds(response.number);
    learn(fact);
    return response;
  }

  Response work_in_columns(const Problem& problem) {
    Response response{problem.answer(), between(random_, 12, 40)};
    if (planted_ == Planted::faulty_procedure && happens(random_, follows_fault_)) {
      response.number = faulty_answer(problem);
    } else if (happens(random_, 0.03 + (1.5 * slips_))) {
      response.number = std::abs(response.number + one_of<int>(random_, {-100, -10, -2, -1, 1, 2, 10, 100}));
    }
    return response;
  }

  void sleep() {
    for (std::size_t slot = 0; slot < fact_slots; ++slot) memory_[slot] -= forgets_ * gained_today_[slot];
    gained_today_ = {};
    asked_ += 100;
  }

 private:
  static bool has_a_rule(const Fact& fact) { return std::min(fact.first, fact.second) <= 1; }

  // On from the larger number, back, or along a table.
  static int counts_needed(const Fact& fact) {
    if (fact.operation == Operation::subtract) return fact.second;
    return fact.operation == Operation::divide ? fact.first : std::min(fact.first, fact.second);
  }

  [[nodiscard]] bool is_weak(const Fact& fact) const {
    return planted_ == Planted::weak_table && !is_additive(fact.operation) && !has_a_rule(fact) &&
           (fact.first == class_->weak_table || fact.second == class_->weak_table);
  }

  [[nodiscard]] bool counts(const Fact& fact) const {
    return planted_ == Planted::counting && (counts_everything_ || !has_a_rule(fact));
  }

  [[nodiscard]] std::int64_t faulty_answer(const Problem& problem) const {
    switch (class_->fault) {
      case Cause::carry_dropped:
        return faulty::carry_dropped(problem).back();
      case Cause::smaller_from_larger:
        return faulty::smaller_from_larger(problem).front();
      case Cause::borrow_not_paid:
        return faulty::borrow_not_paid(problem).front();
      case Cause::borrow_across_zero:
        return faulty::borrow_across_zero(problem).front();
      default:
        return faulty::product_not_shifted(problem).front();
    }
  }

  void learn(const Fact& fact) {
    last_asked_[fact.slot()] = asked_++;
    const double rate = is_weak(fact) ? learns_ / 8 : learns_;
    for (const auto& [met, share] : {std::pair(fact, 1.0), std::pair(fact.mirror(), 0.5)}) {
      const double gain = rate * share * (1 - memory_[met.slot()]);
      memory_[met.slot()] += gain;
      gained_today_[met.slot()] += gain;
    }
  }

  const Class* class_;
  Planted planted_;
  Random random_;
  double recall_seconds_ = between(random_, 0.8, 2.6);
  double seconds_a_key_ = between(random_, 0.3, class_->age <= 7 ? 1.5 : 0.9);
  double seconds_a_count_ = between(random_, 0.6, 1.3);
  double slips_ = between(random_, 0.01, 0.1);
  double works_it_out_ = between(random_, 0.1, 0.8);
  // The share of what is lacking that one meeting teaches, and of a day's gain that the night takes.
  double learns_ = between(random_, 0.15, 0.45);
  double forgets_ = between(random_, 0.05, 0.3);
  double follows_fault_ = between(random_, 0.6, 1);
  // From 1, on their fingers, even for + 0.
  bool counts_everything_ = random_.one_in(2);
  // The chance of recalling each fact.
  std::array<double, fact_slots> memory_{};
  std::array<double, fact_slots> gained_today_{};
  std::array<int, fact_slots> last_asked_{};
  int asked_ = 100;
};

int milliseconds_of(double seconds) { return static_cast<int>(seconds * 1000); }

Sitting train(Child& child, const Path& path, Mastery& mastery, Random& random, std::int64_t now) {
  Sitting sitting{.activity = Activity::trainer, .started = now};
  samples::Sitter trainer({.path = path}, mastery, Random(random.next()), now);
  while (!trainer.is_done()) {
    Response response{trainer.problem().answer()};
    if (const auto number = trainer.number_to_type()) {
      response = {*number, 0.4 + child.typing_seconds(*number)};
    } else if (trainer.misses() == 0) {
      response = child.answer(trainer.fact(), trainer.support());
    }
    now += 1 + static_cast<int>(response.seconds);
    const bool is_timed = trainer.support() == Support::none;
    const auto result = trainer.respond(response.number, is_timed ? milliseconds_of(response.seconds) : 0, now);
    if (result.answer) sitting.answers.push_back(*result.answer);
    if (result.typing) sitting.typing.push_back(*result.typing);
  }
  mastery = trainer.mastery();
  return sitting;
}

// Ten problems of the kind that the class is learning. Where that is borrowing across a zero, a third have one.
Sitting practise(Child& child, const Class& school_class, Random& random, std::int64_t now) {
  const Cause fault = school_class.fault;
  const Operation operation = fault == Cause::carry_dropped         ? Operation::add
                              : fault == Cause::product_not_shifted ? Operation::multiply
                                                                    : Operation::subtract;
  const bool is_short = operation == Operation::multiply || school_class.age == 7;
  Sitting sitting{.started = now};
  for (std::size_t asked = 0; asked < 10; ++asked) {
    Problem problem = next_problem({{operation}, is_short ? Level::two : Level::three}, random, {}, asked);
    if (operation == Operation::multiply) problem = {operation, random.between(11, 99), random.between(11, 99)};
    if (fault == Cause::borrow_across_zero && random.one_in(3))
      problem = {operation, (100 * random.between(4, 9)) + random.between(0, 5), random.between(106, 399)};
    const Response response = child.work_in_columns(problem);
    now += static_cast<int>(response.seconds);
    sitting.answers.push_back({problem, response.number, 1, milliseconds_of(response.seconds), now});
    if (!sitting.answers.back().is_right()) sitting.answers.push_back({problem, problem.answer(), 2, 0, now});
  }
  return sitting;
}

struct Year {
  Plan plan;
  // The steps that its children have got to.
  int lowest = 0;
  int highest = 0;
  std::vector<int> weak_tables;
  std::vector<Cause> faults;
};

Year year_of(int age) {
  using enum Cause;
  if (age == 6) return {{1, 6}, 2, 5, {}, {}};
  if (age == 7) return {{3, 6}, 4, 6, {}, {carry_dropped, smaller_from_larger}};
  if (age == 8) return {{5, 11}, 8, 11, {3, 4, 8}, {carry_dropped, smaller_from_larger, borrow_not_paid}};
  if (age == 9) return {{7, 13}, 10, 13, {4, 6, 7, 8, 9}, {borrow_not_paid, borrow_across_zero}};
  return {{10, 15}, 12, 16, {6, 7, 8, 9}, {borrow_across_zero, product_not_shifted}};
}

std::vector<Planted> plant(const Year& year, Random& random) {
  std::vector<Planted> planted;
  const auto add = [&](Planted need, int least, int most) {
    planted.insert(planted.end(), static_cast<std::size_t>(random.between(least, most)), need);
  };
  add(Planted::counting, 2, 4);
  add(Planted::absence, 1, 2);
  if (!year.weak_tables.empty()) add(Planted::weak_table, 2, 4);
  if (!year.faults.empty()) add(Planted::faulty_procedure, 2, 3);
  planted.resize(class_size, Planted::nothing);
  return planted;
}

}  // namespace

Class class_after_a_week(std::uint64_t seed) {
  Random random(seed);
  Class made{.age = 6 + static_cast<int>(seed % 5)};
  const Year year = year_of(made.age);
  if (!year.weak_tables.empty()) made.weak_table = one_of(random, year.weak_tables);
  if (!year.faults.empty()) made.fault = one_of(random, year.faults);
  made.planted = plant(year, random);
  Roster roster;
  // The other teachers leave the whole path open, and each child gives their age.
  const bool has_plan = random.one_in(2);
  if (has_plan) set_class_plan(roster, "", year.plan);
  const std::int64_t friday = first_morning + (4 * seconds_a_day) + (seconds_a_day / 4);
  made.report = start_report(roster, "", friday, 0);

  for (const Planted planted : made.planted) {
    const std::string id = "p" + std::to_string(made.report.pupils.size());
    rename_pupil(roster, id, id);
    if (!has_plan) suggest_step(roster, id, made.age);
    // A table can be weak only for a child who has been taught it.
    const int taught = planted == Planted::weak_table ? step_of({Operation::multiply, made.weak_table, 6}) : 0;
    // Compilers evaluate arguments in different orders, and all must simulate the same class.
    const int frontier = std::max(taught, random.between(year.lowest, year.highest));
    Child child(made, planted, frontier, random.next());
    std::array<bool, school_days> comes{};
    const int days = planted == Planted::absence ? random.between(0, 2) : one_of<int>(random, {3, 4, 4, 5, 5, 5, 5, 5});
    while (std::ranges::count(comes, true) < days) comes[random.index(school_days)] = true;
    Mastery mastery;
    std::vector<Batch> batches;
    const auto keep = [&](Sitting sitting) { batches.push_back({new_id(random), id, {}, std::move(sitting)}); };
    for (std::size_t day = 0; day < school_days; ++day) {
      const std::int64_t morning = first_morning + (static_cast<std::int64_t>(day) * seconds_a_day);
      if (comes[day]) keep(train(child, path_of(roster, id), mastery, random, morning));
      if (comes[day] && day > 0 && !year.faults.empty()) keep(practise(child, made, random, morning + 3600));
      child.sleep();
    }
    made.report.add(roster, {.id = id, .name = id, .handed_in = days > 0 ? friday : 0}, batches);
  }
  return made;
}

}  // namespace tallystick::simulated
