#pragma once

#include <string>
#include <utility>
#include <vector>

#include "classroom/record/documents.h"

namespace tallystick {

struct Document {
  std::string key;
  std::string text;

  friend bool operator==(const Document&, const Document&) = default;
};

// What storage holds to keep this record. An empty roster gives no document.
inline std::vector<Document> split_into_documents(Record record) {
  Record sorted;
  merge(sorted, std::move(record));
  std::vector<Document> documents;
  if (!sorted.roster.empty()) {
    documents.push_back({std::string(roster_key), write_record({.roster = std::move(sorted.roster)})});
  }
  std::vector<Batch>& batches = sorted.batches;
  for (std::size_t next = 0; next < batches.size();) {
    const std::string first_pupil = batches[next].first_pupil;
    Record part;
    while (next < batches.size() && batches[next].first_pupil == first_pupil)
      part.batches.push_back(std::move(batches[next++]));
    documents.push_back({document_key(first_pupil), write_record(part)});
  }
  return documents;
}

}  // namespace tallystick
