// What the network is told of a choice in Hearts, and of a holding.
#include "hearts.h"

typedef enum { LEAD, DUCK, OVERTAKE, WIN, THROW, GIVE } Role;
enum { FIRST_SHARED_SIGN = 0, FIRST_SUIT_SIGN = 160, FIRST_ROLE_SIGN = 256, SIGNS_A_ROLE = 72 };

// What the seat to move has worked out.
typedef struct {
  Cards own, out;
  int voids[SUITS];  // Among the seats that would play after it.
  bool jack_is_live;
} Count;

// Those that would be beaten if the suit were led from the top.
static int losers_in(Cards own, Cards out) {
  int losers = 0;
  for (; own && out; own ^= bit(highest_bit(own))) {
    if (out > own) losers++, out ^= bit(highest_bit(out));
    if (count_bits(out) > 3) out &= out - 1;
    out &= out - 1;
  }
  return losers;
}

// Who has every point so far, as 1 for this seat, 2 for the seat that is taking the trick, 3 for
// one that has yet to play and 4 for another. Otherwise 0, or 5 while there are none.
static int shooter_in(const Hand *hand, int *hearts) {
  int found = 5;
  for (int step = 0; step < SEATS; step++) {
    int seat = (hand->turn + step) % SEATS;
    Cards taken = hand->hearts.taken[seat] & PENALTIES;
    if (!taken) continue;
    if (found != 5) return *hearts = 0;
    *hearts = count_bits(taken);
    bool has_played = step >= SEATS - hand->hearts.in_trick;
    found = !step ? 1 : !has_played ? 3 : seat == hand->hearts.taker ? 2 : 4;
  }
  return found;
}

static int whereabouts(const Hand *hand, const Count *count, int card) {
  if (count->own >> card & 1) return 0;
  if (hand->hearts.trick >> card & 1) return 1;
  if (hand->gone >> card & 1) return 2;
  if (!(hand->hearts.passed[hand->turn] >> card & 1)) return 3;
  return hand->hearts.direction < SEATS - hand->hearts.in_trick ? 4 : 5;
}

static void sign_table(const Hand *hand, const Count *count, Signs *signs) {
  Cards own = count->own, out = count->out, hearts = whole_suit(HEARTS), trick = hand->hearts.trick;
  int taken = 0, shooter = shooter_in(hand, &taken), losers = 0, exits = 0, voids = 0, heart_losers = 0;
  for (int suit = 0; suit < SUITS; suit++) {
    Cards ours = own & whole_suit(suit), theirs = out & whole_suit(suit);
    int lost = losers_in(ours, theirs);
    losers += lost;
    if (suit == HEARTS) heart_losers = lost;
    voids += !ours && theirs;
    exits += ours && theirs && count_bits(theirs & below(lowest_bit(ours))) < 2;
  }
  sign(signs, count_bits(own) - 2, 12);
  sign(signs, is_passing(hand) ? 3 + hand->hearts.direction : hand->hearts.in_trick, 7);
  sign(signs, count_bits(trick & hearts), 4);
  sign(signs, whereabouts(hand, count, QUEEN), 6);
  sign(signs, hand->rules & JACK_COUNTS ? whereabouts(hand, count, JACK) : 6, 7);
  sign(signs, 6 * shooter + least((taken + 1) / 2, 5), 36);
  bool could_shoot = shooter == 1 || shooter == 5;
  sign(signs, could_shoot ? 4 * least(heart_losers, 2) + least(losers / 2, 3) : 12, 13);
  sign(signs, losers, 9);
  sign(signs, exits, 4);
  sign(signs, voids, 3);
  sign(signs, 3 * least(count_bits(own & below(QUEEN)), 5) + count_bits(own & above(QUEEN)), 18);
  sign(signs, (count_bits(out & hearts) + 1) / 2, 7);
  // Whether its best heart could outlast the higher ones, and so stop a moon.
  int higher = own & hearts ? count_bits(out & above(highest_bit(own & hearts))) : 9;
  sign(signs, higher < count_bits(own & hearts) ? least(higher, 2) : 3, 4);
  sign(signs, hand->hearts.is_broken, 2);
}

static Role role_of(const Hand *hand, int card) {
  if (is_passing(hand)) return GIVE;
  if (!hand->hearts.in_trick) return LEAD;
  if (suit_of(card) != suit_of(hand->hearts.top)) return THROW;
  return card < hand->hearts.top ? DUCK : hand->hearts.in_trick == SEATS - 1 ? WIN : OVERTAKE;
}

static int kind_of(const Hand *hand, const Count *count, int card) {
  int suit = suit_of(card);
  if (suit == HEARTS) return 1;
  if (suit == SPADES && !(hand->gone >> QUEEN & 1))
    return card == QUEEN ? 2 : 3 + (card > QUEEN) + 2 * (int)(count->own >> QUEEN & 1);
  if (suit == DIAMONDS && count->jack_is_live)
    return card == JACK ? 7 : 8 + (card > JACK) + 2 * (int)(count->own >> JACK & 1);
  return 0;
}

