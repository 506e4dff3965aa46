// The tiles of a request, and which of them are in one another's way.
#pragma once

#include "../kernel.h"

enum { TILES = 144, KINDS = 36, ALIKE = 4, NO_TILE = 255, MOST_TOUCHING = 4 };

// Where a tile's blockers lie.
enum { ON_TOP, ON_LEFT, ON_RIGHT, SIDES };

typedef struct {
  u8 count, places[MOST_TOUCHING];
} Places;

typedef struct {
  u8 kind[TILES];  // NO_TILE for an empty place.
  Places blocks[TILES][SIDES];  // The tiles that have this one on top, on their left or right.
  u8 blockers[TILES][SIDES];    // How many each has.
  u8 worth[TILES];              // How much it holds back, whatever the faces are.
  Places alike[KINDS];
  u8 rank[TILES];  // Its place in its kind's list.
  int tiles;
  u8 *unseen[TILES];
  int unseen_count;
} Mahjong;

// There is one position to a request.
extern Mahjong mahjong;

bool read_tiles(void);
bool read_unseen_tiles(void);
void shuffle_unseen_tiles(void);
