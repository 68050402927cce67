#include "app/who/handing_in.h"

#include <utility>

#include "app/file_name.h"
#include "app/shared.h"
#include "classroom/codes/hand_in_code.h"
#include "classroom/record/hand_in.h"
#include "classroom/relay/signing_in.h"
#include "classroom/roster/fields.h"
#include "classroom/term/class_link.h"
#include "classroom/term/form.h"
#include "learning/timeline.h"

namespace tallystick {

std::string teachers_form(const Shared& shared) {
  return class_link_of(shared.roster, shared.pupil).value_or(ClassLink()).form;
}

bool has_teacher(const Shared& shared) {
  const Roster& roster = shared.roster;
  return shared.link.get("goal") || shared.link.get("id") || plan_of(roster, shared.pupil) ||
         !roster_value::class_of(roster, table::pupils, shared.pupil).empty() ||
         roster_value::teacher_has_set(roster, shared.pupil, roster_field::name) ||
         std::ranges::any_of(shared.history.batches(), [](const Batch& batch) { return !batch.assignment.empty(); });
}

bool is_work_due(const Shared& shared) {
  constexpr std::int64_t friday = 4;
  if (shared.who.handing_in.way) return shared.who.handing_in.was_due;
  if (shared.pupil == guest_id || !shared.history.loaded() || !class_link_of(shared.roster, shared.pupil)) return false;
  if (signed_in(shared.roster) == shared.pupil) return false;
  const std::int64_t week = shared.now.week();
  const bool is_weeks_end =
      week_number(shared.now.unix_seconds + ((7 - friday) * seconds_a_day), shared.now.utc_offset_minutes) > week;
  const std::vector<Batch>& batches = shared.history.batches();
  const auto is_of_today = [&](const Batch& batch) {
    return day_number(batch.sitting.started, batch.sitting.utc_offset_minutes) == shared.now.day();
  };
  // A device that has nothing earlier may be one that forgets.
  const bool is_all_due = is_weeks_end || std::ranges::all_of(batches, is_of_today) ||
                          shared.notes.get(own_file_note) == std::to_string(shared.now.day());
  return std::ranges::any_of(batches, [&](const Batch& batch) {
    const bool is_late = week_number(batch.sitting.started, batch.sitting.utc_offset_minutes) < week;
    return (is_all_due || is_late) && !batch.sitting.answers.empty() && !was_handed_in(shared.roster, batch);
  });
}

void save_hand_in(std::string_view pupil, const std::vector<Batch>& batches, Shared& shared) {
  // TRANSLATORS: A file's name. {0} is the pupil.
  const std::string name = shared.words("{0} hand-in", shared.name_of(pupil));
  shared.ask(effect::Download{dated_file_name(name, shared.now) + ".json",
                              write_hand_in(shared.roster, pupil, batches, shared.now.unix_seconds)});
}

void HandingIn::send(Way chosen, Shared& shared) {
  if (!way) was_due = is_work_due(shared);
  const bool is_guest = shared.pupil == guest_id;
  const std::string form = teachers_form(shared);
  if ((is_guest && chosen != Way::file) || (chosen == Way::form && form.empty())) return;
  // The guest's other work may be anybody's.
  std::vector<Batch> work = is_guest ? shared.who.work_done(shared) : shared.history.batches();
  // A guest who presses it again has no run left, and gets the same file.
  if (!work.empty()) sent_ = std::move(work);
  const std::int64_t now = shared.now.unix_seconds;
  way = chosen;
  is_copied = false;
  // A frame may block the file, and nothing says that it has.
  const bool needs_code = chosen != Way::file || shared.device.framed;
  code = needs_code ? write_code(shared.roster, shared.pupil, sent_, now, longest_code_for(form)) : "";
  if (chosen == Way::file) save_hand_in(shared.pupil, sent_, shared);
  if (chosen != Way::form) return mark_sent(shared);
  const std::string address = form_address(form, code);
  is_form_confirmed = false;
  is_form_bare = !address.ends_with(code);
  if (is_form_bare) shared.ask(effect::Copy{code});
  shared.ask(effect::OpenTab{address});
}

void HandingIn::confirm_form(Shared& shared) {
  is_form_confirmed = way == Way::form;
  is_copied = false;
  if (is_form_confirmed) mark_sent(shared);
}

void HandingIn::mark_sent(Shared& shared) {
  newly_sent_ = sent_;
  std::erase_if(newly_sent_, [&](const Batch& batch) { return was_handed_in(shared.roster, batch); });
  mark_handed_in(shared.roster, newly_sent_);
}

void HandingIn::copy_code(Shared& shared) {
  shared.ask(effect::Copy{code});
  is_copied = true;
}

void HandingIn::take_back(Shared& shared) {
  if (way != Way::file) return;
  way.reset();
  forget_handed_in(shared.roster, newly_sent_);
}

}  // namespace tallystick
