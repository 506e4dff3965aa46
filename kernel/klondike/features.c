#include "features.h"

#include "steps.h"

// The talon at draw 3, by how many earlier cards must go before a card comes to the top.
typedef struct {
  Places needs[3];
} Order;

// What could be played with no card turned, if no play ever spoilt another.
typedef struct {
  Cards reached, played, fits, home;
} Prospect;

static Cards both_twins(Cards cards) { return cards_of(lanes_with_any(cards)); }

static Order order_of(const Position *position) {
  Order order = {0};
  if (deal.draw == 1) return order;
  int count = 0, last = count_bits(position->talon);
  EACH_BIT(place, places_left(position)) {
    order.needs[++count == last ? 0 : count % 3] |= (Places)bit(place);
  }
  return order;
}

// The places that come within reach if any of these are played.
static Places opened_by(Places played, Places left, const Order *order) {
  Places second = played & (played - 1);
  Places opened = (order->needs[1] & (played | -played)) | (order->needs[2] & (second | -second));
  EACH_BIT(place, played) {
    Places earlier = left & (Places)(bit(place) - 1);
    if (earlier) opened |= (Places)bit(highest_bit(earlier));
  }
  return opened;
}

static Prospect prospect_of(const Position *position, Cards at_hand, Cards bases, const Order *order) {
  Prospect prospect = {at_hand, 0, placeable(position) & DECK, position->home};
  Cards bare = cards_of(bare_lanes(position)) & DECK;
  Places reached = position->reach.now, played = 0;
  for (;;) {
    Cards homeward = next_home(prospect.home) & (prospect.reached | (position->up & bare));
    Cards placed = prospect.fits & (prospect.reached | position->covers);
    Cards fresh = (homeward | placed) & ~prospect.played;
    if (!fresh && !homeward) return prospect;
    prospect.played |= fresh;
    prospect.home |= homeward;
    Cards left_bare = (homeward & position->up & ~position->covers) << 4;
    bare |= both_twins((placed & position->talon) | left_bare) & DECK;
    prospect.fits |= bare >> 4 | (fresh & bases ? KINGS : 0);
    if (deal.draw == 1 || !(fresh & position->talon)) continue;
    EACH_BIT(card, fresh & position->talon) played |= (Places)bit(deal.place[card]);
    Places opened = opened_by(played, places_left(position), order) & ~reached;
    EACH_BIT(place, opened) prospect.reached |= bit(deal.talon[place]);
    reached |= opened;
  }
}

static int at_most(int count, int most) { return count < most ? count : most; }

static int has(Cards cards, int card) { return cards >> card & 1; }

void describe_turn(const Position *position, int cover, Features *features) {
  Cards hidden = hidden_cards(position), talon = position->talon, up = position->up & DECK;
  Cards covers = position->covers & DECK, bases = 0;
  EACH_BIT(card, covers) bases |= deal.depth[card] ? 0 : bit(card);
  Cards piles = covers ^ bases, at_hand = within_reach(position, talon);
  Cards fits = placeable(position), next = next_home(position->home);
  Order order = order_of(position);
  Prospect prospect = prospect_of(position, at_hand, bases, &order);
  Cards will_go = prospect.home | next_home(prospect.home);

  u8 states[DECK_SIZE] = {0};
  Cards sets[STATES] = {0, up ^ covers, bases, piles, hidden, at_hand, prospect.reached ^ at_hand,
                        talon ^ prospect.reached};
  for (int state = IN_A_RUN; state < STATES; state++) {
    EACH_BIT(card, sets[state]) states[card] = (u8)state;
  }
  Cards built_on = (up ^ covers) << 4, bare = bare_lanes(position);
  Cards both_bare = lanes_with_both(up) & ~lanes_with_any(built_on);
  for (int card = 0; card < DECK_SIZE; card += 2) {
    int low = at_most(states[card], states[card + 1]), high = states[card] + states[card + 1] - low;
    int bares = has(bare, card) + has(both_bare, card);
    features->lanes[card / 2] = (u8)(3 * (high * (high + 1) / 2 + low) + bares);
    Cards leaving = will_go & ~position->home & cards_of(bit(card));
    features->exits[card / 2] = (u8)(9 * count_bits(leaving & sets[IN_A_RUN]) +
                                     3 * count_bits(leaving & hidden) +
                                     count_bits(leaving & (covers | talon)));
  }
  features->in_play = DECK & ~position->home;
  Cards free = (up & cards_of(bare)) | ((hidden | talon) & prospect.fits);
  for (int card = 0; card < DECK_SIZE; card++) {
    features->links[card] = (u8)(2 * states[card] + has(free, card));
  }
  EACH_BIT(card, features->in_play) {
    static const u8 KINDS[STATES] = {0, 0, 1, 1, 2, 3, 3, 3};
    int state = states[card], kind = KINDS[state];
    int placing = has(fits, card) + has(prospect.fits, card);
    int homing = has(next, card) + has(will_go, card);
    u8 *facts = features->facts[card];
    facts[0] = (u8)(TWIN_ROWS + STATES * (state - 1) + states[card ^ 1]);
    facts[1] = (u8)(PROSPECT_ROWS + 9 * kind + 3 * placing + homing);
    facts[2] = (u8)(RANK_ROWS + RANKS * kind + card / 4);
    facts[3] = DEPTH_ROWS;
  }
  int deepest = 0, index = 0;
  EACH_BIT(card, piles) {
    int depth = at_most(deal.depth[card], COLUMNS - 1);
    features->facts[card][3] += depth;
    if (depth > deepest) deepest = depth;
  }
  EACH_BIT(place, deal.draw == 1 ? 0 : places_left(position)) {
    // Whether the card that hides it in the waste could be played.
    Places later = places_left(position) & -(Places)bit(place + 1);
    int follows = !later || has(prospect.played, deal.talon[lowest_bit(later)]);
    features->facts[deal.talon[place]][3] = (u8)(ORDER_ROWS + 2 * index++ + follows);
  }

  Cards welcome = hidden & (prospect.fits | will_go);
  const int tallies[TALLIES][2] = {
      {COLUMNS - count_bits(position->covers | (up & KINGS)), 4},
      {deal.depth[cover] - 1, 5},
      {deepest, 6},
      {count_bits(hidden) - 1, 20},
      {count_bits(piles), 6},
      {count_bits(piles & prospect.played), 4},
      {count_bits(hidden & ~welcome), 16},
      {12 * count_bits(welcome) / count_bits(hidden), 12},
      {count_bits(talon & prospect.played), 12},
      {count_bits(talon & ~prospect.reached), 16},
  };
  for (int each = 0, first = 0; each < TALLIES; first += tallies[each++][1] + 1) {
    features->tallies[each] = (u8)(first + at_most(tallies[each][0], tallies[each][1]));
  }
}
