#pragma once

#include <SDL.h>

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "platform/native/store/file_store.h"
#include "platform/program.h"

namespace tallystick {

class Desktop final : public Host {
 public:
  // Downloads and printed sheets go to `files_folder`.
  Desktop(Path data_folder, Path files_folder)
      : store_(std::move(data_folder)), files_folder_(std::move(files_folder)) {}

  Moment now() override;
  void perform(const Effect& effect) override;

  [[nodiscard]] Startup startup(std::string link) const;
  // Stops the stopwatch while the window is minimised.
  void set_hidden(bool hidden);
  // Adds the alarm to `events`, if it is due.
  void ring_alarm();
  // How long the window may sleep, in milliseconds.
  [[nodiscard]] int time_to_alarm(int at_most) const;
  void choose_file(const std::string& source, const Path& path);

  // What the program has yet to hear, oldest first.
  std::deque<Event> events;

 private:
  [[nodiscard]] double active_milliseconds() const;
  void carry_out(const effect::ShowLink& /*show*/) {}
  void carry_out(const effect::Read& read);
  void carry_out(const effect::Append& append);
  void carry_out(const effect::Replace& replace);
  void carry_out(const effect::SetAlarm& alarm);
  void carry_out(const effect::Remember& choice);
  void carry_out(const effect::LoadLanguage& load);
  void carry_out(const effect::ReadFile& read);
  void carry_out(const effect::Download& file);
  void carry_out(const effect::Print& print);
  static void carry_out(const effect::Copy& copy);
  static void carry_out(const effect::OpenTab& tab);
  // The desktop reports no voices, so nothing is ever said.
  void carry_out(const effect::Speak& /*speech*/) {}
  void carry_out(const effect::CallRelay& /*call*/) {}
  void carry_out(const effect::Tone& tone);
  void carry_out(const effect::LoadWhole& /*load*/) {}

  FileStore store_;
  Path files_folder_;
  std::vector<Path> chosen_files_;
  bool lost_a_piece_ = false;
  std::optional<double> alarm_at_;
  std::int64_t day_ = 0;
  std::optional<double> hidden_since_;
  double hidden_for_ = 0;
  SDL_AudioDeviceID speaker_ = 0;
};

}  // namespace tallystick
