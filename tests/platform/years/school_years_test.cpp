// Two seeded school years of a simulated class and its teachers, who use the real controls. YEARS_SEED sets the course.
#include <cstdlib>
#include <list>
#include <memory>
#include <ranges>

#include "classroom/support.h"
#include "platform/years/truth.h"
#include "screens/class_day/class_day.h"
#include "screens/opened.h"

namespace tallystick::years {
namespace {

// 31 August 2026.
constexpr std::int64_t first_monday = 1'788'134'400;
constexpr int weeks_a_year = 36;
constexpr std::array activities{
    "#practice?op=1,2", "#trainer?op=3", "#check?seconds=off&pause=0", "#race?op=1&within=10", "#high-total",
    "#sticks?start=21", "#shop"};

// Its page stays open from day to day until somebody loads another.
struct Computer {
  explicit Computer(const Typeface& typeface) : user(store, typeface) {}

  MemoryStore store;
  User user;
};

struct Child {
  Known at_desk;
  Computer* computer = nullptr;
  // One for each year's link. They know their own picture.
  std::set<std::string> ids;
  Responses on_computer;
  // What they have handed in this year, which the desk will have on Friday.
  Known sent;
};

class School {
 public:
  explicit School(std::uint64_t seed) : random_(seed) {}

  void first_year() {
    Computer& shared = new_computer();
    wiped_ = &new_computer();
    for (const char* name : {"Ana Ruiz", "Ben Cole", "Sam Lee", "Sam Lee"}) join(name, shared);
    join("Dev Shah", new_computer());
    join("Eve Okafor", *wiped_);
    begin_year("3A");
    for (int week = 0; week < weeks_a_year; ++week) {
      if (week == 5) add_joiner("Ana Wu", shared);
      if (week == 12) leave("Ben Cole");
      if (week == 18) choose_plan("Grade 3");
      spend_week(week);
    }
  }

  // The new teacher has her own desk, and a new boy has the name and the computer of the one who left.
  void second_year() {
    join("Ben Cole", computers_.front());
    now_ = first_monday + (52 * 7 * day_seconds);
    begin_year("4A");
    for (int week = 52; week < 52 + weeks_a_year; ++week) {
      if (week == 60) add_joiner("Fay Diallo", new_computer());
      if (week == 70) leave("Ana Ruiz");
      if (week == 75) choose_plan("Grade 4");
      spend_week(week);
    }
  }

  std::map<std::string, int> tally;

 private:
  Computer& new_computer() { return computers_.emplace_back(font_.typeface); }
  void join(const std::string& name, Computer& computer) { children_.push_back({{name}, &computer}); }

  // The whole school has one clock, so no two answers share a second.
  void sit_at(Computer& computer, const std::string& link) {
    if (user_ != nullptr) now_ = std::max(now_, user_->tab.moment.unix_seconds + 1);
    user_ = &computer.user;
    Tab& tab = user_->tab;
    tab.moment.unix_seconds = now_;
    if (tab.program && !random_.one_in(4)) {
      ++tally["pages left open"];
      wait();
      if (link != tab.device.address_bar) tab.open(link);
      tab.settle();
    } else {
      tab.device.address_bar = link;
      user_->load(random_.next());
    }
  }

  void wait() {
    user_->tab.moment.active_milliseconds += 1000;
    ++user_->tab.moment.unix_seconds;
    user_->tab.program->receive(event::Alarm{});
    user_->tab.settle();
  }

  void press(std::string_view name, std::ptrdiff_t passed = 0) {
    const Node& node = user_->needed(name, passed);
    const std::string target = node.role == Role::link ? node.value : "";
    user_->give({.node = node.id}, 1000);
    if (!target.empty()) user_->tab.open(target);
    user_->tab.settle();
  }

  bool press_any(std::initializer_list<const char*> names) {
    const auto* name = std::ranges::find_if(names, [&](const char* one) { return user_->control(one) != nullptr; });
    if (name != names.end()) press(*name);
    return name != names.end();
  }

