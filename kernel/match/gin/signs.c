// What the network is told of a choice in Gin Rummy, and of a holding. An out is a card that would meld.
#include "gin.h"

typedef enum { DISCARD, WAIT, DECLARE, LEAVE, PICK_UP } Role;
enum { FIRST_SHARED_SIGN = 0, FIRST_KEPT_SIGN = 64, FIRST_THROWN_SIGN = 320, FIRST_ROLE_SIGN = 400 };
enum { SIGNS_A_ROLE = 60 };

static const Cards LOW = 0x7 * LOWEST, HIGH = 0x1f80 * LOWEST;

typedef struct {
  const Hand *hand;
  Cards live;     // In the stock, for all that it knows.
  Cards shown;    // In the other hand.
  Cards refused;  // By the other player.
} Count;

static int highest_value(Cards cards) {
  return cards ? face_value(highest_bit(ranks_with_one(cards))) : 0;
}

static int highest_card(Cards cards) {
  return highest_bit(cards & whole_rank(highest_bit(ranks_with_one(cards))));
}

// Finer where a knock is near.
static int band_of(int points) { return points < 12 ? points : points < 30 ? 6 + points / 2 : 15 + points / 5; }

// The cards of `loose` that an out would meld.
static Cards partners(Cards loose, int out) {
  Cards alike = loose & whole_rank(out), run = in_runs(loose | bit(out)) & loose;
  return run ? run : count_bits(alike) > 1 ? alike : 0;
}

static void sign_kept(const Count *count, Cards kept, Cards loose, Signs *signs) {
  int deadwood = face_values(loose), limit = count->hand->gin.limit, gain = 0, knocks = 0;
  Cards outs = outs_of(loose) & count->live, paired = 0;
  Cards extras = outs_of(kept) & count->live & ~outs;
  EACH_BIT(out, outs) {
    Cards gained = partners(loose, out);
    paired |= gained;
    gain += face_values(gained);
    knocks += deadwood - face_values(gained) - highest_value(loose & ~gained) <= limit;
  }
  Cards idle = loose & ~paired;
  int cards = count_bits(loose), rest = deadwood - highest_value(loose);
  begin_signs(signs, FIRST_KEPT_SIGN);
  sign(signs, band_of(deadwood), 30);
  sign(signs, rest - limit + 10 < 0 ? 0 : (rest - limit + 10) / 2, 16);
  sign(signs, cards, 11);
  sign(signs, 9 * least(cards / 2, 3) + least(count_bits(outs), 8), 36);
  sign(signs, 7 * least(cards, 3) + least(count_bits(extras), 6), 28);
  sign(signs, knocks, 7);
  sign(signs, (gain + 5) / 6, 20);
  sign(signs, count_bits(idle), 7);
  sign(signs, band_of(face_values(idle)), 24);
  sign(signs, highest_value(idle), 11);
  sign(signs, (face_values(paired) + 3) / 4, 16);
  // Cards that are two draws from a meld, and outs that the other player would keep or throw.
  sign(signs, count_bits(idle & outs_of(count->live | loose) & ~LOW), 5);
  sign(signs, count_bits(idle & LOW), 5);
  sign(signs, count_bits((outs | extras) & (beside(count->shown) | ranks_with_one(count->shown))), 3);
  sign(signs, count_bits((outs | extras) & ranks_with_one(count->refused)), 4);
  sign(signs, count_bits((outs | extras) & HIGH), 6);
}

static void sign_thrown(const Count *count, int card, Signs *signs) {
  Cards theirs = count->live | count->shown, one = bit(card), alike = whole_rank(card);
  Cards near = beside(one), far = beside(near) & ~one;
  Cards lowest = (theirs | one) & (theirs | one) >> 1 & (theirs | one) >> 2 & (one | one >> 1 | one >> 2);
  int mates = least(count_bits(theirs & alike), 3);
  signs->next = FIRST_THROWN_SIGN;
  sign(signs, rank_of(card), 13);
  sign(signs, 4 * mates + count_bits(lowest), 16);
  sign(signs, count->shown & alike ? 1 + mates : 0, 5);
  sign(signs, count->shown & near ? 1 + count_bits(lowest) : 0, 5);
  sign(signs, count->shown & far ? 1 + !!(theirs & near & beside(count->shown & far)) : 0, 3);
  sign(signs, count->refused & alike ? 1 + mates : 0, 5);
  sign(signs, 2 * count_bits(count->refused & near) + !!(count->refused & far), 6);
  Cards last = count->hand->clues[!count->hand->turn][LAST_THROWN];
  sign(signs, last ? 5 + (face_value(card) - highest_value(last)) / 2 : 0, 10);
  sign(signs, !!(outs_of(count->shown) & one), 2);
}

