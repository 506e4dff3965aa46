// Plays whole hands by the kernel's rules, with every card known. A line is a game, its seats, rules,
// opening and first seat; each hand and the stock, after its size; and the steps, after their count.
// It prints each step's seat and then the points.
#include <stdio.h>

#include "match/game.h"

static int next(void) {
  int number;
  return scanf("%d", &number) == 1 ? number : -1;
}

int main(void) {
  const Game *games[] = {&HEARTS_GAME, &GIN_GAME, &EIGHTS_GAME};
  for (int which; (which = next()) >= 0; printf("\n")) {
    Hand hand = {.seats = next()};
    hand.rules = next();
    games[which]->begin(&hand, next());
    hand.turn = next();
    for (int seat = 0; seat < hand.seats; seat++)
      for (int cards = next(); cards; cards--) hand.held[seat] |= bit(next());
    for (int cards = next(); cards; cards--) hand.stock[cards - 1] = next();
    for (int steps = next(); steps; steps--) {
      printf("%d ", hand.is_over ? -1 : hand.turn);
      games[which]->play(&hand, next());
    }
    for (int seat = 0; seat < hand.seats; seat++) printf("%d ", hand.is_over ? hand.points[seat] : -1);
  }
}
