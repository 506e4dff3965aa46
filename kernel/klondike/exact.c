// Moving a cover or a talon card is *progress*, and can't be undone. Between two such steps, cards
// can only go home and come back. Each node lists the *arrangements* that this can reach, and goes
// on by progress alone. So the search has no cycles, and a loss that it records is final.
#include "exact.h"

#include "../memory.h"
#include "choices.h"
#include "memo.h"
#include "relaxed.h"

enum { EXACT_LEVEL = 7, MOST_ARRANGEMENTS = 1 << 14, SHORTEST_RUN = 500, STRAY_ONE_IN = 16 };

typedef struct {
  Position position;
  int parent;  // Counted from the node's first arrangement.
  int step;
} Arrangement;

Table memo;
Line solution;

// A stack, shared by all the nodes of the present line.
static Arrangement *arrangements;

bool open_solver(void) {
  arrangements = allocate(MOST_ARRANGEMENTS * sizeof(Arrangement));
  return arrangements && open_table(&memo, memory_left());
}

void prepare_solver(const Position *start) {
  clear_table(&memo);
  prepare_relaxed(start);
}

// The line is found from its end.
static void note_step(int step) {
  if (solution.length < LONGEST_LINE) solution.steps[solution.length++] = (u8)step;
}

typedef struct {
  Arrangement *list;
  int count, widened;
} Node;

static void add_arrangement(Node *node, int parent, int step) {
  Position position = node->list[parent].position;
  take_step(&position, step);
  for (int each = node->count - 1; each >= 0; each--) {
    if (node->list[each].position.home == position.home) return;
  }
  if (!narrow(&position.reach, look_up(&memo, memo_key(&position, EXACT_LEVEL)))) return;
  if (node->list + node->count == arrangements + MOST_ARRANGEMENTS) give_up();
  else node->list[node->count++] = (Arrangement){position, parent, step};
}

// Adds the arrangements that are one step from the next one in the list.
static void widen(Node *node) {
  int parent = node->widened++;
  const Position *position = &node->list[parent].position;
  Cards progress = position->covers | position->talon;
  EACH_STEP(step, steps_of(steps_from(position), ~progress)) add_arrangement(node, parent, step);
}

static void list_progress(const Position *position, Cards among, Choices *choices) {
  Steps steps = steps_from(position);
  Cards wanted = wanted_cards(position), progress = (position->covers | position->talon) & among;
  choices->count = 0;
  EACH_STEP(step, steps_of(steps, progress)) {
    add_choice(choices, step, 0, score_of(position, step, wanted));
  }
}

static Verdict explore(Position position, Arrangement *room);

// Tries the progress that these cards can make, from the nearest arrangement first.
static Verdict try_cards(Node *node, Cards among) {
  for (int each = 0; each < node->count; each++) {
    if (each && !spend_node()) return UNKNOWN;
    Choices choices;
    list_progress(&node->list[each].position, among, &choices);
    for (int place = 0; place < choices.count; place++) {
      Position after = node->list[each].position;
      take_step(&after, choices.list[place].step);
      Verdict verdict = explore(after, node->list + node->count);
      if (verdict == LOST) continue;
      if (verdict == WON) {
        note_step(choices.list[place].step);
        for (; each; each = node->list[each].parent) note_step(node->list[each].step);
      }
      return verdict;
    }
    if (node->widened == each) widen(node);
  }
  return LOST;
}

static Verdict explore(Position position, Arrangement *room) {
  if (position.home == DECK) return WON;
  Cards forced = must_go_home(&position);
  if (forced) {
    int step = lowest_bit(forced) | HOMEWARD;
    take_step(&position, step);
    Verdict verdict = explore(position, room);
    if (verdict == WON) note_step(step);
    return verdict;
  }
  if (room == arrangements + MOST_ARRANGEMENTS) give_up();
  if (!spend_node()) return UNKNOWN;
  if (!narrow(&position.reach, look_up(&memo, memo_key(&position, EXACT_LEVEL)))) return LOST;
  Cards advice;
  Verdict verdict = judge_relaxed(&position, &advice);
  if (verdict != WON) return verdict;

  room[0] = (Arrangement){position, 0, 0};
  Node node = {room, 1, 0};
  // The advice may lead where only ghosts can win, so later runs sometimes stray from it.
  if (noise(STRAY_ONE_IN) == 1) advice = 0;
  verdict = advice ? try_cards(&node, advice) : LOST;
  if (verdict == LOST) verdict = try_cards(&node, DECK & ~advice);
  if (verdict != LOST) return verdict;
  if (!budget.limit) return UNKNOWN;
  for (int each = 0; each < node.count; each++) {
    const Position *lost = &node.list[each].position;
    record_loss(memo_key(lost, EXACT_LEVEL), lost->reach);
  }
  return LOST;
}

static Verdict attempt(const void *start) {
  return explore(*(const Position *)start, arrangements);
}

Verdict solve(const Position *position, u64 nodes) {
  solution.length = 0;
  Verdict verdict = with_restarts(attempt, position, SHORTEST_RUN, nodes);
  reverse_bytes(solution.steps, solution.length);
  return verdict;
}
