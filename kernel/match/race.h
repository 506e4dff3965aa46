// Plays each move out on the same samples, dropping those that fall behind, until one is left.
#pragma once

#include "score.h"

enum { MOST_STEPS = 3, MOST_RUNNERS = 20, EVENTS = 8 };
// The events that every game has, after its own.
enum { WINS_MATCH = EVENTS - 2, LOSES_MATCH };

typedef struct {
  float worth, chance, lead;
  u8 events;
} Ending;

// A move of the host's. Only a pass in Hearts has more than one step.
typedef struct {
  int number, length;
  u8 steps[MOST_STEPS];
  int score;  // The network's, below that of its own choice.
  int samples;
  Ending *endings;
} Runner;

// One runner beside another, on the samples that both have played.
typedef struct {
  double chance, lead, events[EVENTS];
  double worth, error;  // Of the chance and a little of the lead, with its standard error.
} Gap;

Gap gap_between(const Runner *one, const Runner *other);

// Leaves the best first. In a duel none drops out, and the network has no say. False if the unseen
// cards can't be dealt.
bool race(const Game *game, const Score *score, const Hand *seen, Runner *runners, int count,
          bool is_duel);
