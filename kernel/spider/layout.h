// A position as the host sends it, and which of its cards the player hasn't seen.
#pragma once

#include "position.h"

typedef struct {
  int deals, cards;
  u8 kinds[CARDS];  // The stock, last deal first, and then each column from its buried card.
  u8 face_down[COLUMNS], sizes[COLUMNS];
  u8 *unseen[CARDS];  // Into `kinds`.
  int unseen_count;
} Layout;

bool read_spider_layout(Layout *layout);
bool read_spider_unseen(Layout *layout);
// It also sets `faces`.
Position position_of(const Layout *layout);
// For each move, its columns as 16 × source + target and then its count of cards. A deal has none.
void write_line(Position position, const Line *line);
