#include <array>

#include "learning/skills/stories.h"

namespace tallystick::story_parts_skill {
namespace {

using Tone = Bars::Tone;

constexpr Misconception other_way{translatable("Is the number in the story the whole, or only a part of it?"),
                                  translatable("Takes the part for the whole, or the whole for the part")};
constexpr Misconception one_part{translatable("That is one part of the bar. How many parts do you need?"),
                                 translatable("Finds one part, and stops")};

// The first two are {0} of {1} = {2}, and the others {0} + {1} = {2}.
enum Kind : std::uint8_t { fraction_of, percent_of, money, decimals, fractions };

struct Setting {
  Kind kind;
  // {2} is then the start, and {0} is what stays.
  bool takes_away;
  std::array<const char*, 3> without;
};

constexpr std::array<Setting, 10> settings{{
    {fraction_of,
     false,
     {translatable(
          "There are {1} children at a club, and {2} of them can swim. What fraction of the children can swim?"),
      translatable(
          "At a club, {2} children can swim. That is {0} of all the children. How many children are at the club?"),
      translatable("There are {1} children at a club, and {0} of them can swim. How many children can swim?")}},
    {fraction_of,
     false,
     {translatable("Eva's book has {1} pages. She has read {2} pages. What fraction of the book has she read?"),
      translatable("Eva has read {2} pages, which is {0} of her book. How many pages does the book have?"),
      translatable("Eva's book has {1} pages. She has read {0} of it. How many pages has she read?")}},
    {fraction_of,
     false,
     {translatable("A bike ride is {1} km long. Sam has ridden {2} km. What fraction of the way has he ridden?"),
      translatable("Sam has ridden {2} km, which is {0} of the way. How many kilometres is the whole ride?"),
      translatable("A bike ride is {1} km long. Sam has ridden {0} of the way. How many kilometres has he ridden?")}},
    {money,
     true,
     {translatable("Mia had £{2}. She spent £{1} on a game. How much does she have now, in pounds?"),
      translatable("Mia had £{2}. She bought a game, and has £{0} left. How much did the game cost, in pounds?"),
      translatable("Mia spent £{1} on a game, and has £{0} left. How much did she have at first, in pounds?")}},
    {decimals,
     false,
     {translatable("A puppy gained {1} kg, and now weighs {2} kg. How many kilograms did it weigh before?"),
      translatable("A puppy weighed {0} kg. Now it weighs {2} kg. How many kilograms did it gain?"),
      translatable("A puppy weighed {0} kg, and gained {1} kg. How many kilograms does it weigh now?")}},
    {decimals,
     true,
     {translatable("A rope was {2} m long. Omar cut off {1} m. How many metres are left?"),
      translatable("A rope was {2} m long. Omar cut some off, and {0} m is left. How many metres did he cut off?"),
      translatable("Omar cut {1} m off a rope, and {0} m is left. How many metres long was the rope?")}},
    {fractions,
     true,
     {translatable("A jug held {2} of a litre. Rosa poured out {1} of a litre. What fraction of a litre is left?"),
      translatable("A jug held {2} of a litre. Now it holds {0} of a litre. What fraction of a litre was poured out?"),
      translatable("Rosa poured {1} of a litre out of a jug, and {0} of a litre is left. What fraction of a litre was "
                   "in the jug at first?")}},
    {fractions,
     false,
     {translatable("Leo and Ana painted {2} of a fence altogether. Ana painted {1} of the fence. What fraction of the "
                   "fence did Leo paint?"),
      translatable("Leo painted {0} of a fence. Ana painted some more, and now {2} of it is done. What fraction of the "
                   "fence did Ana paint?"),
      translatable("Leo painted {0} of a fence, and Ana painted {1} of it. What fraction of the fence is painted?")}},
    {percent_of,
     false,
     {translatable("A school has {1} pupils, and {2} of them walk to school. What percentage of the pupils walk?"),
      translatable("{2} pupils walk to school. That is {0}% of the school. How many pupils does the school have?"),
      translatable("A school has {1} pupils, and {0}% of them walk to school. How many pupils walk?")}},
    {percent_of,
     false,
     {translatable("A bike costs £{1}. In a sale, £{2} is taken off. What percentage is taken off?"),
      translatable("The price of a bike is cut by {0}%. It is now £{2} cheaper. What did it cost before, in pounds?"),
      translatable("A bike costs £{1}. In a sale, its price is cut by {0}%. How much is taken off, in pounds?")}},
}};

// A fraction of an amount, decimals and money, adding and subtracting fractions, and percentages.
std::string draw(Random& random, int stage) {
  const std::size_t place = random.index(settings.size());
  const Kind kind = settings[place].kind;
  if (stage != std::array{1, 4, 2, 2, 3}[kind]) return "";
  std::string start = givens(place, random.between(0, 2));
  if (kind == percent_of)
    return start.append(givens(one_of(random, {10, 20, 25, 30, 40, 50, 60, 75})))
        .append(givens(20 * random.between(4, 20)));
  if (kind == fraction_of) {
    const Number share = proper_fraction(random, one_of(random, {3, 4, 5, 6, 8}));
    return start + givens(share, share.bottom * random.between(3, 9));
  }
  if (kind == money)
    return start.append(givens(decimal(5 * random.between(41, 180), 2)))
        .append(givens(decimal(5 * random.between(41, 180), 2)));
  if (kind == decimals)
    return start.append(givens(decimal(unrounded(random, 21, 69), 1)))
        .append(givens(Rational(random.between(25, 70), 20)));
  const int bottom = one_of(random, {3, 4, 5, 6});
  const Number first = proper_fraction(random, bottom);
  const Number second = proper_fraction(random, random.one_in(4) && bottom < 5 ? 7 - bottom : 2 * bottom);
  const Rational whole = first.value() + second.value();
  // Spanish and French have a word of their own for half a litre.
  return whole < 1 && whole.bottom() > 2 ? start + givens(first, second) : "";
}

void teach_share(Posed& posed, const Story& story, Rational share, bool is_percent) {
  const Rational whole = story.numbers[1].value();
  const Rational each = whole / share.bottom();
  Bars bars{{{"", {story.part(1, Tone::second)}}, {"", {story.part(2), {1, whole - story.numbers[2].value()}}}}};
  posed.lesson =
      sentence("A share is a part of a whole. Is the question about the whole, the part, or how big a share it is?");
  Story::draw(posed,
              story.unknown == 1 ? sentence("Draw a bar for the whole. That is what you have to find.")
                                 : sentence("Draw a bar for the whole, which is {0}.", whole),
              bars, 1);
  if (story.unknown == 0) {
    posed.picture = bars;
    Story::draw(posed, sentence("Under it, draw the part, which is {0}.", story.numbers[2]), bars, 2);
    const Number written = fraction(story.numbers[2].top, story.numbers[1].top);
    posed.step(sentence("Write the part over the whole."), line(written, "=", as_fraction(share)));
    if (is_percent)
      posed.step(sentence("Make it a number of hundredths."), line(as_fraction(share), "=", line(posed.answer) + "%"));
    posed.misleads(other_way, Rational(is_percent ? 100 : 1) / share);
    return;
  }
  const std::string named = story.numbers[0].text() + (is_percent ? "%" : "");
  bars.rows.insert(bars.rows.begin() + 1,
                   {"", {{share.top(), each, Tone::first}, {share.bottom() - share.top(), each}}});
  posed.picture = bars;
  Story::draw(posed,
              sentence("For {0}, cut it into {1} equal parts, and shade {2}.", named, share.bottom(), share.top()),
              bars, 3);
  const bool finds_whole = story.unknown == 1;
  const auto told = [&](std::size_t place) {
    return place == story.unknown ? std::string(blank_symbol) : story.numbers[place].text();
  };
  posed.step(sentence("Write the story as a number sentence."), line(named, "of", told(1), "=", told(2)));
  const Number& known = story.numbers[finds_whole ? 2 : 1];
  if (!finds_whole || share.top() > 1)
    posed.step(sentence("Find one part."), line(known, "÷", finds_whole ? share.top() : share.bottom(), "=", each));
  if (finds_whole || share.top() > 1)
    posed.step(sentence("Take {0} parts.", finds_whole ? share.bottom() : share.top()),
               line(finds_whole ? share.bottom() : share.top(), "×", each, "=", posed.value));
  posed.misleads(other_way, finds_whole ? known.value() * share : known.value() / share);
  posed.misleads(one_part, each);
}

bool pose(Posed& posed) {
  const Setting* setting = setting_of(posed, settings, 3);
  if (setting == nullptr) return false;
  const Kind kind = setting->kind;
  const Rational share = posed.given(2).value() / (kind == percent_of ? 100 : 1);
  const Rational sum = posed.given(2).value() + posed.given(3).value();
  Number last =
      kind == fractions ? as_fraction(sum) : as_decimal(kind <= percent_of ? share * posed.given(3).value() : sum);
  if (kind == money && (sum * 100).is_whole()) last = with_places(sum, 2);
  const Story story{{posed.given(2), posed.given(3), last}, static_cast<std::size_t>(posed.whole(1))};
  if (!story.tell(posed, setting->without[story.unknown])) return false;
  if (posed.answer.has_bar()) posed.shown = blank_symbol;
  if (kind == percent_of && story.unknown == 0) posed.shown = std::string(blank_symbol) + "%";
  if (kind > percent_of) {
    story.teach_parts(posed, setting->takes_away ? "c - b = a" : "a + b = c");
    return true;
  }
  if (!(share < 1) || !last.is_whole() || !posed.given(3).is_whole()) return false;
  teach_share(posed, story, share, kind == percent_of);
  return true;
}

}  // namespace

extern const Skill skill{.id = "story-parts",
                         .name = translatable("Stories with fractions, decimals and percentages"),
                         .place = 590,
                         .grades = "4556",
                         .years = "4566",
                         .standard = "5.NF.2",
                         .needs = "story-steps frac-of frac-addsub dec-addsub percent-of",
                         .example = "3/4 − ▢ = 1/2",
                         .keys = "/ .",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::story_parts_skill
