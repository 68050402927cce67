// Every kind of help, at the sizes of a Chromebook and of a small phone either way up.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "classroom/term/class_link.h"
#include "learning/lessons/lesson.h"
#include "learning/path/path.h"
#include "learning/skills/posing.h"
#include "platform/tab.h"
#include "screens/check/tables_check.h"
#include "screens/class_day/class_day.h"
#include "screens/opened.h"
#include "screens/parts/question/question_view.h"
#include "screens/race/fact_race.h"
#include "screens/right_response.h"
#include "screens/trainer/fact_trainer.h"

using namespace tallystick;

namespace {

constexpr std::array<Viewport, 3> stage_sizes{{{1366, 650}, {360, 600}, {780, 340}}};

// A page that is used through its controls, by their English names.
class Onlooker {
 public:
  Onlooker(const Typeface& typeface, const Viewport& viewport, const std::string& link, const std::string& language)
      : tab_(store_, typeface), viewport_(viewport) {
    store_.preferences["language"] = language;
    tab_.device.catalogues[language] = read_asset(language + ".mo");
    tab_.device.address_bar = link;
    tab_.load(1);
    tab_.settle();
    tab_.program->resize(viewport);
    REQUIRE(shared().words.language() == language);
  }

  [[nodiscard]] const Shared& shared() const { return tab_.program->model().shared; }
  [[nodiscard]] const std::vector<Node>& nodes() const { return tab_.program->layout().nodes; }

  [[nodiscard]] const Node* find(const char* english) const {
    const auto found = std::ranges::find(nodes(), shared().words(english), &Node::name);
    return found == nodes().end() ? nullptr : &*found;
  }

  [[nodiscard]] const std::vector<Shape>& shapes() const { return tab_.program->layout().shapes; }

  void open(const std::string& link) {
    tab_.open(link);
    tab_.settle();
  }

  bool press(const char* english) { return send(find(english), Input::Kind::press, ""); }

  void respond(const std::string& typed) {
    tab_.moment.active_milliseconds += 9000;
    send(find("Your answer"), Input::Kind::edit, typed);
    send(find("Your answer"), Input::Kind::submit, "");
  }

  void write(const std::string& digits) {
    const auto pencil = std::ranges::find_if(
        nodes(), [](const Node& node) { return (node.flags & Node::square) != 0 && (node.flags & Node::chosen) != 0; });
    if (pencil != nodes().end()) send(&*pencil, Input::Kind::key, digits);
    tab_.moment.active_milliseconds += 9000;
    press("Check");
  }

