#include "classroom/codes/bundle.h"

#include <algorithm>
#include <map>
#include <utility>

#include "classroom/codes/wrapped_text.h"
#include "classroom/files/text_file.h"
#include "classroom/lists/list_file.h"
#include "classroom/names.h"

namespace tallystick {
namespace {

// A folder's ZIP may hold a form's, which holds a workbook.
constexpr int deepest_zip = 3;

class Sifter {
 public:
  // Whether it found anything.
  bool sift(const std::string& path, std::string bytes, int depth) {
    if (is_zip(bytes)) return depth < deepest_zip && sift_zip(path, bytes, depth);
    if (depth > 0 && is_record_file(bytes)) {
      bundle.hand_ins.push_back({path, std::move(bytes)});
      return true;
    }
    // Codes are ASCII, so only UTF-16 needs decoding.
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) bytes = decode_text(bytes).text.value_or("");
    bool found = sift_text(path, without_soft_breaks(bytes));
    if (depth >= deepest_zip) return found;
    for (std::string& part : encoded_mail_parts(bytes)) found = sift(path, std::move(part), depth + 1) || found;
    return found;
  }

  Bundle bundle;

 private:
  bool sift_text(const std::string& path, std::string_view text) {
    std::vector<FoundCode> found = find_codes(text);
    for (FoundCode& code : found) {
      if (!code.is_whole) {
        std::vector<FoundCode>& damaged = bundle.damaged_codes;
        if (std::ranges::find(damaged, code.text, &FoundCode::text) == damaged.end())
          damaged.push_back(std::move(code));
        continue;
      }
      const auto [place, is_new] = place_of_pupil_.try_emplace(code.pupil, bundle.hand_ins.size());
      if (is_new) bundle.hand_ins.push_back({path});
      bundle.hand_ins[place->second].codes.push_back(std::move(code.text));
    }
    return !found.empty();
  }

  // A workbook is read as the XML that it is made of, and so is any other office file.
  bool sift_zip(const std::string& path, std::string_view bytes, int depth) {
    ZipReader zip(bytes, allowance_);
    if (depth == 0) bundle.fault = zip.fault();
    const bool is_document =
        std::ranges::any_of(zip.entries(), [](const ZipEntry& entry) { return is_office_part(entry.path); });
    std::vector<std::string> skipped;
    bool found = false;
    for (const ZipEntry& entry : zip.entries()) {
      if (is_clutter(entry.path)) continue;
      const std::string inner = is_document ? path : clean_name(path.empty() ? entry.path : path + '/' + entry.path);
      if (entry.size > allowance_) {
        bundle.fault = ZipFault::too_large;
        bundle.unreadable[ZipFault::too_large].push_back(inner);
        continue;
      }
      allowance_ -= static_cast<std::size_t>(entry.size);
      Unpacked unpacked = zip.read(entry);
      if (unpacked.fault) {
        bundle.unreadable[*unpacked.fault].push_back(inner);
      } else if (sift(inner, std::move(unpacked.bytes), depth + 1)) {
        found = true;
      } else if (!is_document) {
        skipped.push_back(inner);
      }
    }
    if (found || depth == 0) bundle.skipped.insert(bundle.skipped.end(), skipped.begin(), skipped.end());
    return found;
  }

  std::map<std::string, std::size_t> place_of_pupil_;
  std::size_t allowance_ = largest_bundle_bytes;
};

}  // namespace

ReadRecord read_codes(const std::vector<std::string>& codes) {
  ReadRecord all;
  for (const std::string& code : codes) {
    ReadRecord read = read_code(code);
    if (read.fault) all.fault = read.fault;
    if (!read.fault && read.label.made >= all.label.made) all.label = read.label;
    merge(all.record, std::move(read.record));
  }
  return all;
}

Bundle open_bundle(std::string bytes) {
  Sifter sifter;
  sifter.sift({}, std::move(bytes), 0);
  return std::move(sifter.bundle);
}

}  // namespace tallystick
