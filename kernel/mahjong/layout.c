#include "layout.h"

#include "../budget.h"

Mahjong mahjong;

// In half tiles.
typedef struct {
  int x, y, level;
} Point;

static int distance(int one, int other) { return one > other ? one - other : other - one; }

// On which side of `blocked` the other lies, or SIDES if it isn't in the way.
static int side_of(Point blocked, Point other) {
  if (distance(blocked.y, other.y) > 1) return SIDES;
  if (other.level == blocked.level + 1 && distance(blocked.x, other.x) < 2) return ON_TOP;
  if (other.level != blocked.level || distance(blocked.x, other.x) != 2) return SIDES;
  return other.x < blocked.x ? ON_LEFT : ON_RIGHT;
}

static bool add_place(Places *list, int place) {
  if (list->count == MOST_TOUCHING) return false;
  list->places[list->count++] = (u8)place;
  return true;
}

static bool sort_by_kind(void) {
  __builtin_memset(mahjong.alike, 0, sizeof mahjong.alike);
  for (int place = 0; place < TILES; place++) {
    int kind = mahjong.kind[place];
    if (kind == NO_TILE) continue;
    if (kind >= KINDS || !add_place(&mahjong.alike[kind], place)) return false;
    mahjong.rank[place] = mahjong.alike[kind].count - 1;
  }
  for (int kind = 0; kind < KINDS; kind++) {
    if (mahjong.alike[kind].count % 2) return false;
  }
  return true;
}

static int row_beyond(int place, int side) {
  int length = 0;
  for (; mahjong.blocks[place][side].count; length++) place = mahjong.blocks[place][side].places[0];
  return length;
}

bool read_tiles(void) {
  Point points[TILES];
  __builtin_memset(&mahjong, 0, sizeof mahjong);
  for (Point *point = points; point < points + TILES; point++) {
    point->x = read_byte();
    point->y = read_byte();
    point->level = read_byte();
  }
  for (int place = 0; place < TILES; place++) {
    mahjong.kind[place] = (u8)read_byte();
    mahjong.tiles += mahjong.kind[place] != NO_TILE;
  }
  for (int place = 0; place < TILES; place++) {
    for (int other = 0; other < TILES && mahjong.kind[place] != NO_TILE; other++) {
      int side = mahjong.kind[other] == NO_TILE ? SIDES : side_of(points[place], points[other]);
      if (side == SIDES) continue;
      if (!add_place(&mahjong.blocks[other][side], place)) return false;
      mahjong.blockers[place][side]++;
    }
  }
  for (int place = 0; place < TILES; place++) {
    int row = row_beyond(place, ON_LEFT) + row_beyond(place, ON_RIGHT);
    mahjong.worth[place] = (u8)(6 * points[place].level + row);
  }
  return sort_by_kind();
}

bool read_unseen_tiles(void) {
  int count = read_byte(), last = -1;
  while (count--) {
    int place = read_byte();
    if (place <= last || place >= TILES) return false;
    // The list may be of some moves earlier.
    if (mahjong.kind[place] != NO_TILE) mahjong.unseen[mahjong.unseen_count++] = &mahjong.kind[place];
    last = place;
  }
  return true;
}

void shuffle_unseen_tiles(void) {
  shuffle_slots(mahjong.unseen, mahjong.unseen_count);
  sort_by_kind();
}
