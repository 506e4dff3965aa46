// Tries the line without each move in turn, and with each two moves of one card made into one.
// A step names a card and its new parent, so it holds when the cards are in other columns.
#include "tidy.h"

typedef struct {
  u8 card, parent;
} Step;

enum { DEALS = 0xfe, LEFT_OUT = 0xff };

static Step steps[LONGEST_LINE];
static int length;

static int column_for(const Position *position, int parent) {
  int space = -1;
  for (int column = COLUMNS - 1; column >= 0; column--) {
    if (position->top[column] == parent) return column;
    if (is_floor(parent) && is_floor(position->top[column])) space = column;
  }
  return space;
}

// Plays a step, and adds its move to `line` if there is one. False if the rules forbid it.
static bool take(Position *position, Step step, Line *line) {
  if (step.card == LEFT_OUT) return true;
  Move move = DEAL;
  if (step.card != DEALS) {
    if (step.card < COLUMNS * position->deals) return false;
    int floor = step.card, to = column_for(position, step.parent);
    while (!is_floor(floor)) floor = position->under[floor] % FACE_DOWN;
    if (to < 0) return false;
    move = move_of(step.card, floor - FLOOR, to);
  }
  return line ? add_move(position, move, line) : try_move(position, move);
}

static bool wins_from(Position position, int first) {
  for (int each = first; each < length; each++) {
    if (!take(&position, steps[each], NULL)) return false;
  }
  return is_won(&position);
}

// Keeps the change if the line still wins. `position` is the one before the first step.
static bool change(const Position *position, int first, Step one, int second, Step other) {
  Step was_first = steps[first], was_second = steps[second];
  steps[second] = other;
  steps[first] = one;
  if (wins_from(*position, first)) return true;
  steps[second] = was_second;
  steps[first] = was_first;
  return false;
}

static bool shorten_at(const Position *position, int first) {
  static const Step NONE = {LEFT_OUT, 0};
  if (steps[first].card >= DEALS) return false;
  if (change(position, first, NONE, first, NONE)) return true;
  int second = first + 1;
  while (second < length && steps[second].card != steps[first].card) second++;
  return second < length && (change(position, first, NONE, second, NONE) ||
                             change(position, first, steps[second], second, NONE));
}

void tidy_line(const Position *start, Line *line) {
  Position position = *start;
  for (length = 0; length < line->length; length++) {
    Move move = line->moves[length];
    steps[length] = (Step){DEALS, 0};
    if (move != DEAL) steps[length] = (Step){card_of(move), position.top[target_of(move)]};
    try_move(&position, move);
  }
  for (bool shorter = true; shorter;) {
    shorter = false;
    position = *start;
    line->length = 0;
    for (int each = 0; each < length; each++) {
      while (shorten_at(&position, each)) shorter = true;
      take(&position, steps[each], line);
    }
  }
}
