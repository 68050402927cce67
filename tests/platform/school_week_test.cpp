// A seeded week of 30 simulated children, who use the real controls. WEEK_SEED sets its course.
#include <cstdlib>
#include <map>
#include <set>

#include "platform/user.h"
#include "screens/teacher/pupil/pupil_page.h"
#include "screens/teacher/settings/settings_page.h"
#include "screens/teacher/support.h"

namespace tallystick {
namespace {

// The name on the teacher's list, and what the child types.
struct Name {
  const char* listed;
  const char* typed;
};
constexpr std::array<Name, 10> namesakes{{{"Mira", "Mira"},
                                          {"Mira S.", "Mira"},
                                          {"Sam Lee", "Sam"},
                                          {"Sam Wu", "sam"},
                                          {"Sam Okafor", "Sam"},
                                          {"Ana Ruiz", "Ana Ruiz"},
                                          {"Ana Ruiz", "ana ruiz"},
                                          {"Chloé Martin", "chloe martin"},
                                          {"Benjamin Cole", "Benny"},
                                          {"Samira Diallo", "Samira"}}};
constexpr std::size_t class_size = 30;
constexpr int school_days = 5;

// A batch's id, and a position in it.
using AnswerId = std::pair<std::string, std::size_t>;

std::set<AnswerId> answers_in(const std::vector<Batch>& batches) {
  std::set<AnswerId> ids;
  for (const Batch& batch : batches) {
    for (std::size_t i = 0; i < batch.sitting.answers.size(); ++i) ids.emplace(batch.id, i);
  }
  return ids;
}

struct Chromebook {
  MemoryStore store;
  bool is_wiped_daily = false;
  std::int64_t clock = 0;
};

struct Child {
  std::string typed;
  std::string id_at_desk;
  Chromebook* device = nullptr;
  // They know their own picture there.
  std::string id_on_device;
  std::set<AnswerId> gave;
  bool owes_work = false;
};

// How often each thing happened, so that the week cannot pass by being dull.
using Tally = std::map<std::string, int>;

// One child's time at a device. They are hasty, but answer truthfully whatever they are asked.
class Turn : User {
 public:
  Turn(Child& child, const std::string& link, const Typeface& typeface, Random& random, Tally& tally)
      : User(child.device->store, typeface), child_(child), random_(random), tally_(tally) {
    tab.moment.unix_seconds = child.device->clock;
    tab.device.address_bar = link;
    reload();
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { child_.device->clock = tab.moment.unix_seconds; }

  // Gives the files that they saved.
  std::vector<effect::Download> work(bool is_last_chance) {
    // What is not handed in today goes with a later file, though not with a guest's.
    const bool hands_in = is_last_chance || !random_.one_in(5);
    const std::set<AnswerId> before = answers_in(child_.device->store.everything().batches);
    is_careless_ = random_.one_in(2);
    for (int steps = 0; !step(hands_in); ++steps) REQUIRE_MESSAGE(steps < 100, "stuck at: ", screen_text());
    std::size_t stored = 0;
    for (const AnswerId& id : answers_in(child_.device->store.everything().batches)) {
      if (!before.contains(id)) stored += child_.gave.insert(id).second ? 1 : 0;
    }
    REQUIRE(stored == given_);
    child_.owes_work = !hands_in;
    return tab.device.downloads;
  }

  // Somebody from another class tries it as the guest, and walks off.
  void visit() {
    if (shared().pupil != guest_id) {
      tap("Change pupil");
      tap("Guest");
    }
    for (const char* name : {"Not my work", "Start"}) {
      if (control(name) != nullptr) tap(name);
    }
    answer();
    ++tally_["visitors"];
  }

 private:
  void reload() { load(random_.next()); }

  void tap(const Node& node) {
    const Point spot = node.rect.centre();
    give({.node = node.id, .tap = Tap{spot}}, random_.between(1000, 4000));
    if (!random_.one_in(2)) return;
    const auto under = std::ranges::find_if(
        nodes(), [&](const Node& other) { return other.role == Role::button && other.rect.contains(spot); });
    if (under == nodes().end()) return;
    ++tally_["double taps"];
    give({.node = under->id, .tap = Tap{spot}}, 150);
  }

  void tap(std::string_view name) { tap(needed(name)); }

  void answer() {
    const Node* question = tab.find("How much is");
    REQUIRE(question != nullptr);
    type("Your answer", std::to_string(answer_to(question->name) + (random_.one_in(6) ? 1 : 0)));
    tap("Check");
    ++given_;
  }

  // False where their tile is not among these.
  bool tap_own_tile(const std::vector<Pupil>& tiles) {
    const auto own = std::ranges::find(tiles, child_.id_on_device, &Pupil::id);
    if (own == tiles.end()) return false;
    auto namesakes_before = std::ranges::count(tiles.begin(), own, own->name, &Pupil::name);
    tap(*std::ranges::find_if(nodes(), [&](const Node& node) {
      return node.role == Role::button && node.name == own->name && namesakes_before-- == 0;
    }));
    return true;
  }

  void choose_self() {
    tap("Change pupil");
    const std::optional<Pupil> own = find_pupil(shared().roster, child_.id_on_device);
    if (own && !random_.one_in(4) && tap_own_tile(pupils(shared().roster))) return;
    type("Pupil's name", own ? own->name : child_.typed);
    tap("Add pupil");
    if (const auto& picker = tab.program->model().shell.picker) {
      ++tally_["asked: is this you?"];
      if (!tap_own_tile(std::vector(picker->namesakes))) tap("I am someone else");
    }
    if (!own) child_.id_on_device = shared().pupil;
  }

  // True once they are done.
  bool step(bool hands_in) {
    const bool is_guest = shared().pupil == guest_id;
    const bool is_self = shared().pupil == child_.id_on_device;
    const bool can_work = control("Start") != nullptr || control("Your answer") != nullptr;
    const bool has_stray_work = given_ > placed_;
    if (control("Yes, move the answers") != nullptr) {
      ++tally_[has_stray_work ? "claims" : "offers refused"];
      tap(has_stray_work ? "Yes, move the answers" : "No, leave them");
      placed_ = given_;
    } else if (is_self && has_stray_work) {
      ++tally_["worked as another"];
      tap("I worked as");
      tap("Move ");
      placed_ = given_;
    } else if (is_guest && is_careless_ && !has_stray_work && control("Not my work") != nullptr) {
      ++tally_["began afresh"];
      tap("Not my work");
    } else if (is_guest && has_stray_work && !can_work && hands_in && !child_.owes_work && random_.one_in(3)) {
      ++tally_["handed in as the guest"];
      tap("Hand in");
      return true;
    } else if (!is_self && (!is_careless_ || !can_work || (!is_guest && given_ >= 2))) {
      choose_self();
    } else if (!can_work) {
      if (hands_in) tap("Hand in");
      return true;
    } else if ((is_self || is_guest) && random_.one_in(8)) {
      ++tally_["reloads"];
      reload();
    } else if (control("Start") != nullptr) {
      tap("Start");
    } else {
      answer();
      if (is_self) placed_ = given_;
    }
    return false;
  }

  Child& child_;

  Random& random_;
  Tally& tally_;
  // They begin under whatever name is on show.
  bool is_careless_ = false;
  std::size_t given_ = 0;
  // How many of those are under their own name.
  std::size_t placed_ = 0;
};

class School {
 public:
  explicit School(std::uint64_t seed) : random_(seed) {
    std::vector<std::string> listed;
    std::string list;
    for (std::size_t i = 0; i < class_size; ++i) {
      const std::string plain = std::string(1, static_cast<char>('A' + i - namesakes.size())) + "oli Brook";
      children[i].typed = i < namesakes.size() ? namesakes[i].typed : plain;
      list += listed.emplace_back(i < namesakes.size() ? namesakes[i].listed : plain) + "\n";
    }
    import(desk, list);
    std::vector<Pupil> unclaimed = pupils(desk.model.shared.roster);
    REQUIRE(unclaimed.size() == class_size);
    for (std::size_t i = 0; i < class_size; ++i) {
      const auto pupil = std::ranges::find(unclaimed, listed[i], &Pupil::name);
      REQUIRE(pupil != unclaimed.end());
      children[i].id_at_desk = pupil->id;
      unclaimed.erase(pupil);
      // Half of the class share three devices. Of the others, every second one's is wiped.
      children[i].device = &devices_[random_.one_in(2) ? random_.index(shared_devices) : shared_devices + i];
      devices_[shared_devices + i].is_wiped_daily = i % 2 == 0;
    }
    devices_[1].is_wiped_daily = true;
    on_overview(desk, Desk::SaveBackup{});
    open_on(devices_[0]);
    for (Child& child : children) {
      if (child.device == devices_.data()) child.id_on_device = child.id_at_desk;
    }
  }

