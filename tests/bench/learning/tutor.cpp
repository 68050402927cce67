#include <optional>
#include <vector>

#include "learning/sitter.h"
#include "teachers.h"

namespace simulated {
namespace {

using namespace tallystick;

class Tutor : public Teacher {
 public:
  explicit Tutor(std::uint64_t seed) : random_(seed) {}

  double start_day(double time) override {
    std::vector<const Sitting*> sittings;
    sittings.reserve(record_.size());
    for (const Sitting& sitting : record_) sittings.push_back(&sitting);
    const auto now = static_cast<std::int64_t>(time);
    trainer_ = samples::Sitter({}, Mastery(sittings, now), Random(random_.next()), now);
    record_.push_back({.activity = Activity::trainer, .started = now});
    constexpr double typing_seconds = 1.5;
    double spent = 0;
    for (; const auto number = trainer_.number_to_type(); spent += typing_seconds)
      respond(*number, typing_seconds, time);
    return spent;
  }

  std::optional<Asked> ask(double /*time*/) override {
    if (trainer_.is_done()) return std::nullopt;
    const Support support = trainer_.support();
    const Help help = support == Support::lesson    ? Help::lesson
                      : support == Support::picture ? Help::picture
                                                    : Help::none;
    return Asked{{trainer_.problem().left, trainer_.problem().right}, help};
  }

  void hear(const Try& first, double time) override {
    const auto product = static_cast<int>(trainer_.problem().answer());
    if (!first.right) respond(product + 1, first.seconds, time);
    respond(product, first.right ? first.seconds : correction_seconds, time);
  }

 private:
  void respond(int number, double seconds, double time) {
    const samples::Sitter::Result result =
        trainer_.respond(number, static_cast<int>(seconds * 1000), static_cast<std::int64_t>(time));
    if (result.answer) record_.back().answers.push_back(*result.answer);
    if (result.typing) record_.back().typing.push_back(*result.typing);
  }

  Random random_;
  std::vector<Sitting> record_;
  samples::Sitter trainer_;
};

}  // namespace

std::unique_ptr<Teacher> make_tutor(const Term& term) { return std::make_unique<Tutor>(term.seed); }

}  // namespace simulated
