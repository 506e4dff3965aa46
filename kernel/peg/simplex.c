// The dual simplex method, on a row for each hole and a column for each jump. Only the right-hand
// side depends on the position, so each question starts from the last one's basis.
#include "simplex.h"

enum { COLUMNS = MOST_JUMPS + MOST_HOLES + 1, AMOUNT = COLUMNS - 1, COSTS = MOST_HOLES };
enum { MOST_PIVOTS = 60, PIVOTS_BEFORE_DRIFT = 2000, MOST_MULTIPLE = 24 };
static const double TINY = 1e-7;

// After the jumps' columns comes the inverse of the basis, and then the right-hand side.
static double tableau[MOST_HOLES + 1][COLUMNS];
static u8 column_of[PLACES];
static int rows, pivots;

static double magnitude(double value) { return __builtin_fabs(value); }

static void pivot(int row, int column) {
  double *lead = tableau[row], scale = 1 / lead[column];
  u8 used[COLUMNS];
  int count = 0;
  for (int each = 0; each < COLUMNS; each++) {
    lead[each] = magnitude(lead[each]) < TINY ? 0 : lead[each] * scale;
    if (lead[each]) used[count++] = (u8)each;
  }
  for (int other = 0; other <= COSTS; other++) {
    double factor = tableau[other][column];
    if (other == row || magnitude(factor) < TINY) continue;
    for (int each = 0; each < count; each++) {
      // In two steps, which a compiler won't fuse, so that every machine rounds alike.
      double part = factor * lead[used[each]];
      tableau[other][used[each]] -= part;
    }
  }
  pivots++;
}

// Of the jumps whose entry in the row has this sign, the one that leaves no cost negative; or -1.
static int entering(int row, int sign) {
  int best = -1;
  double least = 0;
  for (int jump = 0; jump < board.jump_count; jump++) {
    double entry = sign * tableau[row][jump];
    if (entry < TINY || (best >= 0 && tableau[COSTS][jump] >= least * entry)) continue;
    best = jump;
    least = tableau[COSTS][jump] / entry;
  }
  return best;
}

static void first_basis(void) {
  __builtin_memset(tableau, 0, sizeof tableau);
  rows = pivots = 0;
  EACH_BIT(place, board.holes) {
    column_of[place] = (u8)(MOST_JUMPS + rows);
    tableau[rows++][column_of[place]] = 1;
  }
  for (int each = 0; each < board.jump_count; each++) {
    const Jump *jump = &board.jumps[each];
    tableau[column_of[jump->from] - MOST_JUMPS][each] = 1;
    tableau[column_of[jump->over] - MOST_JUMPS][each] = 1;
    tableau[column_of[jump->to] - MOST_JUMPS][each] = -1;
    // Any costs will do. Uneven ones keep the method from going round in circles.
    tableau[COSTS][each] = 100 + each * each * 37 % 101;
  }
  for (int row = 0; row < rows; row++) {
    int column = entering(row, 1);
    if (column < 0) column = entering(row, -1);
    if (column >= 0) pivot(row, column);
  }
}

void reset_simplex(void) { pivots = PIVOTS_BEFORE_DRIFT; }

static bool rules_out(const int *weights, Holes pegs, int end) {
  for (const Jump *jump = board.jumps; jump < board.jumps + board.jump_count; jump++) {
    if (weights[jump->from] + weights[jump->over] < weights[jump->to]) return false;
  }
  int total = 0;
  EACH_BIT(place, pegs) total += weights[place];
  return total < weights[end];
}

// Scales a row of the inverse until its weights serve as whole numbers.
static bool round_weights(const double *row, Holes pegs, int end, int *weights) {
  double least = 1 / TINY;
  EACH_BIT(place, board.holes) {
    double size = magnitude(row[column_of[place]]);
    if (size > 100 * TINY && size < least) least = size;
  }
  for (int multiple = 1; multiple <= MOST_MULTIPLE; multiple++) {
    EACH_BIT(place, board.holes) {
      double weight = row[column_of[place]] * multiple / least;
      if (!(magnitude(weight) <= HEAVIEST)) return false;
      weights[place] = (int)(weight + (weight < 0 ? -0.5 : 0.5));
    }
    if (rules_out(weights, pegs, end)) return true;
  }
  return false;
}

bool find_pagoda(Holes pegs, int end, int *weights) {
  if (pivots >= PIVOTS_BEFORE_DRIFT) first_basis();
  for (int row = 0; row < rows; row++) {
    double amount = -tableau[row][column_of[end]];
    EACH_BIT(place, pegs) amount += tableau[row][column_of[place]];
    tableau[row][AMOUNT] = amount;
  }
  for (int turn = 0; turn < MOST_PIVOTS; turn++) {
    int worst = 0;
    for (int row = 1; row < rows; row++) {
      if (tableau[row][AMOUNT] < tableau[worst][AMOUNT]) worst = row;
    }
    if (tableau[worst][AMOUNT] > -100 * TINY) return false;
    int column = entering(worst, -1);
    // No jump has a negative entry, yet their sum must be negative. That row is the function.
    if (column < 0) return round_weights(tableau[worst], pegs, end, weights);
    pivot(worst, column);
  }
  return false;
}
