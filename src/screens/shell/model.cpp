#include "screens/shell/model.h"

#include <utility>

#include "app/links/link_values.h"
#include "app/words/languages.h"
#include "classroom/record/documents.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

bool open_route(Model& model) {
  for (const ScreenKind& kind : all_screens()) {
    if (kind.info->route != model.shared.link.route) continue;
    model.screen = kind.open(model.shared);
    return true;
  }
  return false;
}

void open_link(Model& model, std::string_view text) {
  Shared& shared = model.shared;
  shared.notices.clear();
  shared.history.forget();
  shared.recorder = Recorder(shared.pupil, Activity::practice);
  if (!shared.last_spoken.empty()) shared.ask(effect::Speak{});
  shared.last_spoken.clear();
  model.shell.picker.reset();
  model.shell.movable_sitting.reset();
  ++model.visit;

  const bool too_long = text.size() > longest_link;
  if (too_long) shared.notify(shared.words("This link is too long. A link can have {0} characters.", longest_link));
  shared.link = too_long ? Link() : parse_link(text);
  if (const auto language = shared.link.get("lang"); language && !first_known_language(*language)) {
    reject_value(shared, "lang", *language);
  }
  link_option(shared, "speak", {"0", "1"});
  if (open_route(model)) return;
  shared.notify(
      shared.words("There is no page called “{0}”. Choose one below.", first_code_points(shared.link.route, 40)));
  shared.link.route.clear();
  open_route(model);
}

std::string_view wanted_language(const Model& model) {
  const Shared& shared = model.shared;
  const bool waiting = model.waiting_link && model.waiting_link->size() <= longest_link;
  const Link link = waiting ? parse_link(*model.waiting_link) : shared.link;
  const std::string tags =
      std::string(link.get("lang").value_or("")) + "," + shared.preferences.language + "," + shared.device.languages;
  return first_known_language(tags).value_or("en");
}

void follow_language(Model& model) {
  const std::string_view language = wanted_language(model);
  if (language == model.language_asked_for) return;
  model.language_asked_for = language;
  model.language_loaded = language == "en";
  if (model.language_loaded) {
    model.shared.words = Words();
  } else {
    model.shared.ask(effect::LoadLanguage{model.language_asked_for});
  }
}

// The chosen pupil may since have been removed, or matched with another.
void follow_pupil(Shared& shared) {
  const auto pupil = find_pupil(shared.roster, shared.preferences.pupil);
  shared.pupil = pupil && !pupil->removed ? pupil->id : std::string(guest_id);
}

void take_roster(Model& model, const event::Loaded& loaded) {
  Shared& shared = model.shared;
  const Roster stored = read_record(loaded.record).record.roster;
  const bool was_lost = loaded.key == spare_roster_key && shared.roster.empty() && !stored.empty();
  shared.roster.merge(stored);
  if (was_lost || (loaded.trouble != DocumentTrouble::newer && !(stored == shared.roster))) shared.save_roster();
  if (model.roster_loaded) return;
  if (loaded.key == roster_key) shared.ask(effect::Load{std::string(spare_roster_key)});
  model.roster_loaded = loaded.key == spare_roster_key || loaded.trouble == DocumentTrouble::none;
}

void take_event(Model& model, const Event& event);

void take_document(Model& model, const event::Loaded& loaded) {
  if (loaded.key == roster_key || loaded.key == spare_roster_key) take_roster(model, loaded);
  if (model.shared.history.receive(loaded, model.shared.roster)) take_event(model, event::HistoryLoaded{});
}

void take_event(Model& model, const Event& event) {
  Shared& shared = model.shared;
  if (const auto* opened = std::get_if<event::LinkOpened>(&event)) {
    model.waiting_link = opened->link;
  } else if (const auto* loaded = std::get_if<event::Loaded>(&event)) {
    take_document(model, *loaded);
  } else if (const auto* changed = std::get_if<event::ChangedElsewhere>(&event)) {
    if (changed->key == roster_key) shared.ask(effect::Load{changed->key});
    if (shared.history.loaded() && changed->key == document_key(shared.pupil))
      shared.history.refresh(changed->key, shared.effects);
  } else if (const auto* language = std::get_if<event::LanguageLoaded>(&event)) {
    if (language->language != model.language_asked_for) return;
    shared.words = Words(language->language, language->catalogue);
    model.language_loaded = true;
    if (language->catalogue.empty()) {
      model.shell.warnings.push_back(shared.words("That language could not be loaded. Go online and reload."));
    }
  }
  model.shell.receive(event, shared);
  if (model.screen) model.screen->receive(event, shared);
}

}  // namespace

std::vector<Effect> start(Model& model, Startup startup) {
  Shared& shared = model.shared;
  shared.device = std::move(startup.device);
  shared.preferences = std::move(startup.preferences);
  shared.random = Random(startup.entropy);
  shared.run_id = new_id(shared.random);
  model.waiting_link = std::move(startup.link);
  follow_language(model);
  shared.ask(effect::Load{std::string(roster_key)});
  return std::exchange(shared.effects, {});
}

std::vector<Effect> update(Model& model, const Action& action, const Moment& now) {
  Shared& shared = model.shared;
  shared.now = now;
  const std::string pupil_before = shared.pupil;
  if (const auto* event = std::any_cast<Event>(&action)) {
    take_event(model, *event);
  } else if (const auto* shell_action = std::any_cast<Shell::Action>(&action)) {
    model.shell.update(*shell_action, shared);
  } else if (model.screen) {
    model.screen->update(action, shared);
  }

  follow_pupil(shared);
  if (shared.pupil != pupil_before) take_event(model, event::PupilChanged{});
  follow_language(model);
  if (model.waiting_link && model.roster_loaded && model.language_loaded) {
    const std::string link = std::move(*model.waiting_link);
    model.waiting_link.reset();
    open_link(model, link);
  }
  return std::exchange(shared.effects, {});
}

}  // namespace tallystick
