#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/number_entry.h"
#include "screens/parts/relay.h"
#include "screens/parts/relay/sender.h"

namespace tallystick {

// Follows the classes that this device has met, signs children in and out, and sends their work.
class DeviceRelay final : public Relay {
 public:
  void open_link(Shared& shared) override;
  void receive(const Event& event, Shared& shared) override;
  bool advance(Shared& shared) override;
  void update(const signing::Action& action, Shared& shared) override;
  void ask_for_pictures(std::string_view pupil, Shared& shared) override;

  [[nodiscard]] bool covers_screen() const override { return !awaited_.empty() || signing_in_; }
  void draw_cover(Page& page, Stack& body) const override;
  void draw_sending(Page& page, Stack& stack) const override;
  [[nodiscard]] std::vector<Assignment> waiting_work(const Shared& shared) const override;

 private:
  struct SigningIn {
    // Its key is empty until the pictures have opened it, unless it came on a card.
    PupilKey key;
    bool is_by_card = false;
    std::vector<int> tapped;
    // Moment::active_milliseconds.
    double tapped_at = 0;
    RelayCall call;
    // The child is let in once this has brought their work.
    std::optional<Sender> sender;
    Feedback feedback;

    [[nodiscard]] bool is_waiting() const { return call || !key.key.empty(); }
  };

  void fetch_snapshot(const std::string& ticket, Shared& shared);
  bool take_snapshots(Shared& shared);
  void begin_with_card(Shared& shared);
  void tap(int picture, SigningIn& signing, Shared& shared);
  void advance_signing_in(SigningIn& signing, Shared& shared);
  void fail_signing_in(std::string_view fault, SigningIn& signing, Shared& shared);
  void finish_signing_in(const PupilKey& key, Shared& shared);
  void advance_senders(Shared& shared);
  void watch_names(Shared& shared);
  void let_go(Sender& sender, Shared& shared);
  void draw_pictures(Page& page, Stack& body, const SigningIn& signing) const;
  [[nodiscard]] const Sender* current_sender(const Shared& shared) const;

  // By ticket.
  std::map<std::string, RelayCall> snapshots_;
  // The open link's ticket, while the device has nothing of its class, and why that has not come.
  std::string awaited_;
  std::string awaited_fault_;
  std::optional<SigningIn> signing_in_;
  // By pupil: one for each key that the device holds.
  std::map<std::string, Sender> senders_;
  // Of the last pupil who was let go.
  std::shared_ptr<Writing> deleting_;
  // Shared::pupil, as it last was.
  std::string followed_;
  // Unix seconds when the snapshots were last asked for, and the version for which a log last made it ask.
  std::int64_t fetched_at_ = 0;
  std::int64_t sought_version_ = 0;
  // Moment::active_milliseconds when the last link opened.
  double opened_at_ = 0;
};

}  // namespace tallystick
