#include "chance.h"

#include "../budget.h"
#include "fair.h"
#include "foresight.h"
#include "playout.h"

enum { WORK = 60000, WORK_WITH_A_LIMIT = 12000, LEAST_SAMPLES = 16, GAMES = 1000 };
enum { MOST_HIDDEN = 21 };
static const Player PLAIN = {.patience = 200, .foresight = 2};

static int chance_in(const Layout *layout, int turns, u64 nodes) {
  Position start = start_from(layout);
  forget_hidden_cards(&start);
  return foresee(&start, turns, nodes);
}

// The card that has just been turned may be any of the unseen, so each has its turn.
static double mean_over_cards(const Layout *layout, int turned, Cards unseen, int turns, u64 work) {
  double total = 0;
  EACH_BIT(card, unseen) {
    Layout dealt = *layout;
    for (int column = 0; column < COLUMNS; column++) {
      u8 *cards = dealt.columns[column].cards;
      for (u8 *each = cards; each < cards + dealt.columns[column].size; each++) {
        *each = (u8)(*each == turned ? (int)card : *each == card ? turned : *each);
      }
    }
    total += chance_in(&dealt, turns, 2 * work / count_bits(unseen));
  }
  return total / count_bits(unseen);
}

static double mean_over_samples(Layout layout, Cards unseen, u64 work) {
  double total = 0;
  int samples = 0;
  for (u64 end = budget.spent + work; samples < LEAST_SAMPLES || budget.spent < end; samples++) {
    budget.spent += JUDGING;
    shuffle_unseen(&layout, unseen);
    total += chance_in(&layout, 0, 0);
  }
  return total / samples;
}

// A position before a card is turned and one just after it are looked into equally far, so that
// they can be compared.
static double unlimited_chance(Layout layout, Cards unseen, u64 work) {
  layout.recycles = UNLIMITED;
  Position start = start_from(&layout);
  Cards turned = unseen & start.up;
  bool is_in_a_run = turned & ~(start.covers | deal.bottom_kings);
  if (unseen & (start.talon | start.home) || count_bits(turned) > 1 || is_in_a_run) {
    return mean_over_samples(layout, unseen, work);
  }
  int turns = count_bits(unseen) > 9 ? 1 : 2;
  if (!turned) return chance_in(&layout, turns, 2 * work);
  return mean_over_cards(&layout, lowest_bit(turned), unseen, turns - 1, work);
}

Verdict write_chance(Layout *layout, Cards unseen) {
  if (layout->recycles == UNLIMITED) return write_omen(unlimited_chance(*layout, unseen, WORK), CERTAIN);
  u64 seed = budget.seed;
  write_omen(unlimited_chance(*layout, unseen, WORK_WITH_A_LIMIT), CERTAIN);
  // However many samples that took, two positions meet the same ones here.
  budget.seed = seed;
  int won = 0, left = 0;
  for (int game = 0; game < GAMES; game++) {
    shuffle_unseen(layout, unseen);
    int outcome = play_out(start_from(layout), PLAIN);
    won += !outcome;
    left += outcome;
  }
  write_omen(won + 0.5, GAMES + 1);
  return write_omen(GAMES * (MOST_HIDDEN + 2) - left, GAMES * (MOST_HIDDEN + 3));
}
