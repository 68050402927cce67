#include <doctest/doctest.h>

#include <map>

#include "app/tutor_settings.h"
#include "core/utf8.h"
#include "screens/child.h"
#include "screens/high_total/high_total.h"
#include "screens/teacher/support.h"

using namespace tallystick;

namespace {

// A simulated child, who keeps their own count of what they saw and did.
struct Worker {
  TestApp& app;
  Random random;
  Score all;

  // Gives what they did at most so many questions.
  template <class Screen>
  Score work(int most) {
    const ChildAt<Screen> child{app};
    const Question& question = child.round().question;
    Score score;
    while (child.is_asked() && score.questions < most) {
      const int milliseconds = random.one_in(3) ? 9000 : 2000;
      if (question.is_typing) {
        child.respond();
        continue;
      }
      const bool is_helped = !question.withholds_help && random.one_in(8);
      if (is_helped) child.press(Question::Action(Help::ShowMe{}));
      const bool had_help = is_helped || question.support() != Support::none;
      const bool misses = random.one_in(5);
      if (misses) child.respond(2000, 1);
      if (!misses || !question.gets_one_try) child.respond(milliseconds);
      for (Score* count : {&score, &all}) {
        ++count->questions;
        count->right += misses || had_help ? 0 : 1;
      }
    }
    return score;
  }

  template <class Screen>
  Score start(const std::string& link, int most = 1000) {
    app.open(link);
    ChildAt<Screen>{app}.start();
    return work<Screen>(most);
  }
};

std::map<std::string, std::string> first_row(const std::string& csv) {
  const std::vector<std::string_view> lines = split(csv, "\r\n");
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (const char character : lines.at(1)) {
    is_quoted ^= character == '"';
    if (character == ',' && !is_quoted) {
      cells.emplace_back();
    } else {
      cells.back() += character;
    }
  }
  std::map<std::string, std::string> row;
  for (const std::string_view heading : split(lines.at(0), ",")) {
    const std::string& cell = cells.at(row.size());
    row[std::string(heading)] = cell;
  }
  return row;
}

}  // namespace

TEST_CASE("the child's screen, the desk, the CSV and the prints give the same figures for work of every kind") {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    CAPTURE(seed);
    MemoryStore store;
    TestApp app(store, "#", seed);
    const std::string ana = app.add_pupil("Ana");
    const bool is_untimed = seed % 4 == 0;
    if (is_untimed) set_setting(app.model.shared.roster, ana, setting_key::short_session, "1");
    Worker worker{app, Random(seed)};

    std::map<std::string, Score> assigned;
    assigned["Sums"] = worker.start<Practice>("#practice?op=5&level=2&goal=12&id=a&title=Sums");
    CHECK(app.screen<Practice>().round.goal->progress == AssignmentProgress{12, assigned["Sums"].right});
    assigned["Facts"] = worker.start<FactTrainer>("#trainer?tables=7&goal=30&id=b&title=Facts");
    CHECK(app.screen<FactTrainer>().round.goal->progress == AssignmentProgress{30, assigned["Facts"].right});
    assigned["Check"] = worker.start<TablesCheck>("#check?warmup=0&pause=0&seconds=off&id=c&title=Check");
    CHECK(app.screen<TablesCheck>().check.score() == assigned["Check"].right);
    sleep_for_days(app, 1);
    const Score daily = worker.start<FactTrainer>("#trainer?path=1");
    const SessionSummary summary = app.screen<FactTrainer>().session.trainer.summary();
    CHECK(Score{summary.questions, summary.right_first_time} == daily);
    const Score raced = worker.start<FactRace>("#race", 4);
    CHECK(app.screen<FactRace>().runs[0].right_first_time() == raced.right);
    app.open("#high-total?mode=add");
    app.act(HighTotal::Action(HighTotal::Roll{}));
    worker.work<HighTotal>(1);

    // What My progress draws.
    app.open("#progress");
    const Shared& shared = app.model.shared;
    const Mastery mastery = current_mastery(shared);
    Score weeks;
    for (const Week& week : mastery.trend(2, shared.now.unix_seconds, shared.now.utc_offset_minutes))
      weeks = {weeks.questions + week.questions, weeks.right + week.right_first_time};
    CHECK(weeks == worker.all);
    int known = 0;
    for (const Operation operation : all_operations)
      known += mastery.grid(operation, largest_factor, 0, fluency_limit(shared)).count(FactState::fluent);

    app.tell_who(who::HandIn{});
    MemoryStore teachers;
    TestApp desk(teachers, "#teacher", seed + 100);
    desk.now.unix_seconds = app.now.unix_seconds;
    drop(desk, "ana.json", app.device.downloads.at(0).bytes);
    on_overview(desk, Overview::AddHandIns{});
    if (is_untimed) set_setting(desk.model.shared.roster, ana, setting_key::short_session, "1");
    on_overview(desk, Desk::Export{Desk::Output::csv});
    on_overview(desk, Desk::Export{Desk::Output::home_reports});
    const PupilReport& seen = desk_in(desk).report()->pupils.at(0);
    CHECK(seen.overall == worker.all);
    CHECK((is_untimed ? seen.accurate_facts : seen.fluent_facts) == known);
    CHECK((is_untimed ? seen.fluent_facts : seen.accurate_facts) == 0);

    auto row = first_row(desk.device.downloads.at(0).bytes);
    const std::string& print = desk.device.prints.at(0).html;
    CHECK(row["Answered"] == std::to_string(mastery.answered()));
    CHECK(row["Questions"] == std::to_string(worker.all.questions));
    CHECK(row["Right first time"] == std::to_string(worker.all.right));
    CHECK(row["Fluent facts"] == (is_untimed ? "untimed" : std::to_string(known)));
    const GrowthWeek week = seen.growth.latest();
    CHECK(seen.growth.facts_at_start + week.learned_facts == known);
    CHECK(has(print, "Ana knew " + std::to_string(seen.growth.facts_at_start) + " fact"));
    CHECK(has(print, week.learned_facts == 0 ? "New facts will show"
                                             : "has learned " + std::to_string(week.learned_facts) + " more."));
    Score by_week;
    for (const GrowthWeek& one : seen.growth.weeks)
      by_week = {by_week.questions + one.questions, by_week.right + one.right_first_time};
    CHECK(by_week == worker.all);
    for (const auto& [title, score] : assigned) {
      CHECK(row[title + ": right first time"] == std::to_string(score.right));
    }
  }
}