static void sign_card(const Hand *hand, const Count *count, int card, Signs *signs) {
  Cards suit = whole_suit(suit_of(card)), out = count->out & suit, kept = count->own & suit & ~bit(card);
  // How many cards could duck under each of the lowest that are kept.
  begin_signs(signs, FIRST_SUIT_SIGN + (suit_of(card) == HEARTS ? 48 : 0));
  Cards rest = kept;
  for (int place = 0; place < 3; place++, rest &= rest - 1)
    sign(signs, rest ? 1 + count_bits(out & below(lowest_bit(rest))) : 0, 10);
  sign(signs, kept ? 1 + count_bits(out & above(highest_bit(kept))) : 0, 7);

  signs->next = FIRST_ROLE_SIGN + SIGNS_A_ROLE * role_of(hand, card);
  sign(signs, kind_of(hand, count, card), 12);
  sign(signs, count_bits(out & below(card)), 11);
  sign(signs, count_bits(out & above(card)), 9);
  sign(signs, count_bits(out), 12);
  sign(signs, count_bits(kept), 7);
  sign(signs, count_bits(kept & below(card)), 5);
  bool ducks = role_of(hand, card) == DUCK;
  sign(signs, count_bits(kept & above(card) & (ducks ? below(hand->hearts.top) : DECK)), 4);
  sign(signs, count->voids[suit_of(card)], 4);
  // Whether the trick's top card is likely to hold, and whether a card that was passed can beat it.
  bool follows = hand->hearts.in_trick && hand->hearts.in_trick < SEATS - 1;
  sign(signs, follows ? 1 + count_bits(count->out & above(hand->hearts.top)) : 0, 4);
  Cards given = out & hand->hearts.passed[hand->turn];
  sign(signs, !!(given & above(card)) + 2 * !!(given & below(card)), 4);
}

void choose_in_hearts(const Hand *hand, Choices *choices) {
  Count count = {.own = hand->held[hand->turn]};
  count.out = DECK & ~hand->gone & ~count.own;
  count.jack_is_live = hand->rules & JACK_COUNTS && !(hand->gone >> JACK & 1);
  Cards legal = playable(hand), special = bit(QUEEN) | (count.jack_is_live ? bit(JACK) : 0);
  Cards between = count.out | hand->hearts.trick | (special & count.own);
  u8 tops[MOST_CHOICES];
  choices->count = 0;
  // Of cards with none between them that matters, one will do: the highest, or plainly the lowest.
  while (legal && choices->count < MOST_CHOICES) {
    int top = highest_bit(legal);
    Cards lower = below(top) & between, alike = bit(top);
    if (!(special & alike)) alike |= legal & (lower ? above(highest_bit(lower)) : below(top));
    tops[choices->count] = top;
    choices->steps[choices->count++] = is_plain(hand) && !is_passing(hand) ? lowest_bit(alike) : top;
    legal &= ~alike;
  }
  if (choices->count < 2) return;
  for (int step = 1; step < SEATS - hand->hearts.in_trick; step++)
    for (int suit = 0; suit < SUITS; suit++)
      count.voids[suit] += hand->barred[(hand->turn + step) % SEATS] >> 16 * suit & 1;
  sign_table(hand, &count, begin_signs(&choices->shared, FIRST_SHARED_SIGN));
  for (int each = 0; each < choices->count; each++) sign_card(hand, &count, tops[each], &choices->each[each]);
}

void describe_in_hearts(const Hand *hand, int seat, Signs *signs) {
  if (is_passing(hand)) return;
  const Cards *clues = hand->clues[seat], high = 0x1e00 * LOWEST, low = 0xf * LOWEST;
  Cards held = hand->held[seat], whole = held | hand->hearts.laid[seat];
  int direction = hand->hearts.direction;
  bool is_passer = direction && (seat + direction) % SEATS == hand->turn;
  bool is_receiver = direction && (hand->turn + direction) % SEATS == seat;
  Cards given = is_passer ? hand->hearts.passed[seat] : 0, kept = whole & ~passed_to(hand, seat);
  int first = signs->next;
  for (int suit = 0; suit < SUITS; suit++) {
    Cards cards = whole_suit(suit);
    int length = least(count_bits(kept & cards), 6), gave = least(count_bits(given & cards), 2);
    signs->next = first + 35 * (suit < HEARTS ? 0 : suit - 1);
    sign(signs, length + 7 * (!direction ? 0 : is_passer ? 2 + gave : 1), 35);
  }
  int passing = !direction ? 0 : is_receiver ? 1 : is_passer ? 2 : 3;
  sign(signs, 6 * passing + 3 * (int)(kept >> QUEEN & 1) + count_bits(kept & above(QUEEN)), 24);
  sign(signs, is_receiver ? 1 + count_bits(kept & high) : 0, 8);
  sign(signs, is_receiver ? 1 + count_bits(kept & low) : 0, 8);
  Cards over = 0;
  EACH_BIT(card, given) over |= above(card);
  sign(signs, count_bits(kept & over), 4);
  for (int clue = 0; clue < CLUES; clue++) {
    Cards cards = held & clues[clue];
    if (clue == OTHER_THROW) cards &= high;
    if (clue == OTHER_LEAD) cards &= low & ~whole_suit(HEARTS);
    sign(signs, count_bits(cards & ~bit(QUEEN)), 6);
    bool has_catcher = held & clues[clue] & above(QUEEN) && !(hand->gone >> QUEEN & 1);
    sign(signs, (int)((held & clues[clue]) >> QUEEN & 1) + 2 * has_catcher, 4);
  }
  int taken = 0;
  bool has_all = shooter_in(hand, &taken) && hand->hearts.taken[seat] & PENALTIES;
  sign(signs, has_all ? 1 + taken / 2 : 0, 5);
  sign(signs, count_bits(held & high & whole_suit(HEARTS)), 5);
  sign(signs, count_bits(held & high), 8);
  sign(signs, count_bits(held & low), 8);
  sign(signs, hand->size[seat] / 2, 7);
}
