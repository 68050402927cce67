#pragma once

#include <cstddef>
#include <deque>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "app/effects.h"
#include "app/events.h"
#include "classroom/record/record.h"

namespace tallystick {

// What outlasts a page. Two devices that share one are two tabs.
struct MemoryStore {
  // Documents and journal entries, by name.
  std::map<std::string, std::string> texts;
  std::vector<Stored> damaged;
  std::map<std::string, std::string> preferences;

  // A write that would leave more bytes than this is refused.
  std::size_t room = std::numeric_limits<std::size_t>::max();
  // Every read of a key that starts with one of these fails.
  std::vector<std::string> failing;
  bool blocked = false;

  [[nodiscard]] event::Read read(const std::vector<std::string>& keys) const;
  event::Written write(const effect::Replace& change);
  [[nodiscard]] std::size_t bytes() const;

  // As a fresh page would read it. It changes nothing.
  [[nodiscard]] Record record(const std::string& key) const;
  [[nodiscard]] Record everything() const;
};

// Carries out effects in memory.
class MemoryDevice {
 public:
  explicit MemoryDevice(MemoryStore& kept) : store(&kept) {}

  void carry_out(const Effect& effect);
  void choose_file(const std::string& source, const std::string& name, const std::string& bytes);
  // Lets slow storage answer so many requests.
  void catch_up(std::size_t requests);
  // As when the page is closed.
  void forget_requests();

  MemoryStore* store;
  // While it is slow, storage does nothing until catch_up().
  bool slow = false;
  std::deque<Effect> waiting;
  std::deque<Event> events;
  int alarm_milliseconds = 0;
  std::string address_bar;
  std::vector<std::string> back_links;
  // A language that is not here fails to load, and one that is `hanging` gets no reply.
  std::map<std::string, std::string> catalogues;
  bool hanging = false;
  // Only those that were finished.
  std::vector<effect::Download> downloads;
  std::vector<effect::Print> prints;
  std::vector<std::string> tabs;
  // What the browser's own Print would give.
  effect::Print own_sheet;
  std::vector<effect::Speak> spoken;
  std::vector<effect::Tone> tones;

 private:
  std::vector<std::string> files_;
  std::string pieces_;
};

}  // namespace tallystick
