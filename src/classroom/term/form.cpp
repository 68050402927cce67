#include "classroom/term/form.h"

#include <algorithm>
#include <array>
#include <vector>

#include "classroom/codes/hand_in_code.h"
#include "classroom/codes/packer.h"
#include "classroom/names.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::string_view google = "https://docs.google.com/";
constexpr std::array<std::string_view, 3> microsoft{"https://forms.office.com/", "https://forms.microsoft.com/",
                                                    "https://forms.cloud.microsoft/"};
constexpr std::size_t longest_microsoft_answer = 4000;

bool is_microsofts(std::string_view address) {
  return std::ranges::any_of(microsoft, [&](std::string_view host) { return address.starts_with(host); });
}

// Only the page that shows a form. Others on these hosts send a form at once, or lead elsewhere.
bool shows_a_form(std::string_view page) {
  const std::string_view path = page.substr(page.find('/', std::string_view("https://").size()));
  const auto is_plain = [](char character) { return is_base64url(character) || character == '/' || character == '.'; };
  if (!std::ranges::all_of(path, is_plain) || path.find("..") != std::string_view::npos) return false;
  if (is_microsofts(page)) return folded(path) == folded("/Pages/ResponsePage.aspx");
  return path.find("/forms/") != std::string_view::npos && path.ends_with("/viewform");
}

// `entry.123`, or `r` and hexadecimal digits.
bool is_question(std::string_view name) {
  return name.starts_with("entry.") ||
         (name.size() > 4 && name[0] == 'r' && name.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos);
}

}  // namespace

std::variant<std::string, FormFault> read_form_address(std::string_view pasted) {
  const std::string_view address = trim(pasted.substr(0, pasted.find('#')));
  // A short link drops what is filled in.
  if (address.starts_with("https://forms.gle/")) return FormFault::not_prefilled;
  if (!address.starts_with(google) && !is_microsofts(address)) return FormFault::other_site;
  const std::string_view page = address.substr(0, address.find('?'));
  if (page.starts_with(google) && page.find("/forms/") == std::string_view::npos) return FormFault::other_site;
  const bool is_one_word = std::ranges::all_of(address, [](char byte) { return byte > ' ' && byte <= '~'; });
  if (!shows_a_form(page) || !is_one_word) return FormFault::not_prefilled;

  const std::vector<std::string_view> parameters = split(address.substr(page.size()), "?&");
  const auto name_of = [](std::string_view parameter) { return parameter.substr(0, parameter.find('=')); };
  std::vector<std::string_view> questions = parameters;
  std::erase_if(questions, [&](std::string_view parameter) { return !is_question(name_of(parameter)); });
  if (questions.empty()) return FormFault::not_prefilled;
  if (questions.size() > 1) {
    std::erase_if(questions, [&](std::string_view one) { return folded(one.substr(name_of(one).size())) != "code"; });
  }
  if (questions.size() != 1) return FormFault::which_question;

  std::string start = std::string(page) + '?';
  for (const std::string_view parameter : parameters) {
    if (name_of(parameter) != name_of(questions[0])) start.append(parameter) += '&';
  }
  start.append(name_of(questions[0])) += '=';
  if (start.size() > longest_form_address) return FormFault::too_long;
  return start;
}

bool is_form_start(std::string_view start) {
  const auto read = read_form_address(std::string(start) + "CODE");
  const auto* again = std::get_if<std::string>(&read);
  return again != nullptr && *again == start;
}

std::string form_address(std::string_view form_start, std::string_view code) {
  constexpr std::size_t longest_for_signing_in = 1400;
  if (is_microsofts(form_start) && form_start.size() + code.size() > longest_for_signing_in)
    return std::string(form_start.substr(0, form_start.find_last_of("?&")));
  return std::string(form_start).append(code);
}

std::size_t longest_code_for(std::string_view form_start) {
  return is_microsofts(form_start) ? longest_microsoft_answer : longest_code;
}

}  // namespace tallystick
