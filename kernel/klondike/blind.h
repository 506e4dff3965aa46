// The game as the player knows it, once the stock has been seen. Any hidden card is as likely as
// another to lie anywhere, so a cover hides only a number of them.
#pragma once

#include "position.h"

// Stands for the card that a step turns, until `turn_up` says which it is.
static const Cards BLANK = (Cards)1 << 63;

static inline void forget_hidden_cards(const Position *position) {
  deal.bottom_kings = 0;
  EACH_BIT(card, position->covers) deal.beneath[card] = deal.depth[card] ? BLANK : 0;
}

// The card proves to be the one that lay under `cover`. What `deal` says of it holds until it is
// turned up somewhere else.
static inline Position turn_up(Position position, int cover, int card) {
  int depth = deal.depth[card] = (u8)(deal.depth[cover] - 1);
  deal.beneath[card] = depth ? BLANK : 0;
  deal.key_step[card] = deal.key_step[cover];
  position.up ^= BLANK | bit(card);
  position.covers ^= BLANK | (bit(card) & (depth ? DECK : ~KINGS));
  return position;
}
