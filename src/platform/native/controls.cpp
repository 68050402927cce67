#include "platform/native/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "core/utf8.h"
#include "ui/widgets/slider.h"

namespace tallystick {
namespace {

// Not by the key's repeat: a held Enter counts once.
bool enter_was_pressed() {
  return ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
}

bool enter_is_repeating() {
  const auto held = [](ImGuiKey key) { return ImGui::IsKeyDown(key) && !ImGui::IsKeyPressed(key, false); };
  return held(ImGuiKey_Enter) || held(ImGuiKey_KeypadEnter);
}

}  // namespace

void Controls::follow(const Layout& layout) {
  // These are the events of the last frame.
  for (const ImGuiInputEvent& event : GImGui->InputEventsTrail) {
    if (event.Type == ImGuiInputEventType_Key && event.Key.Down) key_since_tap_ = true;
  }
  std::map<NodeId, int> attention_counts;
  for (const Node& node : layout.nodes) {
    if (node.attention_count == 0 || !(is_box(node.role) || is_pressable(node.role))) continue;
    attention_counts[node.id] = node.attention_count;
    if (attention_counts_[node.id] != node.attention_count) wants_focus_ = node.id;
  }
  attention_counts_ = std::move(attention_counts);
}

void Controls::follow_button(const Node& node, bool pressed) {
  if (pressed) {
    Input& input = inputs.emplace_back(Input{node.id});
    const ImVec2 spot = ImGui::GetMousePos();
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left))
      input.tap = {{spot.x, spot.y}, std::exchange(key_since_tap_, false)};
    if ((node.flags & Node::keeps_focus) != 0) wants_focus_ = last_box_;
  } else if (wants_focus_ == node.id) {
    ImGui::ClearActiveID();
    ImGui::FocusItem();
    ImGui::SetNavCursorVisible(true);
    wants_focus_ = 0;
  }
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

// A text box of ImGui's takes a frame or two to become active, and would lose the keys of a quick typist. So a square
// is a button, among which the arrow keys already move, and its keys are read here.
void Controls::follow_square(const Node& node, bool pressed) {
  const bool clicked = pressed && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  if (clicked || GImGui->NavJustMovedToId == ImGui::GetItemID()) inputs.push_back({node.id});
  if (wants_focus_ == node.id) {
    ImGui::ClearActiveID();
    ImGui::FocusItem();
    wants_focus_ = 0;
  }
  if (!ImGui::IsItemFocused()) return;
  last_box_ = node.id;
  std::string typed;
  for (const ImWchar character : ImGui::GetIO().InputQueueCharacters) append_code_point(typed, character);
  ImGui::GetIO().InputQueueCharacters.clear();
  if (!typed.empty()) inputs.push_back({node.id, Input::Kind::key, typed});
  if (ImGui::IsKeyPressed(ImGuiKey_Backspace) || ImGui::IsKeyPressed(ImGuiKey_Delete))
    inputs.push_back({node.id, Input::Kind::key, "Backspace"});
  if (enter_was_pressed()) inputs.push_back({node.id, Input::Kind::submit});
}

// Its face is a button, which is dragged along, or moved by the arrow keys that would otherwise leave it.
void Controls::follow_slider(const Node& node) {
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const float along = (ImGui::GetMousePos().x - ImGui::GetItemRectMin().x) / ImGui::GetItemRectSize().x;
    const std::string position = slider_position_at(node, node.rect.at(along, 0).x);
    if (position != slider_position_after(node, 0)) inputs.push_back({node.id, Input::Kind::edit, position});
  }
  follow_button(node, false);
  if (!ImGui::IsItemFocused()) return;
  for (const auto& [key, steps] : {std::pair(ImGuiKey_LeftArrow, -1), std::pair(ImGuiKey_RightArrow, 1)}) {
    ImGui::SetKeyOwner(key, ImGui::GetItemID());
    if (ImGui::IsKeyPressed(key)) inputs.push_back({node.id, Input::Kind::edit, slider_position_after(node, steps)});
  }
  if (enter_was_pressed()) inputs.push_back({node.id, Input::Kind::submit});
}

void Controls::submit_box(const Node& node) {
  const ImGuiID id = ImGui::GetID("##box");
  const bool active = ImGui::GetActiveID() == id;
  const bool wants_attention = wants_focus_ == node.id;
  if (wants_attention) wants_focus_ = 0;
  if (wants_attention && !active) {
    // Unlike SetKeyboardFocusHere this keeps the text unselected, so that typing adds to what the keypad put there.
    ImGui::ActivateItemByID(id);
    GImGui->NavNextActivateFlags = ImGuiActivateFlags_PreferInput | ImGuiActivateFlags_TryToPreserveState;
  }
  // While a box is active ImGui keeps a text of its own, and must be told when the model has changed it.
  ImGuiInputTextState* state = ImGui::GetInputTextState(id);
  if (state != nullptr && node.value != box_text_) state->ReloadUserBufAndMoveToEnd();

  const float size = node.font_size * imgui_size_per_em;
  ImGui::PushFont(nullptr, size);
  const std::string& shown = node.value.empty() ? node.hint : node.value;
  const float spare = node.rect.width - ImGui::CalcTextSize(shown.c_str()).x;
  const float indent = (node.flags & Node::centred) != 0 ? std::max(12.0F, (spare / 2) - 4) : 12;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {indent, node.role == Role::text_area ? 8 : (node.rect.height - size) / 2});
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, node.radius);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGuiInputTextFlags flags = (node.flags & Node::read_only) != 0 ? ImGuiInputTextFlags_ReadOnly : 0;
  if (node.role == Role::secret_box) flags |= ImGuiInputTextFlags_Password;
  std::string text = node.value;
  bool entered = false;
  if (node.role == Role::text_area) {
    ImGui::InputTextMultiline("##box", &text, {node.rect.width, node.rect.height}, flags);
  } else {
    ImGui::SetNextItemWidth(node.rect.width);
    entered = ImGui::InputTextWithHint("##box", node.hint.c_str(), &text, flags | ImGuiInputTextFlags_EnterReturnsTrue);
  }
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  ImGui::PopFont();

  if (ImGui::GetInputTextState(id) != nullptr) box_text_ = text;
  if (ImGui::IsItemActive()) last_box_ = node.id;
  if (ImGui::IsItemActivated() && (node.flags & Node::tells_focus) != 0) inputs.push_back({node.id});
  if (text != node.value) inputs.push_back({node.id, Input::Kind::edit, text});
  if (entered && active && !enter_is_repeating()) inputs.push_back({node.id, Input::Kind::submit});
}

void Controls::operate(const Node& node, const std::function<bool()>& submit) {
  ImGui::PushItemFlag(ImGuiItemFlags_NoNav, (node.flags & Node::keeps_focus) != 0);
  if ((node.flags & Node::square) != 0) {
    follow_square(node, submit());
  } else if (is_box(node.role)) {
    submit_box(node);
  } else if (node.role == Role::slider) {
    submit();
    follow_slider(node);
  } else if (is_pressable(node.role)) {
    follow_button(node, submit());
  } else {
    submit();
  }
  ImGui::PopItemFlag();
}

}  // namespace tallystick
