#include "app/who/who.h"

#include <span>
#include <utility>

#include "app/shared.h"
#include "classroom/relay/signing_in.h"
#include "core/match.h"

namespace tallystick {
namespace {

// The pupil and the assignment whose offer of the guest's run is still unanswered, so that it outlasts a reload.
constexpr std::string_view offer_note = "offer";

std::string offer_of(const std::string& pupil, const Work& work) { return pupil + " " + work.assignment; }

// The chosen pupil may since have been removed, or matched with another. Until the roster can say so, they stay.
std::string current_pupil(const Shared& shared) {
  const std::string& chosen = shared.preferences.pupil;
  if (const auto pupil = find_pupil(shared.roster, chosen); pupil && !pupil->removed)
    return shared.device.has_relay && needs_pictures(shared.roster, pupil->id) ? std::string(guest_id) : pupil->id;
  return !shared.roster_sync.is_known() && is_id(chosen) ? chosen : std::string(guest_id);
}

bool is_part_of(const Work& work, const Batch& batch, std::int64_t today) {
  if (!work.assignment.empty() || !work.resumes_today) return batch.assignment == work.assignment;
  const Sitting& sitting = batch.sitting;
  return batch.assignment.empty() && sitting.activity == work.activity &&
         day_number(sitting.started, sitting.utc_offset_minutes) == today;
}

// The last child's sitting, as far as it can still move.
std::optional<Move> last_sitting(std::span<const Batch> batches, std::string_view to, const Roster& roster) {
  if (batches.empty() || to == guest_id) return std::nullopt;
  Move move{.from = owner_of(roster, batches.back()), .to = std::string(to)};
  // Work that goes to the relay is handed in as it is done.
  if (!id_on_relay(roster, move.from).empty()) return std::nullopt;
  if (move.from == guest_id) move.stage = Move::Stage::asked;
  for (auto batch = batches.rbegin();
       batch != batches.rend() && is_movable_from(roster, *batch, move.from) && may_claim(roster, *batch, to); ++batch)
    move.batches.push_back(*batch);
  if (move.from == to || count_answers(move.batches) == 0) return std::nullopt;
  return move;
}

}  // namespace

void Who::reset(const Shared& shared) {
  const Place& place = places_[0];
  const auto offered = place.offered();
  std::vector<Batch> earlier = offered.empty() ? std::move(earlier_) : std::vector(offered.begin(), offered.end());
  std::erase_if(earlier, [&](const Batch& batch) {
    return owner_of(shared.roster, batch) == guest_id ||
           day_number(batch.sitting.started, batch.sitting.utc_offset_minutes) != shared.now.day();
  });
  // A child who has changed the name and not yet answered may still notice.
  std::optional<Move> hint =
      place.move && place.move->stage == Move::Stage::hinted && !earlier.empty() ? place.move : std::nullopt;
  *this = {};
  earlier_ = std::move(earlier);
  places_[0].move = std::move(hint);
  followed_ = places_[0].pupil = shared.pupil;
}

void Who::begin(Work work) {
  work_ = std::move(work);
  handing_in = {};
  for (Place& place : places_) place.recorder.close_batch();
}

std::vector<Event> Who::advance(Shared& shared) {
  shared.pupil = current_pupil(shared);
  if (std::exchange(followed_, shared.pupil) != shared.pupil) seat_pupil(0, shared.pupil, shared);
  if (is_run_on_offer(shared) && !guest_work_.requested()) want_guest_work(shared);
  if (guest_work_.advance(shared) && is_run_on_offer(shared)) offer_run(shared);
  return std::exchange(news_, {});
}

void Who::tell(Event event, Shared& shared) {
  news_.push_back(std::move(event));
  handing_in = {};
  if (shared.history.requested()) shared.want_history();
}

void Who::seat_pupil(Seat seat, std::string_view pupil, Shared& shared) {
  Place& place = places_[seat];
  // A tap on the wrong name does not cost the right one the offer.
  const bool follows_guest = place.pupil == guest_id || is_run_on_offer(shared);
  place.pupil = pupil;
  asked_for_help.reset();
  if (pupil != guest_id) stand_in_for({}, shared);
  place.recorder.close_batch();
  const auto offered = place.offered();
  place.move = last_sitting(offered.empty() && seat == 0 ? earlier_ : offered, pupil, shared.roster);
  if (work_.offers_stored_work()) {
    if (place.move && place.move->from == guest_id) place.move.reset();
    const bool offers = (follows_guest || was_stood_in_for(shared.roster, pupil)) && pupil != guest_id && !place.move;
    shared.notes.set(offer_note, offers ? offer_of(place.pupil, work_) : "", shared.store);
    guest_work_.forget();
  }
  tell(event::PupilChanged{}, shared);
}

bool Who::is_run_on_offer(const Shared& shared) const {
  return work_.offers_stored_work() && shared.notes.get(offer_note) == offer_of(pupil(0), work_);
}

void Who::offer_run(Shared& shared) {
  std::vector<Batch> run = guest_work_.batches();
  std::erase_if(run, [&](const Batch& batch) {
    const bool is_at_hand = work_.offers_all_guest_work || is_part_of(work_, batch, shared.now.day()) ||
                            !stood_in_for(shared.roster, batch).empty();
    return !is_at_hand || !is_movable_from(shared.roster, batch, guest_id) ||
           !may_claim(shared.roster, batch, pupil(0));
  });
  if (count_answers(run) == 0) {
    shared.notes.set(offer_note, "", shared.store);
  } else {
    places_[0].move = {Move::Stage::asked, std::string(guest_id), pupil(0), std::move(run)};
  }
}

bool Who::choose_player(Seat seat, std::string_view pupil, Shared& shared) {
  if (pupil == places_[seat].pupil) return true;
  if (pupil != guest_id && pupil == places_[1 - seat].pupil) {
    shared.notify(shared.words("{0} is already playing. Choose someone else.", shared.name_of(pupil)));
    return false;
  }
  if (needs_pictures(shared.roster, pupil)) {
    shared.notify(shared.words("{0} is not signed in here, but can play as a guest.", shared.name_of(pupil)));
    return false;
  }
  if (pupil != guest_id) shared.notices.clear();
  seat_pupil(seat, pupil, shared);
  return true;
}

void Who::end_sitting() {
  earlier_.clear();
  places_[0].recorder.close_batch();
  places_[0].first_offered = places_[0].recorder.batches().size();
}

std::int64_t Who::sitting_began(const Shared& shared) const {
  std::int64_t began = shared.now.unix_seconds;
  const auto offered = places_[0].offered();
  for (auto batch = offered.rbegin(); batch != offered.rend() && is_movable_from(shared.roster, *batch, pupil(0));
       ++batch)
    began = batch->sitting.started;
  return began;
}

void Who::take_up_sitting(std::int64_t began, const Shared& shared) {
  if (!places_[0].recorder.batches().empty()) return;
  for (const Batch& batch : shared.history.batches()) {
    if (batch.sitting.started >= began &&
        is_part_of({.activity = work_.activity, .resumes_today = true}, batch, shared.now.day()))
      places_[0].recorder.take_up(batch);
  }
}

void Who::forget_guests_tries(Shared& shared) const {
  if (pupil(0) == guest_id)
    Move{.from = std::string(guest_id), .batches = work_done(shared)}.carry_out(work_.assignment, shared);
}

void Who::record(const Answer& answer, Shared& shared, Seat seat) {
  Place& place = places_[seat];
  place.recorder.add(answer, place.pupil, work_, shared);
  earlier_.clear();
  if (place.move && place.move->stage == Move::Stage::hinted) place.move.reset();
}

void Who::record(const Typing& typing, Shared& shared) { places_[0].recorder.add(typing, pupil(0), work_, shared); }

void Who::carry_out(Seat seat, Shared& shared) {
  std::optional<Move>& move = places_[seat].move;
  if (!move || move->stage != Move::Stage::asked) return;
  if (is_run_on_offer(shared)) shared.notes.set(offer_note, "", shared.store);
  move->carry_out(work_.assignment, shared);
  if (move->batches.empty()) move.reset();
  tell(event::WorkMoved{}, shared);
}

void Who::leave(Seat seat, Shared& shared) {
  Place& place = places_[seat];
  if (!place.move) return;
  if (is_run_on_offer(shared)) shared.notes.set(offer_note, "", shared.store);
  const std::vector<Batch>& batches = place.recorder.batches();
  // Whoever sits down next is not asked about them again.
  if (seat == 0) earlier_.clear();
  while (place.move->stage != Move::Stage::done && place.first_offered < batches.size() &&
         batches[place.first_offered].first_pupil != place.pupil) {
    ++place.first_offered;
  }
  place.move.reset();
}

void Who::undo(Seat seat, Shared& shared) {
  std::optional<Move>& move = places_[seat].move;
  if (!move || !move->can_undo(shared.roster)) return;
  move->undo(shared);
  const bool was_claimed_in_pupils = guest_work_.requested() && !work_.offers_stored_work();
  // These two have buttons of their own, and are never offered.
  if (move->to.empty() || was_claimed_in_pupils) {
    move.reset();
  } else if (move->from == guest_id && work_.offers_stored_work()) {
    shared.notes.set(offer_note, offer_of(pupil(0), work_), shared.store);
  }
  tell(event::WorkMoved{}, shared);
}

void Who::update(const who::Action& action, Shared& shared) {
  const auto move_from_guest = [&](std::string to, std::vector<Batch> batches) {
    places_[0].move = {Move::Stage::asked, std::string(guest_id), std::move(to), std::move(batches)};
    carry_out(0, shared);
  };
  match(
      action,
      [&](who::AskToMove ask) {
        std::optional<Move>& move = places_[ask.seat].move;
        if (move && move->stage == Move::Stage::hinted) move->stage = Move::Stage::asked;
      },
      [&](who::MoveAnswers moving) { carry_out(moving.seat, shared); },
      [&](who::LeaveAnswers leaving) { leave(leaving.seat, shared); },
      [&](who::UndoMove undoing) { undo(undoing.seat, shared); },
      [&](who::BeginAfresh) {
        if (pupil(0) == guest_id) move_from_guest("", work_done(shared));
      },
      [&](who::ClaimGuestWork) {
        if (pupil(0) != guest_id && claimable_answers(shared.roster) > 0)
          move_from_guest(pupil(0), claimable(shared.roster));
      },
      [&](who::HandIn hand_in) {
        // The teacher may give what comes in to another pupil, so it must not grow.
        places_[0].recorder.close_batch();
        if (shared.history.loaded()) handing_in.send(hand_in.way, shared);
      },
      [&](who::CopyCode) { handing_in.copy_code(shared); }, [&](who::ConfirmForm) { handing_in.confirm_form(shared); },
      [&](who::SwitchHelp press) {
        const double now = shared.now.active_milliseconds;
        if (!asked_for_help) {
          asked_for_help = now;
        } else if (!press.may_be_stray || now - *asked_for_help > double_tap_milliseconds) {
          asked_for_help.reset();
        }
      });
}

std::vector<Batch> Who::work_done(const Shared& shared) const {
  const bool is_stored = !work_.assignment.empty() || work_.resumes_today;
  std::vector<Batch> done;
  for (const Batch& batch : is_stored ? shared.history.batches() : places_[0].recorder.batches()) {
    if (!is_part_of(work_, batch, shared.now.day())) continue;
    // The guest's are those of their run.
    if (pupil(0) == guest_id ? is_movable_from(shared.roster, batch, guest_id)
                             : owner_of(shared.roster, batch) == pupil(0))
      done.push_back(batch);
  }
  return done;
}

bool Who::is_untouched() const {
  return !places_[0].move && places_[0].recorder.batches().empty() && pupil(1) == guest_id && !handing_in.way &&
         !asked_for_help;
}

std::string Who::question_left(const Shared& shared) const {
  std::string left;
  for (const Unfinished& question : unfinished_questions(shared, pupil(0))) {
    if (!work_.assignment.empty() && question.assignment == work_.assignment) left = question.question;
  }
  return left;
}

void Who::want_guest_work(Shared& shared) { guest_work_.request(guest_id, shared); }

std::vector<Batch> Who::claimable(const Roster& roster) const {
  std::vector<Batch> batches = guest_work_.batches();
  std::erase_if(batches, [&](const Batch& batch) {
    return !is_movable_from(roster, batch, guest_id) || !may_claim(roster, batch, pupil(0));
  });
  return batches;
}

}  // namespace tallystick
