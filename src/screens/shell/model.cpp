#include "screens/shell/model.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/links/link_values.h"
#include "app/words/languages.h"
#include "classroom/names.h"
#include "classroom/record/documents.h"
#include "classroom/relay/signing_in.h"
#include "classroom/term/class_link.h"
#include "core/utf8.h"
#include "screens/parts/pin/pin_lock.h"
#include "screens/parts/relay.h"
#include "screens/parts/skills/skill_link.h"

namespace tallystick {
namespace {

// How long a language or the roster may keep a screen waiting, and how long after a failed read the next is tried.
constexpr int patience_milliseconds = 2000;

void follow_world(Shared& shared, const ScreenInfo& screen) {
  shared.world = screen.has_pages ? all_worlds().data() : &world_of(shared.roster, shared.pupil);
}

bool open_route(Model& model) {
  for (const ScreenKind& kind : all_screens()) {
    const Link& link = model.shared.link;
    const std::string_view route = kind.info->has_pages ? link.section() : std::string_view(link.route);
    if (route != kind.info->route && (route != kind.info->other_route || route.empty())) continue;
    follow_world(model.shared, *kind.info);
    model.screen = open_screen(kind, model.shared);
    return true;
  }
  return false;
}

// A group's link brings its class along, so that a device which knows nobody asks whose work it will be.
void take_class_of_link(Model& model) {
  Shared& shared = model.shared;
  if (shared.link.route == class_route || !shared.roster_sync.is_known()) return;
  std::optional<ClassLink> link = link_of_ticket(shared.roster, shared.link.get(ticket_parameter).value_or(""));
  if (const auto text = shared.link.get(class_parameter)) {
    auto read = class_link_in(shared.link);
    if (!std::holds_alternative<ClassLink>(read)) return reject_value(shared, class_parameter, *text);
    link = std::get<ClassLink>(std::move(read));
  }
  if (!link) return;
  open_class_link(shared.roster, *link);
  if (joined_link(shared.roster, shared.pupil) != link->id) model.shell.update(Shell::ChangePupil{}, shared);
}

void open_link(Model& model, std::string_view text) {
  Shared& shared = model.shared;
  shared.notices.clear();
  shared.history.forget();
  shared.last_work = {};
  shared.who.reset(shared);
  shared.timer = {};
  if (!shared.last_spoken.empty()) shared.ask(effect::Speak{});
  shared.last_spoken.clear();
  model.shell.picker.reset();
  ++model.visit;

  const bool too_long = text.size() > longest_link;
  if (too_long) shared.notify(shared.words("This link is too long. A link can have {0} characters.", longest_link));
  shared.link = too_long ? Link() : parse_link(text);
  if (const auto language = shared.link.get("lang"); language && !first_known_language(*language)) {
    reject_value(shared, "lang", *language);
  }
  link_option(shared, "speak", {"0", "1"});
  if (const auto title = shared.link.get("title"); title && name_fault(*title) == NameFault::too_long) {
    reject_value(shared, "title", *title);
    shared.link.remove("title");
  }
  if (shared.relay) shared.relay->open_link(shared);
  if (open_route(model)) return take_class_of_link(model);
  shared.notify(
      shared.words("There is no page called “{0}”. Choose one below.", first_code_points(shared.link.route, 40)));
  shared.link.route.clear();
  open_route(model);
}

void take_files(Model& model, const event::FilesChosen& chosen) {
  Shared& shared = model.shared;
  if (chosen.source == own_file_source) return;
  if (model.screen && model.screen->info().invitation != nullptr) {
    shared.notify(shared.words("To open a file, drop it on the Home or Teacher screen."));
    return;
  }
  shared.chosen_files.push_back(chosen);
  if (!model.screen || !model.screen->info().has_pages) shared.go_to(shared.link_to("teacher"));
}

// A browser that is killed loses its last few seconds of preferences, but not the device's notes.
void recover_pupil(Model& model) {
  Shared& shared = model.shared;
  if (!model.last_pupil || !shared.notes.is_known()) return;
  const std::string noted(shared.notes.get(pupil_note));
  if (noted != *std::exchange(model.last_pupil, std::nullopt) && !noted.empty()) shared.choose_pupil(noted);
}

void take_event(Model& model, const Event& event) {
  Shared& shared = model.shared;
  shared.store.receive(event);
  shared.relay_line.receive(event);
  if (shared.relay) shared.relay->receive(event, shared);
  shared.notes.receive(event, shared.store);
  recover_pupil(model);
  if (const auto* opened = std::get_if<event::LinkOpened>(&event)) {
    shared.next_link = opened->link;
  } else if (const auto* chosen = std::get_if<event::FilesChosen>(&event)) {
    take_files(model, *chosen);
  } else if (const auto* changed = std::get_if<event::ChangedElsewhere>(&event)) {
    if (changed->key == roster_key) shared.roster_sync.read(shared.store);
    if (changed->key == roster_key || changed->key == document_key(shared.pupil)) shared.history.refresh(shared);
  } else if (const auto* loaded = std::get_if<event::IllustrationsLoaded>(&event)) {
    const std::vector<std::string_view> lines = split(loaded->sheet, "\n");
    shared.illustrations.drawings.assign(lines.begin(), lines.end());
  } else if (std::holds_alternative<event::Overdue>(event)) {
    model.out_of_patience = true;
    if (shared.roster_sync.state() == ReadState::failed && !shared.notes.is_known()) shared.notes.read(shared.store);
    if (shared.roster_sync.state() == ReadState::failed) shared.roster_sync.read(shared.store);
    if (shared.history.failed()) shared.history.refresh(shared);
  }
  if (model.screen) follow_world(shared, model.screen->info());
  model.shell.receive(event, shared);
  if (shared.jobs) shared.jobs->receive(event, shared);
  if (model.screen) model.screen->receive(event, shared);
}

void open_next_link(Model& model) {
  Shared& shared = model.shared;
  model.shell.language.follow(shared);
  const bool has_language = model.shell.language.state() != LanguageLoader::State::loading;
  const bool waited = shared.roster_sync.state() != ReadState::pending || model.out_of_patience;
  if (shared.next_link && has_language && waited) open_link(model, *std::exchange(shared.next_link, std::nullopt));
}

bool is_covered(const Model& model) {
  return !model.screen || model.shell.picker || waits_for_storage(model) || is_signing_in(model);
}

std::optional<double> timer_ends(const Model& model) {
  const Timer& timer = model.shared.timer;
  return timer.length && !is_covered(model) ? std::optional(timer.started + *timer.length) : std::nullopt;
}

void follow_alarm(Model& model) {
  const Shared& shared = model.shared;
  const ReadState roster = shared.roster_sync.state();
  const bool needed = model.shell.language.state() == LanguageLoader::State::loading || roster == ReadState::failed ||
                      (roster == ReadState::pending && !model.out_of_patience) || shared.history.failed();
  const double now = shared.now.active_milliseconds;
  model.patience_ends =
      needed ? std::optional(model.patience_ends.value_or(now + patience_milliseconds)) : std::nullopt;
  std::optional<double> next = timer_ends(model);
  if (next && shared.timer.ticks) *next -= 1000.0 * std::max(shared.timer.seconds_left(now) - 1, 0);
  for (const std::optional<double> other : {model.patience_ends, std::exchange(model.shared.relay_line.wakes_at, {})}) {
    if (other && (!next || *other < *next)) next = other;
  }
  if (next != std::exchange(model.alarm_at, next))
    model.shared.ask(effect::SetAlarm{next ? std::max(1, static_cast<int>(std::ceil(*next - now))) : 0});
}

// One that rings early does nothing, and is set again.
void take_alarm(Model& model) {
  const double now = model.shared.now.active_milliseconds;
  model.alarm_at.reset();
  if (model.patience_ends && *model.patience_ends <= now) {
    model.patience_ends.reset();
    take_event(model, event::Overdue{});
  }
  if (const auto ends = timer_ends(model); ends && *ends <= now) {
    model.shared.timer.length.reset();
    take_event(model, event::TimeUp{});
  }
}

void advance_relay(Model& model) {
  if (model.screen) model.shared.who.doing = model.screen->doing();
  if (model.shared.relay && model.shared.relay->advance(model.shared)) take_event(model, event::ClassChanged{});
}

// Brings all that depends on the store, the pupil or the link up to date.
std::vector<Effect> finish_update(Model& model) {
  Shared& shared = model.shared;
  const bool opened_blind = model.screen && !shared.roster_sync.is_known() && waits_for_storage(model);
  shared.roster_sync.advance(shared.store, shared.roster);
  if (hash_stored_pin(shared)) {
    shared.roster_sync.save(shared.store, shared.roster);
    RosterSync::drop_old_copies(shared.store);
  }
  advance_relay(model);
  for (const Event& event : shared.who.advance(shared)) take_event(model, event);
  if (opened_blind && shared.roster_sync.is_known() && !model.shell.picker && !shared.next_link)
    shared.next_link = link_text(shared.link);
  do {
    open_next_link(model);
    if (shared.history.advance(shared)) take_event(model, event::HistoryLoaded{});
    if (shared.jobs) shared.jobs->advance(shared);
    if (shared.last_work.advance(shared)) take_event(model, event::LastWorkLoaded{});
    // A screen may lead straight on to another of its pages.
  } while (model.screen && shared.next_link && model.shell.language.state() != LanguageLoader::State::loading);
  advance_relay(model);
  // The relay may have signed somebody in or out.
  for (const Event& event : shared.who.advance(shared)) take_event(model, event);
  if (!shared.jobs || !shared.jobs->paces_roster_saves()) shared.roster_sync.save_changes(shared.store, shared.roster);
  model.shell.take_troubles(shared);
  if (model.screen) follow_world(shared, model.screen->info());
  follow_alarm(model);

  // Saving comes first.
  std::vector<Effect> effects = std::exchange(shared.store.effects, {});
  for (Effect& effect : std::exchange(shared.effects, {})) effects.push_back(std::move(effect));
  return effects;
}

}  // namespace

bool waits_for_storage(const Model& model) {
  const Shared& shared = model.shared;
  const ScreenInfo& info = model.screen->info();
  // Home is the way to the games, so it opens without its garden.
  if (info.route.empty() && !model.shell.picker) return false;
  if (shared.roster_sync.is_known()) return shared.history.failed() && !model.shell.picker;
  return model.shell.picker || shared.history.requested() || info.invitation == nullptr ||
         shared.link.get(class_parameter) || shared.link.get(ticket_parameter);
}

bool is_signing_in(const Model& model) { return model.shared.relay && model.shared.relay->covers_screen(); }

bool needs_whole_program(const ScreenInfo& info, const Shared& shared) {
  return info.comes_later || asks_skills(shared.link) ||
         (shared.device.has_relay && (shared.link.get(ticket_parameter) || uses_relay(shared.roster)));
}

bool can_reload(const Model& model) {
  return model.screen && model.screen->is_at_rest() && model.shared.who.is_untouched() && !model.shell.picker &&
         !is_signing_in(model) && model.shared.store.held().empty();
}

std::vector<Effect> start(Model& model, Startup startup) {
  Shared& shared = model.shared;
  shared.device = std::move(startup.device);
  if (shared.device.has_relay) shared.relay = make_relay();
  shared.preferences = std::move(startup.preferences);
  shared.random = Random(startup.entropy);
  shared.next_link = std::move(startup.link);
  shared.store.name_run(new_id(shared.random));
  for (Stored& entry : startup.held) shared.store.append(std::move(entry));
  model.last_pupil = std::move(startup.last_pupil);
  // The notes come first, so that no screen opens for the wrong pupil.
  shared.notes.read(shared.store);
  shared.roster_sync.read(shared.store);
  return finish_update(model);
}

std::vector<Effect> update(Model& model, const Action& action, const Moment& now) {
  Shared& shared = model.shared;
  if (is_covered(model)) shared.timer.started += now.active_milliseconds - shared.now.active_milliseconds;
  const bool is_new_day = model.screen && now.day() != shared.now.day();
  shared.now = now;
  if (is_new_day) {
    shared.who.asked_for_help.reset();
    take_event(model, event::DayChanged{});
    shared.history.refresh(shared);
  }
  const auto* event = std::any_cast<Event>(&action);
  if (event != nullptr && std::holds_alternative<event::Alarm>(*event)) {
    take_alarm(model);
  } else if (event != nullptr) {
    take_event(model, *event);
  } else if (const auto* shell_action = std::any_cast<Shell::Action>(&action)) {
    model.shell.update(*shell_action, shared);
  } else if (model.screen) {
    ++shared.who.actions;
    model.screen->update(action, shared);
  }
  return finish_update(model);
}

}  // namespace tallystick
