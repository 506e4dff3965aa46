#include "signs.h"

enum { KING = RANKS - 1 };

#define SIGN(place) (*next++ = (u16)offsetof(SignPlaces, place))

static inline int at_most(int most, int number) { return number < most ? number : most; }

Unseen unseen_in(const Position *position) {
  u8 cards[CARDS];
  Unseen unseen = {.count = (u8)list_unseen(position, cards)};
  for (int each = 0; each < unseen.count; each++) unseen.of_rank[rank_of(cards[each])]++;
  u64 suits = 0;
  for (int card = 0; card < CARDS; card++) suits |= (u64)!is_floor(card) << faces[card] % SUITS;
  unseen.suits = (u8)count_bits(suits);
  return unseen;
}

typedef struct {
  u8 kind, depth, footing;
} Head;

// The face-up cards. Each set holds the cards at its depth or above, with a bit for each kind.
typedef struct {
  Head heads[CARDS];  // Of the runs, column by column from the top.
  u8 starts[COLUMNS + 1], hidden[COLUMNS];
  u64 cards[DEPTHS], run_ends[DEPTHS], linked;
  u32 block_ends[DEPTHS];  // By rank.
  int blanks;
} Survey;

static inline int footing_of(int kind, int parent) {
  int above = rank_of(parent) - kind / SUITS;
  int on_card = above == 1 ? ON_NEXT_RANK : above > 1 ? ON_HIGHER : ON_LOWER;
  return parent >= FACE_DOWN ? ON_HIDDEN : parent >= FLOOR ? ON_FLOOR : on_card;
}

static u16 *survey_columns(const Position *position, Survey *survey, u16 *next) {
  int runs = 0;
  for (int column = 0; column < COLUMNS; column++) {
    int card = position->top[column], blocks = 0, footing = ON_FLOOR;
    survey->blanks += faces[card] == BLANK_FACE;
    while (faces[card] < KINDS) {
      int depth = at_most(DEPTHS - 1, blocks), last = faces[card];
      Run run = run_from(position, card);
      int kind = faces[run.head];
      u64 cards = (0x1111111111111u >> SUITS * (RANKS - run.length)) << last;
      survey->cards[depth] |= cards;
      survey->linked |= cards & cards >> SUITS;
      survey->run_ends[depth] |= bit(last);
      survey->block_ends[depth] |= (u32)(footing != ON_NEXT_RANK) << last / SUITS;
      SIGN(last_rank[depth][last / SUITS]), next -= footing == ON_NEXT_RANK;
      SIGN(length[depth][run.length - 1]), next -= run.length == 1;
      card = position->under[run.head];
      footing = footing_of(kind, card);
      SIGN(footing[depth][footing][kind / SUITS]);
      survey->heads[runs++] = (Head){(u8)kind, (u8)depth, (u8)footing};
      blocks += footing != ON_NEXT_RANK;
    }
    survey->starts[column + 1] = (u8)runs;
    survey->hidden[column] = (u8)at_most(5, position->blocks[column] - blocks);
    SIGN(blocks[survey->hidden[column]][at_most(7, blocks)]);
  }
  for (int depth = 1; depth < DEPTHS; depth++) {
    survey->cards[depth] |= survey->cards[depth - 1];
    survey->run_ends[depth] |= survey->run_ends[depth - 1];
    survey->block_ends[depth] |= survey->block_ends[depth - 1];
  }
  return next;
}

// How near the top the places are that each column's cards could go to.
static u16 *read_places(const Position *position, const Unseen *unseen, const Survey *survey,
                        u16 *next) {
  u32 tops = 0;
  for (int column = 0; column < COLUMNS; column++) {
    int first = survey->starts[column], end = survey->starts[column + 1], placeless = 0, kings = 0;
    if (first == end) continue;
    for (const Head *head = &survey->heads[first]; head < &survey->heads[end]; head++) {
      int rank = head->kind / SUITS, suited = DEPTHS, place = DEPTHS + (rank == KING);
      for (int depth = 0; depth < DEPTHS; depth++) {
        suited -= survey->run_ends[depth] >> (head->kind + SUITS) & 1;
        place -= survey->block_ends[depth] >> (rank + 1) & 1;
      }
      bool heads_block = head->footing != ON_NEXT_RANK;
      SIGN(suited_place[head->depth][suited % DEPTHS]), next -= suited == DEPTHS;
      SIGN(place[head->depth][head->footing][place]), next -= !heads_block;
      SIGN(unseen_parents[!place][at_most(COPIES, unseen->of_rank[rank + 1])]);
      next -= !heads_block | (head->depth > 0);
      placeless += heads_block & (place > 0);
      kings |= (rank == KING) & (head->footing != ON_FLOOR);
    }
    int hidden = survey->hidden[column], top = rank_of(position->top[column]);
    SIGN(runs[hidden > 0][kings][at_most(11, end - first - 1)]);
    SIGN(placeless[at_most(2, position->spaces)][at_most(2, hidden)][at_most(4, placeless)]);
    SIGN(unseen_children[tops >> top & 1][top ? at_most(COPIES, unseen->of_rank[top - 1]) : 0]);
    tops |= 1u << top;
  }
  return next;
}

static u16 *read_suits(const Survey *survey, u16 *next) {
  for (int suit = 0; suit < SUITS; suit++) {
    u64 kinds = (u64)0x1111111111111u << suit;
    int missing = RANKS;
    if (!(survey->cards[DEPTHS - 1] & kinds)) continue;
    for (int depth = 0; depth < DEPTHS; depth++) {
      missing = count_bits(kinds & ~survey->cards[depth]);
      SIGN(missing[depth][at_most(7, missing)]);
    }
    SIGN(links[!missing][count_bits(kinds & survey->linked)]);
  }
  return next;
}

static u16 *read_table(const Position *position, const Unseen *unseen, const Survey *survey,
                       u16 *next) {
  int deals = position->deals, outs = 0;
  for (int rank = 0; rank < KING; rank++) {
    int shortage = at_most(4, unseen->of_rank[rank + 1] - unseen->of_rank[rank]);
    SIGN(shortage[at_most(8, 4 - shortage)]), next -= !shortage;
    outs += (survey->block_ends[0] >> (rank + 1) & 1) * unseen->of_rank[rank];
  }
  SIGN(unseen_kings[at_most(COPIES, unseen->of_rank[KING])]);
  SIGN(unseen_aces[at_most(COPIES, unseen->of_rank[0])]);
  SIGN(suits[unseen->suits - 1][deals]);
  SIGN(finished[deals][COPIES - (position->on_table + COLUMNS * deals) / RANKS]);
  SIGN(hidden[deals][at_most(11, (position->hidden + 3) / 4)]);
  SIGN(room[deals > 0][at_most(4, position->spaces)][at_most(3, survey->blanks)]);
  SIGN(outs[position->spaces > 0][at_most(2, survey->blanks)][9 * outs / (unseen->count + 1)]);
  return next;
}

void read_signs(const Position *position, const Unseen *unseen, Signs *signs) {
  Survey survey = {0};
  u16 *next = survey_columns(position, &survey, signs->list);
  next = read_places(position, unseen, &survey, next);
  next = read_suits(&survey, next);
  signs->count = (int)(read_table(position, unseen, &survey, next) - signs->list);
}
