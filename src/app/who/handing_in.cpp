#include "app/who/handing_in.h"

#include <utility>

#include "app/file_name.h"
#include "app/shared.h"
#include "classroom/codes/hand_in_code.h"
#include "classroom/record/hand_in.h"
#include "classroom/term/class_link.h"
#include "classroom/term/form.h"

namespace tallystick {

std::string teachers_form(const Shared& shared) {
  return class_link_of(shared.roster, shared.pupil).value_or(ClassLink()).form;
}

void HandingIn::send(Way chosen, Shared& shared) {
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
  if (chosen == Way::file) {
    // TRANSLATORS: A file's name. {0} is the pupil.
    const std::string name = shared.words("{0} hand-in", shared.name_of(shared.pupil));
    shared.ask(effect::Download{dated_file_name(name, shared.now) + ".json",
                                write_hand_in(shared.roster, shared.pupil, sent_, now)});
  }
  if (chosen == Way::form) shared.ask(effect::OpenTab{form + code});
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
