#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "faceup/error.hpp"

namespace faceup {

/// One piece of written cards.
struct Mark {
  enum class Kind : std::uint8_t { other, rank, suit, gap, colon, end };

  Kind kind = Kind::other;
  /// In upper case: one of "A23456789TJQKN" for a rank, one of "CDHS" for a suit. A gap of one byte
  /// keeps that byte.
  char letter = 0;
};

/// Whether a line is prose, such as the "Sample Input" that comes along with a copied example. A
/// line that starts with a digit, or has a word that could be cards, is not: it may be mistyped
/// input.
bool is_title(std::string_view line);

/// Splits cards as people write them into marks. Each game decides what the marks mean.
class CardScanner {
 public:
  explicit CardScanner(std::string_view text, Position start = {1, 1})
      : text_(text), start_(start) {}

  Mark next() {
    offset_ = end_;
    if (end_ == text_.size()) return {Mark::Kind::end};
    const Mark mark = kOneByteMarks[static_cast<unsigned char>(text_[end_])];
    if (mark.kind == Mark::Kind::other) return next_longer();
    ++end_;
    return mark;
  }

  /// Where the last mark began, in bytes.
  [[nodiscard]] std::size_t offset() const { return offset_; }

  /// An error at that offset.
  [[nodiscard]] InputError error_at(std::size_t offset, const std::string& reason) const;
  /// "found X, expected Y" for the last mark.
  [[nodiscard]] InputError unexpected(std::string_view expected) const;

 private:
  static constexpr std::array<Mark, 256> kOneByteMarks = [] {
    std::array<Mark, 256> marks{};
    const auto mark = [&](std::string_view bytes, Mark::Kind kind) {
      for (const char c : bytes) marks[static_cast<unsigned char>(c)] = {kind, upper_case(c)};
    };
    mark("23456789ATJQKNatjqkn", Mark::Kind::rank);
    mark("CDHScdhs", Mark::Kind::suit);
    mark(" \t\r\n,;|\"'[]-", Mark::Kind::gap);
    mark(":", Mark::Kind::colon);
    return marks;
  }();

  Mark next_longer();

  std::string_view text_;
  Position start_;
  std::size_t offset_ = 0;
  std::size_t end_ = 0;
};

}  // namespace faceup
