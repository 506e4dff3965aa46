#include "sweep.h"

#include "../budget.h"
#include "../memory.h"
#include "pagodas.h"

enum { LEAST_SLOTS = 256, SCORES = 1024 };
enum { POSITIONS_A_LESSON = 1200, MOST_LESSONS = 100 };

// Every layer, one after another.
static Holes *positions;
static u32 used, room;
// The newest layer again, as a hash table with exact keys.
static Holes *slots;
static u32 slot_count, most_slots;

// Lower is better. Pegs should keep together, and out of the corners, where they can't be jumped.
// Those an even number of rows and columns from a1 are the next hardest to be rid of.
static int score_of(Holes pegs) {
  static const Holes EVEN = 0x55005500550055;
  return 2 * perimeter(pegs) + 6 * count_bits(pegs & board.corners) + 3 * count_bits(pegs & EVEN);
}

bool open_sweeps(void) {
  size_t words = memory_left() / sizeof(Holes);
  most_slots = (u32)bit(highest_bit(words / 3 | LEAST_SLOTS));
  slots = allocate(most_slots * sizeof(Holes));
  room = (u32)(memory_left() / sizeof(Holes));
  positions = allocate(room * sizeof(Holes));
  return slots && positions;
}

static inline Holes *slot_for(Holes pegs) {
  u32 place = (u32)((pegs * 0x9e3779b97f4a7c15u >> 32) * slot_count >> 32);
  while (slots[place] && slots[place] != pegs) place = (place + 1) & (slot_count - 1);
  return &slots[place];
}

static void index_layer(u32 first, u32 expected) {
  for (slot_count = LEAST_SLOTS; slot_count < 2 * expected && slot_count < most_slots;) {
    slot_count *= 2;
  }
  __builtin_memset(slots, 0, slot_count * sizeof(Holes));
  for (u32 each = first; each < used; each++) *slot_for(positions[each]) = positions[each];
}

// Adds the layer that follows the last one, which begins at `first`. False if it had to stop.
static bool expand(u32 first) {
  u32 next = used;
  index_layer(next, 2 * (next - first));
  for (u32 each = first; each < next; each++) {
    if (used - next > slot_count / 2 && slot_count < most_slots) index_layer(next, slot_count);
    if (used + MOST_JUMPS > room || used - next > slot_count - slot_count / 4) give_up();
    if (!spend_node()) return false;
    u8 jumps[MOST_JUMPS];
    Holes images[SYMMETRIES];
    int count = list_hopeful_jumps(positions[each], jumps);
    if (count) list_images(positions[each], images);
    while (count--) {
      Holes after = after_jump(images, jumps[count]), *slot = slot_for(after);
      if (!*slot) *slot = positions[used++] = after;
    }
  }
  return true;
}

static void keep_best(u32 first, u32 width) {
  u32 counts[SCORES] = {0}, kept = first;
  for (u32 each = first; each < used; each++) counts[score_of(positions[each])]++;
  int worst = 0;
  for (; counts[worst] < width; worst++) width -= counts[worst];
  for (u32 each = first; each < used; each++) {
    int score = score_of(positions[each]);
    if (score > worst || (score == worst && !width)) continue;
    width -= score == worst;
    positions[kept++] = positions[each];
  }
  used = kept;
}

// A function that rules out a random position of a layer is likely to rule out many.
static void learn(u32 first) {
  u32 size = used - first;
  u32 lessons = (size + random_below(POSITIONS_A_LESSON)) / POSITIONS_A_LESSON;
  for (u32 done = 0; done < lessons && done < MOST_LESSONS; done++) {
    lessons += learn_from(positions[first + random_below(size)]);
  }
}

// The jump that leads from one position to an image of the other, or -1.
static int jump_between(Holes before, Holes after) {
  u8 jumps[MOST_JUMPS];
  Holes images[SYMMETRIES];
  list_images(before, images);
  for (int count = list_jumps(before, jumps); count--;) {
    if (after_jump(images, jumps[count]) == after) return jumps[count];
  }
  return -1;
}

// No position records its parent, as a layer is soon searched for one.
static void retrace(const u32 *layers, int length, u8 *line) {
  Holes way[MOST_HOLES], pegs = positions[0];
  const Holes *last = &positions[layers[length]];
  while (!(*last & board.end_holes)) last++;  // Beside a needless end is the one that replaces it.
  way[length] = *last;
  for (int depth = length - 1; depth > 0; depth--) {
    const Holes *parent = &positions[layers[depth]];
    while (jump_between(*parent, way[depth + 1]) < 0) parent++;
    way[depth] = *parent;
  }
  for (int depth = 0; depth < length; depth++) {
    line[depth] = (u8)jump_between(pegs, way[depth + 1]);
    pegs ^= board.jumps[line[depth]].images[0];
  }
}

Verdict sweep(Holes start, u32 width, u8 *line) {
  u32 layers[MOST_HOLES] = {0};
  int length = count_bits(start) - 1;
  bool is_whole = true;
  positions[0] = start;
  used = 1;
  for (int depth = 1; depth <= length; depth++) {
    u32 first = layers[depth] = used;
    if (!expand(layers[depth - 1])) return UNKNOWN;
    if (used == first) return is_whole ? LOST : UNKNOWN;
    if (used - first > width) {
      keep_best(first, width);
      is_whole = false;
    }
    learn(first);
  }
  retrace(layers, length, line);
  return WON;
}
