// Whatever wins the real game wins this one, less its draws and its pairs within the talon.
#include "relaxed.h"

#include "../budget.h"
#include "../memory.h"
#include "../table.h"

enum { BLOCKED = 1, CLEARS };

static Table known;

bool open_relaxed_game(void) { return open_table(&known, memory_left() / 4); }

// A rank and its partner are equally many, so the pyramid and six counts tell the talon's ranks.
static u64 key_of(Places cards) {
  u64 key = cards & PYRAMID;
  for (int rank = 1; rank <= KING / 2; rank++) {
    key = key << 3 | count_bits(cards & ranks.of_rank[rank]);
  }
  return key;
}

static bool has_a_way(Places cards) {
  Places open = uncovered(cards);
  EACH_BIT(place, open) {
    for (Places mates = partners_of(place) & open & -bit(place); mates; mates &= mates - 1) {
      if (could_clear(without_kings(cards ^ bit(place) ^ (mates & -mates)))) return true;
    }
  }
  EACH_BIT(place, open) {
    Places spare = partners_of(place) & cards & ~PYRAMID;
    if (spare && could_clear(without_kings(cards ^ bit(place) ^ (spare & -spare)))) return true;
  }
  return false;
}

// Once the budget is spent it answers true, which proves nothing, and remembers nothing.
bool could_clear(Places cards) {
  if (!(cards & PYRAMID)) return true;
  u64 key = key_of(cards), found = look_up(&known, key);
  if (found) return found == CLEARS;
  if (!spend_node()) return true;
  bool clears = has_a_way(cards);
  if (!clears || budget.spent < budget.run_limit) store(&known, key, clears ? CLEARS : BLOCKED);
  return clears;
}
