#include "platform/native/window.h"

#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "platform/native/inspector.h"
#include "ui/render/render.h"

namespace tallystick {
namespace {

constexpr int settling_frames = 4;
// A signal to quit may land on a graphics driver's thread, and then does not end the wait.
constexpr int longest_wait_milliseconds = 1000;
constexpr Uint64 frame_milliseconds = 16;

int push_colours(const Theme& theme) {
  const ImU32 clear = 0;
  const std::initializer_list<std::pair<ImGuiCol, ImU32>> colours{{ImGuiCol_Text, packed(theme.ink)},
                                                                  {ImGuiCol_TextDisabled, packed(theme.soft_ink)},
                                                                  {ImGuiCol_InputTextCursor, packed(theme.ink)},
                                                                  {ImGuiCol_NavCursor, packed(theme.blue.strong)},
                                                                  {ImGuiCol_ScrollbarGrab, packed(theme.outline)},
                                                                  {ImGuiCol_PopupBg, packed(theme.card)},
                                                                  {ImGuiCol_ScrollbarBg, clear},
                                                                  {ImGuiCol_FrameBg, clear}};
  for (const auto& [index, colour] : colours) ImGui::PushStyleColor(index, colour);
  return static_cast<int>(colours.size());
}

}  // namespace

bool Window::take_system_events(bool wait) {
  SDL_Event event;
  for (bool more = SDL_WaitEventTimeout(&event, wait ? desktop_->time_to_alarm(longest_wait_milliseconds) : 0) != 0;
       more; more = SDL_PollEvent(&event) != 0) {
    if (event.type == SDL_QUIT) return false;
    if (event.type == SDL_DROPFILE) desktop_->choose_file("", event.drop.file);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    if (event.type == SDL_WINDOWEVENT)
      desktop_->set_hidden((SDL_GetWindowFlags(display_->window()) & SDL_WINDOW_MINIMIZED) != 0);
    waiting_events_.push_back(event);
  }
  return true;
}

// ImGui does not keep characters in order with Enter inside one frame, so it gets one key or click a frame.
void Window::pass_on_events() {
  // ImGui takes two frames to move the focus, and an arrow that came meanwhile would start from the old place.
  const bool focus_may_move = std::exchange(took_input_, false) || GImGui->NavMoveSubmitted;
  for (bool done = !GImGui->InputEventsQueue.empty(); !done && !waiting_events_.empty(); waiting_events_.pop_front()) {
    const SDL_Event& event = waiting_events_.front();
    if (focus_may_move && event.type == SDL_KEYDOWN) return;
    ImGui_ImplSDL2_ProcessEvent(&event);
    frames_to_draw_ = settling_frames;
    const bool types_nothing = event.type == SDL_KEYDOWN && (event.key.keysym.sym < ' ' || event.key.keysym.sym > '~');
    done = types_nothing || event.type == SDL_TEXTINPUT || event.type == SDL_MOUSEBUTTONDOWN ||
           event.type == SDL_MOUSEBUTTONUP;
  }
}

void Window::take_input(const Input& input) {
  const std::vector<Node>& nodes = program_->layout().nodes;
  const auto node = std::ranges::find(nodes, input.node, &Node::id);
  if (node == nodes.end()) return;
  // The layout may be replaced.
  const Role role = node->role;
  std::string value = node->value;
  if (!program_->receive(input)) return;
  if (role == Role::link) {
    program_->receive(event::LinkOpened{std::move(value)});
  } else if (role == Role::file) {
    file_source_ = std::move(value);
    ImGui::OpenPopup("file");
  }
}

// SDL2 has no file dialogue.
void Window::ask_for_file() {
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopup("file")) return;
  ImGui::PushFont(nullptr, body_size * imgui_size_per_em);
  const Words& words = program_->model().shared.words;
  ImGui::TextUnformatted(words("Type the file's path and press Enter, or drop files on this window.").c_str());
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  if (ImGui::InputText("##path", &file_path_, ImGuiInputTextFlags_EnterReturnsTrue) && !file_path_.empty()) {
    desktop_->choose_file(file_source_, std::exchange(file_path_, {}));
    ImGui::CloseCurrentPopup();
  }
  ImGui::PopFont();
  ImGui::EndPopup();
}

void Window::draw_page() {
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetWindowHeight()};
  if (size.x != size_.x || size.y != size_.y) program_->resize({size.x, size.y});
  size_ = size;
  if (program_->layout().moving) program_->refresh();
  if (std::exchange(scene_, program_->layout().scene) != program_->layout().scene) ImGui::SetScrollY(0);

  const Layout& layout = program_->layout();
  const float top = ImGui::GetScrollY();
  gallery_.trim();
  render(layout.shapes, gallery_, {0, top}, {0, top, size.x, size.y}, 1, *ImGui::GetWindowDrawList());
  const std::vector<Input> inputs = controls_.submit(layout, {0, -top});
  ImGui::SetCursorPos({0, 0});
  ImGui::Dummy({1, layout.height});
  for (const Input& input : inputs) take_input(input);
  took_input_ = !inputs.empty();
  if (took_input_) frames_to_draw_ = settling_frames;
  ask_for_file();
}

void Window::draw_frame() {
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  const Theme& theme = *program_->layout().theme;
  const int colours = push_colours(theme);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  draw_page();
  ImGui::End();
  ImGui::PopStyleColor(colours);
  if (options_->inspect) show_inspector(*program_);
  ImGui::Render();
  display_->present(packed(theme.page));
}

void Window::follow_layout() {
  const Layout& layout = program_->layout();
  if (!layout.title.empty() && layout.title != SDL_GetWindowTitle(display_->window())) {
    SDL_SetWindowTitle(display_->window(), layout.title.c_str());
  }
  if (!options_->transcript) return;
  const std::string previous = std::exchange(transcript_, transcript(layout));
  if (previous != transcript_) std::cout << transcript_ << '\n' << std::flush;
}

void Window::run() {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextEnterKeepActive = true;
  // A blinking caret would need frames while nothing happens.
  io.ConfigInputTextCursorBlink = false;
  ImGui_ImplSDL2_InitForSDLRenderer(display_->window(), display_->renderer());
  while (take_system_events(frames_to_draw_ == 0)) {
    desktop_->ring_alarm();
    if (frames_to_draw_ == 0 && waiting_events_.empty() && desktop_->events.empty()) continue;
    const Uint64 started = SDL_GetTicks64();
    // Long work goes on for a frame's time, and then shows its progress.
    while (!desktop_->events.empty() && SDL_GetTicks64() - started < frame_milliseconds) {
      Event event = std::move(desktop_->events.front());
      desktop_->events.pop_front();
      program_->receive(std::move(event));
      frames_to_draw_ = settling_frames;
    }
    pass_on_events();
    draw_frame();
    follow_layout();
    const bool busy = !waiting_events_.empty() || !GImGui->InputEventsQueue.empty() || !desktop_->events.empty();
    frames_to_draw_ = busy || program_->layout().moving ? settling_frames : frames_to_draw_ - 1;
    if (!busy)
      SDL_Delay(static_cast<Uint32>(frame_milliseconds - std::min(frame_milliseconds, SDL_GetTicks64() - started)));
  }
  ImGui_ImplSDL2_Shutdown();
}

}  // namespace tallystick
