#pragma once

#include "screens/class_day/class_day.h"
#include "screens/right_response.h"
#include "screens/teacher/class_link/class_link_page.h"
#include "screens/teacher/support.h"

namespace tallystick {

struct LinkedSchool {
  LinkedSchool() {
    import(desk, "Ana Muñoz\nBen O'Neil\nCy Tran");
    for (const Pupil& pupil : pupils(desk.model.shared.roster)) ids.push_back(pupil.id);
  }

  std::string link(const std::string& page = "") {
    desk.open("#teacher/class-link" + page);
    return page_in<ClassLinkPage>(desk).address;
  }
  void choose(const ClassLinkPage::Action& action, const std::string& page = "") {
    link(page);
    on_page(desk, action);
  }

  MemoryStore store;
  TestApp desk{store, "#teacher"};
  std::vector<std::string> ids;
};

inline const ClassDay& day_of(const TestApp& app) { return app.screen<ClassDay>(); }
inline void press(TestApp& app, const ClassDay::Action& action) { app.act(action); }

// Gives the number of items. The child knows the facts of the steps before `step`.
inline int practise(TestApp& app, int most = 1000, int step = path_length + 1) {
  int items = 0;
  press(app, ClassDay::Start{});
  for (; items < most && day_of(app).round.stage == Round::Stage::asking; ++items) {
    const Question& question = day_of(app).round.question;
    const bool is_missed = !question.is_typing && !day_of(app).session.skills && question.attempt == 1 &&
                           question.help.support() == Support::none &&
                           step_of(as_fact(question.problem).value_or(Fact())) >= step;
    press(app, Question::Action(
                   entry::Edit{is_missed ? std::to_string(question.problem.answer() + 1) : right_response(question)}));
    press(app, Question::Action(entry::Submit{}));
  }
  return items;
}

inline std::string code_of(TestApp& app) {
  app.tell_who(who::HandIn{HandingIn::Way::code});
  return app.model.shared.who.handing_in.code;
}

}  // namespace tallystick
