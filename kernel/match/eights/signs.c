// What the network is told of a choice in Crazy Eights, and of a holding.
#include "eights.h"

enum { FIRST_SHARED_SIGN = 0, FIRST_MOVE_SIGN = 96 };

static int band_of(int cards) { return cards < 6 ? cards : cards < 10 ? 3 + cards / 2 : 6 + cards / 4; }

static int suits_in(Cards cards) {
  return count_bits((cards + DECK) & LOWEST << 13);
}

// In twelfths, the chance that a seat has none of these cards.
static int chance_of_none(const Hand *hand, int seat, Cards unseen, Cards cards) {
  Cards possible = unseen & ~hand->barred[seat];
  int size = hand->size[seat];
  // The cards that it had before it last drew are known to be of fewer kinds.
  const Lack *older = &hand->eights.lacks[seat][hand->eights.lacks[seat][0].most ? 0 : 1];
  int old = older->cards && older->most < size ? size - older->most : 0;
  float chance = 12.5f;
  for (int drawn = 0; drawn < size && chance >= 1; drawn++) {
    Cards from = drawn < old ? possible & ~older->cards : possible;
    int left = count_bits(from) - drawn, misses = count_bits(from & ~cards) - drawn;
    chance *= misses > 0 ? (float)misses / left : !(from & cards);
  }
  return (int)chance;
}

static void sign_move(const Hand *hand, int card, int suit, Signs *signs) {
  int seat = hand->turn, next = next_seat(hand, seat), rank = card == DRAW ? -1 : rank_of(card);
  Cards own = hand->held[seat], unseen = DECK & ~hand->gone & ~own;
  Cards kept = card == DRAW ? own : own ^ bit(card), plain = kept & ~EIGHTS, cards = whole_suit(suit);
  int action = !(hand->rules & ACTION_CARDS) ? 0 : rank == TWO ? 1 : rank == QUEEN ? 2 : rank == ACE ? 3 : 0;
  int role = card == DRAW ? 0 : rank == EIGHT ? 1 : 2 + (suit == hand->eights.suit) + 2 * action;
  begin_signs(signs, FIRST_MOVE_SIGN);
  sign(signs, role, 10);
  sign(signs, 10 * least(role, 3) + least(band_of(count_bits(kept)), 9), 40);
  sign(signs, 5 * least(role, 3) + least(hand->size[next] - 1, 4), 20);
  sign(signs, suits_in(plain), 5);
  sign(signs, count_bits(kept & EIGHTS), 4);
  sign(signs, count_bits(plain), 8);
  // How much of what may be played to it could be answered, and how its suits are linked by ranks.
  Cards answered = ranks_with_one(plain);
  for (int each = 0; each < SUITS; each++) answered |= plain & whole_suit(each) ? whole_suit(each) : 0;
  sign(signs, (count_bits(unseen & ~answered) + 1) / 2, 12);
  sign(signs, count_bits(ranks_with_two(plain)) / SUITS, 6);
  if (card == DRAW) return;
  Cards fits = action == 1 ? whole_rank(TWO) : fitting(card, suit);
  int none = chance_of_none(hand, next, unseen, fits), mates = count_bits(plain & cards);
  sign(signs, face_value(card) - 1, 10);
  sign(signs, 7 * least(role - 1, 2) + least(mates, 6), 21);
  sign(signs, count_bits(plain & whole_suit(hand->eights.suit) & ~cards), 6);
  sign(signs, count_bits(plain & whole_rank(card)), 4);
  sign(signs, count_bits(plain & cards & ranks_with_two(plain)), 4);
  sign(signs, 13 * least(hand->size[next] / 2, 2) + none, 39);
  sign(signs, count_bits(unseen & cards & ~EIGHTS), 12);
  sign(signs, count_bits(unseen & fits), 16);
  sign(signs, 4 * least(mates, 3) + none / 4, 16);
  // The suits that the next player could turn to, and whether this seat has them.
  Cards turns = unseen & whole_rank(card) & ~hand->barred[next];
  sign(signs, rank == EIGHT ? 0 : 1 + count_bits(turns), 5);
  sign(signs, rank == EIGHT ? 0 : suits_in(plain | turns) - suits_in(plain), 4);
  sign(signs, count_bits(unseen & cards & ~answered), 4);
  const Cards *clues = hand->clues[next];
  sign(signs, !!(clues[SUIT_SWITCHED_TO] & cards) + 2 * !!(clues[SUIT_SWITCHED_FROM] & cards), 4);
  sign(signs, !!(clues[SUIT_LEFT] & cards), 2);
  for (int each = 0; each < RECALLED; each++) {
    const Lack *lack = &hand->eights.lacks[next][each];
    sign(signs, (lack->cards & cards) == cards ? 1 + least(lack->most, 3) : 0, 5);
  }
}

