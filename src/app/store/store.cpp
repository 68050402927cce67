#include "app/store/store.h"

#include <algorithm>
#include <utility>

#include "classroom/record/documents.h"

namespace tallystick {
namespace {

// Each time another tab gets in first it has finished something, so a few are enough.
constexpr int most_tries = 8;

// Those of the batches that belong in the document, and are not there just so already.
std::vector<Batch> news_for(std::string_view key, const Record& stored, const std::vector<Batch>& batches) {
  const std::string_view first_pupil = pupil_of_key(key);
  std::vector<Batch> news;
  for (const Batch& batch : batches) {
    if (batch.first_pupil != first_pupil) continue;
    const auto duplicate = std::ranges::lower_bound(stored.batches, batch.id, {}, &Batch::id);
    if (duplicate == stored.batches.end() || *duplicate != batch) news.push_back(batch);
  }
  return news;
}

}  // namespace

std::shared_ptr<Reading> Store::read(std::vector<std::string> keys) {
  const Request request{.keys = std::move(keys), .reading = std::make_shared<Reading>()};
  if (gave_up_) {
    finish_reading(request, {});
  } else {
    ask_to_read(request);
  }
  return request.reading;
}

std::shared_ptr<Writing> Store::append(Stored entry) {
  std::erase_if(held_, [&](const Held& held) { return held.entry.name == entry.name; });
  for (Held& held : held_) {
    if (held.refused && !blocked_) send(held, nullptr);
  }
  auto writing = std::make_shared<Writing>();
  send(held_.emplace_back(Held{.entry = std::move(entry), .refused = last_append_refused_}), writing);
  return writing;
}

std::shared_ptr<Writing> Store::merge_in(std::vector<Batch> batches, Witness witness) {
  std::vector<std::string> keys;
  for (const Batch& batch : batches) {
    std::string key = document_key(batch.first_pupil);
    if (std::find(keys.rbegin(), keys.rend(), key) == keys.rend()) keys.push_back(std::move(key));
  }
  return begin_change({.keys = std::move(keys), .batches = std::move(batches), .witness = std::move(witness)});
}

std::shared_ptr<Writing> Store::rewrite(std::vector<std::string> keys, Edit edit,
                                        std::vector<std::string> erased_words) {
  // What is held would bring back what is deleted.
  for (Held& held : held_) {
    if (std::ranges::find(keys, held.entry.key()) == keys.end()) continue;
    Record record = read_record(held.entry.text).record;
    edit(record.batches);
    held.entry.text = write_record(record);
  }
  return begin_change({.keys = std::move(keys), .edit = std::move(edit), .erased_words = std::move(erased_words)});
}

std::shared_ptr<Writing> Store::begin_change(Request request) {
  auto writing = request.writing = std::make_shared<Writing>();
  if (request.keys.empty() || gave_up_) {
    writing->state = request.keys.empty() ? WriteState::done : WriteState::failed;
  } else {
    ask_to_read(std::move(request));
  }
  return writing;
}

void Store::give_up_reading() {
  gave_up_ = true;
  for (Request& request : requests_) {
    if (request.reading) finish_reading(request, {});
    request.reading.reset();
  }
}

void Store::send(Held& held, std::shared_ptr<Writing> writing) {
  held.turn = ++turns_;
  effects.emplace_back(effect::Append{held.entry});
  requests_.push_back({.writing = std::move(writing), .turn = held.turn});
}

void Store::ask_to_read(Request request) {
  effects.emplace_back(effect::Read{request.keys});
  requests_.push_back(std::move(request));
}

void Store::receive(const Event& event) {
  const auto* read = std::get_if<event::Read>(&event);
  const auto* written = std::get_if<event::Written>(&event);
  if (requests_.empty() || (read == nullptr && written == nullptr)) return;
  Request request = std::move(requests_.front());
  requests_.pop_front();
  if (read != nullptr) {
    take(*read, std::move(request));
  } else {
    take(written->result, std::move(request));
  }
}

void Store::take(const event::Read& read, Request request) {
  blocked_ = read.fault == event::Read::Fault::blocked;
  if (request.reading && read.fault == event::Read::Fault::failed) {
    request.reading->state = ReadState::failed;
  } else if (request.reading) {
    finish_reading(request, read.found);
  } else if (request.writing && read.fault != event::Read::Fault::none) {
    request.writing->state = WriteState::failed;
  } else if (request.writing) {
    write_change(std::move(request), read.found);
  }
}

void Store::take(event::Written::Result result, Request request) {
  const bool done = result == event::Written::Result::done;
  if (result == event::Written::Result::overtaken && request.writing && ++request.tries < most_tries) {
    ask_to_read(std::move(request));
    return;
  }
  if (request.writing) request.writing->state = done ? WriteState::done : WriteState::failed;
  if (request.turn != 0) last_append_refused_ = !done;
  const auto held = std::ranges::find(held_, request.turn, &Held::turn);
  if (held == held_.end()) return;
  held->refused = !done;
  if (done && !gave_up_) held_.erase(held);
}

// Replies come in order, so whatever was appended since the read was asked for is still held, and is included.
void Store::finish_reading(const Request& request, std::span<const Stored> found) {
  Reading& reading = *request.reading;
  reading.state = ReadState::absent;
  effect::Replace tidying;
  Record all;
  for (const std::string& key : request.keys) {
    Fold fold(key, found);
    if (fold.is_untidy() && !blocked_) fold.rewrite(tidying);
    if (!fold.is_absent()) reading.state = ReadState::found;
    if (fold.trouble != DocumentTrouble::none)
      reading.troubles.push_back(troubles.emplace_back(Trouble{key, fold.trouble}));
    for (const Held& held : held_) {
      if (held.entry.key() == key) merge(fold.record, read_record(held.entry.text).record);
    }
    // The batches of all the keys are sorted once, below.
    for (Batch& batch : std::exchange(fold.record.batches, {})) all.batches.push_back(std::move(batch));
    merge(reading.record, std::move(fold.record));
  }
  merge(reading.record, std::move(all));
  if (tidying.now.empty()) return;
  effects.emplace_back(std::move(tidying));
  requests_.emplace_back();
}

bool Store::add_change(const std::string& key, Fold& fold, const Request& request, effect::Replace& change) {
  if (request.edit) {
    request.edit(fold.record.batches);
    return fold.is_absent() || (fold.trouble != DocumentTrouble::newer && fold.rewrite(change));
  }
  const Record news{.batches = news_for(key, fold.record, request.batches)};
  if (news.batches.empty()) return true;
  if (request.witness) request.witness(fold.record.batches, news.batches);
  request.writing->disagreements += merge(fold.record, news);
  if (fold.rewrite(change)) return true;
  // What the document cannot take stays beside it, in its journal.
  change.now.push_back({journal_name(key) + std::to_string(++turns_), write_record(news)});
  return change.now.back().text.size() <= largest_record_bytes;
}

void Store::write_change(Request request, std::span<const Stored> found) {
  Writing& writing = *request.writing;
  writing.disagreements = 0;
  effect::Replace change{.erased_words = request.erased_words};
  for (const std::string& key : request.keys) {
    Fold fold(key, found);
    if (fold.trouble != DocumentTrouble::none) troubles.push_back({key, fold.trouble});
    if (add_change(key, fold, request, change)) continue;
    writing.state = WriteState::failed;
    return;
  }
  if (change.now.empty()) {
    writing.state = WriteState::done;
    return;
  }
  effects.emplace_back(std::move(change));
  requests_.push_back(std::move(request));
}

bool Store::saving_works() const { return !is_cut_off() && std::ranges::none_of(held_, &Held::refused); }

std::vector<Stored> Store::held() const {
  std::vector<Stored> entries;
  for (const Held& held : held_) entries.push_back(held.entry);
  return entries;
}

}  // namespace tallystick
