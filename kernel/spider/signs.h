// What the network is told of a position: a list of signs, each a fact that a player can see.
// A sign may come many times. Changing them calls for `python -m scripts.spider_network`.
#pragma once

#include "position.h"

enum { DEPTHS = 3, COPIES = CARDS / RANKS };  // A block is on top, next, or deeper.
enum { ON_NEXT_RANK, ON_HIGHER, ON_LOWER, ON_HIDDEN, ON_FLOOR, FOOTINGS };

// A sign's number is its place in here. A run is in one suit, and a block in any.
typedef struct {
  // For each run.
  u8 footing[DEPTHS][FOOTINGS][RANKS];
  u8 length[DEPTHS][RANKS];
  u8 suited_place[DEPTHS][DEPTHS];
  // For each block.
  u8 last_rank[DEPTHS][RANKS];
  u8 place[DEPTHS][FOOTINGS][DEPTHS + 2];
  // For each column.
  u8 blocks[6][8];
  u8 runs[2][2][12];
  u8 placeless[3][3][5];
  u8 unseen_children[2][COPIES + 1], unseen_parents[2][COPIES + 1];
  // For each suit.
  u8 links[2][RANKS], missing[DEPTHS][8];
  // For each rank.
  u8 shortage[9];
  // For the table.
  u8 unseen_kings[COPIES + 1], unseen_aces[COPIES + 1];
  u8 suits[SUITS][MOST_DEALS + 1], finished[MOST_DEALS + 1][COPIES + 1];
  u8 hidden[MOST_DEALS + 1][12];
  u8 room[2][5][4];
  u8 outs[2][3][9];
} SignPlaces;

enum { SIGNS = sizeof(SignPlaces), MOST_SIGNS = 6 * CARDS };

typedef struct {
  int count;
  u16 list[MOST_SIGNS];
} Signs;

// What is known of the cards that haven't been seen.
typedef struct {
  u8 of_rank[RANKS + 1];
  u8 count, suits;
} Unseen;

Unseen unseen_in(const Position *position);

// The position's face-down cards must be blank, and so must any that it has turned since `unseen`.
void read_signs(const Position *position, const Unseen *unseen, Signs *signs);
