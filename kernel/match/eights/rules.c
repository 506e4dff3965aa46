#include "eights.h"

enum { MOST_SHUFFLES = 5, PENALTY = 2 };

static void begin(Hand *hand, int top) {
  int size = hand->seats == 2 ? 7 : 5;
  __builtin_memset(hand->size, size, hand->seats);
  hand->stock_size = DECK_SIZE - size * hand->seats - 1;
  hand->gone = bit(top);
  hand->eights.top = top;
  hand->eights.suit = suit_of(top);
  hand->eights.way = 1;
}

static void bar_what_is_lacked(Hand *hand, int seat) {
  hand->barred[seat] = 0;
  for (int each = 0; each < RECALLED && !(hand->rules & DRAWS_BY_CHOICE); each++)
    if (hand->eights.lacks[seat][each].most <= 0) hand->barred[seat] |= hand->eights.lacks[seat][each].cards;
}

// The stock is empty, so every other unseen card is in a hand.
static void restock(Hand *hand) {
  Cards under = hand->gone & DECK & ~bit(hand->eights.top);
  if (!under || hand->eights.shuffles == MOST_SHUFFLES) return;
  hand->eights.shuffles++;
  hand->gone ^= under;
  hand->barred[SEATS] = ~under;
  EACH_BIT(card, under) {
    hand->luck = hand->luck * 6364136223846793005u + 1442695040888963407u;
    int at = (hand->luck >> 32) * ++hand->stock_size >> 32;
    hand->stock[hand->stock_size - 1] = hand->stock[at];
    hand->stock[at] = card;
  }
}

static bool draw_one(Hand *hand) {
  if (!hand->stock_size) restock(hand);
  if (!hand->stock_size) return false;
  draw_from_stock(hand);
  hand->eights.drawn[hand->turn]++;
  for (int each = 0; each < RECALLED; each++) hand->eights.lacks[hand->turn][each].most++;
  return true;
}

static void count_points(Hand *hand) {
  int counts[SEATS], sum = 0, fewest = 1000;
  for (int seat = 0; seat < hand->seats; seat++) {
    sum += counts[seat] = points_of(hand->held[seat]);
    fewest = least(fewest, counts[seat]);
  }
  for (int seat = 0; seat < hand->seats; seat++)
    hand->points[seat] = counts[seat] == fewest ? sum - fewest * hand->seats : 0;
  befall(hand, GOES_OUT, counts[0] == fewest);
  befall(hand, CAUGHT_WITH_EIGHT, hand->held[0] & EIGHTS);
  befall(hand, NEXT_GOES_OUT, counts[0] && hand->turns == 2);
  hand->is_over = true;
}

static void draw(Hand *hand) {
  int seat = hand->turn;
  Lack *lacks = hand->eights.lacks[seat];
  befall(hand, FORCES_DRAW, seat && hand->turns == 1);
  befall(hand, MUST_DRAW, !seat && hand->turns && hand->turns <= hand->seats);
  if (hand->eights.owed) {
    for (; hand->eights.owed; hand->eights.owed--) draw_one(hand);
    hand->turn = next_seat(hand, seat);
    hand->turns++;
  } else {
    if (!hand->eights.is_drawing) __builtin_memmove(lacks + 1, lacks, (RECALLED - 1) * sizeof *lacks);
    lacks[0] = (Lack){what_fits(hand), 0};
    hand->eights.is_drawing = true;
    if (!draw_one(hand)) count_points(hand);
  }
  bar_what_is_lacked(hand, seat);
}

static void witness(Hand *hand, int card, int suit) {
  int seat = hand->turn;
  Cards *clues = hand->clues[seat], fits = what_fits(hand) & ~EIGHTS;
  bool had_choice = !hand->eights.is_drawing, is_eight = rank_of(card) == EIGHT;
  for (Lack *lack = hand->eights.lacks[seat]; lack < hand->eights.lacks[seat] + RECALLED; lack++)
    // A card that is played after drawing is the one that was drawn last.
    if (lack->most && (!had_choice || lack->cards >> card & 1)) lack->most--;
  bar_what_is_lacked(hand, seat);
  if (had_choice || is_eight) {
    clues[SUIT_LEFT] = whole_suit(suit);
    hand->eights.drawn[seat] = 0;
  }
  clues[FITTED] = had_choice ? fits & ~whole_suit(suit) : 0;
  clues[HIGHER] = had_choice && !is_eight ? above(card) & fits : 0;
  clues[BEFORE_EIGHT] = had_choice && is_eight ? fits : 0;
  if (is_eight || (had_choice && suit != hand->eights.suit)) {
    clues[SUIT_SWITCHED_TO] = is_eight ? whole_suit(suit) : 0;
    clues[SUIT_SWITCHED_FROM] = whole_suit(hand->eights.suit);
  }
}

static void play(Hand *hand, int step) {
  if (step >= DRAW) return draw(hand);
  int card = step < NAMING ? step : 16 * (step / SUITS % SUITS) + EIGHT;
  int suit = step < NAMING ? suit_of(card) : step % SUITS, seat = hand->turn;
  int action = hand->rules & ACTION_CARDS ? rank_of(card) : EIGHT;
  witness(hand, card, suit);
  lay_down(hand, card);
  hand->gone |= bit(card);
  hand->eights.top = card;
  hand->eights.suit = suit;
  hand->eights.is_drawing = false;
  hand->turns += hand->turns < 255;
  if (!hand->size[seat]) return count_points(hand);
  if (action == TWO) hand->eights.owed += PENALTY;
  if (action == ACE) hand->eights.way = hand->seats - hand->eights.way;
  hand->turn = next_seat(hand, action == QUEEN ? next_seat(hand, seat) : seat);
}

static Cards nothing(const Hand *hand, int seat) { return (void)hand, (void)seat, 0; }

const Game EIGHTS_GAME = {
    .network = &EIGHTS_NETWORK,
    .doubt = 0.04,
    .swaps = 30,
    .plain = 50,
    .begin = begin,
    .play = play,
    .choose = choose_in_eights,
    .known = nothing,
    .describe = describe_in_eights,
};
