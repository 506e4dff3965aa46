// A deal and a position, in a game where cards climb up and down on the waste.
#pragma once

#include "rules.h"

// Any other move is the place of a card.
enum { DRAW = NO_CARD };

typedef struct {
  u64 left;
  u8 top, drawn;
} Position;

typedef struct {
  u8 cards[FACES], stock[FACES], top, size, stock_size;
  bool wraps;
  u64 covers[FACES], lies_on[FACES], face_down;
  u64 of_rank[RANKS];
  u8 buries[FACES];              // How many cards wait for each to go.
  u8 to_come[FACES + 1][RANKS];  // How many of each rank the stock has, from each place on.
} Climb;

extern Climb climb;

static inline u64 neighbours_of(int rank) {
  u64 lower = rank || climb.wraps ? climb.of_rank[(rank + RANKS - 1) % RANKS] : 0;
  return lower | (rank < RANKS - 1 || climb.wraps ? climb.of_rank[(rank + 1) % RANKS] : 0);
}

static inline u64 free_among(u64 cards, u64 left) {
  u64 free = 0;
  EACH_BIT(place, cards & left) free |= climb.covers[place] & left ? 0 : bit(place);
  return free;
}

static inline u64 playable(Position at) { return free_among(neighbours_of(at.top), at.left); }

static inline Position after(Position at, int move) {
  if (move == DRAW) return (Position){at.left, climb.stock[at.drawn] / 4, at.drawn + 1};
  return (Position){at.left ^ bit(move), climb.cards[move] / 4, at.drawn};
}
