// A position of Pyramid, and the steps that lead on from it.
//
// Cards never change places, so a position is the set of places that still hold one, and a time.
// Places 0 to 27 are the pyramid's rows from the apex. The rest are the talon: the waste from its
// bottom, and then the stock from its top. A step removes a pair, after any draws that it needs.
//
// Kings are left out. One can go as soon as it is in the way, at no cost in cards or time.
#pragma once

#include "../kernel.h"

typedef u64 Places;

enum { ROWS = 7, PYRAMID_SIZE = 28, TALON_SIZE = 24, PLACES = 52, RANKS = 13, KING = 13 };
enum { RECYCLES = 2, PASS = 64, END_OF_PLAY = (RECYCLES + 1) * PASS };
// A rank has 4 x 4 pairs with its partner, and there are six such ranks.
enum { MOST_STEPS = 6 * 16, LONGEST_LINE = 24 };

#define PYRAMID (bit(PYRAMID_SIZE) - 1)

typedef struct {
  Places cards;
  int time;  // PASS for each recycle used, plus a place: the talon below it is the waste.
} Position;

typedef struct {
  u8 first, second;  // Places, in rising order.
  u8 time;           // When it can first be made.
  int score;
} Step;

typedef struct {
  u8 rank[PLACES];
  Places of_rank[KING + 1];
} Ranks;

extern Ranks ranks;

static inline Places partners_of(int place) { return ranks.of_rank[KING - ranks.rank[place]]; }

static inline Places uncovered(Places cards) {
  Places covered = 0;
  for (int row = 0; row < ROWS - 1; row++) {
    Places below = cards >> (row + 1);
    covered |= (below | below >> 1) & (bit(row + 1) - 1) << row * (row + 1) / 2;
  }
  return cards & PYRAMID & ~covered;
}

static inline Places without_kings(Places cards) {
  while (cards & ranks.of_rank[KING]) {
    Places kings = uncovered(cards) & ranks.of_rank[KING];
    if (!kings) break;
    cards ^= kings;
  }
  return cards;
}

static inline Places waste_of(Position position) {
  return position.cards & ~PYRAMID & (bit(position.time % PASS) - 1);
}

static inline Places stock_of(Position position) {
  return position.cards & ~PYRAMID & ~waste_of(position);
}

static inline Places waste_top(Position position) {
  Places waste = waste_of(position);
  return waste ? bit(highest_bit(waste)) : 0;
}

static inline Places stock_top(Position position) {
  return stock_of(position) & -stock_of(position);
}

static inline int start_of_pass(int time) { return time - time % PASS; }

// Of the times that part the talon alike, the earliest stands for all.
static inline Position position_at(Places cards, int time) {
  Places top = waste_top((Position){cards, time});
  return (Position){cards, start_of_pass(time) + (top ? lowest_bit(top) + 1 : 0)};
}

static inline Position after_step(Position position, Step step) {
  return position_at(without_kings(position.cards ^ bit(step.first) ^ bit(step.second)), step.time);
}

// A draw, or else a recycle. Its time is END_OF_PLAY if there is neither.
static inline Position after_turning(Position position) {
  Places top = stock_top(position);
  int pass = start_of_pass(position.time);
  return (Position){position.cards, top ? pass + lowest_bit(top) + 1 : pass + PASS};
}

// Every pair that can be removed before `deadline` without removing another first.
int list_pairs(Position position, int deadline, Step *steps);

// Those that need no draw.
int list_open_pairs(Position position, Step *steps);
