#include <optional>
#include <vector>

#include "learning/facts/trainer.h"
#include "teachers.h"

namespace simulated {
namespace {

using namespace tallystick;

class Tutor : public Teacher {
 public:
  explicit Tutor(std::uint64_t seed) : random_(seed) {}

  void start_lesson(double time) override {
    std::vector<const Sitting*> sittings;
    sittings.reserve(record_.size());
    for (const Sitting& sitting : record_) sittings.push_back(&sitting);
    const auto now = static_cast<std::int64_t>(time);
    trainer_ = Trainer({.goal = questions_a_day}, Mastery(sittings, now), Random(random_.next()), now);
    record_.push_back({.activity = Activity::trainer, .started = now});
    while (const auto number = trainer_.number_to_type()) respond(*number, 1.5, time);
  }

  Card ask() override { return {trainer_.problem().left, trainer_.problem().right}; }

  void hear(Card card, bool right, double seconds, double time) override {
    if (!right) respond(card.product() + 1, seconds, time);
    respond(card.product(), right ? seconds : 0, time);
  }

 private:
  void respond(int number, double seconds, double time) {
    const Trainer::Result result =
        trainer_.respond(number, static_cast<int>(seconds * 1000), static_cast<std::int64_t>(time));
    if (result.answer) record_.back().answers.push_back(*result.answer);
    if (result.typing) record_.back().typing.push_back(*result.typing);
  }

  Random random_;
  std::vector<Sitting> record_;
  Trainer trainer_;
};

}  // namespace

std::unique_ptr<Teacher> make_tutor(std::uint64_t seed) { return std::make_unique<Tutor>(seed); }

}  // namespace simulated
