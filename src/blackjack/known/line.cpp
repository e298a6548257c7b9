#include "faceup/blackjack/line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "faceup/blackjack/plan.hpp"
#include "faceup/words.hpp"

namespace faceup::blackjack {
namespace {

// More than any round has, so that a runaway word is refused before it is stored.
constexpr std::size_t kMaxChoices = 120;

std::optional<Action> action_of(char letter) {
  const auto* found = std::ranges::find(kActions, upper_case(letter),
                                        [](Action action) { return letter_of(action); });
  return found == kActions.end() ? std::nullopt : std::optional(*found);
}

std::optional<Action> action_named(std::string_view word) {
  const auto* found = std::ranges::find(kActions, lower_case(word.substr(0, 16)),
                                        [](Action action) { return name_of(action); });
  return found == kActions.end() ? std::nullopt : std::optional(*found);
}

/// Reads one row of a line file.
class RowReader {
 public:
  RowReader(std::string_view row, std::uint64_t line)
      : rest_(row.substr(0, row.find('#'))), position_{line, 1} {
    skip_gaps();
  }

  [[nodiscard]] bool done() const { return rest_.empty(); }

  /// Prose such as "bet,actions" or "Tuesday's game", as against a mistyped round.
  [[nodiscard]] bool is_title() const {
    const std::string_view word = run_of(is_letter);
    return word.size() >= 2 && !action_named(word) &&
           !std::ranges::all_of(word, [](char c) { return action_of(c).has_value(); });
  }

  WrittenRound round() {
    WrittenRound written = {.bet = 0, .choices = {}, .position = position_};
    written.bet = bet();
    for (skip_gaps(); !done(); skip_gaps()) {
      if (written.choices.size() == kMaxChoices)
        throw InputError("too many actions for one round", position_);
      const std::string_view word = run_of(is_letter);
      const std::optional<Action> named = action_named(word);
      const std::optional<Action> action = named ? named : action_of(rest_.front());
      if (!action) {
        throw InputError(
            fmt::format("found {}, expected H (hit), S (stand), D (double), P (split), "
                        "R (surrender) or I (insure); each round has a line to itself",
                        in_quotes(first_character(rest_))),
            position_);
      }
      written.choices.push_back({*action, static_cast<std::uint32_t>(position_.column)});
      advance(named ? word.size() : 1);
    }
    return written;
  }

 private:
  std::int64_t bet() {
    if (rest_.starts_with('$')) advance(1);
    const std::string_view typed = run_of([](char c) { return is_digit(c) || c == '.'; });
    // "5.00" is how a spreadsheet saves 5, but "5.000" could be five thousand.
    const std::string_view digits =
        typed.ends_with(".0") || typed.ends_with(".00") ? typed.substr(0, typed.rfind('.')) : typed;
    try {
      const std::uint64_t amount = parse_number(typed.empty() ? rest_ : digits, 0, kMaxBet);
      advance(typed.size());
      return static_cast<std::int64_t>(amount);
    } catch (const InputError& error) {
      throw InputError("a round starts with its bet: " + error.reason(), position_);
    }
  }

  [[nodiscard]] std::string_view run_of(bool (*belongs)(char)) const {
    return {rest_.begin(), std::ranges::find_if_not(rest_, belongs)};
  }

  void skip_gaps() {
    while (!done()) {
      const std::size_t size = rest_.front() == ':' ? 1 : gap_length(rest_);
      if (size == 0) return;
      advance(size);
    }
  }

  void advance(std::size_t bytes) {
    position_ = position_after(rest_.substr(0, bytes), position_);
    rest_.remove_prefix(bytes);
  }

  std::string_view rest_;
  Position position_;
};

}  // namespace

Line parse_line(std::string_view text) {
  Line line;
  std::optional<RowReader> title;
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    RowReader row(take_line(text), number);
    if (row.done()) continue;
    if (line.empty() && row.is_title()) {
      if (!title) title = row;
    } else if (line.size() > kMaxPlanCards / 3) {
      throw InputError("more rounds than the longest shoe can hold", {number, 1});
    } else {
      line.push_back(row.round());
    }
  }
  // With no round under it, it was no title: reading it as a round says what is wrong with it.
  if (line.empty() && title) title->round();
  return line;
}

std::string written(std::int64_t bet, std::string_view actions) {
  return fmt::format("{}{}{}", bet, actions.empty() ? "" : " ", actions);
}

std::string in_words(std::string_view actions) {
  std::string words;
  for (const char letter : actions) {
    if (!words.empty()) words += ", ";
    words += name_of(action_of(letter).value_or(Action::decline));
  }
  return words;
}

}  // namespace faceup::blackjack