  void spend_day(int day) {
    const std::int64_t morning = monday + (day * seconds_a_day);
    const std::string link = "#practice?op=3&goal=4&id=day" + std::to_string(day);
    for (Chromebook& device : devices_) {
      device.clock = morning;
      if (device.is_wiped_daily) device.store = {};
    }
    std::vector<std::pair<Child*, std::string>> files;
    const std::size_t first = random_.index(class_size);
    for (std::size_t i = 0; i < class_size; ++i) {
      Child& child = children[(first + (7 * i)) % class_size];
      if (child.device->is_wiped_daily) begin_again(child);
      if (random_.one_in(10)) Turn(child, link, font_.typeface, random_, tally).visit();
      const bool is_last_chance = child.device->is_wiped_daily || day == school_days - 1;
      for (effect::Download& saved : Turn(child, link, font_.typeface, random_, tally).work(is_last_chance))
        files.emplace_back(&child, std::move(saved.bytes));
    }
    desk.now.unix_seconds = morning + (seconds_a_day / 4);
    take_in(files);
  }

  MemoryStore desk_store;
  TestApp desk{desk_store, "#teacher"};
  std::array<Child, class_size> children;
  Tally tally;

 private:
  static constexpr std::size_t shared_devices = 3;

  // The file that the desk has just saved.
  void open_on(Chromebook& device) {
    TestApp there(device.store, "#teacher", random_.next());
    drop(there, "from the teacher.json", desk.device.downloads.back().bytes);
    REQUIRE(faults(there).empty());
  }

