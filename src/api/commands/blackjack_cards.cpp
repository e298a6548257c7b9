#include "api/known_order.hpp"

namespace faceup::api::blackjack_cards {

Command command() {
  return {.name = "blackjack cards",
          .summary = "A shoe as it is read, to check what you typed",
          .example = "faceup cards --cards 'Ace of spades, 10h and 5'",
          .fields = {kOrderField},
          .write = [](const Request& request, const Context& context, Json& json) {
            put_cards(json, "cards", order_of(request, context));
          }};
}

}  // namespace faceup::api::blackjack_cards