  void begin_year(const std::string& class_name) {
    desk_ = &new_computer();
    form_export_.clear();
    set_work_ = {};
    std::string list;
    for (Child& child : children_) {
      child.sent = child.at_desk = {child.at_desk.name};
      list += child.at_desk.name + "\n";
    }
    sit_at(*desk_, "#teacher");
    user_->type("Class list", list);
    user_->type("Class name", class_name);
    press("Import");
    press("Class link");
    user_->type("Pre-filled address", "https://docs.google.com/forms/d/e/" + class_name + "/viewform?entry.1=CODE");
    post_link();
  }

  void post_link() {
    sit_at(*desk_, "#teacher");
    press("Class link");
    const std::string& address = user_->needed("Link for the class").value;
    link_ = address.substr(address.find('#'));
    for (const Pupil& pupil : pupils(user_->shared().roster)) {
      if (std::ranges::any_of(children_, [&](const Child& child) { return child.ids.contains(pupil.id); })) continue;
      const auto child = std::ranges::find_if(
          children_, [&](const Child& one) { return one.at_desk.id.empty() && one.at_desk.name == pupil.name; });
      REQUIRE(child != children_.end());
      child->ids.insert(child->sent.id = child->at_desk.id = pupil.id);
    }
    REQUIRE(std::ranges::none_of(children_, [](const Child& child) { return child.at_desk.id.empty(); }));
  }

  void add_joiner(const std::string& name, Computer& computer) {
    join(name, computer);
    children_.back().sent = children_.back().at_desk;
    sit_at(*desk_, "#teacher");
    if (user_->control("Class list") == nullptr) press("Add pupils");
    user_->type("Class list", name);
    press_any({"A new pupil"});
    press("Import");
    post_link();
  }

  void choose_plan(std::string_view plan) {
    sit_at(*desk_, "#teacher");
    press("Class link");
    press(plan);
    const std::string before = link_;
    post_link();
    CHECK(link_ != before);
  }

  // They have work that they did not hand in, which the teacher collects from their computer.
  void leave(const std::string& name) {
    const auto child = std::ranges::find(children_, name, [](const Child& one) { return one.at_desk.name; });
    work(*child, "");
    sit_at(*desk_, "#teacher/pupil?id=" + child->at_desk.id);
    press("Remove this pupil");
    const Child leaver = std::move(*child);
    children_.erase(child);
    post_link();
    sit_at(*leaver.computer, "#");
    sit_at(*leaver.computer, link_);
    press("Save the work of");
    const std::string file = user_->tab.device.downloads.back().bytes;
    sit_at(*desk_, "#teacher");
    drop({file});
    check_stored(desk_->store.everything(), {name, leaver.at_desk.id, leaver.on_computer});
  }

  void tap_own_name(Child& child) {
    // Whoever was here last may have left a question on show.
    sit_at(*child.computer, "#");
    sit_at(*child.computer, link_);
    const ClassLink link = required(class_link_of(user_->shared().roster, child.at_desk.id));
    const auto own = std::ranges::find(link.members, child.at_desk.id, &ClassLink::Member::id);
    press_any({"Next pupil's turn"});
    press(own->name, std::count_if(link.members.begin(), own, [&](const auto& one) { return one.name == own->name; }));
    REQUIRE_MESSAGE(user_->shared().pupil == child.at_desk.id, user_->screen_text());
    while (user_->control("Yes, that is me") != nullptr) {
      const bool is_self = child.ids.contains(required(screen_of<ClassDay>().earlier_self).id);
      ++tally[is_self ? "that is me" : "someone else"];
      press(is_self ? "Yes, that is me" : "No, someone else");
    }
  }

  template <class Screen>
  [[nodiscard]] const Screen& screen_of() const {
    return static_cast<const Opened<Screen>&>(*user_->tab.program->model().screen).screen;
  }

