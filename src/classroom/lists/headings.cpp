#include "classroom/lists/headings.h"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <string>

#include "classroom/lists/list_words.h"
#include "classroom/names.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// What one word of a heading means.
enum class Sense : std::uint8_t {
  unknown,
  filler,
  name,
  whole,
  // These two are names only beside `name`, or alone: not in `Last login`.
  first,
  last,
  forename,
  surname,
  pupil,
  preferred,
  second,
  number,
  school_class,
  role,
  status,
  leaving,
  identity,
  contact,
  grade,
  initial,
  other,
};

struct Meaning {
  Sense sense;
  std::string_view words;
};

// Read, never shown. No such list is complete, so the cells under a heading always have their say.
constexpr std::array<Meaning, 19> meanings{{
    {Sense::filler,
     "of the and s de del la el y et d l du des required obligatorio obligatoire legal official primer primero "
     "ap er o current mi m group stu std stud txt str fld col tbl sis ps u"},
    {Sense::name, "name names nm nombre nombres nom noms nome naam"},
    {Sense::whole, "full whole display sortable completo complet"},
    {Sense::first, "first given christian pila"},
    {Sense::last, "last family famille"},
    {Sense::forename, "forename forenames fname prenom prenoms vorname voornaam"},
    {Sense::surname,
     "surname surnames lname apellido apellidos paterno cognom cognoms nachname cognome sobrenome achternaam"},
    {Sense::pupil,
     "student students pupil pupils child childs children learner learners kid kids scholar eleve eleves leleve "
     "enfant enfants lenfant etudiant alumno alumnos alumna alumnas alumnado estudiante estudiantes"},
    {Sense::preferred, "preferred chosen known as nick usage dusage usuel"},
    {Sense::second, "second segundo materno"},
    {Sense::school_class,
     "class classes classroom homeroom home room section reg registration form division enrollment clase grupo "
     "unidad seccion aula salon classe"},
    {Sense::role, "role roles rol type fonction perfil profil"},
    {Sense::status, "status enabled active enrolled estado situacion statut"},
    {Sense::leaving, "leaving exit withdrawal baja sortie radiation"},
    {Sense::identity,
     "id ids uuid upn ine nia dni curp identifier identifiant number numero no num n email mail correo courriel "
     "user usuario login dob birth nacimiento naissance ne nee"},
    {Sense::contact,
     "parent parents guardian guardians contact contacts carer mother mothers father fathers emergency responsable "
     "responsables pere mere padre madre tutor tutora apoderado acudiente"},
    {Sense::grade, "grade year level curso grado niveau"},
    {Sense::initial, "initial initials inicial initiale"},
    {Sense::other,
     "teacher teachers staff school course middle age gender sex date address phone note notes comments score house "
     "language profesor maestro centro escuela edad sexo fecha telefono enseignant ecole sexe civilite adresse"},
}};

Sense sense_of(std::string_view word) {
  static const std::map<std::string_view, Sense> senses = [] {
    std::map<std::string_view, Sense> all;
    for (const auto& [sense, words] : meanings) {
      for (const std::string_view known : split(words, " ")) all.emplace(known, sense);
    }
    return all;
  }();
  const auto found = senses.find(word);
  return found == senses.end() ? Sense::unknown : found->second;
}

// `studentfirstname` and `givenName` are known words run together. It adds nothing unless the whole word is.
bool add_senses(std::string_view word, std::vector<Sense>& senses) {
  constexpr std::size_t shortest_part = 3;
  for (std::size_t length = word.size(); length == word.size() || length >= shortest_part; --length) {
    const Sense sense = sense_of(word.substr(0, length));
    if (sense == Sense::unknown) continue;
    const std::string_view rest = word.substr(length);
    senses.push_back(sense);
    if (rest.empty() || ((rest.size() >= shortest_part || rest == "id") && add_senses(rest, senses))) return true;
    senses.pop_back();
  }
  return false;
}

