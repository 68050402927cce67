// A seeded monkey that uses the real controls of every screen. MONKEY_ACTIONS sets its length, and MONKEY_SEED its
// path.
#include <doctest/doctest.h>

#include <cstdlib>
#include <set>

#include "classroom/record/documents.h"
#include "core/typed_number.h"
#include "learning/check/minute.h"
#include "platform/tab.h"

using namespace tallystick;

namespace {

constexpr std::array links{"",
                           "practice",
                           "practice?op=5&level=4",
                           "practice?op=1,2&within=10&speak=1",
                           "practice?goal=3&id=a&tables=2,12",
                           "practice?problems=9999999x99999,503-127,618/6,0x0,3-5",
                           "practice?op=5&level=3&columns=1&remainders=1",
                           "practice?op=5&level=2&missing=1",
                           "trainer",
                           "trainer?op=4&goal=4&id=b&limit=off",
                           "trainer?op=1&within=5",
                           "check?pause=0",
                           "check?id=c&title=Friday&seconds=off&pause=off",
                           "class",
                           "minute",
                           "family",
                           "teacher/growth",
                           "race",
                           "race?opponent=friend",
                           "high-total",
                           "sticks",
                           "sticks?start=9&opponent=friend",
                           "sticks?start=1000000&first=computer",
                           "pupils",
                           "progress",
                           "garden",
                           "shop",
                           "trainer?step=7",
                           "paper?level=g0&seed=1",
                           "teacher",
                           "teacher",
                           "teacher/class-link",
                           "nowhere?lang=xx"};
constexpr std::array texts{"1",
                           "2",
                           "3",
                           "7",
                           "12",
                           "42",
                           "1234",
                           "1,000",
                           "999999999999",
                           "",
                           " ",
                           "4 2",
                           "-3",
                           "٤٢",
                           "Ana",
                           "Ben O'Neil",
                           "Nguyễn",
                           "ليلى",
                           "%s ##1 <b>{0}",
                           "=1+1",
                           "6x7, 8+9",
                           "Muñoz, Ana\nO'Neil, Ben\nMartin, Chloé",
                           "A name that is much longer than any button on the screen has room for, and goes on"};
constexpr std::array<Point, 6> sizes{{{1366, 650}, {800, 1280}, {390, 844}, {300, 300}, {844, 390}, {1920, 1000}}};

int setting_from(const char* variable, int usual) {
  const char* value = std::getenv(variable);
  return value != nullptr ? std::atoi(value) : usual;
}

class Monkey {
 public:
  Monkey(const Typeface& typeface, Random& random) : random_(&random), tab_(store_, typeface) { reload(); }

  void act() {
    tab_.moment.active_milliseconds += random_->between(1, 5000);
    const bool has_slept = random_->one_in(100);
    tab_.moment.unix_seconds += has_slept ? random_->between(-400'000, 900'000) : 3;
    // As a page does on waking, before anybody can answer yesterday's question.
    if (has_slept) tab_.program->receive(Event(event::Alarm{}));
    const int chance = random_->between(1, 200);
    if (chance == 1) {
      reload();
    } else if (chance <= 5) {
      resize();
    } else if (chance <= 9) {
      tab_.open(std::string("#") + links[random_->index(links.size())]);
    } else if (chance == 10) {
      give_file("");
    } else {
      use_a_control();
    }
    // Now and then the user is quicker than the storage.
    if (!random_->one_in(10) || !tab_.program->model().screen) tab_.settle();
    check_screen();
  }

  void check_answers() {
    REQUIRE(store_.damaged.empty());
    for (const auto& [name, text] : store_.texts) REQUIRE(!read_record(text).fault);
    const Record all = store_.everything();
    std::size_t stored = 0;
    for (const Batch& batch : all.batches) {
      if (batch.sitting.activity != Activity::high_total) stored += batch.sitting.answers.size();
      // The clock, and not the monkey, ends a weekly minute.
      if (is_minute(batch.sitting))
        stored -= static_cast<std::size_t>(std::ranges::count(batch.sitting.answers, true, &Answer::timed_out));
    }
    REQUIRE(stored == answers);
  }

  std::size_t answers = 0;
  std::set<std::string> titles;

 private:
  void reload() {
    tab_.load(random_->next());
    resize();
    tab_.settle();
  }

  void resize() {
    // As a hidden frame has it.
    tab_.program->resize({});
    size_ = sizes[random_->index(sizes.size())];
    tab_.program->resize({size_.x, size_.y, random_->one_in(2), random_->one_in(2), random_->one_in(2)});
  }

  // Something that it saved earlier, perhaps cut short, or else a list.
  void give_file(const std::string& source) {
    const std::vector<effect::Download>& saved = tab_.device.downloads;
    std::string bytes = saved.empty() || random_->one_in(4) ? texts[random_->index(texts.size())]
                                                            : saved[random_->index(saved.size())].bytes;
    if (random_->one_in(5)) bytes.resize(bytes.size() / 2);
    tab_.device.choose_file(source, "file", bytes);
  }