  // An empty link is the day's session.
  void work(Child& child, const std::string& link) {
    tap_own_name(child);
    if (!link.empty()) sit_at(*child.computer, link);
    if (link.starts_with("#sticks") || link == "#shop") {
      press_any({"Take 1"});
      return;
    }
    if (link == "#high-total") press("Add it yourself");
    const bool is_set = !link.empty() && link == set_link_;
    for (int questions = random_.between(1, 3), steps = 0; questions > 0; ++steps) {
      REQUIRE_MESSAGE(steps < 40, "stuck at: ", user_->screen_text());
      const Node* question = user_->tab.find("How much is");
      if (const Node* typing = user_->tab.find("Type "); typing != nullptr && question == nullptr) {
        submit(typing->name.substr(5));
      } else if (question != nullptr && user_->control("Your answer") != nullptr) {
        const long long right = answer_to(question->name);
        const bool is_missed = random_.one_in(8);
        const Response response{true, !is_missed, is_set ? set_work_.id : "", shows_help()};
        child.on_computer[submit(std::to_string(right + (is_missed ? 1 : 0)))] = response;
        if (is_missed && !link.starts_with("#check"))
          child.on_computer[submit(std::to_string(right))] = {false, true, response.assignment};
        ++tally[is_set ? "assignment" : link.substr(0, link.find('?'))];
        // The second player's turn is not theirs.
        questions = link == "#high-total" ? 0 : questions - 1;
      } else if (is_set && user_->control("Keep practising") != nullptr) {
        return;
      } else if (!press_any({"Start", "Keep practising", "Roll"})) {
        wait();
      }
    }
  }

  // A lesson, or a picture of something but the question and the stars.
  [[nodiscard]] bool shows_help() const {
    const auto box = std::ranges::find(user_->nodes(), "Your answer", &Node::name);
    return user_->tab.find("Learn:") != nullptr || std::any_of(box, user_->nodes().end(), [](const Node& node) {
             return node.role == Role::picture && node.name.find("star") == std::string::npos;
           });
  }

  // Gives the second.
  std::int64_t submit(const std::string& answer) {
    user_->type("Your answer", answer);
    user_->give({user_->needed("Your answer").id, Input::Kind::submit}, 1000);
    return user_->tab.moment.unix_seconds;
  }

  void hand_in(Child& child) {
    if (child.on_computer.empty()) return;
    tap_own_name(child);
    sit_at(*child.computer, "#progress");
    const MemoryDevice& device = user_->tab.device;
    if (random_.one_in(3)) {
      ++tally["files"];
      press("Hand in");
      files_.push_back(device.downloads.back().bytes);
    } else {
      press("Send to my teacher");
      if (random_.one_in(10) && child.computer != wiped_) {
        ++tally["forms not submitted"];
        return;
      }
      ++tally["forms"];
      form_export_ += "a time," + device.tabs.back().substr(device.tabs.back().find("TS1-")) + "\r\n";
      press("I pressed Submit");
    }
    child.sent.work.insert(child.on_computer.begin(), child.on_computer.end());
    child.sent.handed_in = user_->tab.moment.unix_seconds;
    child.sent.came_this_week = true;
  }

  void set_work(int week) {
    sit_at(*desk_, "#teacher");
    press("New assignment");
    set_work_ = {.title = "Week " + std::to_string(week), .goal = 3, .made = now_};
    user_->type("Title", set_work_.title);
    user_->type("Goal", std::to_string(set_work_.goal));
    press("Make link");
    const std::string& address = user_->needed("Link").value;
    set_link_ = address.substr(address.find('#'));
    set_work_.id = required(parse_link(set_link_).get("id"));
  }

