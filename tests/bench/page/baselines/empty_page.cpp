// The baseline for loading: Dear ImGui and SDL2 as they come, with a label, a text box, ten buttons and the font.
#include <SDL.h>
#include <emscripten.h>
#include <imgui.h>
#include <imgui_impl_sdl2.h>
#include <imgui_impl_sdlrenderer2.h>

#include <array>

namespace {

SDL_Renderer* renderer = nullptr;

void draw_frame() {
  static std::array<char, 16> answer{};
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) ImGui_ImplSDL2_ProcessEvent(&event);
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("page", nullptr, ImGuiWindowFlags_NoDecoration);
  ImGui::TextUnformatted("How much is 6 times 7?");
  ImGui::InputText("Your answer", answer.data(), answer.size());
  for (const char* digit : {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"}) ImGui::Button(digit);
  ImGui::End();
  ImGui::Render();
  SDL_RenderClear(renderer);
  ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), renderer);
  SDL_RenderPresent(renderer);
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void start(void* font, int font_size) {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window* window = SDL_CreateWindow("Empty page", 0, 0, 1366, 650, 0);
  renderer = SDL_CreateRenderer(window, -1, 0);
  ImGui::CreateContext();
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(font, font_size, 28);
  ImGui_ImplSDL2_InitForSDLRenderer(window, renderer);
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
  ImGui_ImplSDLRenderer2_Init(renderer);
}

extern "C" EMSCRIPTEN_KEEPALIVE void frame() { draw_frame(); }
