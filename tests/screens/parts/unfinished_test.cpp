#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <memory>

#include "fakes/test_app.h"
#include "screens/practice/practice.h"
#include "screens/trainer/fact_trainer.h"

using namespace tallystick;

namespace {

// Ana, at one link of Practice or the Trainer.
template <class Screen>
struct Child {
  explicit Child(std::string opened) : link(std::move(opened)) {
    reload();
    id = app->add_pupil("Ana");
    start();
  }

  void reload() { app = std::make_unique<TestApp>(store, link, ++loads); }
  void act(const Question::Action& action) { app->act(typename Screen::Action(action)); }
  [[nodiscard]] const Question& question() const { return screen().round.question; }
  void respond(int error) {
    act(entry::Edit{std::to_string(question().problem.answer() + error)});
    act(entry::Submit{});
  }
  void start() {
    if (screen().round.stage == Round::Stage::waiting) app->act(typename Screen::Action(typename Screen::Start{}));
    while (question().is_typing) respond(0);
  }
  [[nodiscard]] const Screen& screen() const { return app->template screen<Screen>(); }

  std::string link;
  MemoryStore store;
  std::unique_ptr<TestApp> app;
  std::uint64_t loads = 0;
  std::string id;
};

// Misses or is shown a question, gets away from it in each way that there is, and then answers rightly.
template <class Screen>
void expect_no_second_first_try(const std::string& link) {
  using Escape = std::function<void(Child<Screen>&)>;
  const Escape reload = [](Child<Screen>& child) { child.reload(); };
  const Escape go_home_and_back = [](Child<Screen>& child) {
    child.app->open("");
    child.app->open(child.link);
  };
  const Escape be_the_guest = [](Child<Screen>& child) {
    child.app->pick_pupil(guest_id);
    child.app->pick_pupil(child.id);
  };
  for (const Escape& escape : {reload, go_home_and_back, be_the_guest}) {
    for (const bool is_shown : {false, true}) {
      Child<Screen> child(link);
      const Problem problem = child.question().problem;
      if (is_shown) {
        child.act(Help::ShowMe{});
      } else {
        child.respond(1);
      }
      escape(child);
      child.start();
      REQUIRE(child.question().problem == problem);
      child.respond(0);
      const std::vector<Answer> answers = stored_answers(child.store, child.id);
      REQUIRE(answers.size() == (is_shown ? 1 : 2));
      CHECK(std::ranges::none_of(answers, is_right_first_time));
      CHECK(unfinished_questions(child.app->model.shared, child.id).empty());
    }
  }
}

}  // namespace

TEST_CASE("a question that was missed or shown is never right first time afterwards") {
  expect_no_second_first_try<Practice>("#practice?problems=6x7");
  expect_no_second_first_try<Practice>("#practice?level=2&goal=4&id=a");
  expect_no_second_first_try<FactTrainer>("#trainer?op=3&goal=4&id=a");
}

TEST_CASE("a miss outlasts a reset and a change of setting, and the next asking is a first try again") {
  Child<Practice> child("#practice?op=3&within=2");
  const Problem missed = child.question().problem;
  child.respond(1);
  child.app->act(Practice::Action(Practice::ResetCounters{}));
  child.app->act(Practice::Action(Practice::ChooseOperation{1}));
  child.app->act(Practice::Action(Practice::ChooseOperation{3}));
  for (int question = 0; question < 60; ++question) child.respond(0);
  std::vector<int> tries;
  for (const Answer& answer : stored_answers(child.store, child.id)) {
    if (answer.problem == missed && tries.size() < 3) tries.push_back(answer.attempt);
  }
  CHECK(tries == std::vector{1, 2, 1});
}

TEST_CASE("a miss is no other child's, unless they claim it") {
  MemoryStore store;
  TestApp app(store, "#practice?problems=6x7");
  app.respond("41");
  const std::string ana = app.add_pupil("Ana");
  app.tell_who(who::MoveAnswers{});
  const std::string ben = app.add_pupil("Ben");
  app.answer_rightly();
  app.pick_pupil(ana);
  app.answer_rightly();
  CHECK(stored_answers(store, ben).at(0).attempt == 1);
  CHECK(stored_answers(store, ana).at(1).attempt == 2);
}