  void spend_week(int week) {
    CAPTURE(week);
    const std::int64_t monday = first_monday + (week * 7 * day_seconds);
    for (int day = 0; day < 5; ++day) {
      now_ = monday + (day * day_seconds) + (day_seconds * 3 / 8);
      if (day == 0 && week % 4 == 0) set_work(week);
      for (Child& child : children_) {
        if (random_.one_in(3)) {
          const std::size_t pick = random_.index(2 * activities.size());
          work(child, pick < activities.size() ? activities.at(pick) : (pick % 2 == 0 ? set_link_ : ""));
        }
        const bool is_due = day == 4 && (child.computer == wiped_ || !random_.one_in(4));
        if (is_due || random_.one_in(20)) hand_in(child);
      }
    }
    take_in_week();
    now_ = monday + (7 * day_seconds);
  }

  void drop(const std::vector<std::string>& files) {
    MemoryDevice& device = user_->tab.device;
    event::FilesChosen all;
    for (const std::string& bytes : files) {
      device.choose_file("", bytes.starts_with('{') ? "hand-in.json" : "responses.csv", bytes);
      all.files.push_back(std::get<event::FilesChosen>(device.events.back()).files.front());
      device.events.pop_back();
    }
    device.events.emplace_back(all);
    user_->tab.settle();
  }

  static void check_stored(const Record& record, const Known& child) {
    std::vector<std::int64_t> stored;
    for (const Batch& batch : batches_of(record.roster, child.id, record.batches)) {
      for (const Answer& answer : batch.sitting.answers) stored.push_back(answer.when);
    }
    std::ranges::sort(stored);
    CHECK_MESSAGE(std::ranges::equal(stored, std::views::keys(child.work)), child.name, " has ", stored.size(), " of ",
                  child.work.size());
  }

  void take_in_week() {
    sit_at(*desk_, "#teacher");
    if (!form_export_.empty()) files_.push_back("Timestamp,Code\r\n" + form_export_);
    drop(std::exchange(files_, {}));
    std::vector<Known> known;
    const Record record = desk_->store.everything();
    // In the desk's order, which says nothing of whose is whose.
    for (const Pupil& pupil : pupils(record.roster)) {
      const auto child = std::ranges::find(children_, pupil.id, [](const Child& one) { return one.at_desk.id; });
      REQUIRE_MESSAGE(child != children_.end(), pupil.name);
      check_stored(record, known.emplace_back(child->sent));
      child->sent.came_this_week = false;
      if (child->computer == wiped_) child->on_computer.clear();
    }
    REQUIRE(known.size() == children_.size());
    const Truth truth(known, now_);
    truth.check_roll_call(*user_);
    truth.check_overview(*user_);
    truth.check_assignment(*user_, set_work_);
    press("Friday's page");
    truth.check_friday(*user_);
    wiped_->user.tab.program.reset();
    wiped_->store = {};
  }

  Random random_;
  TestTypeface font_;
  std::list<Computer> computers_;
  std::vector<Child> children_;
  Computer* desk_ = nullptr;
  Computer* wiped_ = nullptr;
  // Whoever is at a computer now.
  User* user_ = nullptr;
  std::int64_t now_ = first_monday;
  std::string link_;
  SetWork set_work_;
  std::string set_link_;
  std::string form_export_;
  std::vector<std::string> files_;
};

TEST_CASE("after each week of two school years, the desk has each child's own answers and says what is true") {
  const char* seed = std::getenv("YEARS_SEED");
  School school(seed != nullptr ? std::strtoull(seed, nullptr, 10) : 1);
  school.first_year();
  school.second_year();
  std::string events;
  for (const char* event : {"", "assignment", "#practice", "#trainer", "#check", "#race", "#high-total", "files",
                            "forms", "forms not submitted", "pages left open", "that is me"}) {
    CHECK_MESSAGE(school.tally[event] > 0, std::string(event));
  }
  for (const auto& [event, count] : school.tally)
    events += (event.empty() ? "session" : event) + " " + std::to_string(count) + "; ";
  MESSAGE(events);
}

}  // namespace
}  // namespace tallystick::years
