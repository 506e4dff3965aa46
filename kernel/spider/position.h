// Spider's rules. Each card has a number of its own for the whole request, and a position says
// what lies on what, so a run of any length moves in a few writes.
#pragma once

#include "../kernel.h"

enum { COLUMNS = 10, RANKS = 13, SUITS = 4, KINDS = RANKS * SUITS, CARDS = 104, MOST_DEALS = 5 };

// What a card can lie on: a card, perhaps marked as face down, or the floor of its column.
enum { FLOOR = CARDS, FACE_DOWN = 128 };
// A face is a card's kind, which is 4 × rank + suit, or one of these. Nothing builds on these.
enum { FLOOR_FACE = KINDS + SUITS, BLANK_FACE = FLOOR_FACE + SUITS, HIDDEN_FACE = 64, FACES = 128 };

typedef struct {
  u8 under[CARDS];
  u8 top[COLUMNS];
  u8 blocks[COLUMNS];  // Stretches of face-up cards in falling rank, plus face-down cards.
  u8 deals;            // Still to come. Deal `n` gives card 10 × (n - 1) + column.
  u8 hidden, on_table, spaces;
} Position;

// A card and all that lie on it, from one column to another. Or DEAL.
typedef u16 Move;
enum { DEAL = 0xffff, LONGEST_LINE = MOST_BYTES / 2 };

typedef struct {
  int length;
  Move moves[LONGEST_LINE];
} Line;

extern u8 faces[2 * FACE_DOWN];

static inline Move move_of(int card, int from, int to) { return card | from << 8 | to << 12; }
static inline int card_of(Move move) { return move & 0xff; }
static inline int source_of(Move move) { return move >> 8 & 15; }
static inline int target_of(Move move) { return move >> 12; }

static inline int rank_of(int card) { return faces[card] / SUITS; }
static inline bool is_floor(int card) { return faces[card] == FLOOR_FACE; }
static inline bool fits(int card, int parent) { return rank_of(parent) == rank_of(card) + 1; }
static inline bool is_suited(int card, int parent) { return faces[parent] == faces[card] + SUITS; }
static inline bool is_won(const Position *position) {
  return !position->on_table && !position->deals;
}

// The cards in one suit from this one down, and the deepest of them.
typedef struct {
  int length, head;
} Run;

static inline Run run_from(const Position *position, int card) {
  Run run = {1, card};
  for (; is_suited(run.head, position->under[run.head]); run.length++) {
    run.head = position->under[run.head];
  }
  return run;
}

// The stock, next deal first, and then the face-down cards. Returns how many they are.
int list_unseen(const Position *position, u8 *cards);
// In `faces`, so that a search can turn them without learning what they are.
void blank_face_down_cards(const Position *position);
// How many cards a move takes; 0 unless they are a run in one suit that may go there.
int legal_count(const Position *position, Move move);
// These also turn up what is uncovered, and take away a whole suit.
void move_cards(Position *position, Move move);
void add_card(Position *position, int card, int column);
void deal_row(Position *position);
// False, changing nothing, if the move is against the rules.
bool try_move(Position *position, Move move);
// The same, adding it to a line. False too if the line is full.
bool add_move(Position *position, Move move, Line *line);
