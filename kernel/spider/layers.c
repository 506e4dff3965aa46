#include "layers.h"

#include "../budget.h"
#include "../memory.h"

enum { CHILDREN = 32, SPARE_CHILDREN = 256, REMEMBERED = 96, SHAPES = 1024 };

Search layers;

bool open_layers(int width, int depth, u32 noise) {
  layers.width = width;
  layers.noise = noise;
  layers.most_alike = 0;
  layers.now.nodes = allocate(width * sizeof(Node));
  layers.next.nodes = allocate(width * sizeof(Node));
  u32 candidates = width * CHILDREN + SPARE_CHILDREN;
  return open_beam(&layers.beam, candidates, width * REMEMBERED, width * depth) &&
         layers.now.nodes && layers.next.nodes;
}

void narrow_to(int width) {
  layers.width = width;
  layers.beam.seen_size = width * REMEMBERED;
}

static inline u32 scramble(u32 number) {
  number *= 0x9e3779b1u;
  number = (number ^ number >> 15) * 0x85ebca6bu;
  return number ^ number >> 13;
}

// A key sums these. Twin cards, empty columns and parents of the wrong suit all count as alike, so
// that a beam isn't filled with one position's trifling variations.
static inline u32 pair_key(int card, int parent) {
  bool off_suit = fits(card, parent) && !is_suited(card, parent);
  int beneath = parent >= FACE_DOWN ? parent : off_suit ? KINDS : faces[parent];
  return scramble(faces[card] << 8 | beneath);
}

void appraise(Node *node) {
  const Position *position = &node->position;
  node->disorder = disorder(position);
  node->key = 0;
  for (int column = 0; column < COLUMNS; column++) {
    for (int card = position->top[column]; !is_floor(card);) {
      node->key += pair_key(card, position->under[card]);
      card = position->under[card] % FACE_DOWN;
    }
  }
}

static inline int noise_of(u32 key) {
  return (int)((u64)((key ^ layers.salt) * 0x9e3779b1u) * layers.noise >> 32);
}

void begin_at(const Position *position) {
  layers.now.size = 1;
  layers.now.nodes[0] = (Node){.position = *position};
  appraise(layers.now.nodes);
  layers.hidden_at_start = position->hidden;
  layers.salt = random_below(UINT32_MAX);
  layers.beam.traces_used = NO_TRACE + 1;
  forget_seen(&layers.beam);
}

// After shifting so many runs, which lie in falling rank, by way of empty columns.
static inline int toll_after(const Node *node, int runs) {
  int delay = node->position.hidden == layers.hidden_at_start ? costs.weights.delay : 0;
  return node->toll + (2 * runs - 1) * (costs.weights.move + delay);
}

static inline int straying(const Node *node, Move move) {
  bool strays = node->opened & ~(bit(source_of(move)) | bit(target_of(move)));
  return strays * costs.weights.straying;
}

// Cards that have been picked up, and what that alone does to the position.
typedef struct {
  int card, from, last;
  int length;  // Of the run that `card` heads.
  int runs;
  int cost, spaces;
  u32 key;
} Held;

typedef struct {
  const Node *node;
  u32 place;
  Aim aim;
  const short (*top_costs)[HIDDEN_FACE];
  u8 run_lengths[COLUMNS];
  u16 showing[HIDDEN_FACE / SUITS];  // For each rank, the columns that it tops.
} Parent;

static inline int change_of_column(const Parent *parent, int column, int top, int blocks) {
  const Position *position = &parent->node->position;
  const short *tops = parent->top_costs[column], *now = &costs.blocks[position->blocks[column]];
  return tops[faces[top]] - tops[faces[position->top[column]]] + now[blocks] - now[0];
}

static inline void put_down(const Parent *parent, const Held *held, int to) {
  const Position *position = &parent->node->position;
  int target = position->top[to], fills = is_floor(target);
  int cost = held->cost + pair_cost(held->card, target) + costs.spaces[held->spaces - fills];
  cost += change_of_column(parent, to, held->last, fills);
  Move move = move_of(held->card, held->from, to);
  if (is_suited(held->card, target)) {
    int length = held->length + parent->run_lengths[to];
    cost += run_bonus(held->length) + run_bonus(parent->run_lengths[to]) - run_bonus(length);
    if (length == RANKS) {
      Position after = *position;
      move_cards(&after, move);
      // Too few cards to fill the columns would leave the stock undealt for ever.
      if (after.deals && after.on_table < COLUMNS) return;
      cost = disorder(&after);
    }
  }
  u32 key = held->key + pair_key(held->card, target) + scramble(cost);
  cost += toll_after(parent->node, held->runs) + straying(parent->node, move) + noise_of(key);
  offer(&layers.beam, (Candidate){key, parent->place, (short)cost, move});
}

