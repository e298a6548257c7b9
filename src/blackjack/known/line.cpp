#include "faceup/blackjack/line.hpp"

#include <algorithm>
#include <optional>

#include "blackjack/pack.hpp"
#include "core/card_text.hpp"
#include "core/numbers.hpp"
#include "core/words.hpp"
#include "faceup/blackjack/plan.hpp"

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

bool is_actions(std::string_view word) {
  return action_named(word) ||
         std::ranges::all_of(word, [](char c) { return action_of(c).has_value(); });
}

/// Reads one row of a line file.
class RowReader {
 public:
  RowReader(std::string_view row, std::uint64_t line)
      : rest_(row.substr(0, row.find('#'))), position_{line, 1} {
    skip_gaps();
    // In "100: HS" the colon only parts the bet from the actions, and "5.00" is no label.
    RowReader labelled = *this;
    labelled.advance(label_length(rest_, kPack));
    labelled.skip_gaps();
    if (labelled.at_bet()) *this = labelled;
  }

  [[nodiscard]] bool done() const { return rest_.empty(); }

  /// Prose such as "bet,actions" or "Tuesday's game", as against a mistyped round.
  [[nodiscard]] bool is_prose() const {
    const std::string_view word = run_of(is_letter);
    return word.size() >= 2 && !is_actions(word);
  }

  /// Whether some number further on has actions after it, or nothing, as a round's bet does.
  [[nodiscard]] bool holds_a_round() const {
    for (RowReader row = *this; !row.done();) {
      const std::string_view word = first_word(row.rest_);
      row.advance(word.size());
      row.skip_gaps();
      if (word.find_first_not_of("$0123456789") == std::string_view::npos &&
          is_actions(first_word(row.rest_))) {
        return true;
      }
    }
    return false;
  }

  WrittenRound round() {
    WrittenRound written = {.bet = 0, .choices = {}, .position = position_};
    written.bet = bet();
    for (skip_gaps(); !done(); skip_gaps()) {
      const std::string_view word = first_word(rest_);
      if (!is_actions(word) || written.choices.size() + word.size() > kMaxChoices) {
        throw InputError(formatted("found {}, expected H (hit), S (stand), D (double), P (split), "
                                   "R (surrender) or I (insure); each round has a line to itself",
                                   in_quotes(word)),
                         position_);
      }
      const std::optional<Action> named = action_named(word);
      for (std::size_t at = 0; at < (named ? 1 : word.size()); ++at) {
        written.choices.push_back({named ? *named : action_of(word[at]).value_or(Action::stand),
                                   static_cast<std::uint32_t>(position_.column + at)});
      }
      advance(word.size());
    }
    return written;
  }

 private:
  [[nodiscard]] bool at_bet() const {
    return !done() && (is_digit(rest_.front()) || rest_.front() == '$');
  }

  std::int64_t bet() {
    if (rest_.starts_with('$')) advance(1);
    std::string_view typed = run_of([](char c) { return is_digit(c) || c == '.' || c == ','; });
    if (typed.ends_with(',')) typed.remove_suffix(1);
    try {
      if (typed.find(',') != std::string_view::npos &&
          rest_.substr(typed.size()).starts_with(',')) {
        throw InputError(
            formatted("found {}, which could be one number or two cells: write the "
                      "bet first, with no comma in it",
                      in_quotes(typed)));
      }
      const std::uint64_t amount =
          parse_number(typed.empty() ? first_word(rest_) : without_zero_cents(typed), 0, kMaxBet);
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

Line parse_line(std::string_view text, const Context& context) {
  Line line;
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    const std::string_view typed = take_line(text);
    RowReader row(typed, number);
    if (row.done()) continue;
    // Only a line with more below it can be a title.
    const bool may_be_title = line.empty() && row.is_prose() && !trimmed(text).empty();
    if (may_be_title && !row.holds_a_round()) {
      note_title(context, number, typed);
      continue;
    }
    if (line.size() > kMaxPlanCards / 3)
      throw InputError("more rounds than the longest shoe can hold", {number, 1});
    try {
      line.push_back(row.round());
    } catch (const InputError& error) {
      throw may_be_title ? with_title_hint(error) : error;
    }
  }
  return line;
}

std::string written(std::int64_t bet, std::string_view actions) {
  return formatted("{}{}{}", bet, actions.empty() ? "" : " ", actions);
}

std::vector<Action> actions_of(std::string_view letters) {
  std::vector<Action> actions;
  for (const char letter : letters) actions.push_back(action_of(letter).value_or(Action::decline));
  return actions;
}

std::string in_words(std::string_view actions) {
  std::string words;
  for (const Action action : actions_of(actions))
    words.append(words.empty() ? "" : ", ") += name_of(action);
  return words;
}

}  // namespace faceup::blackjack