void choose_in_eights(const Hand *hand, Choices *choices) {
  int seat = hand->turn, fewest = DECK_SIZE;
  Cards own = hand->held[seat], legal = own & what_fits(hand);
  choices->count = 0;
  EACH_BIT(card, legal & ~EIGHTS) choices->steps[choices->count++] = card;
  // One eight is as good as another.
  int eight = legal & EIGHTS ? lowest_bit(legal & EIGHTS) : UNSEEN;
  if (own == bit(eight)) choices->steps[choices->count++] = eight;
  for (int suit = 0; suit < SUITS && legal & EIGHTS && own != bit(eight); suit++)
    choices->steps[choices->count++] = NAMING + SUITS * suit_of(eight) + suit;
  bool may_draw = hand->eights.owed || (hand->rules & DRAWS_BY_CHOICE && hand->stock_size);
  if (!legal || (may_draw && !is_plain(hand))) choices->steps[choices->count++] = DRAW;
  if (choices->count < 2) return;
  for (int each = 0; each < choices->count; each++) {
    int step = choices->steps[each], card = step < NAMING || step == DRAW ? step : eight;
    sign_move(hand, card, step < NAMING ? suit_of(step) : step % SUITS, &choices->each[each]);
  }
  for (int other = 0; other < hand->seats; other++)
    if (other != seat) fewest = least(fewest, hand->size[other]);
  Signs *signs = begin_signs(&choices->shared, FIRST_SHARED_SIGN);
  sign(signs, 3 * (hand->rules & 3) + hand->seats - 2, 12);
  sign(signs, band_of(fewest) - 1, 10);
  sign(signs, band_of(hand->size[next_seat(hand, seat)]) - 1, 10);
  sign(signs, band_of(hand->size[(seat + hand->seats - hand->eights.way) % hand->seats]) - 1, 6);
  sign(signs, band_of(hand->stock_size), 14);
  sign(signs, count_bits(EIGHTS & ~hand->gone & ~own), 5);
  sign(signs, hand->eights.owed / 2, 4);
  sign(signs, !!(hand->barred[next_seat(hand, seat)] & EIGHTS), 2);
}

void describe_in_eights(const Hand *hand, int seat, Signs *signs) {
  Cards held = hand->held[seat], plain = held & ~EIGHTS;
  int size = least(band_of(hand->size[seat]) - 1, 7);
  sign(signs, 3 * (hand->rules & 3) + hand->seats - 2, 12);
  sign(signs, 4 * size + least(count_bits(held & EIGHTS), 3), 32);
  sign(signs, 5 * size + suits_in(plain), 40);
  sign(signs, count_bits(ranks_with_two(plain)) / SUITS, 5);
  sign(signs, count_bits(held & 0x1f00 * LOWEST), 8);
  sign(signs, hand->rules & ACTION_CARDS ? 1 + count_bits(held & (whole_rank(TWO) | whole_rank(QUEEN))) : 0, 5);
  sign(signs, hand->eights.drawn[seat], 5);
  sign(signs, count_bits(hand->gone) / 6, 7);
  for (int clue = 0; clue <= SUIT_SWITCHED_FROM; clue++)
    sign(signs, hand->clues[seat][clue] ? 1 + count_bits(plain & hand->clues[seat][clue]) : 0, 6);
  for (int each = 0; each < RECALLED; each++) {
    const Lack *lack = &hand->eights.lacks[seat][each];
    int most = least(lack->most, 4), cards = count_bits(plain & lack->cards);
    sign(signs, !lack->cards ? 0 : cards > lack->most ? 1 + most : 6 + 5 * most + least(cards, 4), 31);
    sign(signs, lack->cards ? 1 + 2 * least(most, 2) + !!(held & EIGHTS) : 0, 7);
  }
}
