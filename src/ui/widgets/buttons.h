#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/page.h"

namespace tallystick {

// `primary` is the one obvious next step, and `quiet` has no face or edge.
enum class Look : std::uint8_t { plain, soft, primary, quiet };

struct ButtonStyle {
  Look look = Look::plain;
  // Orange, unless given.
  const Hue* hue = nullptr;
  float size = body_size;
  // Strokes for sketch(), an illustration or a pupil's emblem. It goes before the label.
  std::string_view icon;
  std::optional<Art> art;
  std::optional<int> emblem;
  // What is drawn, where that is not the name. Empty leaves the icon alone.
  std::optional<std::string_view> label;
  // See Node and Page::add.
  std::string_view hint;
  std::string_view key;
  unsigned flags = 0;
  int attention_count = 0;
};

// True when it is pressed. In a flow it is as big as its label needs.
bool button(Page& page, const Rect& rect, std::string_view name, const ButtonStyle& style = {});
bool button(Page& page, Flow& flow, std::string_view name, const ButtonStyle& style = {});
// Alone on a row, in the middle.
bool centred_button(Page& page, Stack& stack, std::string_view name, const ButtonStyle& style = {});

// The platform follows it. `target` is a fragment from Shared::link_to(), or a file of the site.
void link_button(Page& page, const Rect& rect, std::string_view name, std::string_view target,
                 const ButtonStyle& style = {});
void link_button(Page& page, Flow& flow, std::string_view name, std::string_view target, const ButtonStyle& style = {});
// What is picked comes as event::FilesChosen, with `style.key` as its source.
void file_button(Page& page, Flow& flow, std::string_view name, const ButtonStyle& style);

// The building blocks of the above.
Point button_size(const Page& page, std::string_view name, const ButtonStyle& style, float widest);
bool control(Page& page, Role role, const Rect& rect, std::string_view name, const ButtonStyle& style);

// One of several, under its name. Gives the position of a new choice. It needs a key where choosing changes its name.
std::optional<std::size_t> choice(Page& page, Stack& stack, std::string_view name, std::span<const std::string> options,
                                  std::optional<std::size_t> chosen, std::string_view group_key = {});
std::optional<std::size_t> choice(Page& page, Stack& stack, std::string_view name,
                                  std::initializer_list<std::string> options, std::optional<std::size_t> chosen);
struct Option {
  std::string name;
  // What is drawn, where that is shorter.
  std::string label;
};

// A choice that takes little room: its name and its options share a line, where they fit. `attention_count` goes to
// the chosen one, or the first.
std::optional<std::size_t> choice_in_line(Page& page, Flow& flow, std::string_view name,
                                          const std::vector<Option>& options, std::optional<std::size_t> chosen,
                                          int attention_count = 0);

// True when it is switched.
bool check_box(Page& page, Stack& stack, std::string_view name, bool ticked);
bool check_box(Page& page, Flow& flow, std::string_view name, bool ticked);

// The part of a long list that is on show.
struct Slice {
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t page = 0;
  std::size_t pages = 1;

  // A page past the end is the last.
  static Slice of(std::size_t items, std::size_t page_length, std::size_t page);
};
// `Previous` and `Next`, where there is more than one page. Gives the page to turn to.
std::optional<std::size_t> pager(Page& page, Stack& stack, const Slice& slice);

}  // namespace tallystick
