#include "screens/teacher/class_link/class_link_page.h"

#include <utility>

#include "classroom/names.h"
#include "classroom/term/form.h"
#include "core/match.h"
#include "core/utf8.h"
#include "screens/teacher/class_link/cards.h"
#include "screens/teacher/desk/site_address.h"

namespace tallystick {

namespace {

int step_last_seen(const Shared& shared, std::string_view pupil) {
  if (const std::optional<ClassReport>& report = desk_of(shared).report()) {
    for (const PupilReport& one : report->pupils) {
      if (one.pupil.id == pupil) return one.step.value_or(0);
    }
  }
  return 0;
}

// With the site's address, where it has one.
std::string address_of(const Shared& shared, const ClassLink& link) {
  // The language that the teacher works in is the class's, where the link asked for it.
  Link target = parse_link(shared.link_to(class_route));
  put_class_link(target, link);
  return site_address(shared).value_or("") + link_text(target);
}

}  // namespace

std::vector<ClassLink> ClassLinkPage::own_links(const Shared& shared) const {
  std::vector<ClassLink> links = personal_links(shared.roster, class_id_, link);
  std::erase_if(links, [&](const ClassLink& own) { return !pupil.empty() && !own.has_member(pupil); });
  const ClassSync* sync = desk_of(shared).relay_job.sync_of(class_id_);
  for (ClassLink& own : links) {
    const std::string& id = own.members[0].id;
    own.reached = step_last_seen(shared, id);
    own.ticket = link.ticket;
    if (const ClassSync::Child* child = sync != nullptr ? sync->child(id) : nullptr) own.card = id + '.' + child->key;
  }
  std::erase_if(links, [&](const ClassLink& own) { return is_relayed && (own.ticket.empty() || own.card.empty()); });
  return links;
}

void ClassLinkPage::make_link(Shared& shared) {
  const bool had_link = has_class_link(shared.roster, class_id_);
  const std::int64_t edition_before = link_edition(shared.roster, class_id_);
  link = make_class_link(shared.roster, class_id_, shared.random, shared.now.unix_seconds);
  edition_ = shared.roster.edition();
  const RelayJob& job = desk_of(shared).relay_job;
  const ClassSync* sync = job.sync_of(class_id_);
  is_relayed = sync != nullptr || job.is_busy();
  link.ticket = published_ticket(shared, class_id_);
  if (!link.ticket.empty() && !job.is_busy() && sync != nullptr && sync->fault != relay_fault::gone)
    relay.school_key.clear();
  has_old_cards = !is_relayed && are_cards_out_of_date(shared.roster, class_id_, link);
  std::string made = is_relayed && link.ticket.empty() ? "" : address_of(shared, link);
  if (!pupil.empty()) {
    const std::vector<ClassLink> own = own_links(shared);
    made = own.empty() ? "" : address_of(shared, own.front());
  }
  // A card with an older step is still good.
  const int reached = step_last_seen(shared, pupil);
  const bool has_new_step = std::exchange(reached_, reached) != reached;
  if (address.empty()) {
    has_changed = had_link && link.edition != edition_before && !is_relayed;
    if (had_link) given_ = made;
  } else if (made != address && !has_new_step) {
    has_changed = !given_.empty();
  }
  if (made == address) return;
  address = std::move(made);
  picture = qr_code(address);
  is_copied = false;
}

void ClassLinkPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  const auto give_out = [&] {
    given_ = address;
    has_changed = false;
  };
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](const ChoosePlan& chosen) {
        edit_roster(roster, [&] {
          set_class_plan(roster, class_id_, chosen.plan);
          roster.set(plan_address(class_id_, link_field::level), chosen.level);
        });
      },
      [&](const SetField& set) {
        // An address that is too long must stay so, to be refused.
        const std::size_t most = set.field == link_field::form ? 2 * longest_form_address : longest_name;
        roster.set_as_teacher(plan_address(class_id_, set.field), first_code_points(set.value, most));
      },
      [&](const SetOwn& set) { edit_roster(roster, [&] { set_setting(roster, pupil, set.key, set.value); }); },
      [&](Copy) {
        shared.ask(effect::Copy{address});
        is_copied = true;
        give_out();
      },
      [&](SwitchProjector) {
        is_projected = !is_projected;
        give_out();
      },
      [&](SwitchSkillList) { shows_skills = !shows_skills; },
      [&](PrintCards) {
        std::vector<PersonalCard> cards;
        for (const ClassLink& own : own_links(shared)) {
          const auto& [id, name, emblem] = own.members[0];
          const ClassSync* sync = desk.relay_job.sync_of(class_id_);
          cards.push_back(
              {name, address_of(shared, own), emblem, sync != nullptr ? sync->child(id)->password : std::nullopt});
        }
        // One child's new card leaves the others' as they were.
        if (pupil.empty() || !has_old_cards) note_cards_given(roster, class_id_, link);
        shared.ask(personal_cards(shared, link.title, cards));
        if (!pupil.empty()) give_out();
      },
      [&](TurnTo turn) { list_page = turn.page; },
      [&](const RelayCard::Action& own) {
        relay.update(own, class_id_, shared);
        // Turning it on may have made a class of everybody.
        if (pupil.empty()) class_id_ = desk.class_id;
      });
  if (desk.class_id != class_id_ && pupil.empty()) {
    is_switching_ = true;
    receive(event::PageOpened{}, shared);
  } else {
    make_link(shared);
  }
}

void ClassLinkPage::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PageOpened>(event)) {
    const bool is_switch = std::exchange(is_switching_, false);
    *this = ClassLinkPage(shared);
    // A pupil who is in no class must not cost the classes their links.
    if (Desk& desk = desk_of(shared); desk.class_id.empty() && !shared.link.get("id") && !is_switch) {
      const std::vector<SchoolClass> all = classes(shared.roster);
      const auto linked =
          std::ranges::find_if(all, [&](const SchoolClass& one) { return has_class_link(shared.roster, one.id); });
      if (linked != all.end() && !has_class_link(shared.roster, {})) desk.choose_class(linked->id, shared);
    }
    class_id_ = desk_of(shared).class_id;
    // Once a link has the names, no Undo can take them back.
    desk_of(shared).end_outcome();
    if (const auto id = shared.link.get("id")) {
      pupil = resolve_pupil(shared.roster, *id);
      // A child's own link goes with the one that their class uses.
      class_id_ = class_with_link(shared.roster, find_pupil(shared.roster, pupil).value_or(Pupil()).class_id);
    }
  }
  if (shared.roster_sync.is_known() &&
      (edition_ != shared.roster.edition() || std::holds_alternative<event::RelayReplied>(event) ||
       reached_ != step_last_seen(shared, pupil)))
    make_link(shared);
}

}  // namespace tallystick
