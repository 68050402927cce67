#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "app/effects.h"
#include "app/file_name.h"
#include "classroom/reports/report.h"

namespace tallystick {

// Builds HTML in which every piece of text is escaped.
class Html {
 public:
  Html& raw(std::string_view markup) {
    html_ += markup;
    return *this;
  }

  Html& text(std::string_view plain) {
    for (const char byte : plain) {
      if (byte == '<' || byte == '&') {
        raw(byte == '<' ? "&lt;" : "&amp;");
      } else {
        html_ += byte;
      }
    }
    return *this;
  }

  // An empty text gives no element.
  Html& element(std::string_view tag, std::string_view plain) {
    return plain.empty() ? *this : raw("<").raw(tag).raw(">").text(plain).raw("</").raw(tag).raw(">");
  }

  effect::Print take(std::string_view title, const Moment& now, std::string_view style) {
    return {dated_file_name(title, now), std::string(style), std::move(html_)};
  }
  effect::Print take(std::string_view title, const ClassReport& report, std::string_view style) {
    return take(title, Moment{report.now, report.utc_offset_minutes}, style);
  }

 private:
  std::string html_;
};

}  // namespace tallystick
