// What a simulated school knows to be true, and what the desk must therefore say. It uses none of the desk's rules.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "platform/user.h"

namespace tallystick::years {

inline constexpr std::int64_t day_seconds = 86'400;

struct Response {
  bool is_first_try = true;
  bool is_right = true;
  std::string assignment;
  bool was_taught = false;
};
// By the second that each was given in, which no two of a school share.
using Responses = std::map<std::int64_t, Response>;

// A child, as this year's desk should know them.
struct Known {
  std::string name;
  std::string id;
  Responses work;
  std::int64_t handed_in = 0;
  bool came_this_week = false;
};

struct SetWork {
  std::string id;
  std::string title;
  int goal = 0;
  std::int64_t made = 0;
};

class Truth {
 public:
  // `pupils` are in the order of their names.
  Truth(std::vector<Known> pupils, std::int64_t friday) : pupils_(std::move(pupils)), today_(friday / day_seconds) {}

  void check_roll_call(const User& desk) const {
    const std::string came = names_where([](const Known& one) { return one.came_this_week; });
    expect_line(desk, "Came in: ", came);
    const std::string missing = names_where([](const Known& one) { return !one.came_this_week; });
    expect_line(desk, "Still missing: ", missing);
  }

  void check_overview(const User& desk) const {
    std::string rows;
    int practised = 0;
    for (const Known& one : pupils_) {
      int questions = 0;
      int right = 0;
      for (const auto& [when, response] : one.work) {
        questions += response.is_first_try ? 1 : 0;
        right += response.is_first_try && response.is_right && !response.was_taught ? 1 : 0;
      }
      rows += one.name + "|" + std::to_string(one.work.size()) + "|" +
              (questions == 0 ? "–" : std::to_string(((200 * right) + questions) / (2 * questions)) + "%") + "|" +
              date(one.work.empty() ? 0 : one.work.rbegin()->first) + "|" + date(one.handed_in) + "|";
      practised += days_of(one).empty() ? 0 : 1;
      const std::string said = absence_of(desk, one);
      CHECK_MESSAGE(said == (days_of(one).empty() ? absence(one) : ""), one.name, " at: ", desk.screen_text());
    }
    CHECK(cells(desk, {0, 1, 2, 4, 5}) == rows);
    expect_line(desk, "Practised: ", std::to_string(practised) + " of " + std::to_string(pupils_.size()));
    for (const char* untrue : {"Wrong clocks", "Missing work", "Whose work is this?"})
      CHECK_MESSAGE(desk.tab.find(untrue) == nullptr, desk.screen_text());
  }

  void check_assignment(const User& desk, const SetWork& set) const {
    std::array<int, 4> counts{};
    for (const Known& one : pupils_) {
      int begun = 0;
      int finished = 0;
      for (const auto& [when, response] : one.work) {
        begun += response.assignment == set.id ? 1 : 0;
        finished += response.assignment == set.id && response.is_right ? 1 : 0;
      }
      const std::size_t not_begun = one.handed_in >= set.made ? 2 : 3;
      ++counts.at(begun == 0 ? not_begun : (finished < set.goal ? 1 : 0));
    }
    constexpr std::array names{"Done: ", ", Started: ", ", Not started: ", ", Not handed in: "};
    std::string line;
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if (i == 0 || counts.at(i) > 0) line += names.at(i) + std::to_string(counts.at(i));
    }
    const std::string screen = desk.screen_text();
    CHECK_MESSAGE(screen.find("|" + set.title + "|" + line + "|") != std::string::npos, line, " at: ", screen);
  }

  void check_friday(const User& desk) const {
    std::string rows;
    std::ptrdiff_t missing = 0;
    for (const Known& one : pupils_) {
      std::string days = days_of(one);
      if (!days.empty() && !covers_week(one)) days += ", no hand-in for the later days";
      missing += days.empty() && !covers_week(one) ? 1 : 0;
      rows += one.name + "|" + (days.empty() ? absence(one) : days) + "|";
    }
    CHECK(cells(desk, {1, 2}) == rows);
    const Node* line = desk.tab.find("Has not handed in: ");
    CHECK((line == nullptr ? 0 : std::ranges::count(line->name, ',') + 1) == missing);
    CHECK(desk.tab.find("These pupils handed in an old file") == nullptr);
  }

 private:
  [[nodiscard]] bool covers_week(const Known& one) const { return one.handed_in / day_seconds >= today_ - 1; }
  [[nodiscard]] std::string absence(const Known& one) const {
    return covers_week(one) ? "Has not practised" : "Has not handed in";
  }

  // The heading that the overview lists them under. One of two namesakes is known by the date beside the name.
  [[nodiscard]] std::string absence_of(const User& desk, const Known& one) const {
    const std::string dates =
        one.handed_in == 0 ? "never handed in" : "handed in " + date(one.handed_in) + (one.work.empty() ? " with" : "");
    const std::string last = one.work.empty() ? "" : "last practised " + date(one.work.rbegin()->first) + ", ";
    std::string heading;
    for (const Node& node : desk.nodes()) {
      if (node.role == Role::heading || node.name.starts_with("Has not")) heading = node.name;
      const bool has_dates = node.name.ends_with(": " + last + dates) || node.name.ends_with(dates + " no answers");
      if (heading.starts_with("Has not") && has_dates && node.name.find(one.name) != std::string::npos) return heading;
    }
    return {};
  }

  [[nodiscard]] std::string days_of(const Known& one) const {
    constexpr std::array names{"Mon", "Tue", "Wed", "Thu", "Fri"};
    std::string days;
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::int64_t day = today_ - 4 + static_cast<std::int64_t>(i);
      const auto next = one.work.lower_bound(day * day_seconds);
      if (next != one.work.end() && next->first / day_seconds == day)
        days += std::string(days.empty() ? "" : ", ") + names.at(i);
    }
    return days;
  }

  [[nodiscard]] std::string date(std::int64_t when) const {
    if (when == 0) return "–";
    constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const auto of = [](std::int64_t day) {
      return std::chrono::year_month_day(std::chrono::sys_days(std::chrono::days(day)));
    };
    const std::chrono::year_month_day then = of(when / day_seconds);
    return months.at(unsigned{then.month()} - 1) + (" " + std::to_string(unsigned{then.day()})) +
           (then.year() == of(today_).year() ? "" : ", " + std::to_string(int{then.year()}));
  }

  [[nodiscard]] std::string names_where(bool (*is_meant)(const Known&)) const {
    std::string names;
    for (const Known& one : pupils_) {
      if (is_meant(one)) names += (names.empty() ? "" : ", ") + one.name;
    }
    return names;
  }

  // There is no such line where it would have nothing to say.
  static void expect_line(const User& desk, const std::string& start, const std::string& rest) {
    const Node* line = desk.tab.find(start);
    CHECK((line == nullptr ? "" : line->name.substr(start.size())) == rest);
  }

  // Those columns, from the first table to the next heading.
  static std::string cells(const User& desk, const std::set<int>& columns) {
    std::string text;
    int column = 0;
    for (auto node = desk.nodes().begin(); node != desk.nodes().end(); ++node) {
      if (node->role == Role::heading && !text.empty()) break;
      if (node->role == Role::row) column = 0;
      if (node->role != Role::cell && node->role != Role::row_header) continue;
      const bool holds_link = node->role == Role::row_header && node->name.empty();
      if (columns.contains(column++)) text += (holds_link ? node + 1 : node)->name + "|";
    }
    return text;
  }

  std::vector<Known> pupils_;
  std::int64_t today_;
};

}  // namespace tallystick::years
