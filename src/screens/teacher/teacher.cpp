#include "screens/teacher/teacher.h"

#include <array>
#include <utility>

#include "core/match.h"
#include "core/utf8.h"

namespace tallystick {

// The one list of the desk's pages.
constexpr std::array page_list{
    kind_of<class Overview>,        //
    kind_of<class ClassLinkPage>,   //
    kind_of<class ClassNow>,        //
    kind_of<class NewAssignment>,   //
    kind_of<class AssignmentPage>,  //
    kind_of<class FridayPage>,      //
    kind_of<class GrowthPage>,      //
    kind_of<class PupilPage>,       //
    kind_of<class FamilyPage>,      //
    kind_of<class RemovedPage>,     //
    kind_of<class SettingsPage>,    //
};

namespace {

OpenScreen* open_page(Desk& desk, Shared& shared) {
  for (const auto& page : desk.pages) {
    if (page->info().route == shared.link.route) return page.get();
  }
  for (const auto kind : page_list) {
    if (kind().info->route == shared.link.route) return desk.pages.emplace_back(kind().open(shared)).get();
  }
  shared.notify(
      shared.words("There is no page called “{0}”. Choose one below.", first_code_points(shared.link.route, 40)));
  shared.link.route = std::string(shared.link.section());
  return open_page(desk, shared);
}

}  // namespace

Teacher::Teacher(Shared& shared) {
  Desk& desk = desk_of(shared);
  desk.enter(shared);
  page_ = open_page(desk, shared);
  page_->receive(event::PageOpened{}, shared);
  pass_on_files(shared);
}

void Teacher::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  if (!desk.is_unlocked() && !std::holds_alternative<PinLock::Action>(action)) return;
  match(
      action, [&](const PinLock::Action& unlocking) { desk.lock.update(unlocking, shared); },
      [&](const OnPage& own) { page_->update(own.action, shared); });
  pass_on_files(shared);
}

void Teacher::receive(const Event& event, Shared& shared) {
  if (!std::holds_alternative<event::FilesChosen>(event)) page_->receive(event, shared);
  pass_on_files(shared);
}

// Files are opened on the first page, once the PIN has been given.
void Teacher::pass_on_files(Shared& shared) {
  const Desk& desk = desk_of(shared);
  if (shared.chosen_files.empty() || !desk.is_unlocked() || shared.next_link) return;
  if (page_->info().route != shared.link.section()) {
    desk.go_to(desk_route::overview, {}, shared);
    return;
  }
  for (event::FilesChosen& chosen : std::exchange(shared.chosen_files, {})) page_->receive(std::move(chosen), shared);
}

}  // namespace tallystick
