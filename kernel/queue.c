#include "queue.h"

#include "memory.h"

void clear_queue(Queue *queue) {
  for (int score = queue->least; score <= queue->most; score++) queue->heads[score] = 0;
  queue->least = MOST_SCORES;
  queue->most = 0;
}

bool open_queue(Queue *queue, u32 capacity) {
  queue->heads = allocate(MOST_SCORES * sizeof(u32));
  queue->links = allocate(capacity * sizeof(u32));
  if (!queue->heads || !queue->links) return false;
  queue->least = 0;
  queue->most = MOST_SCORES - 1;
  clear_queue(queue);
  return true;
}