std::vector<Sense> senses_in(std::string_view cell) {
  constexpr std::size_t longest_heading = 80;
  if (cell.size() > longest_heading) return {};
  std::string plain = folded(cell);
  if (const std::size_t both = plain.find("alumno a"); both != std::string::npos) plain.erase(both + 6, 2);
  // Only these come numbered: `2º apellido`, `Prénom 1`. `Pupil 1` is a pupil.
  const auto says = [&plain](std::string_view word) { return plain.find(word) != std::string::npos; };
  const bool numbered = says("apellido") || says("cognom") || says("prenom");
  std::vector<Sense> senses;
  if (has_digit(plain) && !numbered) senses.push_back(Sense::number);
  if (numbered && plain.find_first_of("23") != std::string::npos) senses.push_back(Sense::second);
  for (const std::string_view word : split(plain, " 0123456789")) {
    // A school system may put a letter or two of its own before a word, as in `sFirstName`.
    const auto is_prefixed = [&](std::size_t length) {
      const std::string_view rest = word.substr(std::min(length, word.size()));
      const bool says_name = rest.size() > 4 && rest.find("name") != std::string_view::npos;
      return says_name && add_senses(rest, senses);
    };
    if (!add_senses(word, senses) && std::ranges::none_of(std::array<std::size_t, 4>{1, 2, 3, 4}, is_prefixed))
      senses.push_back(Sense::unknown);
  }
  return senses;
}

class Wording {
 public:
  explicit Wording(std::string_view cell) : senses_(senses_in(cell)) {}

  [[nodiscard]] Heading heading() const {
    const int rank =
        (exact() ? 4 : 0) + (has(Sense::pupil) ? 2 : 0) + (has(Sense::preferred) || has(Sense::second) ? 0 : 1);
    const std::size_t first = std::min(place(Sense::first), place(Sense::forename));
    const std::size_t last = std::min(place(Sense::last), place(Sense::surname));
    // `Apellidos y nombre` and `Nom Prénom` leave one part to the plain word.
    const bool last_first = has_first() == has_last()
                                ? has_last() && last < first
                                : (has_last() ? last < place(Sense::name) : place(Sense::name) < first);
    const Topic found = topic();
    return {
        .topic = found, .exact = exact(), .rank = rank, .last_name_first = found == Topic::whole_name && last_first};
  }

 private:
  [[nodiscard]] std::size_t place(Sense sense) const {
    return static_cast<std::size_t>(std::find(senses_.begin(), senses_.end(), sense) - senses_.begin());
  }
  [[nodiscard]] bool has(Sense sense) const { return place(sense) < senses_.size(); }
  [[nodiscard]] bool exact() const { return !has(Sense::unknown) && !has(Sense::number); }
  [[nodiscard]] bool has_part(Sense sure, Sense unsure) const {
    return has(sure) || (has(unsure) && (has(Sense::name) || exact()));
  }
  [[nodiscard]] bool has_first() const { return has_part(Sense::forename, Sense::first); }
  [[nodiscard]] bool has_last() const { return has_part(Sense::surname, Sense::last); }

  [[nodiscard]] Topic name_topic() const {
    if (has(Sense::second)) {
      if (has(Sense::forename)) return Topic::other;
      // A `Second name` is the last name, unless a better column has it.
      return has(Sense::name) && !has_last() ? Topic::last_name : Topic::second_last_name;
    }
    const bool name_is_a_part =
        has(Sense::name) && (has(Sense::forename) ? !has(Sense::first) : has(Sense::surname) && !has(Sense::last));
    if (has(Sense::whole) || (has_first() && has_last()) || name_is_a_part) return Topic::whole_name;
    if (has_first()) return Topic::first_name;
    if (has_last()) return Topic::last_name;
    return has(Sense::name) || has(Sense::preferred) ? Topic::name : Topic::whole_name;
  }

  // The earlier test wins: `Parent's name` is no pupil's, and `Class ID` is no class.
  [[nodiscard]] Topic topic() const {
    if (has(Sense::contact)) return Topic::contact;
    if (has(Sense::number)) return Topic::unknown;
    if (has(Sense::leaving)) return Topic::leaving;
    if (has(Sense::status)) return Topic::status;
    if (has(Sense::role)) return Topic::role;
    // `Last, First Middle` is a name, and so is `Nom de naissance`.
    if (has_first() && has_last()) return Topic::whole_name;
    if (has(Sense::identity) && !is_birth_name() && !has(Sense::surname)) return Topic::identity;
    if (has(Sense::other)) return Topic::other;
    if (has(Sense::grade)) return has(Sense::school_class) && exact() ? Topic::school_class : Topic::grade;
    if (has(Sense::initial) && !has_last()) return has_first() ? Topic::other : Topic::initial;
    if (has(Sense::school_class)) return Topic::school_class;
    const bool named =
        has(Sense::name) || has(Sense::pupil) || ((has(Sense::preferred) || has(Sense::second)) && exact());
    return named || has_first() || has_last() ? name_topic() : Topic::unknown;
  }

  [[nodiscard]] bool is_birth_name() const {
    return senses_ == std::vector{Sense::name, Sense::filler, Sense::identity};
  }

  std::vector<Sense> senses_;
};

constexpr std::size_t rows_searched = 40;

