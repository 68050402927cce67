#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "core/translatable.h"

namespace tallystick {

// The catalogue of one language. The English text is the key, as in gettext, and `{0}`, `{1}`, … stand for values.
// Name every instance `words`: that is the call which xgettext looks for.
class Words {
 public:
  // What fills a placeholder. It is never searched for placeholders itself, so a pupil's name stays as typed.
  class Value {
   public:
    explicit Value(std::string_view text) : text_(text) {}
    template <std::integral Number>
    explicit Value(Number number) : number_(static_cast<std::int64_t>(number)) {}

    void append_to(std::string& text) const;

   private:
    std::string_view text_;
    std::optional<std::int64_t> number_;
  };

  // English.
  Words() = default;
  // From a gettext .mo file. Whatever it lacks stays English.
  Words(std::string language, std::string catalogue);

  [[nodiscard]] const std::string& language() const { return language_; }

  template <class... Values>
  std::string operator()(const char* english, const Values&... values) const {
    return fill(english, {Value(values)...});
  }

  // The form for `count`, which is also `{0}`.
  template <class... Values>
  [[nodiscard]] std::string plural(const char* one, const char* many, std::int64_t count,
                                   const Values&... values) const {
    return fill_plural(one, many, count, {Value(count), Value(values)...});
  }

 private:
  [[nodiscard]] std::string fill(const char* english, std::initializer_list<Value> values) const;
  [[nodiscard]] std::string fill_plural(const char* one, const char* many, std::int64_t count,
                                        std::initializer_list<Value> values) const;
  [[nodiscard]] std::string_view translation(std::string_view english) const;

  std::string language_ = "en";
  std::string catalogue_;
};

}  // namespace tallystick
