#include "chance.h"

#include "../budget.h"
#include "fair.h"
#include "foresight.h"
#include "playout.h"

enum { NODES = 60000, NODES_WITH_A_LIMIT = 12000, LEAST_SAMPLES = 16, GAMES = 1000 };
enum { MOST_HIDDEN = 21, FEW_HIDDEN = 9 };
static const Player PLAIN = {.patience = 200, .foresight = 2};

static int chance_in(const Layout *layout, int turns, u64 nodes) {
  Position start = start_from(layout);
  forget_hidden_cards(&start);
  return foresee(&start, turns, nodes);
}

// The card that has just been turned may be any of the unseen, so each has its turn.
static double mean_over_cards(const Layout *layout, int turned, Cards unseen, int turns,
                              u64 nodes) {
  double total = 0;
  EACH_BIT(card, unseen) {
    Layout dealt = *layout;
    for (int column = 0; column < COLUMNS; column++) {
      u8 *cards = dealt.columns[column].cards;
      for (u8 *each = cards; each < cards + dealt.columns[column].size; each++) {
        *each = (u8)(*each == turned ? (int)card : *each == card ? turned : *each);
      }
    }
    total += chance_in(&dealt, turns, nodes / count_bits(unseen));
  }
  return total / count_bits(unseen);
}

static double mean_over_samples(Layout layout, Cards unseen, u64 nodes) {
  double total = 0;
  int samples = 0;
  for (u64 end = budget.spent + nodes; samples < LEAST_SAMPLES || budget.spent < end; samples++) {
    budget.spent += JUDGING;
    shuffle_unseen(&layout, unseen);
    total += chance_in(&layout, 0, 0);
  }
  return total / samples;
}

static Cards just_turned(const Layout *layout, Cards unseen) {
  Cards alone = 0;
  for (int column = 0; column < COLUMNS; column++) {
    int top = layout->columns[column].size - 1;
    if (top == layout->columns[column].face_down) alone |= bit(layout->columns[column].cards[top]);
  }
  return alone & unseen;
}

// A position before a card is turned and one just after it are looked into equally far, so that
// they can be compared. Once the stock is known there are no samples, and so there is no noise.
static double unlimited_chance(Layout layout, Cards unseen, u64 nodes) {
  layout.recycles = UNLIMITED;
  Position start = start_from(&layout);
  Cards turned = just_turned(&layout, unseen), unknown = hidden_cards(&start) | turned;
  if (unseen & start.talon || count_bits(turned) > 1) {
    return mean_over_samples(layout, unseen, nodes);
  }
  int turns = count_bits(unknown) > FEW_HIDDEN ? 1 : 2;
  if (!turned) return chance_in(&layout, turns, 2 * nodes);
  return mean_over_cards(&layout, lowest_bit(turned), unknown, turns - 1, 2 * nodes);
}

Verdict write_chance(Layout *layout, Cards unseen) {
  bool is_limited = layout->recycles != UNLIMITED;
  u64 seed = budget.seed;
  write_omen(unlimited_chance(*layout, unseen, is_limited ? NODES_WITH_A_LIMIT : NODES), CERTAIN);
  if (!is_limited) return WON;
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
