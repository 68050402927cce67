#include "platform/native/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "core/utf8.h"

namespace tallystick {
namespace {

bool is_box(Role role) { return role >= Role::text_box && role <= Role::text_area; }

bool is_pressable(Role role) {
  return role == Role::button || role == Role::link || role == Role::radio || role == Role::check_box ||
         role == Role::file || role == Role::grid_cell;
}

// Not by the key's repeat: a held Enter counts once.
bool enter_is_repeating() {
  const auto held = [](ImGuiKey key) { return ImGui::IsKeyDown(key) && !ImGui::IsKeyPressed(key, false); };
  return held(ImGuiKey_Enter) || held(ImGuiKey_KeypadEnter);
}

}  // namespace

void Controls::follow_cues(const Layout& layout) {
  std::map<NodeId, int> cues;
  for (const Node& node : layout.nodes) {
    if (node.cue == 0 || !(is_box(node.role) || is_pressable(node.role))) continue;
    cues[node.id] = node.cue;
    if (cues_[node.id] != node.cue) wants_focus_ = node.id;
  }
  cues_ = std::move(cues);
}

void Controls::submit_button(const Node& node, std::vector<Input>& inputs) {
  const bool keeps_focus = (node.flags & Node::keeps_focus) != 0;
  const ImVec2 size{std::max(node.rect.width, 1.0F), std::max(node.rect.height, 1.0F)};
  if (ImGui::InvisibleButton("", size, keeps_focus ? ImGuiButtonFlags_None : ImGuiButtonFlags_EnableNav)) {
    Input& input = inputs.emplace_back(Input{node.id});
    const ImVec2 spot = ImGui::GetMousePos();
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left))
      input.tap = {{spot.x, spot.y}, std::exchange(key_since_tap_, false)};
    if (keeps_focus) wants_focus_ = last_box_;
  } else if (wants_focus_ == node.id) {
    ImGui::ClearActiveID();
    ImGui::FocusItem();
    ImGui::SetNavCursorVisible(true);
    wants_focus_ = 0;
  }
  if (!ImGui::IsItemHovered()) return;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            IM_COL32(150, 128, 106, ImGui::IsItemActive() ? 76 : 33), node.radius);
}

// A text box of ImGui's takes a frame or two to become active, and would lose the keys of a quick typist. So a square
// is a button, among which the arrow keys already move, and its keys are read here.
void Controls::submit_square(const Node& node, std::vector<Input>& inputs) {
  const bool pressed = ImGui::InvisibleButton("", {node.rect.width, node.rect.height}, ImGuiButtonFlags_EnableNav);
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
  if (ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false))
    inputs.push_back({node.id, Input::Kind::submit});
}

void Controls::submit_box(const Node& node, std::vector<Input>& inputs) {
  const ImGuiID id = ImGui::GetID("##box");
  const bool active = ImGui::GetActiveID() == id;
  const bool cued = wants_focus_ == node.id;
  if (cued) wants_focus_ = 0;
  if (cued && !active) {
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
  ImGui::PopStyleVar();
  ImGui::PopFont();

  if (ImGui::GetInputTextState(id) != nullptr) box_text_ = text;
  if (ImGui::IsItemActive()) last_box_ = node.id;
  if (ImGui::IsItemActivated() && (node.flags & Node::tells_focus) != 0) inputs.push_back({node.id});
  if (text != node.value) inputs.push_back({node.id, Input::Kind::edit, text});
  if (entered && active && !enter_is_repeating()) inputs.push_back({node.id, Input::Kind::submit});
}

std::vector<Input> Controls::submit(const Layout& layout, ImVec2 origin) {
  follow_cues(layout);
  for (const ImGuiInputEvent& event : GImGui->InputEventsTrail) {
    if (event.Type == ImGuiInputEventType_Key && event.Key.Down) key_since_tap_ = true;
  }
  std::vector<Input> inputs;
  for (const Node& node : layout.nodes) {
    if (!is_box(node.role) && !is_pressable(node.role)) continue;
    ImGui::SetCursorScreenPos({origin.x + node.rect.x, origin.y + node.rect.y});
    // The id is a number, so that no user's text ever becomes an ImGui label.
    ImGui::PushID(static_cast<int>(node.id));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, node.radius);
    if ((node.flags & Node::square) != 0) {
      submit_square(node, inputs);
    } else if (is_box(node.role)) {
      submit_box(node, inputs);
    } else {
      submit_button(node, inputs);
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
  }
  return inputs;
}

}  // namespace tallystick
