#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/events.h"
#include "app/store/history.h"
#include "app/who/handing_in.h"
#include "app/who/move.h"
#include "app/who/recorder.h"
#include "classroom/relay/pulse.h"

namespace tallystick {

// A child's place at the device. The first is the current pupil's, and only a game for two uses the second.
using Seat = std::size_t;
inline constexpr Seat seats = 2;

// A second press so soon is half of a double tap, and takes back nothing that the first did.
inline constexpr double double_tap_milliseconds = 500;

// What can be asked on any screen.
namespace who {

// Opens the list of pupils: for the current pupil, or for one player of a game.
struct ChangePupil {
  std::optional<Seat> player;
};

// These four are about the Move of a seat.
struct AskToMove {
  Seat seat = 0;
};
struct MoveAnswers {
  Seat seat = 0;
};
// Where they have been moved, it only closes the message.
struct LeaveAnswers {
  Seat seat = 0;
};
struct UndoMove {
  Seat seat = 0;
};
// Ends the guest's run.
struct BeginAfresh {};
// All of it, whatever it was on. See Who::want_guest_work().
struct ClaimGuestWork {};
struct HandIn {
  HandingIn::Way way = HandingIn::Way::file;
};
struct CopyCode {};
struct ConfirmForm {};
// Puts the sign for help up, or takes it down.
struct SwitchHelp {
  // It is by the button that put the sign up, and so may be half of a double tap.
  bool may_be_stray = true;
};
using Action = std::variant<AskToMove, MoveAnswers, LeaveAnswers, UndoMove, BeginAfresh, ClaimGuestWork, HandIn,
                            CopyCode, ConfirmForm, SwitchHelp>;

}  // namespace who

// The one owner of who is working: whose each response is, and what may move when the device changes hands.
// docs/answers.md has the rules.
class Who {
 public:
  // For each link that opens: the current pupil sits down alone. What they last did can still move to someone else.
  void reset(const Shared& shared);
  // Call it as the screen opens, and at each `Start`.
  void begin(Work work);
  // After every action and event: follows the current pupil, and gives what the open screen must be told.
  std::vector<Event> advance(Shared& shared);
  void update(const who::Action& action, Shared& shared);

  // Tells the screen that the current pupil has been chosen, though they were current already.
  void greet(Shared& shared) { tell(event::PupilChanged{}, shared); }
  // For a game. It leaves the current pupil as they are. False, with a notice, where the pupil has the other seat.
  bool choose_player(Seat seat, std::string_view pupil, Shared& shared);
  // What has been answered so far is not offered to the next pupil, unless it is the guest's run on an assignment.
  void end_sitting();
  // These two carry the current pupil's sitting from one program to the next, so that it can still move.
  [[nodiscard]] std::int64_t sitting_began(const Shared& shared) const;
  void take_up_sitting(std::int64_t began, const Shared& shared);

  // Puts the guest's run on the open work aside, with the questions that they missed or were shown.
  void forget_guests_tries(Shared& shared) const;
  void record(const Answer& answer, Shared& shared, Seat seat = 0);
  void record(const Typing& typing, Shared& shared);

  [[nodiscard]] const std::string& pupil(Seat seat) const { return places_[seat].pupil; }
  // What has been recorded there since the screen opened, oldest first.
  [[nodiscard]] const std::vector<Batch>& recorded(Seat seat) const { return places_[seat].recorder.batches(); }
  [[nodiscard]] const Work& work() const { return work_; }
  [[nodiscard]] const std::optional<Move>& move(Seat seat = 0) const { return places_[seat].move; }
  // What the current pupil has done on the open work, which for the guest is their run. Where the work outlasts
  // the screen, Shared::history must be loaded.
  [[nodiscard]] std::vector<Batch> work_done(const Shared& shared) const;
  // The question that the current pupil left waiting in the open assignment.
  [[nodiscard]] std::string question_left(const Shared& shared) const;

  // Nothing has been answered, offered, handed in or chosen on this screen that a reload would take out of sight.
  [[nodiscard]] bool is_untouched() const;

  // Loads what the guest has done. Until then they seem to have done nothing.
  void want_guest_work(Shared& shared);
  [[nodiscard]] std::int64_t claimable_answers(const Roster& roster) const { return count_answers(claimable(roster)); }

  HandingIn handing_in;
  // In a game for two, who is being spoken to. None for both.
  std::optional<Seat> turn;
  // The shell keeps these two: how far the open round has come, and how many actions the screen has had.
  Doing doing = Doing::not_started;
  int actions = 0;
  // Moment::active_milliseconds when the sign for help went up, while it is up.
  std::optional<double> asked_for_help;
  // The screen holds answers that are not in the record yet, as an unfinished paper does.
  bool has_draft = false;

 private:
  struct Place {
    std::string pupil{guest_id};
    Recorder recorder;
    // Its batches before this one are offered to nobody.
    std::size_t first_offered = 0;
    std::optional<Move> move;

    [[nodiscard]] std::span<const Batch> offered() const {
      return std::span(recorder.batches()).subspan(first_offered);
    }
  };

  void seat_pupil(Seat seat, std::string_view pupil, Shared& shared);
  [[nodiscard]] std::vector<Batch> claimable(const Roster& roster) const;
  void offer_run(Shared& shared);
  [[nodiscard]] bool is_run_on_offer(const Shared& shared) const;
  void carry_out(Seat seat, Shared& shared);
  void leave(Seat seat, Shared& shared);
  void undo(Seat seat, Shared& shared);
  void tell(Event event, Shared& shared);

  Work work_;
  std::array<Place, seats> places_;
  // Shared::pupil, as it last was.
  std::string followed_{guest_id};
  // A named pupil's sitting on an earlier screen, until anybody answers again.
  std::vector<Batch> earlier_;
  History guest_work_;
  std::vector<Event> news_;
};

}  // namespace tallystick
