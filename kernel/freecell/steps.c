#include "steps.h"

// What digging can reach.
typedef struct {
  const Position *position;
  int free;
  Cards parents;      // Those that can be uncovered.
  u32 empty, floors;  // Columns, as bits: those that are empty, and those that can be emptied.
  u8 depth[DECK_SIZE], column[DECK_SIZE], size[COLUMNS];
  Step *next;
} Reach;

typedef struct {
  Step step;
  u8 count, parked;
} Run;

// A run moves whole, rather than its first card alone with the rest left in the cells. The rest
// can always be parked afterwards, so that loses nothing.
static inline void try_run(Reach *reach, Run run, int onto, int to, int depth) {
  Step step = run.step;
  step.onto = (u8)onto;
  step.to = to;
  if (step.from == to) {
    // The card is parked with the others, and comes back lower down its own column.
    if (reach->depth[step.card] < depth && reach->position->under[step.card] != onto) {
      *reach->next++ = (Step){step.card, step.card, step.onto, IN_CELLS, to};
    }
    return;
  }
  int spare = reach->free - run.parked - depth;
  int empty = count_bits(reach->empty) - (onto == FLOOR && !depth);
  if (spare >= 0 && run.count <= (spare + 1) << empty) *reach->next++ = step;
}

static inline void place_run(Reach *reach, Run run) {
  int card = run.step.card;
  EACH_BIT(parent, parents_of(card) & reach->parents) {
    try_run(reach, run, parent, reach->column[parent], reach->depth[parent]);
  }
  // From one floor to another only renames the columns.
  if (reach->position->under[card] == FLOOR) return;
  EACH_BIT(column, reach->floors) try_run(reach, run, FLOOR, column, reach->size[column]);
}

// Lists the runs that can be uncovered, and the steps home.
static inline Run *dig(Reach *reach, int column, Cards ready, Cards due, Run *runs) {
  const Position *position = reach->position;
  int card = position->tops[column], depth = 0;
  for (Run run = {{.last = card, .from = column}, 0, 0}; card != FLOOR;) {
    if (depth <= reach->free && ready & bit(card)) {
      *reach->next++ = (Step){card, card, HOME, column, AT_HOME};
    }
    // A win that digs deeper, or uses this card, would do as well to send it home first.
    if (due & bit(card)) return runs;
    if (depth <= reach->free) reach->parents |= bit(card);
    reach->column[card] = (u8)column;
    reach->depth[card] = (u8)depth++;
    run.step.card = (u8)card;
    run.count++;
    *runs++ = run;
    card = position->under[card];
    if (card == FLOOR || builds_on(run.step.card, card)) continue;
    if (depth > reach->free) return runs;
    run = (Run){{.last = card, .from = column}, 0, depth};
  }
  reach->size[column] = (u8)depth;
  if (!depth) reach->empty |= 1u << column;
  if (depth <= reach->free) reach->floors |= 1u << column;
  return runs;
}

int list_steps(const Position *position, Step *steps) {
  Reach reach;
  reach.position = position;
  reach.free = free_cells(position);
  reach.parents = reach.floors = reach.empty = 0;
  reach.next = steps;
  Cards ready = next_home(position->piles[AT_HOME]), due = due_home(position);
  Run runs[DECK_SIZE], *end = runs;
  for (int column = 0; column < COLUMNS; column++) end = dig(&reach, column, ready, due, end);
  // One empty column is as good as another, or as one cleared for the purpose, which can still be
  // cleared afterwards.
  if (reach.empty) reach.floors = reach.empty & -reach.empty;
  EACH_BIT(card, position->piles[IN_CELLS]) {
    if (ready & bit(card)) *reach.next++ = (Step){card, card, HOME, IN_CELLS, AT_HOME};
    *end++ = (Run){{.card = card, .last = card, .from = IN_CELLS}, 1, 0};
  }
  for (Run *run = runs; run < end; run++) place_run(&reach, *run);
  return (int)(reach.next - steps);
}
