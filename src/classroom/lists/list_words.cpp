#include "classroom/lists/list_words.h"

#include <algorithm>
#include <array>
#include <string>

#include "classroom/names.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::string_view digits = "0123456789";

// Each list of words here is folded, and has a space on both sides of every word.
bool is_among(std::string_view word, std::string_view words) {
  return !word.empty() && words.find(std::string(" ").append(word).append(" ")) != std::string_view::npos;
}

// So that `First_Name`, `first name` and `firstName` are one.
std::string squeezed(std::string_view text) {
  std::string letters = folded(text);
  std::erase(letters, ' ');
  return letters;
}

bool erase_any(std::string& text, std::string_view words) {
  const std::size_t before = text.size();
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    if (const std::size_t at = text.find(word); at != std::string::npos) text.erase(at, word.size());
  }
  return text.size() < before;
}

struct HeadingWords {
  Heading heading;
  std::string_view words;
};

constexpr std::array<HeadingWords, 9> heading_words{{
    {Heading::whole_name,
     " fullname fullnames wholename displayname sortablename firstlast firstandlastname firstlastname firstnamelastname"
     " namefirstlast nombrecompleto nombreyapellido nombreyapellidos nombresyapellidos nombreapellido nombreapellidos"
     " nomcomplet prenomnom prenometnom "},
    {Heading::whole_name_last_first,
     " lastfirst lastfirstname lastnamefirstname namelastfirst lastfirstmiddle lastfirstm surnameforename"
     " apellidosynombre apellidosynombres apellidoynombre apellidosnombre apellidonombre nomprenom nometprenom "},
    {Heading::name, " name names nombre nombres nom noms "},
    {Heading::first_name,
     " first firstname firstnames fname given givenname givennames forename forenames christianname namefirst"
     " primernombre nombredepila prenom prenoms prenom1 "},
    {Heading::last_name,
     " last lastname lastnames lname surname surnames family familyname namelast apellido apellidos apellido1"
     " primerapellido 1erapellido apellidopaterno nomdefamille "},
    {Heading::second_last_name, " segundoapellido 2apellido apellido2 apellidomaterno "},
    {Heading::role, " role roles rol usertype type fonction perfil "},
    {Heading::status, " status enableduser estado statut "},
    {Heading::familiar,
     " id email emailaddress username grade class section homeroom gender dob birthdate dateofbirth correo"
     " correoelectronico grado curso grupo clase sexo courriel classe niveau sexe datedenaissance "},
}};

}  // namespace

Heading heading_of(std::string_view cell) {
  constexpr std::size_t longest_heading = 60;
  if (cell.size() > longest_heading) return Heading::other;
  std::string letters = squeezed(cell);
  erase_any(letters, "required obligatorio obligatoire legal");
  const bool of_pupil = erase_any(letters,
                                  "students student pupils pupil childs children child learners learner deleleve"
                                  " deseleves delenfant eleves eleve etudiant delalumnoa delalumno dealumno alumnado"
                                  " alumnoa alumnos alumno alumna delestudiante estudiantes estudiante");
  if (of_pupil && letters.empty()) return Heading::pupil;
  for (const auto& [heading, words] : heading_words) {
    if (is_among(letters, words)) return heading;
  }
  return Heading::other;
}

bool means_no_pupil(std::string_view role_or_status) {
  return is_among(squeezed(role_or_status),
                  " teacher coteacher aide ta administrator admin staff guardian parent relative proctor observer"
                  " profesor profesora maestro maestra docente enseignant enseignante professeur"
                  " tobedeleted false inactive withdrawn baja inactivo inactif ");
}

bool has_digit(std::string_view text) { return text.find_first_of(digits) != std::string_view::npos; }

bool is_data(std::string_view cell) {
  const std::size_t at_sign = cell.find('@', 1);
  const bool address = at_sign != std::string_view::npos && cell.find('.', at_sign) != std::string_view::npos;
  return (address && cell.find(' ') == std::string_view::npos) || folded(cell).empty() ||
         cell.find_first_not_of("0123456789 .,:/-%#()") == std::string_view::npos;
}

bool is_remark(std::string_view text) {
  if (text.starts_with("# ") || text.starts_with("//") || text.starts_with("```")) return true;
  if (is_among(squeezed(text),
               " pointspossible teststudent studenttest points date total totals grandtotal average classaverage"
               " endofreport puntos puntosposibles estudiantedeprueba fecha promedio pointspossibles moyenne ")) {
    return true;
  }
  // Page and Count are names too, so it takes a number or a colon as well.
  const std::string plain = folded(text);
  return (has_digit(text) || text.find(':') != std::string_view::npos) &&
         is_among(std::string_view(plain).substr(0, plain.find(' ')),
                  " total count page printed generated exported created updated source note notes date teacher pagina"
                  " fecha impreso fuente nota effectif imprime ");
}

bool is_title(std::string_view text) {
  const std::string plain = folded(text);
  for (const std::string_view word : split(plain, " ")) {
    if (is_among(word,
                 " class list roster register room grade period year school report export homeroom students pupils"
                 " teacher mr mrs ms miss clase lista listado grupo grado curso aula alumnos escuela sra classe liste"
                 " salle eleves ecole mme ")) {
      return true;
    }
  }
  return text.ends_with(':');
}

bool is_name_suffix(std::string_view text) { return is_among(folded(text), " jr sr ii iii iv "); }

std::string_view without_list_mark(std::string_view text) {
  for (const std::string_view bullet : {"•", "◦", "▪", "●", "○", "·", "–", "—", "☐", "\uF0B7", "- ", "* ", "+ "}) {
    if (text.starts_with(bullet)) return trim(text.substr(bullet.size()));
  }
  const std::size_t start = text.starts_with('(') || text.starts_with('#') ? 1 : 0;
  const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
  std::size_t name = std::min(text.find_first_not_of(" .):-", end), text.size());
  if (end == start) name = text.starts_with('-') || text.starts_with('*') ? 1 : 0;
  // Only where a word follows, so that `-2+3` and `3B` stay whole.
  const std::string_view rest = text.substr(name);
  const bool word_follows = !rest.empty() && (static_cast<unsigned char>(rest.front()) >= 'A' || rest.front() == '"');
  return word_follows && (end == start || name > end) ? rest : text;
}

}  // namespace tallystick
