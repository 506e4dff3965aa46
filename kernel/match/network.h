// A small neural network for each game, learnt by self-play. It scores the moves of a seat from what
// that seat knows, and says how well a holding fits the way that its seat has played.
#pragma once

#include "../kernel.h"

enum { UNITS = 32, SIGNS = 1024, MOST_SIGNS = 32, MOST_CHOICES = 24 };
// A score that is so much higher makes a thing e times as likely.
enum { SCORE_OF_E = 32 };

// Each sign adds its weights to the units. The score is what the first half of them have above
// nothing, less what the second half have.
typedef struct {
  // The chance of winning a match follows the leads, over `pace` times the root of the points that
  // are left and `overrun`.
  double pace, overrun;
  int8_t weights[SIGNS][UNITS];
} Network;

// Some facts, each of them one of a few kinds.
typedef struct {
  int count, next;
  u16 list[MOST_SIGNS];
} Signs;

static inline Signs *begin_signs(Signs *signs, int first) {
  signs->count = 0;
  signs->next = first;
  return signs;
}

// Anything past the last kind is of that kind.
static inline void sign(Signs *signs, int kind, int kinds) {
  signs->list[signs->count++] = signs->next + (kind < 0 ? 0 : kind < kinds ? kind : kinds - 1);
  signs->next += kinds;
}

// The moves worth a thought. They have no signs if there is only one.
typedef struct {
  int count;
  u8 steps[MOST_CHOICES];
  Signs shared, each[MOST_CHOICES];
} Choices;

void use_network(const Network *network);
// Each score counts as a node.
int score_signs(const Signs *signs);
void score_choices(const Choices *choices, int scores[MOST_CHOICES]);

double power_of_e(double exponent);
