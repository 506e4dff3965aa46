// A priority queue of small numbers, for a best-first search or the selection in a beam. The lowest
// score comes out first, and of equal scores the latest. Each score has a list, so nothing sorts.
#pragma once

#include "kernel.h"

enum { MOST_SCORES = 4096 };

typedef struct {
  u32 *heads, *links;  // Each is an item plus one, or 0 at the end of a list.
  int least, most;     // No list outside these holds anything.
} Queue;

// For items below `capacity`. False, having given up the search, if the memory isn't there.
bool open_queue(Queue *queue, u32 capacity);
void clear_queue(Queue *queue);

// An item may be in the queue only once. A score beyond either end counts as that end.
static inline void enqueue(Queue *queue, u32 item, int score) {
  score = score < 0 ? 0 : score < MOST_SCORES ? score : MOST_SCORES - 1;
  queue->links[item] = queue->heads[score];
  queue->heads[score] = item + 1;
  if (score < queue->least) queue->least = score;
  if (score > queue->most) queue->most = score;
}

// False if the queue is empty.
static inline bool dequeue(Queue *queue, u32 *item) {
  while (queue->least <= queue->most && !queue->heads[queue->least]) queue->least++;
  if (queue->least > queue->most) return false;
  *item = queue->heads[queue->least] - 1;
  queue->heads[queue->least] = queue->links[*item];
  return true;
}
