#include "learning/facts/session_terms.h"

#include "core/link.h"
#include "core/typed_number.h"
#include "learning/path/path.h"

namespace tallystick {

SessionTerms SessionTerms::read(std::string_view terms) {
  const Link link = parse_link(terms);
  return {number_in_range(link.get("step").value_or(""), 1, path_length), link.get("review") == "1"};
}

std::string SessionTerms::text() const {
  return step ? "step=" + std::to_string(*step) + (is_review ? "&review=1" : "") : "";
}

}  // namespace tallystick
