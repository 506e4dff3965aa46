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

static Prospect prospect_of(const Position *position, Cards at_hand, Cards bases) {
  Order order = order_of(position);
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
    Places opened = opened_by(played, places_left(position), &order) & ~reached;
    EACH_BIT(place, opened) prospect.reached |= bit(deal.talon[place]);
    reached |= opened;
  }
}

static int at_most(int count, int most) { return count < most ? count : most; }

static int has(Cards cards, int card) { return cards >> card & 1; }

typedef struct {
  Cards sets[STATES];
  u8 states[DECK_SIZE];
  Prospect prospect;
  Cards will_go;  // Home, as the prospect has it, or as soon as they are free.
} Survey;

static void survey_cards(const Position *position, Survey *survey) {
  Cards covers = position->covers & DECK, bases = 0;
  EACH_BIT(card, covers) bases |= deal.depth[card] ? 0 : bit(card);
  Cards at_hand = within_reach(position, position->talon);
  Prospect prospect = prospect_of(position, at_hand, bases);
  *survey = (Survey){.sets = {[IN_A_RUN] = position->up & ~position->covers,
                              [BASE] = bases,
                              [ON_A_PILE] = covers ^ bases,
                              [HIDDEN] = hidden_cards(position),
                              [AT_HAND] = at_hand,
                              [IN_PROSPECT] = prospect.reached ^ at_hand,
                              [LOCKED] = position->talon ^ prospect.reached},
                     .prospect = prospect,
                     .will_go = (prospect.home | next_home(prospect.home)) & ~position->home};
  for (int state = IN_A_RUN; state < STATES; state++) {
    EACH_BIT(card, survey->sets[state]) survey->states[card] = (u8)state;
  }
}

static void describe_lanes(const Position *position, const Survey *survey, Features *features) {
  Cards bare = bare_lanes(position);
  Cards both_bare = lanes_with_both(position->up) & ~lanes_with_any(survey->sets[IN_A_RUN] << 4);
  for (int card = 0; card < DECK_SIZE; card += 2) {
    const u8 *twins = survey->states + card;
    int low = at_most(twins[0], twins[1]), high = twins[0] + twins[1] - low;
    int bares = has(bare, card) + has(both_bare, card);
    features->lanes[card / 2] = (u8)(3 * (high * (high + 1) / 2 + low) + bares);
    Cards leaving = survey->will_go & cards_of(bit(card));
    features->exits[card / 2] = (u8)(9 * count_bits(leaving & survey->sets[IN_A_RUN]) +
                                     3 * count_bits(leaving & survey->sets[HIDDEN]) +
                                     count_bits(leaving & (position->covers | position->talon)));
  }
}

static void describe_cards(const Position *position, const Survey *survey, Features *features) {
  static const u8 KINDS[STATES] = {0, 0, 1, 1, 2, 3, 3, 3};
  Cards fits = placeable(position), next = next_home(position->home);
  Cards free = (position->up & cards_of(bare_lanes(position))) |
               (~position->up & survey->prospect.fits);
  features->in_play = DECK & ~position->home;
  EACH_BIT(card, features->in_play) {
    int state = survey->states[card], kind = KINDS[state];
    int placing = has(fits, card) + has(survey->prospect.fits, card);
    int homing = has(next, card) + has(survey->will_go, card);
    u8 *facts = features->facts[card];
    facts[0] = (u8)(TWIN_ROWS + STATES * (state - 1) + survey->states[card ^ 1]);
    facts[1] = (u8)(PROSPECT_ROWS + 9 * kind + 3 * placing + homing);
    facts[2] = (u8)(RANK_ROWS + RANKS * kind + card / 4);
    facts[3] = DEPTH_ROWS + (state == ON_A_PILE ? at_most(deal.depth[card], COLUMNS - 1) : 0);
    features->links[card] = (u8)(2 * state + has(free, card));
  }
  int index = 0;
  EACH_BIT(place, deal.draw == 1 ? 0 : places_left(position)) {
    // Whether the card that hides it in the waste could be played.
    Places later = places_left(position) & -(Places)bit(place + 1);
    int follows = !later || has(survey->prospect.played, deal.talon[lowest_bit(later)]);
    features->facts[deal.talon[place]][3] = (u8)(ORDER_ROWS + 2 * index++ + follows);
  }
}

static void describe_table(const Position *position, const Survey *survey, int cover, u8 *rows) {
  Cards hidden = survey->sets[HIDDEN], piles = survey->sets[ON_A_PILE];
  Cards welcome = hidden & (survey->prospect.fits | survey->will_go);
  int deepest = 0;
  EACH_BIT(card, piles) deepest = deal.depth[card] > deepest ? deal.depth[card] : deepest;
  const struct {
    int count, most;
  } tallies[TALLIES] = {
      {COLUMNS - count_bits(position->covers | (position->up & KINGS)), 4},
      {deal.depth[cover] - 1, 5},
      {deepest, 6},
      {count_bits(hidden) - 1, 20},
      {count_bits(piles), 6},
      {count_bits(piles & survey->prospect.played), 4},
      {count_bits(hidden & ~welcome), 16},
      {12 * count_bits(welcome) / count_bits(hidden), 12},
      {count_bits(position->talon & survey->prospect.played), 12},
      {count_bits(survey->sets[LOCKED]), 16},
  };
  for (int each = 0, first = 0; each < TALLIES; first += tallies[each++].most + 1) {
    rows[each] = (u8)(first + at_most(tallies[each].count, tallies[each].most));
  }
}

void describe_turn(const Position *position, int cover, Features *features) {
  Survey survey;
  survey_cards(position, &survey);
  describe_lanes(position, &survey, features);
  describe_cards(position, &survey, features);
  describe_table(position, &survey, cover, features->tallies);
}