std::size_t count_filled(const TableRow& row) {
  return row.cells.size() - static_cast<std::size_t>(std::count(row.cells.begin(), row.cells.end(), ""));
}

// As `student` does, in a column of roles.
bool recurs(std::span<const TableRow> rows, std::size_t column) {
  const auto count = std::count_if(rows.begin(), rows.end(),
                                   [column](const TableRow& row) { return heading_of(row.cell(column)).is_name(); });
  return count > 1 && count * 3 > std::ssize(rows);
}

// How many known headings the row has, or 0 where they do not make it a header of names.
std::size_t count_headings(std::span<const TableRow> rows, const TableRow& row) {
  std::size_t known = 0;
  std::size_t sure = 0;
  std::optional<std::size_t> names;
  for (std::size_t column = 0; column < std::min(row.cells.size(), most_columns_guessed); ++column) {
    const Heading heading = heading_of(row.cells[column]);
    if (heading.topic == Topic::unknown) continue;
    ++known;
    // Nobody is called `sis_student_name`.
    if ((heading.exact && !heading.may_be_a_name) || row.cells[column].find('_') != std::string::npos) ++sure;
    if (heading.is_name() && !recurs(rows, column)) names = column;
  }
  if (!names || (sure == 0 && known == 1)) return 0;
  // `Students: 24`, in a title block.
  return known == 1 && count_filled(row) == 2 && is_data(row.cells.back()) ? 0 : known;
}

// Words over a column of numbers, dates, addresses or single letters.
bool stands_out(const TableRow& row, std::span<const TableRow> below) {
  if (std::any_of(row.cells.begin(), row.cells.end(),
                  [](const std::string& cell) { return cell.find(':') != std::string::npos; }))
    return false;
  bool differs = false;
  for (std::size_t column = 0; column < std::min(row.cells.size(), most_columns_guessed); ++column) {
    const std::string& cell = row.cells[column];
    const auto is_figure = [column](const TableRow& other) {
      return has_digit(other.cell(column)) || is_address(other.cell(column)) || other.cell(column).size() == 1;
    };
    const auto figures = std::count_if(below.begin(), below.end(), is_figure);
    const bool over_figures = figures >= 2 && figures * 4 >= std::ssize(below) * 3;
    if (over_figures && is_figure(row) && cell != "#") return false;
    const Heading heading = heading_of(cell);
    const bool familiar = heading.exact && heading.topic > Topic::second_last_name && !heading.may_be_a_name &&
                          !is_stock_value(cell) && !means_adult(cell);
    differs = differs || familiar || (over_figures && !cell.empty() && !is_stock_value(cell));
  }
  return differs;
}

}  // namespace

Heading heading_of(std::string_view cell) {
  Heading heading = Wording(cell).heading();
  heading.is_room = is_among(folded(cell), " room homeroom classroom aula salon salle ");
  heading.is_section = is_among(folded(cell), " section seccion grupo division ");
  heading.may_be_a_name =
      heading.exact &&
      is_among(folded(cell),
               " given christian last family child childs kid scholar nick chosen reg house mere ine nia ");
  return heading;
}

bool is_run_of_headings(std::string_view text) {
  const std::vector<Sense> senses = senses_in(text);
  const auto known = std::count_if(senses.begin(), senses.end(), [](Sense sense) { return sense > Sense::filler; });
  const bool is_one_word = known == 2 && std::ssize(senses) == 2 && text.find_first_of(" -") == std::string_view::npos;
  return !has_digit(text) && (is_one_word || (known >= 3 && known * 3 >= std::ssize(senses) * 2));
}

std::optional<Header> find_header(const Table& table) {
  const std::span<const TableRow> rows(table.data(), std::min(table.size(), rows_searched));
  const auto is_wide = [](const TableRow& row) { return count_filled(row) > 1 && !is_remark(row.cell(0)); };
  const auto wide_rows = std::count_if(rows.begin(), rows.end(), is_wide);
  std::optional<Header> best;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    // One cell over a wide table is its title.
    if (wide_rows * 2 >= std::ssize(rows) && count_filled(rows[i]) < 2) continue;
    const std::size_t known = count_headings(rows, rows[i]);
    if (known > (best ? best->known : 0)) best = Header{i, known};
  }
  const auto first_wide = static_cast<std::size_t>(std::find_if(rows.begin(), rows.end(), is_wide) - rows.begin());
  if (!best && first_wide + 1 < rows.size() && stands_out(rows[first_wide], rows.subspan(first_wide + 1)))
    return Header{first_wide};
  return best;
}

}  // namespace tallystick
