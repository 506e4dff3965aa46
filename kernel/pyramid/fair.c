// Each move is tried on the same deals of the unseen cards. A sample is played to the end of the
// first pass without peeking, and solved from there, when the player too will have seen every card.
#include "fair.h"

#include "../budget.h"
#include "exact.h"
#include "playout.h"
#include "relaxed.h"

enum { MOST_SAMPLES = 400, NODES_A_SAMPLE = 1000, NODES_A_CHOICE = 150000 };
enum { SAMPLES_TO_FORETELL = 500, NODES_TO_FORETELL = 25000 };

static bool wins_fairly(Position position) {
  Pairs line;
  return find_pairs(play_this_pass(position), NODES_A_SAMPLE, &line) == WON;
}

// There is one: how many samples are won in that way. The search doesn't draw on their seed, so
// two positions meet the same ones.
Verdict write_pyramid_omens(Layout *layout) {
  int won = 0, games = 0;
  if (!could_clear(position_from(layout).cards)) return LOST;
  u64 seed = budget.seed, end = budget.spent + NODES_TO_FORETELL;
  for (; games < SAMPLES_TO_FORETELL && budget.spent < end; games++) {
    budget.seed = seed;
    shuffle_unseen_places(layout);
    seed = budget.seed;
    forget_losses();
    won += wins_fairly(position_from(layout));
  }
  return write_omen(won, games);
}

bool choose_fairly(Layout *layout, Step *best) {
  Step open[MOST_STEPS], steps[MOST_STEPS + 1];
  Position start = position_from(layout);
  int count = 0, listed = list_open_pairs(start, open);
  bool hopeful = could_clear(start.cards);
  for (int each = 0; each < listed; each++) {
    bool strands_a_card = hopeful && !could_clear(after_step(start, open[each]).cards);
    if (!strands_a_card && !(layout->unseen & bit(open[each].second))) steps[count++] = open[each];
  }
  if (!count) return false;
  Step *draw = &steps[count];
  *draw = (Step){0};
  u64 end = budget.spent + NODES_A_CHOICE;
  for (int sample = 0; hopeful && sample < MOST_SAMPLES && budget.spent < end; sample++) {
    shuffle_unseen_places(layout);
    start = position_from(layout);
    forget_losses();
    for (Step *step = steps; step <= draw; step++) {
      Position after = step == draw ? after_turning(start) : after_step(start, *step);
      step->score += wins_fairly(after);
    }
  }
  Step *chosen = steps;
  for (Step *step = steps; step <= draw; step++) {
    if (step->score > chosen->score) chosen = step;
  }
  *best = *chosen;
  return chosen != draw;
}
