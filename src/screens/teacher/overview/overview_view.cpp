#include "screens/teacher/overview/overview_view.h"

#include "screens/opened.h"
#include "screens/parts/keeping_view.h"

namespace tallystick {
namespace {

void draw_toolbar(OverviewView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Flow flow(stack);
  // It takes the focus on the way back from another page.
  const int attention_count = view.desk.pages.size() > 1 ? 1 : 0;
  if (button(page, flow, words("Class link"), {.look = Look::primary, .attention_count = attention_count}))
    view.common = Desk::OpenPage{desk_route::class_link};
  if (!view.desk.relay_job.syncs().empty() && button(page, flow, words("Class now"), {.look = Look::soft}))
    view.common = Desk::OpenPage{desk_route::class_now};
  file_button(page, flow, words("Open hand-ins"),
              {.look = Look::soft,
               .hint = words("Or drop the files on this page"),
               .key = "hand-ins",
               .flags = Node::several_files});
  const bool has_pupils = count_pupils(page.shared.roster) > 0;
  if (has_pupils && button(page, flow, words("Friday's page"), {.look = Look::soft}))
    view.common = Desk::OpenPage{desk_route::friday};
  if (button(page, flow, words("New assignment"))) view.common = Desk::OpenPage{desk_route::new_assignment};
  if (has_pupils) {
    if (button(page, flow, words("Print worksheets"))) view.common = Desk::Export{Desk::Output::worksheets};
    if (button(page, flow, words("Print reports"))) view.common = Desk::Export{Desk::Output::home_reports};
  }
  if (button(page, flow, words("Export CSV"))) view.common = Desk::Export{Desk::Output::csv};
}

void draw_codes_card(OverviewView& view, Stack& stack) {
  const Words& words = view.words;
  Card card(view.page, stack);
  const std::string hint = words("Paste any text that has codes in it");
  const BoxInput input = labelled_box(view.page, card.inside, words("Hand-in codes"), view.screen.codes,
                                      {.role = Role::text_area, .hint = hint, .height = picture::s});
  if (input.edited) view.action = Overview::EditCodes{*input.edited};
  Flow flow(card.inside);
  if (button(view.page, flow, words("Read codes"))) view.action = Overview::ReadCodes{};
}

void draw_backup_card(OverviewView& view, Stack& stack) {
  const Words& words = view.words;
  draw_erasing_warning(view.page, stack);
  Card card(view.page, stack);
  heading(view.page, card.inside, words("Backup"));
  view.note(
      card.inside,
      relay_classes(view.page.shared.roster).empty()
          ? words("Everything is kept on this device only. A restore adds to what is here.")
          : words("A backup also opens your class on the relay, so keep it safe. A restore adds to what is here."));
  Flow flow(card.inside);
  if (button(view.page, flow, words("Save backup"))) view.action = Overview::SaveBackup{};
  file_button(view.page, flow, words("Restore backup"), {.key = restoring_source});
  const Device& device = view.page.shared.device;
  if (device.has_relay) {
    const BoxInput input = labelled_box(view.page, card.inside, words("Recovery code"), view.screen.recovery_code,
                                        {.hint = words("From a class's recovery sheet")});
    if (input.edited) view.action = Overview::EditRecoveryCode{*input.edited};
    Flow recovering(card.inside);
    if (button(view.page, recovering, words("Open that class")) || input.submitted) view.action = Overview::Recover{};
  }
  if (device.address.empty()) return;
  view.note(card.inside,
            device.is_ready_offline
                ? words("This device is ready to work offline.")
                : words("This device is not ready to work offline. That takes an https address, and a moment online."));
}

// A question or long work takes the report's place.
void draw_findings(OverviewView& view, Stack& stack) {
  const Desk& desk = view.desk;
  const Group group(view.page, Role::group, view.words("Class report"), stack);
  if (desk.class_id.empty() || only_class(view.page.shared.roster).empty()) {
    if (const auto chosen = view.class_choice(stack, view.words("Everybody"), desk.class_id))
      view.common = Desk::ChooseClass{*chosen};
  }
  for (const ClassSync& sync : desk.relay_job.syncs()) {
    const std::string& class_id = sync.relay_class.class_id;
    if (class_id == desk.class_id || (desk.class_id.empty() && !pupils_in(view.page.shared.roster, class_id).empty()))
      draw_relay_state(view, stack, sync);
  }
  if (const auto& asked = desk.import_job.question; asked && !desk.import_job.running())
    draw_file_question(view, stack, *asked);
  if (!desk.import_job.unmatched.empty() && !desk.import_job.running()) {
    draw_unmatched(view, stack);
  } else if (const ClassReport* report = report_or_progress(view, stack)) {
    draw_report(view, stack, *report);
  }
}

}  // namespace

template <>
void View<Overview>::draw(Page& page, Stack& body, const Overview& screen, std::optional<Overview::Action>& action) {
  OverviewView view(page, screen, action);
  const bool files_come_first =
      view.desk.import_job.running() || !view.desk.import_job.unmatched.empty() || view.desk.import_job.question;
  const bool has_list = !screen.list.previews.empty();
  draw_toolbar(view, body);
  if (screen.list.shows_files() && !files_come_first) {
    // A file's table takes the whole width.
    draw_outcome(view, body);
    draw_list_preview(view, body);
    const Columns below(body, body.room() == Width::laptop);
    draw_list_box(view, below.left);
    draw_backup_card(view, below.right);
    draw_codes_card(view, below.right);
    return;
  }
  const Columns columns(body, body.room() == Width::laptop, {.right = column::side});
  draw_outcome(view, columns.left);
  if (columns.beside && has_list && !files_come_first) {
    draw_list_preview(view, columns.left);
  } else {
    draw_findings(view, columns.left);
  }
  draw_list_box(view, columns.right);
  if (!columns.beside && has_list) draw_list_preview(view, columns.right);
  draw_backup_card(view, columns.right);
  draw_codes_card(view, columns.right);
}

template ScreenKind kind_of<Overview>();

}  // namespace tallystick