static inline void pick_up(const Parent *parent, Held *held, int whole_length) {
  const Node *node = parent->node;
  const Position *position = &node->position;
  int card = held->card, under = position->under[card], spaces = position->spaces;
  u32 targets = parent->aim == FILL_A_SPACE ? 0 : parent->showing[rank_of(card) + 1];
  bool splits = held->length < whole_length;
  bool worth_a_space = !is_floor(under) && (!splits || parent->aim == FILL_A_SPACE);
  if (spaces && worth_a_space && held->runs <= 1 << (spaces - 1)) {
    targets |= bit(lowest_bit(parent->showing[FLOOR_FACE / SUITS]));
  }
  targets &= ~bit(held->from);
  if (!targets) return;
  held->spaces = spaces + is_floor(under);
  held->key = node->key - pair_key(card, under);
  held->cost = node->disorder - pair_cost(card, under) - costs.spaces[spaces];
  held->cost += change_of_column(parent, held->from, under % FACE_DOWN, -!fits(card, under));
  held->cost += run_bonus(whole_length) - run_bonus(held->length);
  held->cost -= run_bonus(whole_length - held->length);
  EACH_BIT(to, targets) put_down(parent, held, (int)to);
}

static void expand(const Node *node, u32 place, Aim aim) {
  const Position *position = &node->position;
  Parent parent = {node, place, aim, costs.top[position->deals], {0}, {0}};
  for (int column = 0; column < COLUMNS; column++) {
    parent.showing[rank_of(position->top[column])] |= bit(column);
    if (faces[position->top[column]] >= KINDS) continue;
    parent.run_lengths[column] = (u8)run_from(position, position->top[column]).length;
  }
  for (int from = 0; from < COLUMNS; from++) {
    Held held = {.card = position->top[from], .from = from, .last = position->top[from], .runs = 1};
    for (int length = parent.run_lengths[from]; length; held.runs++) {
      for (held.length = 1;; held.length++, held.card = position->under[held.card]) {
        pick_up(&parent, &held, length);
        if (held.length == length) break;
      }
      int under = position->under[held.card];
      if (!fits(held.card, under) || held.runs == 1 << position->spaces) break;
      length = run_from(position, held.card = under).length;
    }
  }
}

static int runs_moved(const Position *position, Move move) {
  int runs = 1;
  for (int card = position->top[source_of(move)]; card != card_of(move);) {
    runs += !is_suited(card, position->under[card]);
    card = position->under[card];
  }
  return runs;
}

static void make_child(Node *child, const Node *parent, const Candidate *chosen) {
  const Position *before = &parent->position;
  *child = *parent;
  move_cards(&child->position, chosen->move);
  child->toll = toll_after(parent, runs_moved(before, chosen->move));
  child->disorder = chosen->cost - noise_of(chosen->key) - child->toll;
  child->disorder -= straying(parent, chosen->move);
  child->opened = child->disorder < parent->disorder ? 0 : bit(source_of(chosen->move));
  child->key = chosen->key - scramble(child->disorder);
  if (child->position.on_table != before->on_table) appraise(child);
}

// Shifts from one parent to another keep the shape, and there are enough of them to fill any beam.
static bool is_one_too_many(const Position *position, u8 *counts) {
  u32 shape = 0;
  for (int column = 0; column < COLUMNS; column++) shape = shape * 31 + position->blocks[column];
  u8 *count = &counts[scramble(shape) / (UINT32_MAX / SHAPES + 1)];
  if (*count == layers.most_alike) return true;
  ++*count;
  return false;
}

void advance(Aim aim) {
  u8 shapes[SHAPES] = {0};
  Layer parents = layers.now, children = {layers.next.nodes, 0};
  begin_layer(&layers.beam, cost_of(parents.nodes));
  for (int each = 0; each < parents.size && spend_node(); each++) {
    if (aim != FILL_A_SPACE || parents.nodes[each].position.spaces) {
      expand(&parents.nodes[each], each, aim);
    }
  }
  for (const Candidate *chosen; children.size < layers.width && (chosen = choose(&layers.beam));) {
    Node *child = &children.nodes[children.size];
    make_child(child, &parents.nodes[chosen->parent], chosen);
    if (layers.most_alike && is_one_too_many(&child->position, shapes)) continue;
    child->way = trace(&layers.beam, child->way, chosen->move);
    children.size += child->way != NO_TRACE;
  }
  layers.now = children;
  layers.next = parents;
}

// Half the runs wait in an empty column while the rest move.
static bool shift(Position *position, Move move, u32 spaces, Line *line) {
  int runs = runs_moved(position, move), from = source_of(move), to = target_of(move);
  if (runs == 1) return add_move(position, move, line);
  if (!spaces) return false;
  int spare = lowest_bit(spaces), others = count_bits(spaces) - 1;
  int waiting = runs - 1 <= others + 1 ? 1 : runs / 2;
  int head = run_from(position, position->top[from]).head;
  while (--waiting) head = run_from(position, position->under[head]).head;
  spaces &= spaces - 1;
  return shift(position, move_of(head, from, spare), spaces, line) &&
         shift(position, move, spaces, line) &&
         shift(position, move_of(head, spare, to), spaces, line);
}

bool follow_move(Position *position, Move move, Line *line) {
  if (move == DEAL) return add_move(position, move, line);
  u32 spaces = 0;
  for (int column = 0; column < COLUMNS; column++) {
    if (is_floor(position->top[column]) && column != target_of(move)) spaces |= bit(column);
  }
  return shift(position, move, spaces, line);
}

bool follow_way(Position *position, u32 way, Line *line) {
  static Move moves[LONGEST_LINE];
  int length = retrace(&layers.beam, way, moves, LONGEST_LINE);
  for (int each = 0; each < length; each++) {
    if (!follow_move(position, moves[each], line)) return false;
  }
  return length >= 0;
}
