#include "platform/native/window.h"

#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

#include "platform/inspector.h"

namespace tallystick {
namespace {

constexpr int settling_frames = 4;
// A signal to quit may land on a graphics driver's thread, and then does not end the wait.
constexpr int longest_wait_milliseconds = 1000;
constexpr Uint64 frame_milliseconds = 16;

std::string place(ImVec2 spot) {
  return std::to_string(std::lround(spot.x)) + " " + std::to_string(std::lround(spot.y));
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
    opens_file_popup_ = true;
  }
}

// SDL2 has no file dialogue.
void Window::ask_for_file() {
  if (std::exchange(opens_file_popup_, false)) ImGui::OpenPopup("file");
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

void Window::draw_frame() {
  ImGui_ImplSDL2_NewFrame();
  if (program_->layout().moving) program_->refresh();
  controls_.follow(program_->layout());
  places_.clear();
  const auto operate = [&](const Node& node, const auto& submit) {
    controls_.operate(node, submit);
    if (options_->places) places_ += "@at " + place(GImGui->LastItemData.Rect.GetCenter()) + " " + node.name + "\n";
  };
  const auto add_windows = [&] {
    ask_for_file();
    if (options_->inspect) show_inspector(*program_);
  };
  const ImVec2 room = frame_.draw(*display_, program_->layout(), {.operate = operate, .add_windows = add_windows});
  took_input_ = !controls_.inputs.empty();
  for (const Input& input : std::exchange(controls_.inputs, {})) take_input(input);
  const bool resized = room.x != size_.x || room.y != size_.y;
  if (resized) program_->resize({room.x, room.y});
  size_ = room;
  if (took_input_ || resized) frames_to_draw_ = settling_frames;
}

void Window::follow_layout() {
  const Layout& layout = program_->layout();
  if (!layout.title.empty() && layout.title != SDL_GetWindowTitle(display_->window())) {
    SDL_SetWindowTitle(display_->window(), layout.title.c_str());
  }
  if (!options_->transcript) return;
  if (options_->places) {
    if (ImGui::IsMousePosValid()) places_ += "@pointer " + place(ImGui::GetMousePos()) + "\n";
    if (SDL_GetKeyboardFocus() != nullptr && frames_to_draw_ <= 1) places_ += "@ready\n";
    if (ImGui::GetIO().WantTextInput) places_ += "@typing\n";
  }
  const std::string previous = std::exchange(transcript_, transcript(layout) + places_);
  if (previous != transcript_) std::cout << transcript_ << '\n' << std::flush;
}

void Window::run() {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextEnterKeepActive = true;
  // A blinking caret would need frames while nothing happens.
  io.ConfigInputTextCursorBlink = false;
  ImGui_ImplSDL2_InitForSDLRenderer(display_->window(), display_->renderer());
  program_->resize({static_cast<float>(options_->width), static_cast<float>(options_->height)});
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