  // What is wrong with the stage, which is all up to `last`.
  [[nodiscard]] std::string faults(const char* last) const {
    std::string found;
    if (find("Help is below") != nullptr && viewport_.width > 300) return "the help is under the stage";
    const Node* end = find(last);
    if (end == nullptr) return std::string("there is no ") + last;
    const std::span shown(nodes().data(), end + 1);
    for (const Node& node : shown) {
      if (node.role < Role::title || node.role == Role::radio_group || node.rect.height == 0) continue;
      if (node.rect.bottom() > viewport_.height || node.rect.x < 0 || node.rect.right() > viewport_.width)
        found += node.name + " is out of view; ";
      if ((node.flags & Node::cut_short) != 0) found += node.name + " is cut short; ";
      if (is_pressable(node.role) && std::min(node.rect.width, node.rect.height) < target_size - 0.1F)
        found += node.name + " is too small; ";
      for (const Node& other : std::span(shown.data(), &node)) {
        if (other.role >= Role::title && other.role != Role::radio_group && other.rect.height > 0 &&
            node.rect.inset(0.1F).overlaps(other.rect))
          found += node.name + " overlaps " + other.name + "; ";
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<Rect> keys() const {
    std::vector<Rect> places;
    const Node* pad = find("Keypad");
    for (const Node& node : nodes()) {
      if (pad != nullptr && node.parent == pad->id) places.push_back(node.rect);
    }
    return places;
  }

  [[nodiscard]] bool has_painted(std::string_view start) const {
    return std::ranges::any_of(shapes(), [&](const Shape& shape) { return shape.text.starts_with(start); });
  }

  [[nodiscard]] bool has_in_view(const char* english) const {
    const Node* node = find(english);
    return node != nullptr && node->rect.bottom() <= viewport_.height;
  }

  // Rightly, until no question is left.
  template <class Screen>
  void finish() {
    const Round& round = static_cast<const Opened<Screen>&>(*tab_.program->model().screen).screen.round;
    for (int left = 1000; round.stage == Round::Stage::asking && left > 0; --left) {
      if (!round.question.is_tapped()) {
        respond(right_response(round.question));
        continue;
      }
      tab_.moment.active_milliseconds += 9000;
      const Posed posed = posed_of(round.question);
      if (posed.scale) {
        const Rational along =
            (posed.value - posed.scale->from) / (posed.scale->to - posed.scale->from) * posed.scale_steps;
        send(find("Your mark"), Input::Kind::edit, std::to_string(along.top() / along.bottom()));
      }
      for (std::size_t place = 1; place <= posed.choices.size(); ++place) {
        const auto answer = static_cast<std::size_t>(posed.answer.top);
        if (posed.wants_several ? (answer >> place) % 2 == 1 : answer == place)
          send(find("Your answer") + place, Input::Kind::press, "");
      }
      if (posed.scale || posed.wants_several) press("Check");
    }
  }

  void wait(int milliseconds) {
    tab_.moment.active_milliseconds += milliseconds;
    tab_.program->receive(event::Alarm{});
  }

 private:
  bool send(const Node* node, Input::Kind kind, const std::string& text) {
    if (node == nullptr) return false;
    tab_.program->receive(Input{node->id, kind, text});
    tab_.settle();
    return true;
  }

  MemoryStore store_;
  Tab tab_;
  Viewport viewport_;
};

template <class Try>
void at_each_size(Try attempt) {
  const TestTypeface font;
  for (const std::string language : {"en", "es", "fr"}) {
    for (const Viewport& viewport : stage_sizes) attempt(font.typeface, viewport, language);
  }
}

}  // namespace

TEST_CASE("the question, its help, the box and the keys show together, and the keys never move") {
  const std::vector<std::pair<std::string, std::string>> problems{{"3+2", "6"},
                                                                  {"9-4", "13"},
                                                                  {"8+7", "14"},
                                                                  {"15-7", "9"},
                                                                  {"7x8", "48"},
                                                                  {"12x12", "132"},
                                                                  {"0x7", "7"},
                                                                  {"56/7", "7"},
                                                                  {"144/12", "11"},
                                                                  {"6x?=42", "36"},
                                                                  {"7+?=10", "17"},
                                                                  {"?-250=1300", "1050"},
                                                                  {"17/5r", "4"},
                                                                  {"4229/7r", "64"},
                                                                  {"58+67", "115"},
                                                                  {"503-127", "424"},
                                                                  {"4003-1278", "3835"},
                                                                  {"386x47", "4246"},
                                                                  {"8967x7896", "70803431"},
                                                                  {"9876/4", "2468"},
                                                                  {"9975/25", "398"}};
  at_each_size([&](const Typeface& typeface, const Viewport& viewport, const std::string& language) {
    std::vector<Rect> keys;
    for (const auto& [problem, wrong] : problems) {
      for (const std::string way : {"misses", "show me", "grid", "grid and box"}) {
        Onlooker page(typeface, viewport,
                      "#practice?problems=" + problem + (way.starts_with("grid") ? "&columns=1" : ""), language);
        if (keys.empty()) keys = page.keys();
        for (int turn = 0; turn <= (way == "show me" ? 40 : 4); ++turn) {
          const std::string faults = page.faults("Reset counters") + (page.keys() == keys ? "" : "the keys moved");
          if (!faults.empty()) {
            FAIL_CHECK(language << " " << viewport.width << " " << problem << " " << way << " " << turn << ": "
                                << faults);
            break;
          }
          if (way == "misses" || way == "grid and box") page.respond(wrong);
          if (way == "grid") page.write(std::string(problem.size() * problem.size() / 2, '2'));
          if (way != "show me") continue;
          if (page.find("Now type the answer.") != nullptr || page.find("Now type the missing number.") != nullptr)
            break;
          page.press("Show me");
        }
      }
    }
    CHECK(keys.size() == 11);
  });
}

TEST_CASE("every fact's lesson fits the stage, alone and after a miss") {
  at_each_size([&](const Typeface& typeface, const Viewport& viewport, const std::string& language) {
    const Onlooker opened(typeface, viewport, "#trainer", language);
    for (int step = 1; step <= path_length; ++step) {
      for (const Fact& fact : step_facts(step)) {
        Question question;
        question.problem = fact.problem();
        question.help = Help(fact.problem());
        question.help.teach({lesson_for(fact), fact.first % 2 == 0 ? Support::lesson : Support::picture}, 0);
        for (int attempt = 1; attempt <= 3; attempt += 2) {
          question.help.note_miss({fact.problem(), fact.problem().answer() + 1, attempt}, 0);
          question.entry.feedback = {opened.shared().words("No. Please try again."), Mood::bad};
          Page page(opened.shared(), typeface, viewport, nullptr);
          // Under the top bar.
          Stack body = viewport.width > 1000 ? Stack{83, 84, 1200, 16}
                                             : (viewport.width > 600 ? Stack{6, 58, 768, 8} : Stack{12, 68, 336, 12});
          draw_question(page, body, question);
          if (body.y > viewport.height)
            FAIL_CHECK(language << " " << viewport.width << " " << compact_text(fact.problem()) << " " << attempt);
        }
      }
    }
  });
}

TEST_CASE("every stage of every skill fits a Chromebook and a phone, with its lesson and its steps") {
  at_each_size([&](const Typeface& typeface, const Viewport& viewport, const std::string& language) {
    // On its side, a phone scrolls to a story's help.
    if (viewport.cramped()) return;
    Onlooker page(typeface, viewport, "#", language);
    for (const Skill* skill : all_skills()) {
      for (int stage = 1; stage <= skill->stages() && skill->pose_givens != nullptr; ++stage) {
        page.open("#practice?seed=" + std::to_string(stage) + "&skill=" + std::string(skill->id) +
                  "&stage=" + std::to_string(stage));
        for (int presses = 0; presses < 3; ++presses) {
          if (const std::string faults = page.faults("Show me"); !faults.empty())
            FAIL_CHECK(language << " " << viewport.width << " " << std::string(skill->id) << stage << " " << presses
                                << ": " << faults);
          page.press("Show me");
        }
      }
    }
  });
}

TEST_CASE("a goal, a check, a race and High Total share the stage") {
  at_each_size([&](const Typeface& typeface, const Viewport& viewport, const std::string& language) {
    for (const auto& [link, last] :
         std::vector<std::pair<std::string, const char*>>{{"#practice?problems=7x8&goal=30&id=a", "Reset counters"},
                                                          {"#trainer?op=3", "Delete"},
                                                          {"#check", "Delete"},
                                                          {"#check?seconds=off", "Skip"},
                                                          {"#race?op=3&tables=7", "Delete"},
                                                          {"#race?op=3&tables=7&opponent=friend", "Delete"},
                                                          {"#high-total?mode=add&seed=4", "Delete"}}) {
      Onlooker page(typeface, viewport, link, language);
      REQUIRE((page.press("Start") || page.press("Roll")));
      for (int misses = 0; misses <= (link.starts_with("#check") ? 0 : 3); ++misses) {
        if (const std::string faults = page.faults(last); !faults.empty())
          FAIL_CHECK(language << " " << viewport.width << " " << link << " " << misses << ": " << faults);
        page.respond("99");
      }
    }
  });
}

TEST_CASE("a closing card has its next step in view") {
  const ClassLink link{.id = "class1", .edition = 1, .members = {{"ana", "Ana"}, {"ben", "Ben"}}};
  at_each_size([&](const Typeface& typeface, const Viewport& viewport, const std::string& language) {
    CAPTURE(language);
    CAPTURE(viewport.width);
    Onlooker day(typeface, viewport, "#class?c=" + write_class_link(link), language);
    REQUIRE((day.press("Ana") && day.press("Start")));
    day.finish<ClassDay>();
    CHECK((day.has_in_view("Hand in") && day.has_in_view("Next pupil's turn")));
    CHECK(day.find("Ben") == nullptr);
    CHECK((day.press("Next pupil's turn") && day.press("Ben") && day.has_in_view("Start")));

    Onlooker session(typeface, viewport, "#trainer?op=3", language);
    session.press("Start");
    session.finish<FactTrainer>();
    CHECK(session.has_in_view("Keep practising"));

    Onlooker goal(typeface, viewport, "#trainer?op=3&goal=5&id=a", language);
    goal.press("Start");
    goal.finish<FactTrainer>();
    CHECK(goal.has_in_view("Hand in"));

    Onlooker check(typeface, viewport, "#check?pause=0&seconds=off&id=a", language);
    check.press("Start");
    check.finish<TablesCheck>();
    CHECK(check.has_in_view("Hand in"));

    Onlooker race(typeface, viewport, "#race?op=3&opponent=friend", language);
    for (bool goes = race.press("Start"); goes; goes = race.press("Go!")) {
      race.finish<FactRace>();
      race.wait(1000);
    }
    CHECK(race.has_in_view("Race again"));
  });
}

TEST_CASE("Practice's settings are in view on a Chromebook") {
  const TestTypeface font;
  for (const char* link : {"#practice", "#practice?op=5&level=3", "#practice?bonds=10"}) {
    const Onlooker page(font.typeface, stage_sizes[0], link, "en");
    for (const Node& node : page.nodes())
      CHECK_MESSAGE((!is_pressable(node.role) || node.rect.bottom() <= 650), node.name);
  }
}

TEST_CASE("praise comes with its whole fact or with no number") {
  const TestTypeface font;
  for (const Viewport& viewport : {stage_sizes[0], stage_sizes[1], Viewport{300, 300}}) {
    Onlooker page(font.typeface, viewport, "#practice?problems=435+146,2x2", "en");
    page.respond("581");
    CHECK((page.has_painted("Very good!") && !page.has_painted("581")));
  }
}

TEST_CASE("a long name is never broken inside a word, and leaves the race's distance on show") {
  const TestTypeface font;
  const ClassLink link{.id = "class1", .edition = 1, .members = {{"max", "Maximiliano-Alessandro Featherstonehaugh"}}};
  Onlooker page(font.typeface, stage_sizes[1], "#class?c=" + write_class_link(link), "en");
  CHECK(page.has_painted("Featherstonehaugh"));
  page.press("Maximiliano-Alessandro Featherstonehaugh");
  page.open("#race?op=3");
  page.press("Start");
  CHECK(std::ranges::count_if(page.shapes(), [](const Shape& shape) { return shape.text.ends_with("…: 0 m"); }) == 1);
}

TEST_CASE("in a small frame the box stays in view, and a sign says where the help is") {
  const TestTypeface font;
  for (const char* problem : {"7x8", "17/5r", "386x47"}) {
    Onlooker page(font.typeface, {300, 300}, std::string("#practice?problems=") + problem, "en");
    CHECK(page.faults("Show me").empty());
    CHECK(page.find("Help is below") == nullptr);
    page.press("Show me");
    CHECK(page.faults("Show me").empty());
    CHECK(page.find("Help is below") != nullptr);
  }
}
