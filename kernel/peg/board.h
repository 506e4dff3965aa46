// The board of one request: its holes, its jumps, where the last peg may end, and its symmetries.
#pragma once

#include "../kernel.h"

// A set of holes, a byte to a row. The eighth column is never a hole, so no jump wraps round.
typedef u64 Holes;

enum { SIDE = 7, PLACES = 8 * SIDE, MOST_HOLES = 37, MOST_JUMPS = 92 };
enum { MOST_ENDS = 5, SYMMETRIES = 8, MOST_WAYS = 3 };

typedef struct {
  u8 from, over, to;
  Holes images[SYMMETRIES];  // Its three holes, under each symmetry that is in use.
} Jump;

typedef struct {
  Holes holes;
  Holes corners;    // The holes that no jump passes over.
  Holes end_holes;  // The same as `ends`.
  int ways;  // Across and down, and on the triangle one diagonal.
  int jump_count, end_count, symmetry_count;
  Jump jumps[MOST_JUMPS];
  u8 jump_from[2 * MOST_WAYS][PLACES];
  u8 ends[MOST_ENDS];         // If the pegs can be brought down to one, it can be in one of these.
  u8 symmetries[SYMMETRIES];  // The first changes nothing.
} Board;

extern Board board;

// False if the request is malformed.
bool read_board(Holes *pegs);

// Lists the jumps that can be made, by their numbers. Returns how many there are.
int list_jumps(Holes pegs, u8 *jumps);

void list_images(Holes pegs, Holes *images);

// The position after a jump, as the least of its images, given those of the position before.
static inline Holes after_jump(const Holes *images, int jump) {
  Holes least = images[0] ^ board.jumps[jump].images[0];
  for (int each = 1; each < board.symmetry_count; each++) {
    Holes image = images[each] ^ board.jumps[jump].images[each];
    least = image < least ? image : least;
  }
  return least;
}

// How many of the pegs' neighbouring places hold no peg. A compact group has few.
int perimeter(Holes pegs);
