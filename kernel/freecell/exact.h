// The search that gives verdicts.
#pragma once

#include "../table.h"
#include "judge.h"
#include "moves.h"

enum { LONGEST_LINE = 400 };

typedef struct {
  int length;
  Step steps[LONGEST_LINE];
} Line;

// Takes all the memory that is left. `start` must be settled.
Verdict search_best_first(const Position *start, Line *line);

// With either word of the key, this gives the other.
static inline u64 mixed_key(const Position *position) {
  return position->key[0] + position->key[1] * 0x9e3779b97f4a7c15u;
}

// Adds the position to the table. False if it was there already, or the table is full.
static inline bool is_new_position(Table *seen, const Position *position) {
  return add_pair(seen, mixed_key(position), position->key[1] + 1);
}
