#include "screens/teacher/overview/overview_view.h"

#include "screens/opened.h"
#include "screens/parts/keeping_view.h"

namespace tallystick {
namespace {

void draw_toolbar(OverviewView& view, Stack& stack, bool has_pupils) {
  Page& page = view.page;
  const Words& words = view.words;
  Flow flow(stack);
  const auto lead_to = [&](std::string_view route, const std::string& name, const ButtonStyle& style = {}) {
    if (button(page, flow, name, style)) view.common = Desk::OpenPage{route};
  };
  // It takes the focus on the way back from another page.
  lead_to(desk_route::class_link, words("Class link"), {.attention_count = view.desk.pages.size() > 1 ? 1 : 0});
  if (!view.desk.relay_job.syncs().empty()) lead_to(desk_route::class_now, words("Class now"));
  if (has_pupils) lead_to(desk_route::friday, words("Friday's page"));
  if (has_pupils) lead_to(desk_route::growth, words("Growth"));
  lead_to(desk_route::new_assignment, words("New assignment"));
  if (has_pupils && button(page, flow, words("Add pupils"))) view.action = Overview::ShowListBox{true};
  lead_to(desk_route::settings, words("Classes and PIN"));
  const Roster& roster = page.shared.roster;
  if (!removed_pupils(roster).empty() || !put_away_classes(roster).empty())
    lead_to(desk_route::removed, words("Removed pupils"));
}

void draw_inbox(OverviewView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack, {.hue = &page.theme.blue});
  card.inside.gap = space::s;
  heading(page, card.inside, words("Drop or paste here"));
  text(page, card.inside, words("Hand-in files, codes, a class list or a backup."));
  Flow files(card.inside);
  file_button(page, files, words("Open hand-ins"),
              {.hint = words("Or drop the files on this page"), .key = "hand-ins", .flags = Node::several_files});
  const std::string hint = words("Paste any text that has codes in it");
  const BoxInput input = labelled_box(page, card.inside, words("Hand-in codes"), view.screen.codes,
                                      {.role = Role::text_area, .hint = hint, .height = picture::s});
  if (input.edited) view.action = Overview::EditCodes{*input.edited};
  Flow flow(card.inside);
  if (button(page, flow, words("Read codes"))) view.action = Overview::ReadCodes{};
  if (view.screen.has_no_codes && button(page, flow, words("Use it as a class list")))
    view.action = Overview::ReadAsList{};
}

void draw_outputs(OverviewView& view, Stack& stack, bool has_pupils) {
  using enum Desk::Output;
  const Words& words = view.words;
  Card card(view.page, stack);
  heading(view.page, card.inside, words("Print and export"));
  Flow flow(card.inside);
  if (has_pupils) {
    if (button(view.page, flow, words("Print reports"), {.hint = words("A page for each family")}))
      view.common = Desk::Export{home_reports};
    if (button(view.page, flow, words("Print worksheets"))) view.common = Desk::Export{worksheets};
  }
  if (button(view.page, flow, words("Export CSV"))) view.common = Desk::Export{csv};
  if (has_pupils && button(view.page, flow, words("Export weeks"))) view.common = Desk::Export{weeks_csv};
}

void draw_backup_card(OverviewView& view, Stack& stack) {
  const Words& words = view.words;
  draw_erasing_warning(view.page, stack);
  Card card(view.page, stack);
  heading(view.page, card.inside, words("Backup"));
  view.note(
      card.inside,
      relay_classes(view.page.shared.roster).empty()
          ? words("Everything is kept on this device only. Restoring a backup adds to the work that is already here.")
          : words("Anyone with your backup can open your class on the relay, so keep the file safe. Restoring a backup "
                  "adds to the work that is already here."));
  Flow flow(card.inside);
  if (button(view.page, flow, words("Save backup"))) view.common = Desk::SaveBackup{};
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
  view.note(card.inside, device.is_ready_offline
                             ? words("This device is ready to work offline.")
                             : words("This device is not ready to work offline. To get it ready, open Tallystick at an "
                                     "https address, and stay online for a moment."));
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
  const ImportJob& import_job = view.desk.import_job;
  const bool files_come_first = import_job.running() || !import_job.unmatched.empty() || import_job.question;
  const bool has_pupils = count_pupils(page.shared.roster) > 0;
  const bool has_list = !screen.list.previews.empty();
  const bool has_list_box = !has_pupils || has_list || screen.list_box_requests > 0;
  const auto draw_tools = [&](Stack& stack) {
    draw_inbox(view, stack);
    draw_outputs(view, stack, has_pupils);
    draw_backup_card(view, stack);
  };
  draw_toolbar(view, body, has_pupils);
  if (screen.list.shows_files() && !files_come_first) {
    // A file's table takes the whole width.
    draw_outcome(view, body);
    draw_list_preview(view, body);
    const Columns below(body, body.room() == Width::laptop);
    draw_list_box(view, below.left, has_pupils);
    draw_tools(below.right);
    return;
  }
  const Columns columns(body, body.room() == Width::laptop, {.right = column::side});
  draw_outcome(view, columns.left);
  if (columns.beside && has_list && !files_come_first) {
    draw_list_preview(view, columns.left);
  } else {
    draw_findings(view, columns.left);
  }
  if (has_list_box) draw_list_box(view, columns.right, has_pupils);
  if (!columns.beside && has_list) draw_list_preview(view, columns.right);
  draw_tools(columns.right);
}

template ScreenKind kind_of<Overview>();

}  // namespace tallystick
