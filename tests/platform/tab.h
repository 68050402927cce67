#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "fakes/memory_device.h"
#include "platform/program.h"

namespace tallystick {

// A file that the build has made, such as `fr.mo`.
std::string read_asset(const std::string& name);

// The real font, with the ImGui context that it needs.
class TestTypeface {
 public:
  TestTypeface();
  ~TestTypeface();
  TestTypeface(const TestTypeface&) = delete;
  TestTypeface& operator=(const TestTypeface&) = delete;

 private:
  std::string font_;

 public:
  Typeface typeface;
};

// The whole program on a device in memory, used through its controls.
class Tab final : public Host {
 public:
  Tab(MemoryStore& store, const Typeface& typeface) : device(store), typeface_(typeface) {}

  Moment now() override { return moment; }
  void perform(const Effect& effect) override { device.carry_out(effect); }

  // A fresh page on the link in the address bar. It has no size, and its events have yet to be settled.
  void load(std::uint64_t entropy);
  void settle();
  void open(const std::string& link);
  // The first whose name starts so.
  [[nodiscard]] const Node* find(std::string_view start) const;

  MemoryDevice device;
  Moment moment{1'773'000'000};
  std::unique_ptr<Program> program;

 private:
  Typeface typeface_;
};

// To `How much is 6 times 7?`, worked out apart from the program.
long long answer_to(const std::string& question);

}  // namespace tallystick
