#include "platform/native/desktop.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <numbers>
#include <random>

#include "classroom/record/documents.h"
#include "platform/native/embedded.h"

namespace tallystick {
namespace {

double steady_milliseconds() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string system_languages() {
  std::string tags;
  SDL_Locale* locales = SDL_GetPreferredLocales();
  for (const SDL_Locale* locale = locales; locale != nullptr && locale->language != nullptr; ++locale) {
    tags.append(locale->language).append(locale->country != nullptr ? std::string("-") + locale->country : "") += ',';
  }
  SDL_free(locales);
  return tags;
}

}  // namespace

Moment Desktop::now() {
  const std::time_t seconds = std::time(nullptr);
  std::tm local{};
  localtime_r(&seconds, &local);
  return {seconds, static_cast<int>(local.tm_gmtoff / 60), active_milliseconds()};
}

double Desktop::active_milliseconds() const { return hidden_since_.value_or(steady_milliseconds()) - hidden_for_; }

void Desktop::set_hidden(bool hidden) {
  if (hidden_since_) hidden_for_ += steady_milliseconds() - *hidden_since_;
  hidden_since_ = hidden ? std::optional(steady_milliseconds()) : std::nullopt;
}

Startup Desktop::startup(std::string link) const {
  std::random_device chance;
  return {.link = std::move(link),
          .device = {.languages = system_languages()},
          .preferences = {store_.preference("pupil"), store_.preference("language"), store_.preference("theme")},
          .entropy = (std::uint64_t{chance()} << 32U) | chance()};
}

void Desktop::choose_file(const std::string& source, const Path& path) {
  // Files dropped together arrive one by one, before the program next runs.
  if (events.empty() || !std::holds_alternative<event::FilesChosen>(events.back()))
    events.emplace_back(event::FilesChosen{source});
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);
  std::get<event::FilesChosen>(events.back())
      .files.push_back({static_cast<int>(chosen_files_.size()), path.filename(), error ? 0 : size});
  chosen_files_.push_back(path);
}

void Desktop::perform(const Effect& effect) {
  std::visit([&](const auto& asked) { carry_out(asked); }, effect);
}

int Desktop::time_to_alarm(int at_most) const {
  if (!alarm_at_ || hidden_since_) return at_most;
  return std::clamp(static_cast<int>(std::ceil(*alarm_at_ - active_milliseconds())), 0, at_most);
}

void Desktop::ring_alarm() {
  // The model notices a new day at any event.
  const auto today = now().day();
  const bool is_new_day = std::exchange(day_, today) != today;
  if (!is_new_day && (!alarm_at_ || active_milliseconds() < *alarm_at_)) return;
  alarm_at_.reset();
  events.emplace_back(event::Alarm{});
}

void Desktop::carry_out(const effect::Read& read) { events.emplace_back(store_.read(read)); }

void Desktop::carry_out(const effect::Append& append) {
  // The folder may have been deleted under the open window, and the roster with it.
  const bool begins_afresh = !store_.has_journal();
  events.emplace_back(store_.append(append));
  if (begins_afresh && store_.has_journal()) events.emplace_back(event::ChangedElsewhere{std::string(roster_key)});
}

void Desktop::carry_out(const effect::Replace& replace) { events.emplace_back(store_.replace(replace)); }

void Desktop::carry_out(const effect::SetAlarm& alarm) {
  alarm_at_ = alarm.milliseconds > 0 ? std::optional(active_milliseconds() + alarm.milliseconds) : std::nullopt;
}

void Desktop::carry_out(const effect::Remember& choice) { store_.remember(choice.name, choice.value); }

void Desktop::carry_out(const effect::LoadLanguage& load) {
  events.emplace_back(event::LanguageLoaded{load.language, std::string(embedded_file(load.language + ".mo"))});
}

void Desktop::carry_out(const effect::ReadFile& read) {
  const auto bytes = read_file(chosen_files_.at(static_cast<std::size_t>(read.handle)), read.offset, read.length);
  events.emplace_back(event::FileRead{read.handle, bytes.value_or(""), !bytes});
}

void Desktop::carry_out(const effect::Download& file) {
  // A file gets its name only when it is whole, so one that was given up cannot pass for a backup.
  const Path draft = files_folder_ / (file.more || file.continues ? ".tallystick-pieces" : ".tallystick-draft");
  std::error_code error;
  if (!file.continues) std::filesystem::remove(draft, error);
  const bool failed = !append_to_file(draft, file.bytes) || (file.continues && lost_a_piece_);
  if (file.more) {
    lost_a_piece_ = failed;
    return;
  }
  const Path path = unused_path(files_folder_ / file.name);
  if (!failed) std::filesystem::rename(draft, path, error);
  events.emplace_back(event::FileWritten{path, failed || error});
}

void Desktop::carry_out(const effect::Print& print) {
  if (!print.at_once) return;
  carry_out(effect::Download{print.name + ".html",
                             "<!doctype html>\n<meta charset=\"utf-8\">\n<title>Tallystick</title>\n<style>" +
                                 print.style + "</style>\n<div id=\"print\">" + print.html + "</div>\n"});
}

void Desktop::carry_out(const effect::Copy& copy) { SDL_SetClipboardText(copy.text.c_str()); }

void Desktop::carry_out(const effect::OpenTab& tab) { SDL_OpenURL(tab.address.c_str()); }

// SDL's queue plays one note after another, which is close enough to their delays.
void Desktop::carry_out(const effect::Tone& tone) {
  constexpr int samples_a_second = 22'050;
  if (speaker_ == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    const SDL_AudioSpec format{.freq = samples_a_second, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    speaker_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    SDL_PauseAudioDevice(speaker_, 0);
  }
  std::vector<float> samples(static_cast<std::size_t>(tone.milliseconds) * samples_a_second / 1500);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double fade = 1 - (static_cast<double>(i) / static_cast<double>(samples.size()));
    samples[i] = static_cast<float>(
        0.08 * fade * std::sin(2 * std::numbers::pi * tone.hertz * static_cast<double>(i) / samples_a_second));
  }
  if (speaker_ != 0) SDL_QueueAudio(speaker_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
}

}  // namespace tallystick
