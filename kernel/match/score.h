// What a hand's points are worth to a seat, in the match.
#pragma once

#include "game.h"

typedef struct {
  int goal, totals[SEATS];
} Score;

// Of a seat's points in this hand over the others' mean, or under it where the lowest wins.
double lead_of(const Game *game, const Hand *hand, int seat);

bool ends_the_match(const Score *score, const Hand *hand);
// Between equal players, once the hand's points are added.
double chance_of_match(const Game *game, const Score *score, const Hand *hand, int seat);
