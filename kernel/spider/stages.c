// A deal buries every column, so positions before and after one can't be compared. Each stage runs
// until it stops improving, and hands its best positions, once dealt on, to the next.
#include "stages.h"

#include "../budget.h"
#include "../memory.h"

// Layers in a whole game, and layers without a gain that end a stage or the last stage.
enum { DEPTH = 400, PATIENCE = 5, LAST_PATIENCE = 15 };

// The best nodes that were offered, at most as many as the beam is wide.
static struct {
  Node *nodes;
  u64 *heap;  // Each node's cost and then its place, with the dearest first.
  int size;
} kept;

static void keep(const Node *node) {
  u64 *heap = kept.heap, entry = (u64)(cost_of(node) + MOST_COST) << 32;
  int at = 0;
  if (kept.size < layers.width) {
    entry |= at = kept.size++;
    for (; at && heap[(at - 1) / 2] < entry; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
  } else {
    if (entry >> 32 >= heap[0] >> 32) return;
    entry |= (u32)heap[0];
    for (int child; (child = 2 * at + 1) < kept.size; at = child) {
      child += child + 1 < kept.size && heap[child + 1] > heap[child];
      if (heap[child] < entry) break;
      heap[at] = heap[child];
    }
  }
  heap[at] = entry;
  kept.nodes[(u32)entry] = *node;
}

static void go_on_from_kept(void) {
  Node *spare = layers.now.nodes;
  layers.now = (Layer){kept.nodes, kept.size};
  kept.nodes = spare;
  kept.size = 0;
  forget_seen(&layers.beam);
}

// Returns a node that has won, if it meets one.
static const Node *play_stage(int patience) {
  for (int best = MOST_COST, idle = 0; layers.now.size && idle < patience; idle++) {
    for (int each = 0; each < layers.now.size; each++) {
      const Node *node = &layers.now.nodes[each];
      if (is_won(&node->position)) return node;
      if (node->position.deals) keep(node);
      if (node->disorder < best) best = node->disorder, idle = 0;
    }
    advance(ANY_MOVE);
  }
  return NULL;
}

static void deal_to_all(void) {
  for (; layers.now.size; advance(FILL_A_SPACE)) {
    for (int each = 0; each < layers.now.size; each++) {
      if (layers.now.nodes[each].position.spaces) continue;
      Node node = layers.now.nodes[each];
      deal_row(&node.position);
      appraise(&node);
      node.way = trace(&layers.beam, node.way, DEAL);
      if (node.way != NO_TRACE) keep(&node);
    }
  }
}

static const Node *play_stages(const Position *start) {
  kept.size = 0;
  begin_at(start);
  for (int deals = start->deals;; deals--) {
    const Node *won = play_stage(deals ? PATIENCE : LAST_PATIENCE);
    if (won || !deals) return won;
    go_on_from_kept();
    deal_to_all();
    go_on_from_kept();
  }
}

bool find_win(const Position *start, int width, u32 noise, Line *line) {
  void *mark = memory_mark();
  kept.nodes = allocate(width * sizeof(Node));
  kept.heap = allocate(width * sizeof(u64));
  bool ready = open_layers(width, DEPTH, noise) && kept.nodes && kept.heap;
  const Node *won = ready ? play_stages(start) : NULL;
  Position position = *start;
  line->length = 0;
  bool found = won && follow_way(&position, won->way, line);
  free_since(mark);
  return found;
}
