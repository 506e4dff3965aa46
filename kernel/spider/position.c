#include "position.h"

u8 faces[2 * FACE_DOWN];

static void lift(Position *position, int card, int column) {
  int parent = position->under[card];
  position->blocks[column] -= !fits(card, parent);
  position->hidden -= parent >= FACE_DOWN;
  position->spaces += is_floor(parent);
  position->top[column] = parent % FACE_DOWN;
}

static void lay(Position *position, int card, int last, int column) {
  int parent = position->under[card] = position->top[column];
  position->blocks[column] += !fits(card, parent);
  position->spaces -= is_floor(parent);
  position->top[column] = (u8)last;
}

static void clear_suit(Position *position, int column) {
  if (rank_of(position->top[column])) return;
  Run run = run_from(position, position->top[column]);
  if (run.length < RANKS) return;
  lift(position, run.head, column);
  position->on_table -= RANKS;
}

void move_cards(Position *position, Move move) {
  int last = position->top[source_of(move)];
  lift(position, card_of(move), source_of(move));
  lay(position, card_of(move), last, target_of(move));
  clear_suit(position, target_of(move));
}

void add_card(Position *position, int card, int column) {
  position->on_table++;
  lay(position, card, card, column);
  clear_suit(position, column);
}

void deal_row(Position *position) {
  position->deals--;
  for (int column = 0; column < COLUMNS; column++) {
    add_card(position, COLUMNS * position->deals + column, column);
  }
}

int list_unseen(const Position *position, u8 *cards) {
  int count = 0;
  for (int card = COLUMNS * position->deals; card--;) cards[count++] = (u8)card;
  for (int column = 0; column < COLUMNS; column++) {
    for (int card = position->top[column]; !is_floor(card);) {
      if (card >= FACE_DOWN) cards[count++] = card % FACE_DOWN;
      card = position->under[card % FACE_DOWN];
    }
  }
  return count;
}

void blank_face_down_cards(const Position *position) {
  for (int column = 0; column < COLUMNS; column++) {
    for (int card = position->top[column]; !is_floor(card);) {
      if (card >= FACE_DOWN) faces[card] = FACES - 1, faces[card % FACE_DOWN] = BLANK_FACE;
      card = position->under[card % FACE_DOWN];
    }
  }
}

int legal_count(const Position *position, Move move) {
  int card = position->top[source_of(move)], parent = position->top[target_of(move)], count = 1;
  if (is_floor(card) || card == parent) return 0;
  for (; card != card_of(move); card = position->under[card], count++) {
    if (!is_suited(card, position->under[card])) return 0;
  }
  return is_floor(parent) || fits(card, parent) ? count : 0;
}

bool try_move(Position *position, Move move) {
  if (move == DEAL ? !position->deals || position->spaces : !legal_count(position, move)) {
    return false;
  }
  if (move == DEAL) deal_row(position);
  if (move != DEAL) move_cards(position, move);
  return true;
}

bool add_move(Position *position, Move move, Line *line) {
  if (line->length == LONGEST_LINE || !try_move(position, move)) return false;
  line->moves[line->length++] = move;
  return true;
}
