#include "classroom/relay/relay_class.h"

#include <algorithm>
#include <set>

#include "classroom/record/hand_in.h"
#include "classroom/roster/fields.h"
#include "classroom/term/class_link.h"
#include "core/link.h"
#include "learning/timeline.h"

namespace tallystick {
namespace {

constexpr std::string_view secret_field = "secret";
constexpr std::string_view signer_field = "signer";
// A pupil's id follows each of these two.
constexpr std::string_view generation_field = "generation ";
constexpr std::string_view lesson_field = "lesson ";
// Where a pupil is told of their lesson. Having no date, it is no assignment of the class's.
constexpr Address told_lesson{table::assignments, "lesson", "lesson"};
// An assignment that is older no longer waits for anybody.
constexpr std::int64_t longest_wait = 28 * seconds_a_day;
constexpr std::size_t secret_digits = 32;

using IdSet = std::set<std::string, std::less<>>;

std::string field_for(std::string_view field, std::string_view pupil) { return std::string(field).append(pupil); }

bool is_waiting(const Assignment& assignment, std::int64_t now) {
  return assignment.is_set() && assignment.created > now - longest_wait;
}

template <class Concerns>
Roster part_of(const Roster& roster, const Roster& sent, Concerns concerns) {
  Roster part;
  for (const auto& [address, content] : roster.entries_with_withdrawn()) {
    if (address.table != table::device && (sent.held_at(address).counter >= 0 || concerns(address, *content)))
      part.merge(address, *content);
  }
  return part;
}

}  // namespace

std::vector<RelayClass> relay_classes(const Roster& roster) {
  std::vector<RelayClass> found;
  for (const std::string_view id : roster.rows(table::relay)) {
    const auto get = [&](std::string_view field) { return std::string(roster.get({table::relay, id, field})); };
    RelayClass one{std::string(id), get(secret_field), get(signer_field), get(roster_field::class_id)};
    if (!one.secret.empty() && is_id(one.class_id)) found.push_back(std::move(one));
  }
  return found;
}

std::optional<RelayClass> relay_class_of(const Roster& roster, std::string_view class_id) {
  for (RelayClass& one : relay_classes(roster)) {
    if (one.class_id == class_id) return std::move(one);
  }
  return std::nullopt;
}

std::string relay_row_for(const Roster& roster, std::string_view class_id, Random& random) {
  for (const std::string_view row : roster.rows(table::relay)) {
    if (roster.get({table::relay, row, roster_field::class_id}) == class_id) return std::string(row);
  }
  return new_id(random);
}

void add_relay_class(Roster& roster, const RelayClass& added) {
  roster.set_as_teacher({table::relay, added.id, secret_field}, added.secret);
  roster.set_as_teacher({table::relay, added.id, signer_field}, added.signer);
  roster.set({table::relay, added.id, roster_field::class_id}, added.class_id);
}

// Not withdrawn, since an old backup would fill that in again.
void drop_relay_class(Roster& roster, const RelayClass& dropped) {
  add_relay_class(roster, {.id = dropped.id, .class_id = dropped.class_id});
}

void hand_on_relay_class(Roster& roster, std::string_view from_class, std::string_view to_class) {
  if (const auto relayed = relay_class_of(roster, from_class))
    roster.set({table::relay, relayed->id, roster_field::class_id}, to_class);
}

std::string recovery_code(std::string_view secret) {
  std::string code;
  for (std::size_t start = 0; start < secret.size(); start += 4)
    code.append(start == 0 ? "" : "-").append(secret.substr(start, 4));
  return code;
}

std::optional<std::string> read_recovery_code(std::string_view typed) {
  // Each letter that looks like a digit is read as that digit.
  constexpr std::string_view written = "0123456789abcdefoil";
  constexpr std::string_view meant = "0123456789abcdef011";
  std::string secret;
  for (const char character : lower_case(typed)) {
    if (const std::size_t place = written.find(character); place != std::string_view::npos) {
      secret += meant[place];
    } else if (character >= 'a' && character <= 'z') {
      return std::nullopt;
    }
  }
  return secret.size() == secret_digits ? std::optional(secret) : std::nullopt;
}

std::vector<Enrolment> enrol(Roster& roster, const RelayClass& relayed) {
  const std::vector<Pupil> members = pupils_in(roster, relayed.class_id);
  for (const Pupil& pupil : members) {
    const std::string field = field_for(generation_field, pupil.id);
    roster.take({table::relay, relayed.id, field}, {0, "1"});
  }
  std::vector<Enrolment> all;
  for (const auto& [address, content] : roster.entries(table::relay, relayed.id)) {
    if (!address.field.starts_with(generation_field)) continue;
    const std::string_view pupil = address.field.substr(generation_field.size());
    using enum Enrolment::Standing;
    const bool is_in_class = std::ranges::count(members, pupil, &Pupil::id) > 0;
    all.push_back({std::string(pupil), roster_value::number_in(content->value, largest_counter),
                   is_in_class ? listed : (is_erased(roster, pupil) ? erased : left)});
  }
  return all;
}

void raise_generation(Roster& roster, const RelayClass& relayed, std::string_view pupil) {
  const std::string field = field_for(generation_field, pupil);
  const Address address{table::relay, relayed.id, field};
  // From the counter, which never runs back, so that pictures which were undone do not come again.
  roster.set(address, std::to_string(std::max<std::int64_t>(roster.held_at(address).counter, 0) + 2));
}

void set_lesson(Roster& roster, const RelayClass& relayed, std::string_view pupil, std::string_view link) {
  roster.set({table::relay, relayed.id, field_for(lesson_field, pupil)}, link);
}

Roster desks_part(const Roster& roster, const RelayClass& relayed, const Roster& published) {
  Roster part = part_of(roster, published, [&](const Address& address, const Versioned& /*content*/) {
    if (address.table == table::relay) return address.row == relayed.id;
    if (address.table == table::classes) return address.row == relayed.class_id;
    if (address.table == table::assignments)
      return roster.get({table::assignments, address.row, roster_field::class_id}) == relayed.class_id;
    return (address.table == table::pupils || address.table == table::settings) && !is_hand_in_date(address) &&
           roster.find({table::relay, relayed.id, field_for(generation_field, address.row)}) != nullptr;
  });
  part.merge(published);
  return part;
}

Roster pupils_part(const Roster& roster, const RelayClass& relayed, std::string_view pupil, const Roster& told,
                   std::int64_t now) {
  const std::vector<std::string> all_ids = ids_of(roster, pupil);
  const IdSet ids(all_ids.begin(), all_ids.end());
  IdSet waiting;
  for (const Assignment& one : assignments(roster)) {
    if (is_waiting(one, now) && (one.class_id.empty() || one.class_id == relayed.class_id)) waiting.insert(one.id);
  }
  Roster part = part_of(roster, told, [&](const Address& address, const Versioned& content) {
    if (address.table == table::assignments)
      return waiting.contains(address.row) || !told.entries(table::assignments, address.row).empty();
    // Any classmate can claim a batch that bears this pupil's id, so only the teacher's word takes one away.
    if (address.table == table::moves)
      return ids.contains(content.value) || (ids.contains(address.row) && content.counter >= teachers_step);
    if (address.table == table::pupils) return address.field == roster_field::same_as && ids.contains(address.row);
    return (address.table == table::settings || is_childs_own(address.table)) && ids.contains(address.row);
  });
  part.merge(told_lesson, roster.held_at({table::relay, relayed.id, field_for(lesson_field, pupil)}));
  return part;
}

void take_told(Roster& roster, const Roster& told, std::string_view pupil) {
  const std::string link(joined_link(roster, pupil));
  const auto is_own = [&](std::string_view id) { return resolve_pupil(roster, id) == resolve_pupil(roster, pupil); };
  // A desk signs any alias that it does not know, and this device may know it for another class's pupil.
  const auto is_stranger = [&](std::string_view id) {
    return find_pupil(roster, id) && joined_link(roster, id) != link;
  };
  for (const auto& [address, content] : told.entries_with_withdrawn()) {
    if (address.table == table::pupils && address.field == roster_field::same_as && !is_stranger(address.row))
      roster.merge(address, *content);
  }
  for (const auto& [address, content] : told.entries_with_withdrawn()) {
    // Assignments stay in the ledger, which goes when the child signs out.
    const bool is_theirs = (address.table == table::settings || is_childs_own(address.table)) && is_own(address.row);
    if (is_theirs || address.table == table::moves) roster.merge(address, *content);
  }
}

std::vector<Assignment> work_set(const Roster& told, std::int64_t now) {
  std::vector<Assignment> work = assignments(told);
  std::erase_if(work, [&](const Assignment& one) { return !is_waiting(one, now); });
  const Link lesson = parse_link(told.get(told_lesson));
  if (const auto id = lesson.get("id")) {
    constexpr std::int64_t largest_goal = 1000;
    work.insert(work.begin(),
                {assignment_id(*id), std::string(lesson.get("title").value_or("")), link_text(lesson).substr(1),
                 static_cast<int>(roster_value::number_in(lesson.get("goal").value_or(""), largest_goal))});
  }
  return work;
}

bool is_finished(const Assignment& assignment, const std::vector<Batch>& batches) {
  // A paper gives each question one try, so its wrong answers count too.
  const bool has_one_try = assignment.goal == 0 || assignment.link.starts_with("paper");
  std::int64_t answers = 0;
  for (const Batch& batch : batches)
    answers += batch.assignment == assignment.id ? std::ssize(batch.sitting.answers) : 0;
  return has_one_try ? answers > 0 : assignment_progress(batches, assignment.id).finished >= assignment.goal;
}

}  // namespace tallystick
