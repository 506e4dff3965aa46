// The search for a win, knowing every card.
#pragma once

#include "position.h"

typedef struct {
  int length;
  Step steps[LONGEST_LINE];
} Pairs;

bool open_pair_search(void);

// Losses are remembered from search to search, until the cards are dealt anew.
void forget_losses(void);

Verdict find_pairs(Position start, u64 nodes, Pairs *line);

// Replaces a winning line with one that ends sooner in the stock, and so has fewer draws.
void shorten_pairs(Position start, Pairs *line);
