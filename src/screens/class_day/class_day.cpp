#include "screens/class_day/class_day.h"

#include <algorithm>
#include <utility>

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/names.h"
#include "classroom/roster/twins.h"
#include "core/match.h"
#include "learning/timeline.h"

namespace tallystick {
namespace {

// A closed lid stops every timer, so midnight is found by looking.
constexpr int look_for_midnight_milliseconds = 5000;

// A row of the device's table: its fields are pupils who were found not to be any pupil of a class link.
constexpr std::string_view someone_else = "someone else";

std::int64_t todays_number(const Shared& shared) {
  return day_number(shared.now.unix_seconds, shared.now.utc_offset_minutes);
}

std::optional<Pupil> find_earlier_self(const Shared& shared) {
  const std::string name = folded(shared.name_of(shared.pupil));
  for (Pupil& other : pupils(shared.roster)) {
    const std::string other_name = folded(other.name);
    if (other.id == shared.pupil || !(is_short_for(name, other_name) || is_short_for(other_name, name))) continue;
    const bool was_asked = shared.roster.get({table::device, someone_else, other.id}) == shared.pupil;
    if (!was_asked && !has_id_from_link(shared.roster, other.id)) return std::move(other);
  }
  return std::nullopt;
}

}  // namespace

ClassDay::ClassDay(Shared& shared) {
  shared.who.begin({Activity::trainer});
  shared.want_history();
  // The shell opens the link again once the roster is known.
  if (!shared.roster_sync.is_known()) return;
  if (const auto text = shared.link.get(class_parameter)) {
    const auto read = read_class_link(*text);
    if (const auto* problem = std::get_if<LinkFault>(&read)) {
      fault = *problem;
      return;
    }
    link = take_class_link(shared.roster, std::get<ClassLink>(read));
  } else {
    link = class_link_of(shared.roster, shared.pupil).value_or(ClassLink());
    if (link.id.empty()) return;
  }
  std::erase_if(link.members, [&](const ClassLink::Member& member) { return !find_pupil(shared.roster, member.id); });
  stage = Stage::names;
  const auto is_current = [&](const ClassLink::Member& member) {
    return resolve_pupil(shared.roster, member.id) == shared.pupil;
  };
  const bool has_joined = class_link_of(shared.roster, shared.pupil).value_or(ClassLink()).id == link.id;
  const bool needs_no_name = link.members.empty() ? shared.pupil != guest_id : has_joined && !link.is_personal;
  if (needs_no_name || std::ranges::any_of(link.members, is_current)) {
    seat_pupil(shared);
  } else if (link.is_personal && !link.members.empty()) {
    update(PickName{link.members[0].id}, shared);
  }
}

void ClassDay::seat_pupil(Shared& shared) {
  stage = Stage::ready;
  session = {};
  place.reset();
  earlier_self = link.has_member(shared.pupil) ? find_earlier_self(shared) : std::nullopt;
  is_joined_to_earlier_self = false;
  // A child of another class, who was chosen by a slip, keeps their own plan.
  if (!has_id_from_link(shared.roster, shared.pupil) || link.has_member(shared.pupil)) {
    join_class(shared.roster, shared.pupil, link);
  }
}

void ClassDay::recall(Shared& shared) {
  const TrainerPlan plan = Session::plan_for(shared);
  if (std::exchange(day_, todays_number(shared)) != day_) session = {};
  today = effort_on(day_, shared.history.sittings());
  days_this_week = days_this_week_of(shared);
  place = current_place(shared, plan.limit);
  stage = today.share_of_session(plan.short_session) >= 1 ? Stage::done : Stage::ready;
}

void ClassDay::begin(Shared& shared) {
  // The card may have stood overnight.
  recall(shared);
  TrainerPlan plan = Session::plan_for(shared);
  plan.path = current_path(shared);
  if (stage == Stage::ready) plan.done_already = today;
  shared.who.begin({Activity::trainer});
  session.begin(std::move(plan), Random(shared.random.next()), shared);
  stage = Stage::asking;
  earlier_self.reset();
}

void ClassDay::update(const Action& action, Shared& shared) {
  const auto join_earlier_self = [&](bool is_joined) {
    set_same_as(shared.roster, earlier_self.value_or(Pupil()).id, is_joined ? shared.pupil : "");
    is_joined_to_earlier_self = is_joined;
    shared.want_history();
  };
  match(
      action,
      [&](const Question::Action& answering) {
        if (stage != Stage::asking) return;
        session.update(answering, shared);
        if (!session.trainer.is_done()) return;
        stage = Stage::done;
        day_ = todays_number(shared);
        days_this_week = days_this_week_of(shared);
      },
      [&](const PickName& picked) {
        if (!is_listed(shared.roster, resolve_pupil(shared.roster, picked.id)))
          bring_back_pupil(shared.roster, picked.id);
        shared.choose_pupil(resolve_pupil(shared.roster, picked.id));
        ++times_chosen;
        seat_pupil(shared);
        shared.want_history();
      },
      [&](Start) {
        if (shared.history.loaded() && (stage == Stage::ready || stage == Stage::done)) begin(shared);
      },
      [&](SayIsMe said) {
        if (!earlier_self) return;
        if (said.is_me) {
          join_earlier_self(true);
          return;
        }
        shared.roster.set({table::device, someone_else, earlier_self->id}, shared.pupil);
        earlier_self = find_earlier_self(shared);
      },
      [&](UndoIsMe) { join_earlier_self(false); });
  watch_for_midnight(shared);
}

void ClassDay::receive(const Event& event, Shared& shared) {
  if (stage == Stage::no_link) return;
  const bool shows_card = stage == Stage::ready || stage == Stage::done;
  if (std::holds_alternative<event::PupilChanged>(event)) {
    ++times_chosen;
    seat_pupil(shared);
  } else if (std::holds_alternative<event::HistoryLoaded>(event) && shows_card) {
    const bool is_first = !place;
    recall(shared);
    if (is_first) say(shared, shared.words("This work is for {0}.", shared.name_of(shared.pupil)));
  } else if (std::holds_alternative<event::TimeUp>(event) && shows_card && day_ != todays_number(shared)) {
    times_chosen = 0;
    shared.who.begin({Activity::trainer});
    if (shared.history.loaded()) recall(shared);
  }
  watch_for_midnight(shared);
}

void ClassDay::watch_for_midnight(Shared& shared) const {
  if (stage == Stage::done && !shared.timer.length)
    shared.timer = {shared.now.active_milliseconds, look_for_midnight_milliseconds};
}

}  // namespace tallystick
