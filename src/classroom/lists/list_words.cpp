#include "classroom/lists/list_words.h"

#include <algorithm>
#include <string>

#include "classroom/names.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::string_view digits = "0123456789";

// So that `Co-teacher`, `co teacher` and `coTeacher` are one.
std::string squeezed(std::string_view text) {
  std::string letters = folded(text);
  std::erase(letters, ' ');
  return letters;
}

bool has_word_among(std::string_view text, std::string_view words) {
  const std::string plain = folded(text);
  const std::vector<std::string_view> own = split(plain, " ");
  return std::any_of(own.begin(), own.end(), [words](std::string_view word) { return is_among(word, words); });
}

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
  return !word.empty() && words.find(std::string(" ").append(word).append(" ")) != std::string_view::npos;
}

bool means_pupil(std::string_view role) {
  return is_among(squeezed(role), " student students pupil learner alumno alumna alumnoa estudiante eleve etudiant ");
}

bool means_adult(std::string_view role) {
  return has_word_among(
      role,
      " teacher coteacher aide ta assistant coach administrator admin staff guardian parent relative"
      " proctor observer profesor profesora maestro maestra docente enseignant enseignante professeur ");
}

bool means_gone(std::string_view status) {
  return is_among(squeezed(status), " false no n non left transferredout ") ||
         has_word_among(status,
                        " tobedeleted deleted inactive withdrawn dropped leaver former graduated archived suspended"
                        " exited unenrolled transferred moved baja inactivo inactiva trasladado trasladada traslado"
                        " anulado anulada retirado retirada inactif radie radiee sorti sortie parti partie ");
}

bool is_stock_value(std::string_view cell) {
  return means_pupil(cell) ||
         is_among(squeezed(cell),
                  " m f x g h male female boy girl hombre mujer masculino femenino masculin feminin garcon fille"
                  " yes no y n true false si oui non present absent active inactive teacher ");
}

bool has_digit(std::string_view text) { return text.find_first_of(digits) != std::string_view::npos; }

bool is_address(std::string_view text) {
  const std::size_t at_sign = text.find('@', 1);
  return at_sign != std::string_view::npos && text.find('.', at_sign) != std::string_view::npos &&
         text.find(' ') == std::string_view::npos;
}

bool is_data(std::string_view cell) {
  return is_address(cell) || cell.find_first_not_of("0123456789 .,:/-%#()") == std::string_view::npos ||
         folded(first_code_points(cell, longest_name)).empty();
}

bool is_in_capitals(std::string_view text) {
  const auto count = [text](char from, char to) {
    return std::count_if(text.begin(), text.end(), [=](char letter) { return letter >= from && letter <= to; });
  };
  return count('a', 'z') == 0 && count('A', 'Z') > 1 && text.find('.') == std::string_view::npos;
}

bool is_remark(std::string_view text) {
  if (text.starts_with("# ") || text.starts_with("//") || text.starts_with("```")) return true;
  const std::string start = first_code_points(text, longest_name);
  if (is_among(squeezed(start),
               " pointspossible teststudent studenttest points date total totals grandtotal average classaverage"
               " endofreport puntos puntosposibles estudiantedeprueba fecha promedio pointspossibles moyenne"
               " studentaverage moyennedelaclasse ")) {
    return true;
  }
  // Page and Count are names too, so it takes a number or a colon as well.
  if (!has_digit(text) && text.find(':') == std::string_view::npos) return false;
  const std::string plain = folded(start);
  return is_among(std::string_view(plain).substr(0, plain.find(' ')),
                  " total count page printed generated exported created updated source note notes date teacher pagina"
                  " fecha impreso fuente nota effectif imprime ");
}

bool is_title(std::string_view text) {
  return text.ends_with(':') ||
         has_word_among(text,
                        " class list roster register room grade period year term school primary elementary academy"
                        " report export homeroom students pupils names attendance clase lista listado grupo grado curso"
                        " aula alumnos escuela colegio classe liste salle eleves ecole ");
}

bool is_group_heading(std::string_view text) {
  return text.ends_with(':') ||
         has_word_among(
             text,
             " boys girls table group team class room year grade ninos ninas chicos chicas grupo equipo clase"
             " garcons filles groupe equipe classe cp ce1 ce2 cm1 cm2 ") ||
         (has_digit(text) && (folded(text).starts_with("mesa ") || text.size() <= 3));
}

bool is_class_heading(std::string_view text) {
  const std::string plain = folded(first_code_points(text, longest_name));
  const std::string_view first = std::string_view(plain).substr(0, plain.find(' '));
  // A title, or a smaller group.
  if (has_word_among(plain, " list lista liste roster register table group team mesa equipo groupe equipe "))
    return false;
  return (first.size() <= 3 && has_digit(first) && !is_data(first)) || first == "cp" || plain.ends_with(" class") ||
         (first != plain && is_among(first, " class room year grade clase aula grado curso classe salle "));
}

bool is_initial(std::string_view cell) { return cell.size() <= 3 && folded(cell).size() == 1 && !has_digit(cell); }

bool is_adults_name(std::string_view text) {
  const std::size_t space = text.find(' ');
  return space != std::string_view::npos &&
         is_among(folded(text.substr(0, space)), " mr mrs ms mx miss dr sr sra srta mme mlle madame monsieur ");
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

std::string_view without_address(std::string_view text) {
  const std::size_t start = text.find_last_of(" <(");
  if (start == std::string_view::npos || !is_address(text.substr(start + 1))) return text;
  text = text.substr(0, text.find_last_not_of(" <(-:", start) + 1);
  return text.size() > 2 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2) : text;
}

}  // namespace tallystick
