#include "screens/class_day/class_day.h"

#include <algorithm>
#include <utility>

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/relay/signing_in.h"
#include "classroom/roster/same_child.h"
#include "core/match.h"
#include "learning/timeline.h"
#include "screens/parts/relay.h"

namespace tallystick {
namespace {

// A row of the device's table: its fields are pupils who were found not to be any pupil of a class link.
constexpr std::string_view someone_else = "someone else";
// Another: for each pupil who was claimed with `Yes, that is me`, the pupil who said so.
constexpr std::string_view claimed_by = "claimed by";

// A Yes under one link may have been a namesake's, so it does not bind the other link until it is said there too.
bool is_claimed_from_one_side(const Roster& roster, std::string_view id) {
  const std::string_view claimer = roster.get({table::device, claimed_by, id});
  return !claimer.empty() && roster.get({table::device, claimed_by, claimer}) != id && resolve_pupil(roster, id) != id;
}

}  // namespace

ClassDay::ClassDay(Shared& shared)
    : round({.activity = Activity::trainer, .resumes_today = true}, std::nullopt, shared), last_pupil_(shared.pupil) {
  // The shell opens the link again once the roster is known.
  if (!shared.roster_sync.is_known()) return;
  read_link(shared);
  if (!link.id.empty()) find_pupil_at_hand(shared);
}

void ClassDay::read_link(Shared& shared) {
  if (const auto ticket = shared.link.get(ticket_parameter)) {
    if (!is_ticket(*ticket) || !shared.relay) fault = is_ticket(*ticket) ? LinkFault::needs_relay : LinkFault::damaged;
    const std::optional<ClassLink> known = fault ? std::nullopt : link_of_ticket(shared.roster, *ticket);
    if (!known) return;
    link = open_class_link(shared.roster, *known);
  } else if (shared.link.get(class_parameter)) {
    const auto read = class_link_in(shared.link);
    if (const auto* problem = std::get_if<LinkFault>(&read)) {
      fault = *problem;
      return;
    }
    link = open_class_link(shared.roster, std::get<ClassLink>(read));
  } else {
    link = todays_class(shared.roster, shared.pupil).value_or(ClassLink());
    if (link.id.empty()) return;
  }
  std::erase_if(link.members, [&](const ClassLink::Member& member) { return !find_pupil(shared.roster, member.id); });
  leavers = removed_pupils(shared.roster);
  std::erase_if(leavers, [&](const Pupil& pupil) {
    return joined_link(shared.roster, pupil.id) != link.id || link.has_member(pupil.id) ||
           was_made_here(shared.roster, link.id);
  });
  // A leaver's work is on its way, or in their log.
  if (!ticket_of_link(shared.roster, link.id).empty()) leavers.clear();
  shared.last_work.want(leavers);
}

void ClassDay::find_pupil_at_hand(Shared& shared) {
  const auto is_current = [&](const ClassLink::Member& member) {
    return resolve_pupil(shared.roster, member.id) == shared.pupil &&
           !is_claimed_from_one_side(shared.roster, member.id);
  };
  const bool has_joined = is_listed(shared.roster, shared.pupil) &&
                          class_link_of(shared.roster, shared.pupil).value_or(ClassLink()).id == link.id;
  const bool needs_no_name = link.members.empty() ? shared.pupil != guest_id : has_joined && !link.is_personal;
  if (needs_no_name || Session::is_resuming(shared) || std::ranges::any_of(link.members, is_current)) {
    seat_pupil(shared);
  } else if (link.is_personal && !link.members.empty()) {
    update(PickName{link.members[0].id}, shared);
  }
}

void ClassDay::find_earlier_self(Shared& shared) {
  earlier_self.reset();
  if (!link.has_member(shared.pupil) || round.stage == Round::Stage::asking) return;
  for (const auto& [other, likeness] :
       candidates_for(shared.roster, shared.name_of(shared.pupil), Likeness::shortened)) {
    const bool was_asked = shared.roster.get({table::device, someone_else, other.id}) == shared.pupil;
    const bool is_from_link = has_id_from_link(shared.roster, other.id);
    // Whoever this link has, or once had, is another child.
    const bool is_classmate = joined_link(shared.roster, other.id) == link.id && (is_from_link || other.removed);
    if (was_asked || is_classmate || link.has_member(other.id) || needs_pictures(shared.roster, other.id)) continue;
    shared.last_work.want({other});
    const LastWork::Seen* seen = shared.last_work.of(other.id);
    // Another class's link lists many children who never sat here.
    if (seen == nullptr || (seen->when == 0 && (is_from_link || other.removed))) continue;
    if (!earlier_self || seen->when > shared.last_work.of(earlier_self->id)->when) earlier_self = other;
  }
}

void ClassDay::seat_pupil(Shared& shared) {
  has_pupil = true;
  shows_names = false;
  round.wait(shared);
  session = {};
  place.reset();
  find_earlier_self(shared);
  is_joined_to_earlier_self = false;
  // A child of another class, who was chosen by a slip, keeps their own plan.
  const auto is_member = [&](const std::string& id) { return link.has_member(id); };
  if (!has_id_from_link(shared.roster, shared.pupil) ||
      std::ranges::any_of(ids_of(shared.roster, shared.pupil), is_member)) {
    join_class(shared.roster, shared.pupil, link);
  }
}

void ClassDay::recall(Shared& shared) {
  const TrainerPlan plan = Session::plan_for(shared);
  session.look_back(shared);
  is_minute_due = plan_of(shared.roster, shared.pupil).value_or(Plan()).minute &&
                  !minute_of_week(minutes_taken(shared.history.sittings(), shared.now.unix_seconds), shared.now.week());
  place = current_place(shared, plan.limit);
  round.stage = is_done_today(shared) ? Round::Stage::finished : Round::Stage::waiting;
}

void ClassDay::begin(Shared& shared) {
  TrainerPlan plan = Session::plan_for(shared);
  plan.path = current_path(shared);
  session.begin(std::move(plan), Random(shared.random.next()), round, shared);
  earlier_self.reset();
}

void ClassDay::update(const Action& action, Shared& shared) {
  const auto join_earlier_self = [&](bool is_joined) {
    set_same_as(shared.roster, earlier_self.value_or(Pupil()).id, is_joined ? shared.pupil : "");
    shared.roster.set({table::device, claimed_by, earlier_self.value_or(Pupil()).id}, is_joined ? shared.pupil : "");
    is_joined_to_earlier_self = is_joined;
    shared.want_history();
  };
  match(
      action, [&](const Question::Action& answering) { session.update(answering, round, shared); },
      [&](const PickName& picked) {
        if (is_claimed_from_one_side(shared.roster, picked.id)) set_same_as(shared.roster, picked.id, "");
        if (!is_listed(shared.roster, resolve_pupil(shared.roster, picked.id)))
          bring_back_pupil(shared.roster, picked.id);
        if (!take_seat(resolve_pupil(shared.roster, picked.id), shared)) return;
        ++times_chosen;
        seat_pupil(shared);
        shared.want_history();
      },
      [&](Start) {
        if (shared.history.loaded() && has_pupil && round.stage != Round::Stage::asking) begin(shared);
      },
      [&](SayIsMe said) {
        if (!earlier_self) return;
        if (said.is_me) {
          join_earlier_self(true);
          return;
        }
        shared.roster.set({table::device, someone_else, earlier_self->id}, shared.pupil);
        find_earlier_self(shared);
      },
      [&](UndoIsMe) { join_earlier_self(false); }, [&](ShowNames) { shows_names = !shows_names; },
      [&](const CollectWork& chosen) { collected_work_.request(collected_ = chosen.id, shared); });
}

void ClassDay::receive(const Event& event, Shared& shared) {
  if (link.id.empty()) return;
  if (std::holds_alternative<event::ClassChanged>(event)) {
    read_link(shared);
    shared.history.refresh(shared);
  }
  own_file_.receive(event, shared);
  session.receive(event, round, shared);
  if (collected_work_.advance(shared)) {
    save_hand_in(collected_, collected_work_.batches(), shared);
    mark_handed_in(shared.roster, collected_work_.batches());
    std::erase_if(leavers, [&](const Pupil& pupil) { return pupil.id == collected_; });
    shared.notify(shared.words("Your file is saved. Now send it to your teacher, as you do with other work."));
    collected_work_.forget();
  }
  if (std::holds_alternative<event::LastWorkLoaded>(event) && has_pupil && !is_joined_to_earlier_self)
    find_earlier_self(shared);
  if (round.receive(event, shared)) {
    const bool is_new_day = std::holds_alternative<event::DayChanged>(event);
    times_chosen = is_new_day ? 0 : times_chosen + 1;
    const std::string before = std::exchange(last_pupil_, shared.pupil);
    if (shared.pupil == guest_id && before != guest_id && shared.preferences.pupil != guest_id) {
      // Nobody chose the guest: the pupil has left, or signed out.
      has_pupil = false;
      times_chosen = 0;
    } else if (has_pupil || !is_new_day) {
      seat_pupil(shared);
    }
  } else if (std::holds_alternative<event::HistoryLoaded>(event) && has_pupil && round.stage != Round::Stage::asking) {
    const bool is_first = !place;
    recall(shared);
    if (round.stage == Round::Stage::waiting && Session::is_resuming(shared)) return begin(shared);
    if (is_first) Session::prepare(shared);
    if (is_first) say(shared, whose_work_text(shared));
  }
}

}  // namespace tallystick
