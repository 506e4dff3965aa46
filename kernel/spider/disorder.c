#include "disorder.h"

enum { KING = RANKS - 1 };

// Both were tuned by self-play, for the share of deals won.
const Weights SIGHTED = {
    .off_suit = 102, .gap = 79, .by_rank = 7, .inverted = 34, .king = -15, .same_rank = 13,
    .hidden = 143, .hidden_fit = -10, .hidden_suit = -7, .on_floor = 59, .king_on_floor = 59,
    .run = 81, .suit = 38, .few_blocks = {107, 26, 18, 31, 19, 15},
    .spaces = {69, 29, -33, -28}, .ace_on_top = 26, .next_fit = -10, .next_suit = -12,
    .move = 2,
};
const Weights BLIND = {
    .off_suit = 86, .gap = 52, .by_rank = 16, .inverted = 7, .king = -25, .same_rank = 4,
    .hidden = 216, .on_floor = 19, .king_on_floor = 6, .run = 115, .suit = -49,
    .few_blocks = {112, 44, 11, 7, -2, 3}, .spaces = {120, 34, 26, -75}, .move = 2, .delay = 10,
};
// These were tuned to lead a narrow beam to the positions that the network likes.
const Weights FAIR = {
    .off_suit = 101, .gap = 70, .by_rank = 8, .inverted = 24, .king = -19, .hidden = 188,
    .on_floor = 20, .king_on_floor = -2, .run = 120, .suit = -70,
    .few_blocks = {118, 29, 6, -3, 4, -1}, .spaces = {113, 55, 19, -53}, .ace_on_top = -4,
    .move = 1, .delay = 2, .straying = 150,
};

Costs costs;

static int cost_of_pair(const Weights *weights, int kind, int face) {
  int rank = kind / SUITS, parent = face % HIDDEN_FACE, parent_rank = parent / SUITS;
  bool in_rank = parent_rank == rank + 1, suited = parent == kind + SUITS;
  if (face == FLOOR_FACE) return rank == KING ? weights->king_on_floor : weights->on_floor;
  int own = weights->by_rank * (rank - KING / 2) / 4 + (rank == KING) * weights->king;
  if (face >= HIDDEN_FACE) {
    return weights->hidden + own - in_rank * weights->hidden_fit - suited * weights->hidden_suit;
  }
  if (in_rank) return suited ? 0 : weights->off_suit;
  int order = rank > parent_rank ? weights->inverted : rank == parent_rank ? weights->same_rank : 0;
  return weights->gap + own + order;
}

static void set_top_costs(const Weights *weights, int deals, int column) {
  short *tops = costs.top[deals][column];
  for (int face = 0; face < HIDDEN_FACE; face++) tops[face] = (face < SUITS) * weights->ace_on_top;
  int wanted = deals ? faces[COLUMNS * (deals - 1) + column] + SUITS : KINDS;
  if (wanted >= KINDS) return;
  for (int suit = 0; suit < SUITS; suit++) tops[wanted / SUITS * SUITS + suit] -= weights->next_fit;
  tops[wanted] -= weights->next_suit;
}

void set_costs(const Weights *weights) {
  costs.weights = *weights;
  for (int kind = 0; kind < KINDS; kind++) {
    for (int face = 0; face < FACES; face++) {
      costs.pair[kind][face] = (short)cost_of_pair(weights, kind, face);
    }
  }
  costs.pair[BLANK_FACE][FACES - 1] = (short)weights->hidden;
  costs.pair[BLANK_FACE][FLOOR_FACE] = (short)weights->on_floor;
  for (int count = 0; count < BLOCKS_TOLD_APART; count++) {
    costs.blocks[count] = (short)-weights->few_blocks[count];
  }
  for (int count = 0; count <= COLUMNS; count++) {
    int worth = weights->spaces[count < SPACES_TOLD_APART ? count : SPACES_TOLD_APART - 1];
    costs.spaces[count + 1] = (short)(costs.spaces[count] - worth);
  }
  for (int deals = 0; deals <= MOST_DEALS; deals++) {
    for (int column = 0; column < COLUMNS; column++) set_top_costs(weights, deals, column);
  }
}

int disorder(const Position *position) {
  int suits_left = (position->on_table + COLUMNS * position->deals) / RANKS;
  int sum = costs.spaces[position->spaces];
  sum += suits_left * (costs.weights.suit + run_bonus(RANKS));
  for (int column = 0; column < COLUMNS; column++) {
    int card = position->top[column];
    sum += costs.blocks[position->blocks[column]] + costs.top[position->deals][column][faces[card]];
    while (!is_floor(card)) {
      Run run = run_from(position, card);
      sum += pair_cost(run.head, position->under[run.head]) - run_bonus(run.length);
      card = position->under[run.head] % FACE_DOWN;
    }
  }
  return sum;
}