static void add(Choices *choices, const Count *count, int step, Role role, Cards kept, Cards loose, int thrown) {
  if (choices->count == MOST_CHOICES) return;
  const Hand *hand = count->hand;
  Signs *signs = &choices->each[choices->count];
  choices->steps[choices->count++] = step;
  sign_kept(count, kept, loose, signs);
  if (thrown != NO_CARD && role != DECLARE) sign_thrown(count, thrown, signs);
  int deadwood = face_values(loose);
  signs->next = FIRST_ROLE_SIGN + SIGNS_A_ROLE * role;
  sign(signs, band_of(deadwood), 22);
  sign(signs, hand->stock_size / 2, 16);
  sign(signs, count_bits(loose), 6);
  sign(signs, count_bits(outs_of(kept & ~loose) & count->shown), 2);
  if (role == PICK_UP) sign(signs, loose >> hand->gin.upcard & 1 ? face_value(hand->gin.upcard) : 0, 11);
}

static void choose_discard(const Count *count, Choices *choices) {
  const Hand *hand = count->hand;
  Cards own = hand->held[hand->turn], allowed = own & ~bit(hand->gin.just_taken), loose[CARD_BITS];
  Cards unmelded = deadwood_in(own), meldless = ~outs_of(own);
  int fewest = 1000, most_loose = count_bits(unmelded);
  EACH_BIT(card, allowed) {
    loose[card] = meldless >> card & 1 ? unmelded ^ bit(card) : deadwood_in(own ^ bit(card));
    fewest = least(fewest, face_values(loose[card]));
  }
  bool may_knock = fewest <= hand->gin.limit, must_knock = may_knock && (!fewest || is_plain(hand));
  EACH_BIT(card, allowed) {
    int deadwood = face_values(loose[card]);
    if (may_knock && deadwood == fewest) {
      add(choices, count, KNOCK + card, DECLARE, own ^ bit(card), loose[card], card);
      if (must_knock) return;
    }
    // No meld is broken up, while there is anything else to throw.
    if (!must_knock && (count_bits(loose[card]) <= most_loose || deadwood <= fewest + 3))
      add(choices, count, card, may_knock ? WAIT : DISCARD, own ^ bit(card), loose[card], card);
  }
}

// Taking is weighed with each of the discards that would most likely follow it.
static void choose_draw(const Count *count, Choices *choices) {
  const Hand *hand = count->hand;
  Cards own = hand->held[hand->turn], upcard = bit(hand->gin.upcard);
  bool is_offered = hand->gin.is_opening && hand->gin.passes < 2;
  add(choices, count, is_offered ? PASS : DRAW, LEAVE, own, deadwood_in(own), NO_CARD);
  // Never taking back its own discard keeps a hand from going round for ever.
  if ((hand->gin.is_opening && !is_offered) || upcard & hand->clues[hand->turn][THROWN]) return;
  Cards loose = deadwood_in(own | upcard), spare = loose & own, paired = 0;
  EACH_BIT(out, outs_of(loose) & count->live) paired |= partners(loose, out);
  if (upcard & loose & ~paired & (HIGH | HIGH >> 2)) return;
  Cards discards = spare ? bit(highest_card(spare)) : own;
  if (spare & ~paired) discards |= bit(highest_card(spare & ~paired));
  EACH_BIT(card, discards) {
    Cards kept = (own | upcard) ^ bit(card);
    add(choices, count, TAKE, PICK_UP, kept, deadwood_in(kept), card);
  }
}

