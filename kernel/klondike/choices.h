// The steps from one position, best first.
#pragma once

#include "../budget.h"
#include "position.h"

enum { MOST_CHOICES = 96, NOISE = 40 };

typedef struct {
  int score;
  u32 step : 8;
  u32 supports : TALON_SIZE;  // Talon cards to put on the columns first.
} Choice;

typedef struct {
  int count;
  bool overflowed;  // Only supports can make so many.
  Choice list[MOST_CHOICES];
} Choices;

// The talon cards that a cover could move onto, and those that they could be put on.
static inline Cards wanted_cards(const Position *position) {
  Cards wanted = cards_of(lanes_with_any(position->covers << 4)) & position->talon;
  return wanted | (cards_of(lanes_with_any(wanted << 4)) & position->talon);
}

// Turn a card in the deepest pile, or else play from the talon to some purpose.
static inline int score_of(const Position *position, int step, Cards wanted) {
  int card = step % HOMEWARD;
  if (!(position->talon & bit(card))) return 10 + 2 * deal.depth[card];
  int score = step & HOMEWARD ? 2 : wanted & bit(card) ? 1 : -10;
  if (position->reach.recycles == UNLIMITED) return score;
  // A card that is passed over costs a recycle.
  return score - deal.place[card] - (position->reach.now >> deal.place[card] & 1 ? 0 : 30);
}

static inline void add_choice(Choices *choices, int step, Places supports, int score) {
  if (choices->count == MOST_CHOICES) {
    choices->overflowed = true;
    return;
  }
  score += noise(NOISE);
  int place = choices->count++;
  for (; place && choices->list[place - 1].score < score; place--) {
    choices->list[place] = choices->list[place - 1];
  }
  choices->list[place] = (Choice){score, step, supports};
}
