// Peg Solitaire's tasks. Read board.h, then sweep.c, pagodas.c and simplex.h.
#include "../games.h"
#include "pagodas.h"
#include "sweep.h"

// Nearly every win is found by the first five, so the rest are wide enough to prove a loss.
static const u32 WIDTHS[] = {16, 64, 256, 1024, 4096, 1 << 19, UINT32_MAX};

static int distance(int one, int other) {
  int across = one % 8 - other % 8, down = one / 8 - other / 8;
  return across * across + down * down;
}

// Jumps that share no hole can change places. So play on with one peg, or else in one part of the
// board, for as long as the line allows.
static void tidy(u8 *line, int length) {
  for (int place = 1; place < length; place++) {
    int landed = board.jumps[line[place - 1]].to, best = place;
    Holes waiting = 0;
    for (int later = place; later < length; later++) {
      const Jump *jump = &board.jumps[line[later]];
      int nearest = distance(board.jumps[line[best]].from, landed);
      if (distance(jump->from, landed) < nearest && !(jump->images[0] & waiting)) best = later;
      waiting |= jump->images[0];
    }
    u8 chosen = line[best];
    for (; best > place; best--) line[best] = line[best - 1];
    line[place] = chosen;
  }
}

// Nothing is dealt or hidden, so there is nothing to grade or to sample.
Verdict search_peg(Task task) {
  Holes pegs;
  if (!read_board(&pegs) || !read_exactly() || task > TIDY) return MALFORMED;
  int length = count_bits(pegs) - 1;
  if (!length) return WON;
  if (!open_pagodas() || !open_sweeps()) return UNKNOWN;
  learn_from(pegs);
  u8 line[MOST_HOLES];
  Verdict verdict = UNKNOWN;
  for (u32 each = 0; each < sizeof WIDTHS / sizeof *WIDTHS && !verdict; each++) {
    verdict = sweep(pegs, WIDTHS[each], line);
  }
  if (verdict != WON) return verdict;
  if (task == TIDY) tidy(line, length);
  for (int each = 0; each < length; each++) {
    write_byte(board.jumps[line[each]].from);
    write_byte(board.jumps[line[each]].to);
  }
  return WON;
}
