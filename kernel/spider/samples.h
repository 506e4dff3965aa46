// Other ways in which the unseen cards might lie.
#pragma once

#include "layout.h"

// They rest only on which cards are unseen, so two positions that come from one meet the same ones.
typedef struct {
  u8 *slots[CARDS];  // Into a layout. Those of the cards that show come first.
  u8 kinds[CARDS];   // In order.
  int count, showing;
} Samples;

// For the layout's unseen cards, where this position has come from it.
void open_samples(Samples *samples, Layout *layout, const Position *position);
// Deals one of so many into the layout. The first card that shows goes evenly through the kinds.
void deal_sample(const Samples *samples, u64 seed, int which, int of);
