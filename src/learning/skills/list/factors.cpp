#include <numeric>

#include "learning/skills/parts.h"

namespace tallystick::factors_skill {
namespace {

// The givens are one of these, two numbers that it is about, and the numbers to choose from.
enum Asking : std::uint8_t { multiples, factors, primes, common_factors };

constexpr Misconception swapped{translatable("A factor goes into the number. A multiple is in its times table."),
                                translatable("Mixes up factors and multiples")};
constexpr Misconception ends_left_out{translatable("Did you think of 1, and of the number itself?"),
                                      translatable("Leaves out 1 or the number itself as a factor")};
constexpr Misconception odd_as_prime{translatable("Is every odd number prime? Try dividing by 3, 5 and 7."),
                                     translatable("Takes the odd numbers for the primes")};
constexpr Misconception one_number{translatable("Does each one go into both numbers?"),
                                   translatable("Gives the factors of only one of two numbers")};

// The least above 1, which for a prime is itself.
std::int64_t least_factor(std::int64_t number) {
  std::int64_t factor = 2;
  while (number > 1 && number % factor != 0) ++factor;
  return factor;
}

std::string draw(Random& random, int stage) {
  const int asking = stage - 1;
  int first = asking == multiples ? random.between(3, 9)
                                  : one_of(random, {12, 15, 16, 18, 20, 24, 28, 30, 32, 36, 40, 42, 45, 48});
  const int second = asking == common_factors ? one_of(random, {12, 18, 20, 24, 30, 36, 40}) : 0;
  std::vector<int> numbers(6);
  for (int& number : numbers) {
    number = asking == multiples ? (first * random.between(1, 10)) + one_of(random, {0, 0, 1, 2})
                                 : random.between(asking == factors ? 1 : 2, 12);
    if (asking == primes) number = random.one_in(6) ? 2 * random.between(1, 12) : (2 * random.between(1, 24)) + 1;
  }
  if (asking <= factors && random.one_in(2))
    numbers[0] = asking == multiples ? static_cast<int>(least_factor(first)) : first * random.between(1, 2);
  if (asking == primes) first = 0;
  return first == second && asking != primes ? "" : givens(asking, first, second) + givens_from(numbers);
}

bool pose_multiples(Posed& posed, std::int64_t number) {
  if (!tap_each(posed, 3, [&](std::int64_t one) { return one % number == 0; })) return false;
  posed.asks = sentence("Choose every multiple of {0}.", number);
  posed.lesson = sentence("The multiples of {0} are the numbers in its times table.", number);
  posed.picture = Track{{line(number), line(2 * number), line(3 * number), line(4 * number), "…"}, "+" + line(number)};
  for (std::size_t place = 3; place < posed.givens.size(); ++place) {
    if (const std::int64_t one = posed.whole(place); one % number == 0)
      posed.step(sentence("{0} is in the table.", one), line(one / number, "×", number, "=", one));
  }
  posed.misleads(swapped, tapped_by(posed, [&](std::int64_t one) { return number % one == 0; }));
  posed.misleads(swapped, tapped_by(posed, [&](std::int64_t one) { return number % one == 0 || one % number == 0; }));
  return true;
}

// `second` is 0 where there is only one number.
bool pose_factors(Posed& posed, std::int64_t first, std::int64_t second) {
  const std::int64_t shared = std::gcd(first, second);
  if (!tap_each(posed, 3, [&](std::int64_t one) { return shared % one == 0; })) return false;
  posed.asks = second == 0 ? sentence("Choose every factor of {0}.", first)
                           : sentence("Choose every number that is a factor of both {0} and {1}.", first, second);
  const std::int64_t example = second > 0 ? shared : shared / least_factor(shared);
  posed.lesson = sentence(
      "A factor shares a number into equal parts, with nothing left over. For example, {0} is a factor of {1}.",
      example, first);
  Bars bars;
  for (const std::int64_t number : {first, second}) {
    if (number > 0) bars.rows.push_back({line(number), {labelled(example, Bars::Tone::first, number / example)}});
  }
  posed.picture = bars;
  for (std::size_t place = 3; place < posed.givens.size(); ++place) {
    const std::int64_t one = posed.whole(place);
    if (shared % one != 0) continue;
    for (const std::int64_t number : {first, second}) {
      if (number == 0) continue;
      posed.step(sentence("{0} goes into {1} exactly.", one, number), line(one, "×", number / one, "=", number));
      posed.steps.back().picture = Bars{{{line(number), {labelled(one, Bars::Tone::first, number / one)}}}};
    }
  }
  posed.misleads(ends_left_out,
                 tapped_by(posed, [&](std::int64_t one) { return shared % one == 0 && one != 1 && one != first; }));
  if (second == 0)
    posed.misleads(swapped, tapped_by(posed, [&](std::int64_t one) { return first % one == 0 || one % first == 0; }));
  for (const std::int64_t number : {first, second}) {
    if (second > 0) posed.misleads(one_number, tapped_by(posed, [&](std::int64_t one) { return number % one == 0; }));
  }
  return shared > 1;
}

bool pose_primes(Posed& posed) {
  if (!tap_each(posed, 3, [](std::int64_t one) { return least_factor(one) == one; })) return false;
  posed.asks = sentence("Choose every prime number.");
  for (std::size_t place = 3; place < posed.givens.size(); ++place) {
    const std::int64_t one = posed.whole(place);
    const std::int64_t rows = least_factor(one);
    if (rows >= one) continue;
    posed.step(sentence("{0} is not prime.", one), line(rows, "×", one / rows, "=", one));
    if (posed.picture) continue;
    posed.lesson =
        sentence("A prime has just two factors: 1 and itself. {0} makes {1} rows of {2}, so it is not prime.", one,
                 rows, one / rows);
    posed.picture = Squares{.columns = one / rows,
                            .rows = rows,
                            .across = one / rows,
                            .down = rows,
                            .top_label = line(one / rows),
                            .side_label = line(rows)};
  }
  posed.misleads(odd_as_prime, tapped_by(posed, [](std::int64_t one) { return one % 2 == 1; }));
  return posed.picture.has_value();
}

bool pose(Posed& posed) {
  if (posed.whole(0) == primes) return pose_primes(posed);
  if (!is_between(posed.whole(1), 2, 100) || !is_between(posed.whole(2), 0, 100)) return false;
  return posed.whole(0) == multiples ? pose_multiples(posed, posed.whole(1))
                                     : pose_factors(posed, posed.whole(1), posed.whole(2));
}

}  // namespace

extern const Skill skill{.id = "factors",
                         .name = translatable("Factors, multiples and primes"),
                         .place = 410,
                         .grades = "4446",
                         .years = "4556",
                         .standard = "4.OA.4",
                         .needs = "divide-facts",
                         .example = "18 = 2 × 9 = 3 × 6",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::factors_skill
