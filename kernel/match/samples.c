#include "samples.h"

#include "../budget.h"

int random_card(Cards cards) {
  for (int skipped = random_below(count_bits(cards)); skipped; skipped--) cards &= cards - 1;
  return lowest_bit(cards);
}

Places places_in(const Game *game, const Hand *hand) {
  Places places = {.unseen = DECK & ~hand->gone & ~hand->held[hand->turn]};
  Cards anywhere = places.unseen;
  for (int seat = 0; seat < hand->seats; seat++) {
    if (seat == hand->turn) continue;
    places.room[seat] = hand->size[seat];
    places.allowed[seat] = game->known(hand, seat) & places.unseen;
    anywhere &= ~places.allowed[seat];
  }
  places.room[STOCK] = hand->stock_size;
  for (int place = 0; place < PLACES; place++)
    if (places.room[place]) places.allowed[place] |= anywhere & ~hand->barred[place];
  return places;
}

// Where every place that may have the card is full, another card is moved on to make room.
static bool put(const Places *places, Cards *dealt, int card, int *tried) {
  int rooms[PLACES], room = 0;
  for (int place = 0; place < PLACES; place++) {
    bool is_open = places->allowed[place] >> card & ~(*tried >> place) & 1;
    room += rooms[place] = is_open ? places->room[place] - count_bits(dealt[place]) : 0;
  }
  if (room) {
    int place = 0;
    for (int lot = random_below(room); lot >= rooms[place];) lot -= rooms[place++];
    dealt[place] |= bit(card);
    return true;
  }
  for (int place = 0; place < PLACES; place++) {
    if (!(places->allowed[place] >> card & ~(*tried >> place) & 1)) continue;
    *tried |= 1 << place;
    EACH_BIT(other, dealt[place]) {
      if (!put(places, dealt, other, tried)) continue;
      dealt[place] ^= bit(other) | bit(card);
      return true;
    }
  }
  return false;
}

static void lay_out(Hand *hand, const Cards *dealt) {
  for (int seat = 0; seat < hand->seats; seat++)
    if (seat != hand->turn) hand->held[seat] = dealt[seat];
  int count = 0;
  EACH_BIT(card, dealt[STOCK]) {
    int at = random_below(++count);
    hand->stock[count - 1] = hand->stock[at];
    hand->stock[at] = card;
  }
}

bool deal_unseen(const Places *places, Hand *hand) {
  Cards dealt[PLACES] = {0};
  for (Cards left = places->unseen; left;) {
    int card = random_card(left), tried = 0;
    if (!put(places, dealt, card, &tried)) return false;
    left ^= bit(card);
  }
  for (int place = 0; place < PLACES; place++)
    if (count_bits(dealt[place]) != places->room[place]) return false;
  lay_out(hand, dealt);
  return true;
}

static int fit_of(const Game *game, Hand *hand, int place, Cards cards) {
  if (place == STOCK || !cards) return 0;
  Signs signs;
  hand->held[place] = cards;
  game->describe(hand, place, begin_signs(&signs, FIRST_HOLDING_SIGN));
  return score_signs(&signs);
}

// Metropolis's method. Each pair of cards is proposed as often as the swap that would undo it.
void stir(const Game *game, const Places *places, Hand *hand, int swaps) {
  Cards dealt[PLACES] = {[STOCK] = places->unseen};
  int fits[PLACES] = {0}, count = 0;
  u8 cards[DECK_SIZE], where[CARD_BITS];
  for (int place = 0; place < PLACES; place++) {
    if (place != STOCK && places->room[place]) dealt[STOCK] ^= dealt[place] = hand->held[place];
    fits[place] = fit_of(game, hand, place, dealt[place]);
    EACH_BIT(card, dealt[place]) where[cards[count++] = card] = place;
  }
  while (count && swaps--) {
    int one = cards[random_below(count)], other = cards[random_below(count)];
    int from = where[one], to = where[other];
    if (from == to || !(places->allowed[to] >> one & places->allowed[from] >> other & 1)) continue;
    Cards both = bit(one) | bit(other);
    int fit_from = fit_of(game, hand, from, dealt[from] ^ both);
    int fit_to = fit_of(game, hand, to, dealt[to] ^ both);
    double gain = fit_from + fit_to - fits[from] - fits[to];
    if (gain < 0 && random_below(1 << 24) >= power_of_e(gain / SCORE_OF_E) * (1 << 24)) continue;
    dealt[from] ^= both, dealt[to] ^= both;
    fits[from] = fit_from, fits[to] = fit_to;
    where[one] = to, where[other] = from;
  }
  lay_out(hand, dealt);
}
