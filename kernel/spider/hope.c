// Until a column is emptied or a suit completed, every move covers a card of the next rank and
// uncovers another card. So how many cards of each rank are uncovered depends only on how far each
// column has been dug, and not on where the runs went. This plays an easier game on those counts,
// in which a run that has moved is never in the way again. Every real line is a line of that game,
// so a position that is lost there is really lost.
#include "hope.h"

enum { PATIENCE = 200 };

typedef struct {
  u8 heads[COLUMNS];  // Of each column's highest run that has not moved.
  u8 uncovered[RANKS + 1];
  u64 reached;  // The kinds of card in those runs and in the ones that have moved.
} Dig;

static const Position *dug;
static int patience;

// Whether every card of that suit is now within reach.
static bool uncover(Dig *dig, int column, int card) {
  static const u64 ONE_SUIT = 0x1111111111111;
  Run run = run_from(dug, card);
  u64 suit = ONE_SUIT << faces[card] % SUITS;
  dig->heads[column] = (u8)run.head;
  dig->uncovered[rank_of(card)]++;
  dig->reached |= suit & (bit(faces[run.head] + 1) - bit(faces[card]));
  return (dig->reached & suit) == suit;
}

static int wanted(const Dig *dig, int column) { return rank_of(dig->heads[column]) + 1; }

// Whether that empties the column or may complete a suit.
static bool lift_run(Dig *dig, int column) {
  int parent = dug->under[dig->heads[column]] % FACE_DOWN;
  dig->uncovered[wanted(dig, column)]--;
  return is_floor(parent) || uncover(dig, column, parent);
}

// `tried` are columns whose lift has already been searched first. Lifts that want different ranks
// can be swapped, so such a lift leads nowhere new until another has wanted its rank.
static bool has_hope(const Dig *dig, u32 tried) {
  if (--patience < 0) return true;
  for (int column = 0; column < COLUMNS; column++) {
    int rank = wanted(dig, column);
    if (!dig->uncovered[rank] || tried & bit(column)) continue;
    u32 still_tried = tried;
    EACH_BIT(other, tried) still_tried &= wanted(dig, (int)other) == rank ? ~bit(other) : ~0u;
    Dig after = *dig;
    if (lift_run(&after, column) || has_hope(&after, still_tried)) return true;
    // A lift that uncovers the rank that it covers is free: no line does better without it.
    if (after.uncovered[rank] == dig->uncovered[rank]) return false;
    tried |= bit(column);
  }
  return false;
}

bool is_hopeless(const Position *position) {
  // Only a deal adds cards, and it needs one in each column.
  if (position->deals) return position->on_table < COLUMNS;
  if (position->spaces) return false;
  Dig dig = {.reached = 0};
  dug = position;
  patience = PATIENCE;
  for (int column = 0; column < COLUMNS; column++) {
    if (uncover(&dig, column, position->top[column])) return false;
  }
  return !has_hope(&dig, 0);
}
