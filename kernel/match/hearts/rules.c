#include "hearts.h"

enum { MOON = 26, JACK_POINTS = -10, TRICKS = 13, PASS_SIZE = 3 };

// Stopping a moon costs one seat and helps three, so on the score alone each leaves that to the
// others, and moons are commoner than at a table of people. So it gives a little to stop one, and
// counts its own for less.
static const float LETTING_A_MOON_BY = 0.15f, SHOOTING = 0.18f;

static void begin(Hand *hand, int direction) {
  hand->seats = SEATS;
  __builtin_memset(hand->size, TRICKS, SEATS);
  hand->hearts.direction = direction % SEATS;
  hand->hearts.passes = direction ? 0 : ALL_PASSED;
}

Cards playable(const Hand *hand) {
  Cards held = hand->held[hand->turn], cards;
  if (is_passing(hand)) return held;
  if (hand->hearts.in_trick) {
    cards = held & whole_suit(suit_of(hand->hearts.top));
    if (!cards && is_first_trick(hand)) cards = held & ~PENALTIES;
  } else if (is_first_trick(hand)) {
    cards = held & bit(FIRST_LEAD);
  } else {
    cards = hand->hearts.is_broken ? held : held & ~whole_suit(HEARTS);
  }
  return cards ? cards : held;
}

Cards passed_to(const Hand *hand, int seat) {
  bool is_theirs = seat == (hand->turn + hand->hearts.direction) % SEATS;
  return is_theirs || is_passing(hand) ? hand->hearts.passed[hand->turn] : 0;
}

static void pass(Hand *hand, int card) {
  hand->hearts.passed[hand->turn] |= bit(card) & DECK;
  if (++hand->hearts.passes % PASS_SIZE == 0) hand->turn = (hand->turn + 1) % SEATS;
  if (is_passing(hand)) return;
  for (int seat = 0; seat < SEATS; seat++) {
    int to = (seat + hand->hearts.direction) % SEATS;
    hand->held[to] |= hand->hearts.passed[seat];
    hand->size[to] += PASS_SIZE;
    if (hand->held[to] >> FIRST_LEAD & 1) hand->turn = to;
  }
}

// What everyone learns of a seat's other cards from this one.
static void witness(Hand *hand, int card) {
  Cards *clues = hand->clues[hand->turn], *barred = &hand->barred[hand->turn];
  int top = hand->hearts.top, suit = suit_of(card);
  if (!hand->hearts.in_trick) {
    if (is_first_trick(hand)) return;
    if (suit == HEARTS && !hand->hearts.is_broken) *barred |= ~whole_suit(HEARTS);
    clues[LOWER_LEAD] |= below(card);
    clues[HIGHER_LEAD] |= above(card);
    clues[OTHER_LEAD] |= ~whole_suit(suit);
  } else if (suit != suit_of(top)) {
    *barred |= whole_suit(suit_of(top));
    if (is_first_trick(hand) && PENALTIES >> card & 1) *barred |= ~PENALTIES;
    clues[HIGHER_THROW] |= above(card);
    clues[OTHER_THROW] |= ~whole_suit(suit) & (is_first_trick(hand) ? ~PENALTIES : DECK);
  } else if (card < top) {
    clues[HIGHER_DUCK] |= above(card) & below(top);
  } else {
    bool is_free = is_first_trick(hand) || hand->hearts.in_trick == SEATS - 1;
    clues[A_DUCK] |= is_free && !points_in(hand->hearts.trick) ? 0 : below(top);
    clues[HIGHER_WINNER] |= is_free ? above(card) : 0;
  }
}

static void count_points(Hand *hand) {
  int shooter = -1;
  for (int seat = 0; seat < SEATS; seat++)
    if ((hand->points[seat] = points_in(hand->hearts.taken[seat])) == MOON) shooter = seat;
  for (int seat = 0; seat < SEATS; seat++) {
    if (shooter >= 0) hand->points[seat] = MOON - hand->points[seat];
    if (shooter >= 0) hand->shame[seat] = seat == shooter ? SHOOTING : LETTING_A_MOON_BY;
    if (hand->rules & JACK_COUNTS && hand->hearts.taken[seat] >> JACK & 1) hand->points[seat] += JACK_POINTS;
  }
  Cards own = hand->hearts.taken[0];
  befall(hand, TAKES_QUEEN, own >> QUEEN & 1 && shooter);
  befall(hand, TAKES_JACK, own >> JACK & 1 && hand->rules & JACK_COUNTS);
  befall(hand, SHOOTS, shooter == 0);
  befall(hand, SUFFERS_MOON, shooter > 0);
  befall(hand, TAKES_NOTHING, !(own & PENALTIES) && shooter < 0);
  hand->is_over = true;
}

static void play(Hand *hand, int step) {
  int card = step % CARD_BITS, seat = hand->turn;
  lay_down(hand, card);
  if (is_passing(hand)) return pass(hand, card);
  witness(hand, card);
  if (!hand->hearts.in_trick++ || above(hand->hearts.top) >> card & 1) {
    hand->hearts.top = card;
    hand->hearts.taker = seat;
  }
  hand->gone |= bit(card);
  hand->hearts.trick |= bit(card);
  hand->hearts.laid[seat] |= bit(card);
  hand->hearts.is_broken |= suit_of(card) == HEARTS || (card == QUEEN && hand->rules & QUEEN_BREAKS);
  hand->turn = (seat + 1) % SEATS;
  if (hand->hearts.in_trick < SEATS) return;
  hand->turn = hand->hearts.taker;
  hand->hearts.taken[hand->turn] |= hand->hearts.trick;
  hand->hearts.trick = hand->hearts.in_trick = 0;
  befall(hand, TAKES_TRICK, !hand->turns++ && !hand->turn);
  if (hand->gone == DECK) count_points(hand);
}

const Game HEARTS_GAME = {
    .network = &HEARTS_NETWORK,
    .lowest_wins = true,
    .doubt = 0.12,
    .swaps = 40,
    .plain = 50,
    .begin = begin,
    .play = play,
    .choose = choose_in_hearts,
    .known = passed_to,
    .describe = describe_in_hearts,
};
