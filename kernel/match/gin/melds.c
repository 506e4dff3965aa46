#include "gin.h"

static Cards runs_and_lay_offs(Cards cards, Melds knockers) {
  Cards melded = in_runs(cards);
  if (!(knockers.sets | knockers.runs)) return melded;
  for (Cards ends = knockers.runs, more; (more = beside(ends) & cards & ~ends); ends |= more) melded |= more;
  return melded | (cards & ranks_with_one(knockers.sets));
}

// Once the sets are chosen, the runs follow. So it tries each way to take a set from each rank.
static Melds with_sets(Cards cards, Cards in_threes, Melds knockers) {
  if (!in_threes) return (Melds){.runs = runs_and_lay_offs(cards, knockers)};
  Cards alike = in_threes & whole_rank(lowest_bit(in_threes)), others = in_threes ^ alike;
  Cards wanted = alike & runs_and_lay_offs(cards, knockers);
  Melds best = with_sets(cards ^ alike, others, knockers);
  best.sets |= alike;
  if (!wanted) return best;
  // All the rank goes to runs, or one card of four does.
  for (Cards spare = count_bits(alike) == SUITS ? wanted : 0;; spare &= spare - 1) {
    Cards set = spare ? alike ^ (spare & -spare) : 0;
    Melds melds = with_sets(cards ^ set, others, knockers);
    melds.sets |= set;
    if (face_values(melds.sets | melds.runs) > face_values(best.sets | best.runs)) best = melds;
    if (!spare) return best;
  }
}

Melds best_melds(Cards cards, Melds knockers) {
  Cards both = cards & cards >> 32, either = cards | cards >> 32;
  Cards threes = ((both & either >> 16) | (both >> 16 & either)) & 0x1fff;
  return with_sets(cards, cards & threes * LOWEST, knockers);
}
