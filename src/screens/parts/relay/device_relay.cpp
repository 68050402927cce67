#include "screens/parts/relay/device_relay.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/voice.h"
#include "classroom/record/documents.h"
#include "classroom/roster/fields.h"
#include "classroom/term/plan.h"
#include "core/match.h"

namespace tallystick {
namespace {

// While nobody is signed in, the names are asked for so often: at any press, and by themselves for a while.
constexpr std::int64_t seconds_between_snapshots = 30;
constexpr double milliseconds_of_watching = 900'000;

bool is_ended(std::string_view fault) { return fault == relay_fault::gone || fault == relay_fault::refused; }

std::string signing_fault_text(const Words& words, std::string_view fault, bool is_by_card) {
  if (fault == relay_fault::wrong) return words("Those are not your pictures. Try again.");
  if (fault == relay_fault::locked) return words("Too many tries. Ask your teacher to unlock your name.");
  if (fault == relay_fault::retired) return words("Too many tries. Ask your teacher for new pictures.");
  if (is_ended(fault) || fault == relay_fault::erased) {
    return is_by_card ? words("This card no longer works. Ask your teacher for a new one.")
                      : words("That name cannot sign in now. Tell your teacher.");
  }
  return is_by_card ? words("Your class cannot be reached just now. Try again, or practise as a guest.")
                    : words("Your class cannot be reached just now. Try again, or press “I forgot my pictures”.");
}

// Or they would be the current pupil again, were their class to leave the relay.
void leave_seat(Shared& shared) {
  if (resolve_pupil(shared.roster, signed_in(shared.roster)) == shared.pupil) shared.choose_pupil({});
  sign_out(shared.roster);
}

}  // namespace

void DeviceRelay::fetch_snapshot(const std::string& ticket, Shared& shared) {
  if (RelayCall& call = snapshots_[ticket]; !call) call = shared.relay_line.call("snapshot", {ticket}, shared.effects);
}

void DeviceRelay::open_link(Shared& shared) {
  signing_in_.reset();
  awaited_.clear();
  awaited_fault_.clear();
  opened_at_ = shared.now.active_milliseconds;
  const std::string ticket(shared.link.get(ticket_parameter).value_or(""));
  if (!is_ticket(ticket) || !shared.roster_sync.is_known()) return;
  const bool is_followed = snapshot_version(shared.roster, ticket) > 0;
  if (!is_followed) awaited_ = ticket;
  // The screen opens again as soon as its class has come, and need not ask twice.
  if (!is_followed || shared.now.unix_seconds != fetched_at_) fetch_snapshot(ticket, shared);
  if (is_followed) begin_with_card(shared);
  if (const auto current = senders_.find(std::string(signed_in(shared.roster))); current != senders_.end())
    current->second.hurry();
}

void DeviceRelay::begin_with_card(Shared& shared) {
  const auto text = shared.link.get(card_parameter);
  if (!text) return;
  const std::optional<PupilKey> card = read_card(shared.link.get(ticket_parameter).value_or(""), *text);
  if (!card) return shared.notify(shared.words("This card's link is cut short. Scan it again, or tap your name."));
  if (std::ranges::count(keys_held(shared.roster), *card) > 0) return finish_signing_in(*card, shared);
  signing_in_.emplace(SigningIn{.key = *card, .is_by_card = !is_known_from_elsewhere(shared.roster, *card)});
  if (!signing_in_->is_by_card) signing_in_->key.key.clear();
}

bool DeviceRelay::take_snapshots(Shared& shared) {
  bool has_changed = false;
  for (auto& [ticket, call] : snapshots_) {
    const RelayCall reply = take_reply(call);
    if (!reply) continue;
    const int edition = shared.roster.edition();
    if (reply->fault.empty())
      take_snapshot(shared.roster, ticket, roster_value::number_in(reply->values[0], latest_time), reply->values[1]);
    if (reply->fault == relay_fault::gone) stop_following(shared.roster, ticket);
    if (reply->fault.empty() || reply->fault == relay_fault::refused)
      mark_outdated(shared.roster, ticket, !reply->fault.empty());
    has_changed = has_changed || shared.roster.edition() != edition;
    const bool is_known = link_of_ticket(shared.roster, ticket).has_value();
    if (is_ended(reply->fault) && is_known && shared.link.route == class_route &&
        link_at_hand(shared.roster) == link_of_ticket(shared.roster, ticket).value_or(ClassLink()).id) {
      shared.notify(
          reply->fault == relay_fault::gone
              ? shared.words("This link no longer sends work to your teacher. Ask your teacher for the new one.")
              : shared.words("Your class has a new link. Ask your teacher for it."));
    }
    if (reply->fault == relay_fault::gone) signing_in_.reset();
    if (ticket != awaited_) continue;
    awaited_fault_ = reply->fault.empty() ? relay_fault::unreachable : reply->fault;
    if (is_known) awaited_.clear();
    if (snapshot_version(shared.roster, ticket) == 0) continue;
    shared.next_link = link_text(shared.link);
    fetched_at_ = shared.now.unix_seconds;
  }
  return has_changed;
}

void DeviceRelay::ask_for_pictures(std::string_view pupil, Shared& shared) {
  const std::string_view ticket = ticket_of_link(shared.roster, joined_link(shared.roster, pupil));
  signing_in_.emplace(SigningIn{.key = {id_on_relay(shared.roster, pupil), std::string(ticket)}});
  // It may have been the last child's.
  shared.who.asked_for_help.reset();
  const std::string advice = shared.words("Tap your three pictures, in order.");
  // Nobody's setting says yet whether to read aloud, so the class's plan does.
  if (has_setting(shared.roster, pupil, setting_key::speak)) read_aloud(shared, advice);
}

void DeviceRelay::tap(int picture, SigningIn& signing, Shared& shared) {
  std::vector<int>& tapped = signing.tapped;
  const double now = shared.now.active_milliseconds;
  if (signing.is_waiting()) return;
  signing.feedback.text.clear();
  if (const auto earlier = std::ranges::find(tapped, picture); earlier != tapped.end()) {
    if (now - signing.tapped_at > double_tap_milliseconds) tapped.erase(earlier, tapped.end());
    return;
  }
  signing.tapped_at = now;
  tapped.push_back(picture);
  if (tapped.size() < Password().size()) return;
  const std::string password = std::to_string(password_number({tapped[0], tapped[1], tapped[2]}));
  signing.call = shared.relay_line.call("sign-in", {signing.key.ticket, signing.key.pupil, password}, shared.effects);
}

void DeviceRelay::fail_signing_in(std::string_view fault, SigningIn& signing, Shared& shared) {
  signing.feedback.give(signing_fault_text(shared.words, fault, signing.is_by_card), Mood::bad, shared.now);
  if (has_setting(shared.roster, signing.key.pupil, setting_key::speak)) read_aloud(shared, signing.feedback.text);
  // The class may have changed since its names came.
  if (is_ended(fault)) fetch_snapshot(signing.key.ticket, shared);
  signing.tapped.clear();
  signing.key.key.clear();
  signing.sender.reset();
}

void DeviceRelay::advance_signing_in(SigningIn& signing, Shared& shared) {
  if (const RelayCall reply = take_reply(signing.call)) {
    if (!reply->fault.empty()) return fail_signing_in(reply->fault, signing, shared);
    signing.key.key = reply->values[0];
  }
  if (signing.key.key.empty() || (deleting_ && deleting_->state == WriteState::pending)) return;
  if (!signing.sender) signing.sender.emplace(signing.key, shared);
  signing.sender->advance(false, shared);
  if (signing.sender->has_reached_log()) {
    senders_.insert_or_assign(signing.key.pupil, std::move(*signing.sender));
    finish_signing_in(signing.key, shared);
  } else if (const std::string fault = signing.sender->log.fault; !fault.empty()) {
    fail_signing_in(fault, signing, shared);
  }
}

void DeviceRelay::finish_signing_in(const PupilKey& key, Shared& shared) {
  shared.notices.clear();
  sign_in(shared.roster, key);
  shared.choose_pupil(resolve_pupil(shared.roster, key.pupil));
  followed_ = shared.pupil;
  // It may hold `key`.
  signing_in_.reset();
  // Or a reload would sign them in again, after they have signed out.
  if (!shared.link.get(card_parameter)) return;
  shared.link.remove(card_parameter);
  shared.show_link();
}

void DeviceRelay::update(const signing::Action& action, Shared& shared) {
  match(
      action,
      [&](signing::TapPicture tapped) {
        if (signing_in_) tap(tapped.picture, *signing_in_, shared);
      },
      [&](signing::GoBack) {
        signing_in_.reset();
        shared.who.asked_for_help.reset();
      },
      [&](signing::WorkAsGuest) {
        stand_in_for(signing_in_ ? signing_in_->key.pupil : "", shared);
        signing_in_.reset();
        shared.choose_pupil(guest_id);
        shared.who.greet(shared);
        if (awaited_.empty()) return;
        Link trainer = parse_link(shared.link_to("trainer"));
        trainer.set("path", "1");
        shared.go_to(link_text(trainer));
      },
      [&](signing::TryAgain) { open_link(shared); },
      [&](signing::SignOut) {
        const Sender* sender = current_sender(shared);
        shared.notify(
            sender != nullptr && sender->log.is_sent()
                ? shared.words("{0} is signed out.", shared.name_of(shared.pupil))
                : shared.words("{0} is signed out. Unsent work is kept on this device.", shared.name_of(shared.pupil)));
        leave_seat(shared);
      });
}

void DeviceRelay::receive(const Event& event, Shared& shared) {
  const auto* changed = std::get_if<event::ChangedElsewhere>(&event);
  for (auto& [pupil, sender] : senders_) {
    if (std::holds_alternative<event::Hidden>(event) && !sender.is_settled()) sender.hurry();
    if (changed != nullptr && changed->key == document_key(resolve_pupil(shared.roster, pupil)))
      sender.log.read_work_again();
  }
}

void DeviceRelay::let_go(Sender& sender, Shared& shared) {
  Roster& roster = shared.roster;
  const std::string& pupil = sender.log.key.pupil;
  if (signed_in(roster) == pupil && sender.log.fault == relay_fault::refused)
    shared.notify(shared.words("Your teacher has signed you out. Ask for your new pictures."));
  if (signed_in(roster) == pupil && sender.is_refused()) leave_seat(shared);
  drop_key(roster, pupil);
  shared.roster_sync.save(shared.store, roster);
  RosterSync::drop_old_copies(shared.store);
  // A desk keeps everybody's work, and so does a device where the child could not sign in to fetch it again.
  const bool can_come_back =
      sender.log.fault != relay_fault::gone && (needs_pictures(roster, pupil) || !is_listed(roster, pupil));
  const bool is_desk = !relay_classes(roster).empty() || was_made_here(roster, joined_link(roster, pupil));
  if (can_come_back && !is_desk && sender.log.is_loaded()) deleting_ = sender.log.delete_sent_work(shared);
}

void DeviceRelay::advance_senders(Shared& shared) {
  const std::vector<PupilKey> keys = keys_held(shared.roster);
  std::erase_if(senders_, [&](const auto& entry) { return std::ranges::count(keys, entry.second.log.key) == 0; });
  for (const PupilKey& key : keys) {
    // Their new key will send it.
    if (signing_in_ && signing_in_->key.pupil == key.pupil && signing_in_->is_waiting()) continue;
    Sender& sender = senders_.try_emplace(key.pupil, key, shared).first->second;
    const bool is_signed_in = signed_in(shared.roster) == key.pupil;
    sender.advance(&sender == current_sender(shared) && !signing_in_, shared);
    const std::int64_t version = sender.log.fault == relay_fault::gone ? -1 : sender.log.class_version;
    const std::string ticket(ticket_of_link(shared.roster, joined_link(shared.roster, key.pupil)));
    if (is_signed_in && !ticket.empty() && version != 0 && version != snapshot_version(shared.roster, ticket) &&
        std::exchange(sought_version_, version) != version)
      fetch_snapshot(ticket, shared);
    const bool is_gone = sender.log.fault == relay_fault::gone && ticket.empty();
    if (sender.is_refused() || is_gone || (!is_signed_in && sender.has_reached_log() && sender.is_settled())) {
      let_go(sender, shared);
      senders_.erase(key.pupil);
    }
  }
}

void DeviceRelay::watch_names(Shared& shared) {
  const double now = shared.now.active_milliseconds;
  const std::vector<std::string> tickets = followed_tickets(shared.roster);
  if (std::abs(shared.now.unix_seconds - fetched_at_) >= seconds_between_snapshots) {
    fetched_at_ = shared.now.unix_seconds;
    for (const std::string& ticket : tickets) fetch_snapshot(ticket, shared);
  }
  if (!tickets.empty() && shared.link.route == class_route && now - opened_at_ < milliseconds_of_watching)
    shared.relay_line.is_due(now + (1000.0 * seconds_between_snapshots), now);
}

bool DeviceRelay::advance(Shared& shared) {
  Roster& roster = shared.roster;
  if (!shared.roster_sync.is_known()) return false;
  // A change of child signs the last one out.
  const std::string before = resolve_pupil(roster, std::exchange(followed_, shared.pupil));
  if (before != shared.pupil && before == resolve_pupil(roster, signed_in(roster))) sign_out(roster);
  const bool has_changed = take_snapshots(shared);
  if (signed_in(roster).empty()) watch_names(shared);
  if (signing_in_) advance_signing_in(*signing_in_, shared);
  advance_senders(shared);
  return has_changed;
}

std::vector<Assignment> DeviceRelay::waiting_work(const Shared& shared) const {
  const Sender* sender = current_sender(shared);
  if (sender == nullptr) return {};
  std::vector<Assignment> work = work_set(sender->log.ledger().told, shared.now.unix_seconds);
  std::erase_if(work, [&](const Assignment& one) { return is_finished(one, shared.history.batches()); });
  return work;
}

const Sender* DeviceRelay::current_sender(const Shared& shared) const {
  const auto found = senders_.find(std::string(signed_in(shared.roster)));
  return found != senders_.end() && resolve_pupil(shared.roster, found->first) == shared.pupil ? &found->second
                                                                                               : nullptr;
}

}  // namespace tallystick
