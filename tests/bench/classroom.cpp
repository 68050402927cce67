// Times the teacher's work with a school year of simulated answers for each pupil. It fails on a missed target.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>

#include "classroom/lists/class_list.h"
#include "classroom/lists/list_import.h"
#include "classroom/record/documents.h"
#include "classroom/record/hand_in.h"
#include "classroom/record/own_part.h"
#include "classroom/reports/groups.h"
#include "fakes/documents.h"

using namespace tallystick;

namespace {

constexpr std::int64_t year_start = 1'756'717'200;
constexpr std::int64_t year_end = year_start + (300 * seconds_a_day);
constexpr int answers_a_year = 10'000;
constexpr int answers_a_day = 50;
constexpr int weeks_a_year = 36;

// The least of three runs, in milliseconds of processor time, which other programs disturb less than the clock's.
template <typename Work>
double time_of(Work work) {
  double best = 1e9;
  for (int run = 0; run < 3; ++run) {
    const std::clock_t start = std::clock();
    work();
    best = std::min(best, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

// A year of one child's work: one hand-in from each of their ids, which are new after every wipe.
std::vector<std::string> a_years_hand_ins(const std::string& name, int ids, Random& random) {
  constexpr int days = answers_a_year / answers_a_day;
  std::vector<std::string> files;
  for (int day = 0; std::ssize(files) < ids;) {
    Roster roster;
    const std::string id = add_pupil(roster, random, name);
    const std::string device = new_id(random);
    std::vector<Batch> batches;
    for (; day < days * (std::ssize(files) + 1) / ids; ++day) {
      Sitting sitting{.activity = Activity::trainer,
                      .started = year_start + (day * seconds_a_day * 3 / 2),
                      .device = device,
                      .sequence = day + 1};
      for (std::int64_t i = 0; i < answers_a_day; ++i) {
        const Problem problem{Operation::multiply, random.between(0, 10), random.between(0, 10)};
        const std::int64_t response = problem.answer() + (random.one_in(6) ? problem.left : 0);
        sitting.answers.push_back({problem, response, 1, random.between(900, 7000), sitting.started + (5 * i)});
      }
      batches.push_back({new_id(random), id, {}, sitting});
    }
    files.push_back(write_hand_in(roster, id, batches, batches.back().sitting.started + 3600));
  }
  return files;
}

struct Desk {
  Roster roster;
  std::map<std::string, std::string> documents;

  void take(const std::string& file) {
    ReadRecord read = read_record(file);
    const HandIn hand_in{read.label, read.record.roster};
    OwnPart part(roster, hand_in, match_hand_in(roster, hand_in, {}).pupil);
    part.take_moves(roster, {});
    part.keep_own(roster, read.record.batches);
    part.take_the_rest(roster, year_end);
    for (const Document& document : split_into_documents({.batches = std::move(read.record.batches)})) {
      Record stored = read_record(documents[document.key]).record;
      merge(stored, read_record(document.text).record);
      documents[document.key] = write_record(stored);
    }
  }

  // The number of answers that the report counts.
  std::size_t report() {
    ClassReport report = start_report(roster, {}, year_end, 0);
    std::size_t answered = 0;
    for (const Pupil& pupil : pupils(roster)) {
      Record record;
      for (const std::string& key : documents_of(roster, pupil.id)) merge(record, read_record(documents[key]).record);
      report.add(roster, pupil, batches_of(roster, pupil.id, std::move(record.batches)));
      answered += static_cast<std::size_t>(report.pupils.back().answered);
    }
    return small_groups(report).size() <= most_groups ? answered : 0;
  }
};

// Every hand-in has an id that the desk has not seen, which is the slower way to match.
double import_and_report(std::size_t pupil_count, int ids, bool& all_counted) {
  Random random(pupil_count);
  std::string list = "Name\n";
  std::vector<std::string> files;
  std::size_t bytes = 0;
  for (std::size_t pupil = 0; pupil < pupil_count; ++pupil) {
    const std::string name = "Sam " + new_id(random);
    list += name + "\n";
    for (const std::string& file : a_years_hand_ins(name, ids, random)) {
      files.push_back(file);
      bytes += file.size();
    }
  }
  Desk desk;
  // A small class is repeated, since a shorter run could fall wholly within one of the machine's quick spells.
  const std::size_t repeats = 300 / pupil_count;
  const double all_repeats = time_of([&] {
    for (std::size_t repeat = 0; repeat < repeats; ++repeat) {
      desk = {};
      carry_out(desk.roster, random, plan_import(desk.roster, read_class_list(open_list(list).front()).pupils()));
      for (const std::string& file : files) desk.take(file);
      all_counted = desk.report() == pupil_count * answers_a_year && all_counted;
    }
  });
  const double milliseconds = all_repeats / static_cast<double>(repeats);
  std::printf("import and report, %3zu pupils, %2d ids each: %7.0f ms, %.1f bytes an answer\n", pupil_count, ids,
              milliseconds, static_cast<double>(bytes) / static_cast<double>(pupil_count * answers_a_year));
  const double listing = time_of([&] { all_counted = pupils(desk.roster).size() == pupil_count && all_counted; });
  const double restoring =
      time_of([&] { all_counted = restore_roster({}, desk.roster).added == pupil_count && all_counted; });
  std::printf("  listing them: %.2f ms; restoring their roster: %.0f ms\n", listing, restoring);
  return milliseconds;
}

bool is_within(const char* what, double ratio, double target) {
  std::printf("%s: %.2f (target: %g)\n", what, ratio, target);
  return ratio <= target;
}

bool refuses_quickly(const char* what, std::string_view line, std::size_t bytes) {
  std::string list;
  while (list.size() + line.size() <= bytes) list += line;
  bool refused = false;
  const double milliseconds = time_of([&] { refused = read_class_list(open_list(list).front()).fault.has_value(); });
  std::printf("refusing %s: %.0f ms (target: 1000)\n", what, milliseconds);
  return refused && milliseconds <= 1000;
}

}  // namespace

int main() {
  bool met = true;
  const double kept_30 = import_and_report(30, 1, met);
  const double kept_300 = import_and_report(300, 1, met);
  const double wiped_30 = import_and_report(30, weeks_a_year, met);
  const double wiped_300 = import_and_report(300, weeks_a_year, met);
  met = is_within("300 pupils over 30", kept_300 / kept_30, 12) && met;
  met = is_within("300 pupils over 30, wiped weekly", wiped_300 / wiped_30, 12) && met;
  met = is_within("wiped over kept, 30 pupils", wiped_30 / kept_30, 1.5) && met;
  met = is_within("wiped over kept, 300 pupils", wiped_300 / kept_300, 1.5) && met;
  met = refuses_quickly("a list of 100 MiB", "Ana,Muñoz\n", std::size_t{100} << 20U) && met;
  met = refuses_quickly("2 MiB of pupils", "Ana,Muñoz\n", largest_list_bytes) && met;
  met = refuses_quickly("2 MiB on one line", "Ana Mu\xF1oz ", largest_list_bytes) && met;
  met = refuses_quickly("2 MiB of long lines", std::string(300, '\xF1') + '\n', largest_list_bytes) && met;
  met = refuses_quickly("2 MiB of empty rows", ",\"\"\n", largest_list_bytes) && met;
  met = refuses_quickly("2 MiB of names that run on", "Ana,Ben,Cy,Dev,Eve,Femi,Gus,Hana,", largest_list_bytes) && met;
  std::puts(met ? "All targets met." : "MISSED");
  return met ? 0 : 1;
}