// Takes only a card that melds, throws its highest deadwood, and knocks as soon as it can.
static int naive_step(const Hand *hand) {
  bool is_offered = hand->gin.is_opening && hand->gin.passes < 2, has_drawn = hand->gin.has_drawn;
  Cards own = hand->held[hand->turn], upcard = has_drawn ? 0 : bit(hand->gin.upcard);
  Cards loose = deadwood_in(own | upcard), spare = loose & ~bit(hand->gin.just_taken);
  if (!has_drawn) {
    bool may_take = (is_offered || !hand->gin.is_opening) && !(upcard & hand->clues[hand->turn][THROWN]);
    bool gains = face_values(loose) - highest_value(loose) < face_values(deadwood_in(own));
    return may_take && !(loose & upcard) && gains ? TAKE : is_offered ? PASS : DRAW;
  }
  int card = highest_card(spare ? spare : own & ~bit(hand->gin.just_taken));
  return face_values(deadwood_in(own ^ bit(card))) <= hand->gin.limit ? KNOCK + card : card;
}

void choose_in_gin(const Hand *hand, Choices *choices) {
  if (is_plain(hand) && hand->is_naive) {
    choices->count = 1;
    choices->steps[0] = naive_step(hand);
    return;
  }
  const Cards *clues = hand->clues[!hand->turn];
  Count count = {.hand = hand, .shown = hand->gin.shown[!hand->turn], .refused = clues[THROWN] | clues[LEFT]};
  count.live = DECK & ~hand->gone & ~hand->held[hand->turn] & ~count.shown;
  choices->count = 0;
  (hand->gin.has_drawn ? choose_discard : choose_draw)(&count, choices);
  Signs *signs = begin_signs(&choices->shared, FIRST_SHARED_SIGN);
  sign(signs, hand->stock_size < 6 ? hand->stock_size - 2 : 1 + hand->stock_size / 2, 17);
  sign(signs, count_bits(count.shown), 5);
  sign(signs, hand->gin.limit, 11);
  sign(signs, highest_value(clues[LAST_THROWN]), 11);
  sign(signs, count_bits(clues[THROWN] & ~HIGH), 6);
  sign(signs, hand->seasoned >> !hand->turn & 1, 2);
}

void describe_in_gin(const Hand *hand, int seat, Signs *signs) {
  const Cards *clues = hand->clues[seat];
  Cards held = hand->held[seat], shown = hand->gin.shown[seat], refused = clues[THROWN] | clues[LEFT];
  Cards loose = deadwood_in(held), live = DECK & ~hand->gone & ~held, paired = 0;
  Cards wanted = outs_of(held), outs = outs_of(loose) & live;
  EACH_BIT(out, outs) paired |= partners(loose, out);
  Cards idle = loose & ~paired, last = clues[LAST_THROWN];
  Cards dearer = last ? (0x1fff & -bit(highest_value(last))) * LOWEST : 0;
  int deadwood = face_values(loose);
  sign(signs, count_bits(clues[THROWN]), 16);
  sign(signs, band_of(deadwood), 30);
  sign(signs, deadwood <= hand->gin.limit, 2);
  sign(signs, 6 * least(count_bits(clues[THROWN]) / 2, 5) + count_bits(loose) / 2, 36);
  sign(signs, count_bits(loose), 11);
  sign(signs, count_bits(idle & LOW), 6);
  sign(signs, count_bits(idle & ~LOW & ~HIGH), 6);
  sign(signs, count_bits(idle & HIGH), 6);
  sign(signs, count_bits(paired & HIGH), 7);
  sign(signs, count_bits(paired & ~HIGH), 7);
  sign(signs, count_bits(outs), 9);
  sign(signs, count_bits(idle & dearer), 4);
  sign(signs, count_bits(paired & dearer), 4);
  sign(signs, highest_value(last), 11);
  sign(signs, count_bits(shown), 5);
  sign(signs, count_bits(shown & loose & LOW), 3);
  sign(signs, count_bits(shown & paired & ~LOW), 3);
  sign(signs, count_bits(shown & idle & ~LOW), 3);
  sign(signs, count_bits(wanted & refused & ~held), 6);
  sign(signs, count_bits(wanted & (last | clues[LAST_LEFT])), 3);
  sign(signs, count_bits(held & ranks_with_one(clues[THROWN])), 8);
  sign(signs, count_bits(held & beside(clues[THROWN])), 8);
  sign(signs, count_bits(held & (ranks_with_one(last) | beside(last))), 4);
  sign(signs, hand->gin.limit / 2, 6);
  sign(signs, hand->seasoned >> seat & 1, 2);
}
