// Dealing the unseen cards in ways that fit all that the seat to move has seen.
#pragma once

#include "game.h"

// A card is with a seat, or in the stock.
enum { STOCK = SEATS, PLACES };

typedef struct {
  Cards unseen;
  Cards allowed[PLACES];
  int room[PLACES];
} Places;

Places places_in(const Game *game, const Hand *hand);

// Any way that the rules allow. False if there is none.
bool deal_unseen(const Places *places, Hand *hand);

// Swaps unseen cards, so that a deal comes up as often as it would explain the others' play. Then
// shuffles the stock.
void stir(const Game *game, const Places *places, Hand *hand, int swaps);

int random_card(Cards cards);
