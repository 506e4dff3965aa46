#include "gin.h"

enum { HAND_SIZE = 10, KNOCK_LIMIT = 10, BONUS = 25, LAST_STOCK = 2 };

static void begin(Hand *hand, int upcard) {
  bool is_oklahoma = hand->rules & OKLAHOMA;
  hand->seats = 2;
  hand->size[0] = hand->size[1] = HAND_SIZE;
  hand->stock_size = DECK_SIZE - 2 * HAND_SIZE - 1;
  hand->gone = bit(upcard);
  hand->gin.upcard = upcard;
  hand->gin.limit = !is_oklahoma ? KNOCK_LIMIT : rank_of(upcard) ? face_value(upcard) : 0;
  hand->gin.stakes = is_oklahoma && suit_of(upcard) == SPADES ? 2 : 1;
  hand->gin.is_opening = true;
}

static void knock(Hand *hand) {
  int seat = hand->turn;
  Melds melds = best_melds(hand->held[seat], (Melds){0});
  int own = face_values(hand->held[seat] & ~melds.sets & ~melds.runs);
  melds = best_melds(hand->held[!seat], own ? melds : (Melds){0});
  int other = face_values(hand->held[!seat] & ~melds.sets & ~melds.runs);
  bool is_undercut = own && other <= own;
  int winner = seat ^ is_undercut, points = is_undercut ? own - other : other - own;
  hand->points[winner] = hand->gin.stakes * (points + (is_undercut || !own ? BONUS : 0));
  befall(hand, WINS_HAND, !winner);
  befall(hand, seat ? IS_GINNED : GOES_GIN, !own);
  befall(hand, seat ? UNDERCUTS : IS_UNDERCUT, is_undercut);
  hand->is_over = true;
}

static void draw(Hand *hand, int step) {
  int seat = hand->turn;
  Cards upcard = bit(hand->gin.upcard);
  hand->gin.just_taken = step == TAKE ? hand->gin.upcard : NO_CARD;
  hand->gin.is_opening = step == PASS;
  hand->gin.has_drawn = step != PASS;
  if (step == TAKE) {
    hand->held[seat] |= upcard;
    hand->gin.shown[seat] |= upcard;
    hand->gone &= ~upcard;
    hand->size[seat]++;
    befall(hand, FEEDS, seat && hand->turns == 1);
    return;
  }
  hand->clues[seat][LEFT] |= hand->clues[seat][LAST_LEFT] = upcard;
  if (step == DRAW) return draw_from_stock(hand);
  hand->gin.passes++;
  hand->turn = !seat;
}

static void play(Hand *hand, int step) {
  if (step >= DRAW) return draw(hand, step);
  int card = step % KNOCK, seat = hand->turn;
  lay_down(hand, card);
  hand->gone |= bit(card);
  hand->gin.shown[seat] &= ~bit(card);
  hand->clues[seat][THROWN] |= hand->clues[seat][LAST_THROWN] = bit(card);
  hand->gin.upcard = card;
  hand->gin.has_drawn = false;
  if (step >= KNOCK) return knock(hand);
  hand->is_over = hand->stock_size <= LAST_STOCK;
  hand->turns++;
  hand->turn = !seat;
}

static Cards shown(const Hand *hand, int seat) { return hand->gin.shown[seat]; }

const Game GIN_GAME = {
    .network = &GIN_NETWORK,
    .doubt = 0.04,
    .swaps = 150,
    .plain = 80,
    .begin = begin,
    .play = play,
    .choose = choose_in_gin,
    .known = shown,
    .describe = describe_in_gin,
};
