#pragma once

#include <doctest/doctest.h>

#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "classroom/record/backup.h"

namespace tallystick {

// Monday 9 March 2026, 09:00 UTC.
inline constexpr std::int64_t monday = 1'773'046'800;
inline constexpr std::int64_t day = 86'400;

inline std::string fixture(const std::string& path) {
  std::ifstream file("tests/fixtures/" + path, std::ios::binary);
  REQUIRE(file.good());
  return {std::istreambuf_iterator<char>(file), {}};
}

// The value of an optional that the test requires to be there.
template <typename Value>
Value required(const std::optional<Value>& value) {
  REQUIRE(value.has_value());
  return value.value_or(Value());
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

inline Record merged(Record first, const Record& second) {
  merge(first, second);
  return first;
}

inline Answer times(int left, int right, std::int64_t response, int attempt = 1) {
  return {{Operation::multiply, left, right}, response, attempt, 2000};
}

inline Batch batch_of(const std::string& id, const std::string& first_pupil, std::vector<Answer> answers,
                      std::int64_t when = monday, const std::string& assignment = {}) {
  for (Answer& answer : answers) answer.when = when;
  return {id, first_pupil, assignment, {.started = when, .answers = std::move(answers)}};
}

inline std::vector<std::string> names_of(const std::vector<Pupil>& listed) {
  std::vector<std::string> names;
  names.reserve(listed.size());
  for (const Pupil& pupil : listed) names.push_back(pupil.name);
  return names;
}

inline ReadRecord read_in_slices(std::string_view file, std::size_t slice = 4096) {
  BackupReader reader(static_cast<std::int64_t>(file.size()));
  Record record;
  for (std::size_t at = 0; at < file.size(); at += slice)
    merge(record, {.batches = reader.feed(file.substr(at, slice))});
  reader.finish();
  if (reader.fault()) return {.fault = reader.fault()};
  record.roster = reader.roster();
  return {record, reader.label()};
}

inline std::string backup_of(const Record& record) {
  BackupWriter writer;
  std::string file = writer.begin(record.roster, monday);
  for (const Batch& batch : record.batches) file += writer.add({batch});
  return file + writer.end();
}

// Few ids and values, so that two of these often disagree about the same thing.
inline Record random_record(Random& random) {
  const std::vector<std::string> ids{"a", "b", "c", "d"};
  const std::vector<std::string> texts{"Ana", "%s ##1 <b>", "Nguyễn", "ليلى", "\"quoted\" \\ {", "😀 }]"};
  const auto id = [&] { return ids[random.index(ids.size())]; };
  const auto text = [&] { return texts[random.index(texts.size())]; };
  Record record;
  for (int edits = random.between(0, 12); edits > 0; --edits) {
    const std::string pupil = id();
    const std::string other = id();
    rename_pupil(record.roster, pupil, text());
    if (random.one_in(3)) remove_pupil(record.roster, pupil);
    if (random.one_in(3)) bring_back_pupil(record.roster, other);
    if (random.one_in(3)) set_setting(record.roster, pupil, other, text() + "\n\t");
    if (random.one_in(3)) move_batch(record.roster, {.id = other, .first_pupil = "guest"}, pupil);
  }
  for (int batches = random.between(0, 5); batches > 0; --batches) {
    Batch batch{id(), random.one_in(4) ? "guest" : id(), random.one_in(2) ? text() : ""};
    batch.sitting = {static_cast<Activity>(random.between(0, 4)), monday + random.between(0, 9),
                     random.between(-720, 840)};
    for (int answers = random.between(0, 3); answers > 0; --answers) {
      const int right = random.between(1, 999);
      batch.sitting.answers.push_back({{all_operations[random.index(4)], right * random.between(1, 9999), right},
                                       random.one_in(5) ? largest_answer : random.between(0, 99),
                                       random.between(1, 3),
                                       random.between(0, 60'000),
                                       monday + random.between(-900'000'000, 900'000'000)});
    }
    for (Answer& answer : batch.sitting.answers) {
      if (random.one_in(3)) answer.support = static_cast<Support>(random.between(0, 4));
      answer.timed_out = random.one_in(6);
      answer.blank = random.one_in(6);
      answer.remainder = random.one_in(6) ? 2 : 0;
    }
    if (random.one_in(2)) batch.sitting.device = id();
    if (random.one_in(2)) batch.sitting.sequence = random.between(1, 3);
    if (random.one_in(4)) batch.sitting.terms = text();
    if (random.one_in(3)) batch.sitting.typing.push_back({random.between(0, 144), random.between(0, 5000)});
    merge(record, {.batches = {batch}});
  }
  return record;
}

}  // namespace tallystick
