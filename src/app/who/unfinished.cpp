#include "app/who/unfinished.h"

#include <algorithm>
#include <charconv>

#include "app/shared.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// For each pupil. All the notes are written at every miss, so this bounds the cost.
constexpr std::size_t most_questions = 50;
constexpr int most_misses = 1'000'000;

std::string note_name(std::string_view pupil) { return "unfinished " + std::string(pupil); }

int number_in(std::string_view text, int largest) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return std::clamp(number, 0, largest);
}

std::vector<Unfinished> all_but(const Unfinished& question, const Shared& shared, std::string_view pupil) {
  std::vector<Unfinished> questions = unfinished_questions(shared, pupil);
  std::erase_if(questions, [&](const Unfinished& other) {
    return other.question == question.question && other.assignment == question.assignment;
  });
  return questions;
}

// A line for each. No assignment's id holds a control character.
void save(Shared& shared, std::string_view pupil, const std::vector<Unfinished>& questions) {
  std::string lines;
  for (const Unfinished& question : questions) {
    lines += question.question + "\t" + std::to_string(question.misses) + "\t" +
             std::to_string(static_cast<int>(question.support)) + "\t#" + question.assignment + "\n";
  }
  shared.notes.set(note_name(pupil), lines, shared.store);
}

}  // namespace

std::vector<Unfinished> unfinished_questions(const Shared& shared, std::string_view pupil) {
  std::vector<Unfinished> questions;
  for (const std::string_view line : split(shared.notes.get(note_name(pupil)), "\n")) {
    const std::vector<std::string_view> cells = split(line, "\t");
    if (cells.size() != 4 || !cells[3].starts_with('#')) continue;
    questions.push_back({std::string(cells[0]), std::string(cells[3].substr(1)), number_in(cells[1], most_misses),
                         static_cast<Support>(number_in(cells[2], static_cast<int>(Support::answer)))});
  }
  return questions;
}

void note_unfinished(Shared& shared, std::string_view pupil, const Unfinished& question) {
  std::vector<Unfinished> questions = all_but(question, shared, pupil);
  if (questions.size() >= most_questions) questions.erase(questions.begin());
  questions.push_back(question);
  save(shared, pupil, questions);
}

void forget_unfinished(Shared& shared, std::string_view pupil, const Unfinished& question) {
  save(shared, pupil, all_but(question, shared, pupil));
}

}  // namespace tallystick