  // Counted from what the screen shows, apart from the record.
  void press(const Node& control, Input::Kind kind) {
    // Where more than a whole number in the box can make a response, Practice's counters tell.
    const bool is_plain = tab_.find("How much is") != nullptr && tab_.find("Working grid") == nullptr &&
                          !has_remainder_box() && tab_.find("All skills") == nullptr;
    const bool goes_by_counters =
        !is_plain && tab_.find("Correct: ") != nullptr && (kind == Input::Kind::submit || control.name == "Check");
    if (goes_by_counters) {
      answers -= counted();
    } else {
      expect_an_answer_from(control);
    }
    tab_.program->receive(Input{control.id, kind});
    if (goes_by_counters) answers += counted();
  }

  [[nodiscard]] bool has_remainder_box() const {
    return std::ranges::count(tab_.program->layout().nodes, "Remainder", &Node::name) > 0;
  }

  [[nodiscard]] std::size_t counted() const {
    const auto count = [&](std::string_view label) { return std::stoul(tab_.find(label)->name.substr(label.size())); };
    return count("Correct: ") + count("Incorrect: ");
  }

  void expect_an_answer_from(const Node& control) {
    if (tab_.program->model().shared.link.route == "paper") {
      // A paper is recorded whole, with its blanks, when it is finished. Its heading is `3 of 20 done`.
      const auto& nodes = tab_.program->layout().nodes;
      const auto heading = std::ranges::find_if(nodes, [](const Node& node) { return node.name.ends_with(" done"); });
      if (control.name == "Finish the paper")
        answers += std::stoul(heading->name.substr(heading->name.find("of ") + 3));
      return;
    }
    if (control.name == "Skip" && tab_.program->model().shared.link.route != minute_route) ++answers;
    const Node* box = tab_.find("Your answer");
    const bool submits = control.name == "Check" || &control == box;
    const bool recorded = tab_.program->model().shared.link.route != "high-total";
    if (submits && recorded && tab_.find("How much is") != nullptr && !parse_typed_number(box->value).fault) ++answers;
  }

  std::string text_for(const Node& box) {
    const Node* question = tab_.find("How much is");
    if (box.name != "Your answer" || question == nullptr || random_->one_in(3))
      return texts[random_->index(texts.size())];
    return std::to_string(answer_to(question->name));
  }

  void use_a_control() {
    std::vector<const Node*> controls;
    for (const Node& node : tab_.program->layout().nodes) {
      const bool is_box = node.role >= Role::text_box && node.role <= Role::text_area;
      const bool is_control = node.role >= Role::button && node.role <= Role::file && node.role != Role::radio_group;
      const std::size_t weight = node.name == "Your answer" ? 150 : (is_box ? 10 : 1);
      if (is_control || node.role == Role::grid_cell) controls.insert(controls.end(), weight, &node);
    }
    const Node& control = *controls[random_->index(controls.size())];
    if (control.role == Role::link) {
      if ((control.flags & Node::new_tab) == 0) tab_.open(std::string(control.value));
    } else if (control.role == Role::file) {
      give_file(control.value);
    } else if (control.role < Role::text_box || control.role > Role::text_area) {
      press(control, Input::Kind::press);
    } else if ((control.flags & Node::square) != 0 && !random_->one_in(4)) {
      constexpr std::array keys{"1", "9", "0427", "x", "Backspace", "ArrowUp", "ArrowLeft", "ArrowDown"};
      tab_.program->receive(Input{control.id, Input::Kind::key, keys[random_->index(keys.size())]});
    } else if (control.value.empty() || control.role == Role::text_area || random_->one_in(4)) {
      tab_.program->receive(Input{control.id, Input::Kind::edit, text_for(control)});
    } else {
      press(control, Input::Kind::submit);
    }
  }

  void check_screen() {
    const Layout& layout = tab_.program->layout();
    titles.insert(layout.title);
    std::set<NodeId> ids;
    bool has_way_out = false;
    for (const Node& node : layout.nodes) {
      const bool on_page = node.rect.x > -1 && node.rect.right() < size_.x + 1 &&
                           node.rect.bottom() < layout.height + 1 && node.rect.width >= 0;
      if (!on_page || !ids.insert(node.id).second)
        FAIL("Off the page, or twice there: ", node.name, " in ", tab_.device.address_bar, " at ", size_.x);
      has_way_out = has_way_out || (node.role == Role::link && node.value.starts_with('#'));
    }
    // Home's list of pupils has no link, but a way back.
    REQUIRE((has_way_out || tab_.find("Back") != nullptr));
  }

  Random* random_;
  MemoryStore store_;
  Tab tab_;
  Point size_;
};

}  // namespace

TEST_CASE("a monkey crashes nothing, meets no dead end, and loses no answer") {
  const TestTypeface font;
  Random random(static_cast<std::uint64_t>(setting_from("MONKEY_SEED", 1)));
  constexpr int actions_a_device = 2500;
  std::size_t answers = 0;
  std::set<std::string> titles;
  for (int done = 0; done < setting_from("MONKEY_ACTIONS", 2 * actions_a_device); done += actions_a_device) {
    Monkey monkey(font.typeface, random);
    for (int action = 1; action <= actions_a_device; ++action) {
      monkey.act();
      if (action % 100 == 0) monkey.check_answers();
    }
    answers += monkey.answers;
    titles.merge(monkey.titles);
  }
  CHECK(titles.size() == all_screens().size());
  CHECK(answers > 50);
  MESSAGE(answers, " answers were given, and all were saved");
}
