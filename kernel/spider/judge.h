// A small neural network that foretells a win, learnt by self-play. It works in whole numbers, so
// that every device gives one answer.
#pragma once

#include "signs.h"

enum { UNITS = 32, ZERO_WEIGHT = 128, FULL_UNIT = 512, FULL_SAY = 1024 };
// Odds that are e times as good are worth so much.
enum { WORTH_OF_E = 1024 };

// Each sign adds its weights to the units. The first has its say as it is, and the others are held
// between nothing and full, and squared.
typedef struct {
  _Alignas(UNITS) u8 weights[SIGNS][UNITS];
  short says[MOST_DEALS + 1][UNITS];
} Network;

extern Network network;

// The logarithm of the odds of a win, for a position in which the moves worth making are made.
int worth_of(const Position *position, const Unseen *unseen);
double chance_at(int worth);
