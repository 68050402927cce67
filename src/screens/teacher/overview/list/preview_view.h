#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/overview/list/list_form.h"
#include "screens/teacher/overview/list/list_preview.h"

namespace tallystick {

// A question with its best guess chosen, drawn only where there is a doubt. Gives the action for a new answer.
template <class Chosen, class Answer>
std::optional<Chosen> ask(Page& page, Stack& stack, const std::optional<Answer>& guess, std::string_view question,
                          std::initializer_list<std::string> answers) {
  if (!guess) return std::nullopt;
  const auto chosen = choice(page, stack, question, answers, static_cast<std::size_t>(*guess));
  return chosen ? std::optional(Chosen{static_cast<Answer>(*chosen)}) : std::nullopt;
}

// The first few of many, with `…` for the rest.
std::string first_few(const std::vector<std::string>& items);

// One list's questions, what it leaves out, and its table.
std::optional<ListPreview::Action> draw_preview(const DeskView& view, Stack& stack, const ListForm& form,
                                                const ListPreview& preview);

}  // namespace tallystick
