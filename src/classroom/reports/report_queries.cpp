// What is asked of a finished report: orders, counts, and the mistakes that pupils share.

#include <algorithm>

#include "classroom/names.h"
#include "classroom/order.h"
#include "classroom/reports/report.h"

namespace tallystick {
namespace {

// Where nobody has said how the name divides, its last word.
std::string last_name_first(const Pupil& pupil) {
  const std::string last = pupil.last_name.empty() ? pupil.name.substr(pupil.name.rfind(' ') + 1) : pupil.last_name;
  return folded(last) + '\1' + folded(pupil.name);
}

std::int64_t value_in(const PupilReport& report, ReportColumn column) {
  switch (column) {
    case ReportColumn::name:
    case ReportColumn::last_name:
      return 0;
    case ReportColumn::answered:
      return report.answered;
    case ReportColumn::right_first_time:
      return report.overall.questions == 0 ? -1 : report.overall.percent();
    case ReportColumn::fluent_facts:
      return report.fluent_facts;
    case ReportColumn::last_practised:
      return report.last_practised;
    case ReportColumn::handed_in:
      return report.pupil.handed_in;
  }
  return 0;
}

}  // namespace

std::vector<std::size_t> ClassReport::needing_help() const {
  std::vector<SortKey> keys;
  keys.reserve(pupils.size());
  for (const PupilReport& report : pupils)
    keys.push_back({report.needs.empty() ? 0 : -static_cast<std::int64_t>(report.needs.front().strength * 1000), {}});
  std::vector<std::size_t> positions = sorted_positions(keys);
  std::erase_if(positions, [this](std::size_t position) { return pupils[position].needs.empty(); });
  return positions;
}

std::vector<std::size_t> ClassReport::sorted_by(ReportColumn column, bool descending) const {
  std::vector<SortKey> keys;
  keys.reserve(pupils.size());
  for (const PupilReport& report : pupils) {
    keys.push_back({value_in(report, column) * (descending ? -1 : 1),
                    column == ReportColumn::last_name ? last_name_first(report.pupil) : folded(report.pupil.name)});
  }
  std::vector<std::size_t> positions = sorted_positions(keys);
  const bool by_name = column == ReportColumn::name || column == ReportColumn::last_name;
  if (descending && by_name) std::reverse(positions.begin(), positions.end());
  return positions;
}

std::vector<CommonCause> ClassReport::common_causes() const {
  std::vector<CommonCause> all(cause_count);
  for (std::size_t position = 0; position < pupils.size(); ++position) {
    for (const RecurringCause& recurring : pupils[position].causes) {
      CommonCause& common = all[static_cast<std::size_t>(recurring.cause)];
      common.cause = recurring.cause;
      common.example = recurring.example;
      common.pupils.push_back(position);
    }
  }
  std::erase_if(all, [](const CommonCause& common) { return common.pupils.empty(); });
  sort_by(all, [](const CommonCause& common) { return SortKey{-std::ssize(common.pupils), {}}; });
  return all;
}

bool ClassReport::was_school_week(std::int64_t number) const {
  // One keen child at home does not make it so. This is the average pupil's, rounded.
  const GrowthWeek* week = growth.week(number);
  return week != nullptr && week->days > 0;
}

int ClassReport::count(std::size_t assignment, Completion completion) const {
  return static_cast<int>(std::count_if(pupils.begin(), pupils.end(), [&](const PupilReport& report) {
    return report.assignments[assignment].completion == completion;
  }));
}

std::vector<CommonMisconception> ClassReport::common_misconceptions() const {
  std::vector<CommonMisconception> all;
  for (std::size_t position = 0; position < pupils.size(); ++position) {
    for (const RecurringMisconception& own : pupils[position].misconceptions) {
      const auto label_of = [](const CommonMisconception& common) { return std::string_view(common.example.label); };
      const auto found = std::ranges::find(all, std::string_view(own.label), label_of);
      (found != all.end() ? *found : all.emplace_back(CommonMisconception{own})).pupils.push_back(position);
    }
  }
  sort_by(all, [](const CommonMisconception& common) { return SortKey{-std::ssize(common.pupils), {}}; });
  return all;
}

}  // namespace tallystick
