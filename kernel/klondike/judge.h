// The chance of a win with unlimited recycles, by a small network that learnt from its own play.
//
// What a card needs runs along chains: its parents and theirs, up to an empty column; its
// children and theirs; and its suit, down to the ace. So a row of numbers is passed along each
// chain, and each link scales it and adds to it. Every card in play then sums what reaches it and
// its own facts, and is cut off at 0. The total over the cards goes through one more layer.
#pragma once

#include "features.h"

enum { WIDTH = 32, CERTAIN = 1 << 24 };

#define NETWORK_OF(Weight) \
  struct { \
    struct { \
      Weight gate[WIDTH], add[WIDTH]; \
    } down[LANE_CODES], up[LANE_CODES], suit[LINK_CODES]; \
    Weight above_kings[COLUMNS][WIDTH]; \
    Weight exits_down[EXIT_CODES][WIDTH], exits_up[EXIT_CODES][WIDTH]; \
    Weight facts[FACT_CODES][WIDTH]; \
    Weight tallies[TALLY_CODES][WIDTH], upper_tallies[TALLY_CODES][WIDTH]; \
    Weight upper[WIDTH][WIDTH], out[WIDTH]; \
  }

// What a weight of 1 is stored as, and how much less the total over the cards counts.
enum { UNIT = 32, POOLING = 4 };

typedef int8_t Weight;
typedef NETWORK_OF(Weight) Network;

typedef union {
  Network by_draw[2];
  Weight all[2 * sizeof(Network)];
} Networks;

extern const Networks networks;

// Out of CERTAIN. `cover` has just left its pile, and the card beneath is still a blank.
int judge_turn(const Position *position, int cover);