  void begin_again(Child& child) {
    child.id_on_device.clear();
    if (child.device == &devices_[1] || !random_.one_in(3)) return;
    ++tally["records given back"];
    desk.open("#teacher/pupil?id=" + child.id_at_desk);
    on_page(desk, PupilPage::Action(PupilPage::SaveFile{}));
    open_on(*child.device);
    child.id_on_device = child.id_at_desk;
  }

  void take_in(const std::vector<std::pair<Child*, std::string>>& files) {
    desk.open("#teacher");
    for (int time = 0; time < 2; ++time) {
      for (std::size_t i = 0; i < files.size(); ++i) {
        if (time == 0 || random_.one_in(3)) desk.device.choose_file("", std::to_string(i), files[i].second);
      }
      desk.settle();
      for (const std::vector<Unmatched>& asked = desk_in(desk).import_job.unmatched; !asked.empty();) {
        ++tally[time == 0 ? "asked at the desk" : "asked again"];
        on_overview(desk, Overview::GiveHandIn{files.at(std::stoul(asked.front().source.name())).first->id_at_desk});
      }
      REQUIRE(faults(desk).empty());
    }
  }

  Random random_;
  TestTypeface font_;
  std::array<Chromebook, shared_devices + class_size> devices_;
};

TEST_CASE("after a school week every answer is under the child who gave it, once") {
  const char* seed = std::getenv("WEEK_SEED");
  School school(seed != nullptr ? std::strtoull(seed, nullptr, 10) : 1);
  for (int day = 0; day < school_days; ++day) school.spend_day(day);

  const Record record = school.desk_store.everything();
  const TestApp next_week(school.desk_store, "#teacher", 2);
  const std::vector<PupilReport>& reports = required(desk_in(next_week).report()).pupils;
  REQUIRE(reports.size() == class_size);
  std::size_t answers = 0;
  for (const Child& child : school.children) {
    CAPTURE(child.typed);
    CHECK((answers_in(batches_of(record.roster, child.id_at_desk, record.batches)) == child.gave));
    const auto report =
        std::ranges::find(reports, child.id_at_desk, [](const PupilReport& one) { return one.pupil.id; });
    CHECK(std::cmp_equal(report->answered, child.gave.size()));
    answers += child.gave.size();
  }
  CHECK(answers_in(record.batches).size() == answers);
  CHECK(!school.tally.contains("asked again"));
  std::string events;
  for (const char* event :
       {"double taps", "reloads", "claims", "offers refused", "began afresh", "visitors", "worked as another",
        "handed in as the guest", "asked: is this you?", "asked at the desk", "records given back"}) {
    CHECK_MESSAGE(school.tally[event] > 0, std::string(event));
    events += ", " + std::string(event) + " " + std::to_string(school.tally[event]);
  }
  MESSAGE(answers, " answers", events);
}

}  // namespace
}  // namespace tallystick
