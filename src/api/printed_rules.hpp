#pragma once

#include "api/chosen_rules.hpp"

namespace faceup::api {

/// The "Rules: ... (single)" under a printed pinochle deal, which may have been wrapped.
class PrintedRules {
 public:
  /// The text need not have any. Throws InputError for some that cannot be read back.
  explicit PrintedRules(std::string_view text);

  /// Whether the line that starts there in the text is part of them.
  [[nodiscard]] bool covers(std::size_t offset) const { return offset >= begin_ && offset < end_; }

  /// The request's rules, on top of the printed preset if it names none. House rules are printed
  /// only in words, so this throws InputError unless the request gives them again.
  [[nodiscard]] std::shared_ptr<const PinochleRules> chosen_by(const Request& request,
                                                               const Context& context) const;

 private:
  std::string words_;
  std::string_view preset_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace faceup::api
