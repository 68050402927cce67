#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/events.h"
#include "app/store/fold.h"

namespace tallystick {

// Slow is pending, however long it takes.
enum class ReadState : std::uint8_t { pending, found, absent, failed };
enum class WriteState : std::uint8_t { pending, done, failed };

struct Trouble {
  std::string key;
  DocumentTrouble kind = DocumentTrouble::none;
};

// The Store fills these two in as replies come. Whoever asked looks again after each event.
struct Reading {
  ReadState state = ReadState::pending;
  // With what is held in memory only.
  Record record;
  // What is missing from it.
  std::vector<Trouble> troubles;
};

struct Writing {
  WriteState state = WriteState::pending;
  // Batches that were here already, and differed.
  std::size_t disagreements = 0;
};

// The one owner of reading and writing. The platform only keeps texts under names.
class Store {
 public:
  using Edit = std::function<void(std::vector<Batch>& stored)>;
  using Witness = std::function<void(const std::vector<Batch>& stored, const std::vector<Batch>& arriving)>;

  // Sets this run's journal entries apart from another tab's.
  void name_run(std::string id) { run_ = std::move(id); }
  [[nodiscard]] const std::string& run() const { return run_; }
  // The name of this run's entry in a document's journal.
  [[nodiscard]] std::string journal_name(std::string_view key) const { return std::string(key) + "/" + run_; }

  std::shared_ptr<Reading> read(std::vector<std::string> keys);
  // For what is small and cannot be had again. It takes the place of the last entry of that name, so it must hold all
  // that the last did. Where it fails it is held in memory, and tried again with the next.
  std::shared_ptr<Writing> append(Stored entry);
  // For the work in a file. Where it fails nothing is held: the file is still there. `witness` sees each document
  // that is about to change.
  std::shared_ptr<Writing> merge_in(std::vector<Batch> batches, Witness witness = {});
  // The one way to delete: each document becomes what `edit` leaves of it, with no journal. `erased_words` are as in
  // effect::Replace.
  std::shared_ptr<Writing> rewrite(std::vector<std::string> keys, Edit edit,
                                   std::vector<std::string> erased_words = {});
  // For storage that will not answer: from now on only what this run wrote is read.
  void give_up_reading();

  void receive(const Event& event);

  // Whether whatever storage holds is out of this page's reach.
  [[nodiscard]] bool is_cut_off() const { return blocked_ || gave_up_; }
  [[nodiscard]] bool saving_works() const;
  // What would be lost with this program, for another that takes its place.
  [[nodiscard]] std::vector<Stored> held() const;

  // Both wait here for the shell to take them.
  std::vector<Effect> effects;
  std::vector<Trouble> troubles;

 private:
  struct Held {
    Stored entry;
    // Counts the appends, to tell the reply to this text from that to an earlier one.
    int turn = 0;
    bool refused = false;
  };

  // What an effect that has yet to be replied to was for.
  struct Request {
    std::vector<std::string> keys;
    std::shared_ptr<Reading> reading;
    std::shared_ptr<Writing> writing;
    std::vector<Batch> batches;
    Witness witness;
    Edit edit;
    std::vector<std::string> erased_words;
    int turn = 0;
    int tries = 0;
  };

  void send(Held& held, std::shared_ptr<Writing> writing);
  void ask_to_read(Request request);
  void finish_reading(const Request& request, std::span<const Stored> found);
  std::shared_ptr<Writing> begin_change(Request request);
  void write_change(Request request, std::span<const Stored> found);
  // False where the change cannot be made.
  bool add_change(const std::string& key, Fold& fold, const Request& request, effect::Replace& change);
  void take(const event::Read& read, Request request);
  void take(event::Written::Result result, Request request);

  std::string run_;
  std::deque<Request> requests_;
  std::vector<Held> held_;
  int turns_ = 0;
  // So that the notice does not blink while the next is tried.
  bool last_append_refused_ = false;
  bool blocked_ = false;
  bool gave_up_ = false;
};

}  // namespace tallystick
