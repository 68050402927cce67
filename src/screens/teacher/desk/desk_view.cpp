#include "screens/teacher/desk/desk_view.h"

#include <algorithm>
#include <utility>

#include "classroom/roster/same_child.h"
#include "screens/parts/candidate_view.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/site_address.h"
#include "screens/teacher/desk/wording.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/pictures/pictures.h"

namespace tallystick {

void DeskView::note(Stack& stack, std::string_view content) const {
  text(page, stack, content, {.colour = page.theme.soft_ink});
}

void DeskView::pupil_link(Rect rect, const Pupil& pupil) {
  const bool has_room = rect.width > picture::icon + space::l + column::figure;
  if (has_room) {
    draw_emblem(page, Rect::around(rect.cut_left(picture::icon, space::s).centre(), picture::icon, picture::icon),
                pupil.emblem);
  }
  page_link(rect, pupil.name, {desk_route::pupil, pupil.id});
}

void DeskView::page_link(const Rect& rect, std::string_view name, Desk::OpenPage target) {
  const Colour colour = page.theme.blue.strong;
  const float width = std::min(page.typeface.width(name, body_size), rect.width);
  const float height = std::min(rect.height, text_height(page, name, body_size, rect.width));
  paint_text(page, rect, name, {.colour = colour});
  page.paint.box({rect.x, rect.centre().y + (height / 2) - space::hair, width, 1}, colour);
  Node& node = page.add(Role::button, name, {rect.x, rect.y, std::max(width, target_size), rect.height}, target.id);
  node.radius = corner::s;
  // It is part of the page's words, and so is printed with them.
  node.flags = Node::bare;
  if (page.input_for(node) != nullptr) common = std::move(target);
}

Stack DeskView::pupil_row(Stack& stack, const Pupil& pupil) {
  const bool beside = stack.room() >= Width::tablet;
  Rect row = stack.take(target_size);
  pupil_link(beside ? row.cut_left(column::name, space::m) : row, pupil);
  return Stack::in(row.moved(0, beside ? (target_size - line_height(body_size)) / 2 : target_size), 0);
}

std::optional<std::string> DeskView::class_choice(Stack& stack, std::string_view none,
                                                  std::optional<std::string_view> chosen) const {
  const std::vector<SchoolClass> all = classes(page.shared.roster);
  if (all.empty()) return std::nullopt;
  std::vector<std::string> names;
  std::optional<std::size_t> position;
  if (chosen) position = all.size();
  for (const SchoolClass& school_class : all) {
    if (school_class.id == chosen) position = names.size();
    names.push_back(school_class.name);
  }
  names.emplace_back(none);
  const auto picked = choice(page, stack, words("Class"), names, position);
  if (!picked) return std::nullopt;
  return *picked < all.size() ? all[*picked].id : std::string();
}

std::optional<std::string> DeskView::pupil_buttons(Stack& stack, const std::vector<Pupil>& offered,
                                                   const Slice& slice) const {
  std::optional<std::string> chosen;
  const auto differs = [&](const Pupil& pupil) { return pupil.class_id != offered.front().class_id; };
  if (std::ranges::any_of(offered, differs) || !namesakes_among(offered).empty()) {
    const auto pressed =
        candidate_buttons(page, stack, std::span(offered).subspan(slice.first, slice.end - slice.first));
    if (pressed) chosen = offered[slice.first + *pressed].id;
    return chosen;
  }
  Flow flow(stack);
  for (std::size_t i = slice.first; i < slice.end; ++i) {
    const Pupil& pupil = offered[i];
    if (button(page, flow, pupil.name, {.hue = &page.theme.blue, .emblem = pupil.emblem, .key = pupil.id}))
      chosen = pupil.id;
  }
  return chosen;
}

void paint_badge(Page& page, const Rect& rect, std::string_view mark, const Hue& hue) {
  page.paint.disc(rect.centre(), std::min(rect.width, rect.height) / 2, hue.strong);
  page.paint.text(rect, mark, body_size, page.theme.on_strong);
}

void draw_group_title(DeskView& view, Stack& stack, const SmallGroup& group, std::size_t number) {
  Page& page = view.page;
  const std::string title = group_title(view.words, group);
  const float indent = picture::mark + space::s;
  Rect row = stack.take(std::max(target_size, text_height(page, title, body_size, stack.width - indent) + space::l));
  paint_badge(page, row.cut_left(picture::mark, space::s), std::to_string(number), group_hue(page, number));
  view.page_link(row, title, {desk_route::friday, std::to_string(number)});
  page.nodes.back().hint = view.words("Group {0}", number);
}

void draw_outcome(DeskView& view, Stack& stack) {
  Page& page = view.page;
  const Outcome& outcome = view.desk.outcome;
  // It is there while empty too, so that a screen reader reads out what comes into it.
  const Group region(page, Role::notices, "", stack, "outcome");
  if (outcome.empty()) return;
  // An import makes sure of its own saving.
  const bool is_unsaved = outcome.step != nullptr && !outcome.is_of_import() && !page.shared.store.saving_works();
  Card card(page, stack, {.hue = outcome.faults.empty() && !is_unsaved ? &page.theme.green : &page.theme.gold});
  Rect area = card.inside.top();
  const Rect close{area.cut_right(target_size, space::s).x + space::xs,
                   area.y - page.viewport.pick(space::xs, space::s), target_size, target_size};
  Stack lines = Stack::in(area, space::s);
  if (is_unsaved) text(page, lines, view.words("That change could not be stored, so it will be gone after a reload."));
  for (const std::string& result : outcome.results) text(page, lines, is_unsaved ? "" : result);
  for (const std::string& fault : outcome.faults) text(page, lines, fault);
  for (const std::string& names : outcome.roll_call) text(page, lines, names);
  if (constexpr std::size_t most_named = 10; !outcome.skipped.empty())
    view.note(lines, view.words("These files were skipped, because they hold no work: {0}",
                                list_text(view.words, outcome.skipped, most_named)));
  Flow flow(lines);
  if ((outcome.is_undone || !outcome.undo.empty()) && outcome.step != nullptr && !view.desk.delete_job.running()) {
    // TRANSLATORS: {0} is a step, such as "the import".
    const std::string name =
        view.words(outcome.is_undone ? translatable("Redo {0}") : translatable("Undo {0}"), view.words(outcome.step));
    if (button(page, flow, name, {.icon = outcome.is_undone ? "" : icon::again})) view.common = Desk::TakeBack{};
  }
  for (std::size_t i = 0; i < outcome.erased.size(); ++i) {
    const Pupil& pupil = outcome.erased[i].pupil;
    if (button(page, flow, view.words("Bring back {0}", pupil.name), {.key = pupil.id}))
      view.common = Desk::BringBackErased{i};
  }
  if (button(page, close, view.words("Close message"),
             {.icon = icon::cross, .label = "", .attention_count = outcome.attention_count}))
    view.common = Desk::CloseOutcome{};
  card.inside.clear(lines);
}

void draw_page_top(DeskView& view, Stack& stack) {
  Flow flow(stack);
  if (button(view.page, flow, view.words("Back to the class"), {.icon = icon::back, .attention_count = 1}))
    view.common = Desk::OpenPage{desk_route::overview};
  // A drop is told on the first page. It names other children, and a parent may be looking.
  if (!view.desk.outcome.is_of_import()) draw_outcome(view, stack);
}

const ClassReport* report_or_progress(DeskView& view, Stack& stack) {
  Page& page = view.page;
  if (const std::optional<WorkProgress> progress = view.desk.progress(view.words)) {
    Card card(page, stack);
    text(page, card.inside, progress->name, {.key = "progress"});
    // In few steps, since a frame drawn for each pupil would take longer than the work.
    constexpr int steps = 10;
    progress_bar(page, card.inside.take(picture::mark), progress->name,
                 progress->done * steps / std::max(progress->whole, 1), steps);
    return nullptr;
  }
  if (const std::string& pupil = view.desk.report_job.failed_on; !pupil.empty()) {
    Card card(page, stack, {.hue = &page.theme.gold});
    text(page, card.inside, unreadable_work_text(view.words, pupil), {.role = Role::status, .key = "no report"});
    Flow flow(card.inside);
    if (button(page, flow, view.words("Try again"), {.icon = icon::again})) view.common = Desk::ReportAgain{};
  }
  return view.desk.report() ? &*view.desk.report() : nullptr;
}

void draw_length_warning(const DeskView& view, Stack& stack, std::string_view link) {
  constexpr std::size_t longest_in_classroom = 2024;
  if (link.size() <= longest_in_classroom) return;
  text(view.page, stack,
       view.words("This link has {0} characters, and is too long for Google Classroom, which takes {1}. Make a link "
                  "for each class, or leave the names out.",
                  link.size(), longest_in_classroom),
       {.colour = view.page.theme.red.strong});
}

bool draw_site_address(DeskView& view, Stack& stack) {
  const Shared& shared = view.page.shared;
  const Words& words = view.words;
  if (shared.device.address.empty())
    view.note(stack, words("To open this link in a browser, put the address of your Tallystick site in front of it."));
  if (is_loopback(shared.device.address)) {
    text(view.page, stack,
         words("This address works on no other computer. For a link that you can post, open Tallystick at your "
               "school's web address."),
         {.colour = view.page.theme.red.strong});
  }
  if (!asks_for_site(shared)) return true;
  if (const auto edited = labelled_box(view.page, stack, words("Address of your Tallystick site"),
                                       device_setting(shared.roster, site_address_key), {.hint = "https://…"})
                              .edited)
    view.common = Desk::EditSiteAddress{*edited};
  if (site_address(shared)) return true;
  view.note(stack, words("You opened Tallystick from a file, so a link to it would work on no other computer. Type the "
                         "web address of your school's Tallystick site, and the link will appear."));
  return false;
}

}  // namespace tallystick
