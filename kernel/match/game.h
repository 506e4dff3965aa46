// What the search needs of a game against the computer.
#pragma once

#include "hand.h"
#include "network.h"

// A holding's signs come after those of moves.
enum { FIRST_HOLDING_SIGN = 704 };

typedef struct {
  const Network *network;
  bool lowest_wins;
  // How far a move's real worth strays from what its score says, as a share of a hand's spread.
  double doubt;
  // The swaps that are tried between one sample and the next.
  int swaps;
  // In a hundred opponents, how many are taken to be plain until they show otherwise.
  u32 plain;

  // Sets what everyone sees of the deal, once `seats` and `rules` are set. The opening is the first
  // upcard, or in Hearts the way that cards are passed.
  void (*begin)(Hand *hand, int opening);
  // A hand whose unseen cards are yet to be placed is played too, to learn what everyone has seen.
  void (*play)(Hand *hand, int step);
  // From what the seat to move knows, and nothing else.
  void (*choose)(const Hand *hand, Choices *choices);
  // The cards that the seat to move knows to be with another seat.
  Cards (*known)(const Hand *hand, int seat);
  // Of another seat's holding, as the seat to move would judge it.
  void (*describe)(const Hand *hand, int seat, Signs *signs);
} Game;

extern const Game HEARTS_GAME, GIN_GAME, EIGHTS_GAME;
