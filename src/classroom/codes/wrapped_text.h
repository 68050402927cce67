#pragma once

#include <string>
#include <string_view>
#include <vector>

// What e-mail and office programs put into the middle of a long word, and how it is taken out again.
namespace tallystick {

// Without the soft breaks of quoted-printable mail, a web page's `<wbr>`, and the markup inside a document's
// paragraphs.
std::string without_soft_breaks(std::string_view text);

// The parts of a saved e-mail that are in base64, decoded.
std::vector<std::string> encoded_mail_parts(std::string_view mail);

}  // namespace tallystick
