#include "screens/teacher/desk/site_address.h"

#include "core/utf8.h"

namespace tallystick {

bool asks_for_site(const Shared& shared) {
  return !shared.device.address.empty() && !shared.device.address.starts_with("http");
}

bool is_loopback(std::string_view address) {
  const std::string_view rest = address.substr(std::min(address.find("//"), address.size()));
  const std::string_view host = rest.substr(0, rest.find_first_of(":/", 2));
  const bool is_number = host.find_first_not_of("/0123456789.") == std::string_view::npos;
  return host == "//localhost" || host.ends_with(".localhost") || (is_number && host.starts_with("//127.")) ||
         host == "//0.0.0.0" || rest.starts_with("//[::1]");
}

std::optional<std::string> site_address(const Shared& shared) {
  return asks_for_site(shared) ? read_site_address(device_setting(shared.roster, site_address_key))
                               : shared.device.address;
}

std::optional<std::string> read_site_address(std::string_view typed) {
  std::string_view rest = trim(typed.substr(0, typed.find('#')));
  std::string scheme = "https://";
  if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
    scheme = lower_case(rest.substr(0, end + 3));
    rest.remove_prefix(end + 3);
  }
  const std::string_view host = rest.substr(0, rest.find('/'));
  const bool is_web = scheme == "https://" || scheme == "http://";
  const bool has_host = host.find('.') != std::string_view::npos && !host.starts_with('.') && !host.ends_with('.');
  if (!is_web || !has_host || rest.find_first_of(" \\\"<>") != std::string_view::npos) return std::nullopt;
  return scheme + std::string(rest);
}

}  // namespace tallystick
