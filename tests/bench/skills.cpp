// Usage: bench_skills FOLDER. Measures the skills on real papers and real children's answers. docs/measurements.md has
// the files' formats and the method.
#include <cstdio>
#include <fstream>
#include <map>
#include <string>

#include "core/utf8.h"
#include "learning/skills/reference.h"

using namespace tallystick;

namespace {

using Row = std::vector<std::string>;

// No cell of these files is quoted. Only the last may be empty.
std::vector<Row> read_rows(const std::string& path, std::string_view separator) {
  std::ifstream file(path);
  std::vector<Row> rows;
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    const std::vector<std::string_view> cells = split(line, separator);
    if (!cells.empty()) rows.emplace_back(cells.begin(), cells.end());
  }
  if (rows.empty()) std::printf("%s has no rows.\n", path.c_str());
  return rows;
}

const char* verdict(bool is_met) { return is_met ? "met" : "MISSED"; }

Rational value_in(std::string_view text) { return read_typed_value(text, ".").number.value(); }

void measure_papers(const std::vector<Row>& rows) {
  std::size_t sound = 0;
  int of_skills = 0;
  int as_labelled = 0;
  for (const Row& row : rows) {
    const OwnQuestion question = read_own_question(row.at(3));
    const Rational answer = value_in(row.at(4));
    std::string fault = "not asked";
    if (const auto* problem = std::get_if<Problem>(&question)) {
      const bool is_true = Rational(problem->answer()) == answer &&
                           reference::is_near(reference::value_on_grid({*problem}, {}), reference::value_of(answer));
      fault = is_true ? "" : "the answer or the grid";
    } else if (const auto* item = std::get_if<SkillItem>(&question)) {
      const Posed posed = pose(*item);
      const auto judged = [&](Rational value) { return judge({as_fraction(value)}, posed.value, posed.wanted); };
      fault = judged(answer) == Judgement::right && judged(answer + 1) != Judgement::right ? reference::fault_in(posed)
                                                                                           : "judged wrongly";
      ++of_skills;
      as_labelled += item->skill == row.at(5) ? 1 : 0;
    }
    if (!fault.empty()) std::printf("  %s: %s\n", row[3].c_str(), fault.c_str());
    sound += fault.empty() ? 1 : 0;
  }
  std::printf("Papers: %zu of %zu are asked, rightly judged and have true steps (all: %s)\n", sound, rows.size(),
              verdict(sound == rows.size()));
  std::printf("  %d are asked as skills, %d of them as the skill that they are labelled with\n", of_skills,
              as_labelled);
}

// Each digit is replaced, but for the zeros in front of a number.
std::string of_like_size(std::string typed, Random& random) {
  bool is_first = true;
  for (char& digit : typed) {
    if (digit == '/' || digit == ' ') is_first = true;
    if (digit < (is_first ? '1' : '0') || digit > '9') continue;
    digit = static_cast<char>('0' + random.between(std::exchange(is_first, false) ? 1 : 0, 9));
  }
  return typed;
}

void measure_causes(const std::vector<Row>& rows) {
  constexpr int draws = 200;
  Random random(1);
  double children = 0;
  double explained = 0;
  double by_chance = 0;
  std::map<std::pair<std::string, std::string>, double> pairs;
  for (const Row& row : rows) {
    const Posed posed = pose(std::get<SkillItem>(read_own_question(row.at(0))));
    const double count = reference::value_of(row.at(2));
    children += count;
    const std::optional<Misconception> cause = cause_of(posed, read_typed_value(row[1], ".").number);
    explained += cause ? count : 0;
    if (cause || row.size() > 3) pairs[{row.size() > 3 ? row[3] : "(none)", cause ? cause->label : "(none)"}] += count;
    for (int drawn = 0; drawn < draws;) {
      const Number guess = read_typed_value(of_like_size(row[1], random), ".").number;
      if (guess.value() == posed.value) continue;
      ++drawn;
      by_chance += cause_of(posed, guess) ? count / draws : 0;
    }
  }
  std::printf("A cause fits %.1f%% of %.0f wrong answers (at least 65%%: %s)\n", 100 * explained / children, children,
              verdict(explained >= 0.65 * children));
  std::printf("A cause fits %.1f%% of random ones (at most 10%%: %s)\n", 100 * by_chance / children,
              verdict(by_chance <= 0.1 * children));
  for (const auto& [labels, count] : pairs)
    std::printf("  %3.0f labelled %s: %s\n", count, labels.first.c_str(), labels.second.c_str());
}

void measure_typing(const std::vector<Row>& rows) {
  int right = 0;
  int missed = 0;
  for (const Row& row : rows) {
    const TypedValue typed = read_typed_value(row.at(0), ".");
    const Judgement judgement = typed.fault ? Judgement::other_reading : judge(typed, value_in(row.at(1)), Wanted::any);
    right += judgement == Judgement::right ? 1 : 0;
    missed += judgement == Judgement::wrong ? 1 : 0;
  }
  std::printf("Of %zu typed answers, %d are right at once, and %d are a miss (none: %s)\n", rows.size(), right, missed,
              verdict(missed == 0));
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) {
    std::puts("Give the folder that has papers.csv, wrong-answers.csv and typed-answers.tsv.");
    return 1;
  }
  const std::string folder = arguments[1];
  measure_papers(read_rows(folder + "/papers.csv", ","));
  measure_causes(read_rows(folder + "/wrong-answers.csv", ","));
  measure_typing(read_rows(folder + "/typed-answers.tsv", "\t"));
}
