#include "platform/tab.h"

#include <imgui.h>

#include <cstdlib>
#include <fstream>
#include <iterator>

#include "ui/render/imgui_font.h"

namespace tallystick {
std::string read_asset(const std::string& name) {
  std::ifstream file(ASSETS_FOLDER "/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

TestTypeface::TestTypeface()
    : font_(read_asset("font.ttf")),
      typeface(imgui_glyph, [](std::string_view text) { return 0.4F * static_cast<float>(text.size()); }) {
  start_imgui(font_);
}

TestTypeface::~TestTypeface() { ImGui::DestroyContext(); }

void Tab::load(std::uint64_t entropy) {
  device.forget_requests();
  auto& kept = device.store->preferences;
  program = std::make_unique<Program>(*this, typeface_,
                                      Startup{device.address_bar,
                                              {.address = "https://school.example/", .voices = "en"},
                                              {kept["pupil"], kept["language"], kept["theme"]},
                                              entropy});
}

void Tab::settle() {
  while (!device.events.empty()) {
    Event event = std::move(device.events.front());
    device.events.pop_front();
    program->receive(std::move(event));
  }
}

void Tab::open(const std::string& link) { program->receive(event::LinkOpened{device.address_bar = link}); }

const Node* Tab::find(std::string_view start) const {
  for (const Node& node : program->layout().nodes) {
    if (node.name.starts_with(start)) return &node;
  }
  return nullptr;
}

long long answer_to(const std::string& question) {
  const long long left = std::atoll(question.c_str() + std::string_view("How much is ").size());
  const long long right = std::atoll(question.c_str() + question.rfind(' '));
  const auto says = [&](const char* verb) { return question.find(verb) != std::string::npos; };
  if (says("plus")) return left + right;
  if (says("minus")) return left - right;
  return says("times") ? left * right : left / right;
}

}  // namespace tallystick
