// Breadth first, so the list of positions is also the queue, and a win is a shortest one. A hash
// only finds a position in the list: two count as one only if they match card for card.
#include "proof.h"

#include "../budget.h"
#include "../memory.h"
#include "../table.h"
#include "hope.h"

enum { TABLE_BYTES_EACH = 2 * sizeof(Entry), TABLE_SLACK = 1 << 15, END_OF_COLUMN = 0xff };

typedef struct {
  Position position;
  u32 parent;
  Move move;
} Visit;

// The faces in each column. The stock needn't be spelt out, as its size says what it holds.
typedef union {
  u8 bytes[CARDS + COLUMNS + 1];
  u64 words[(CARDS + COLUMNS) / sizeof(u64) + 1];
} Spelling;

static Visit *visits;
static u32 count, room;
static Table places;

static u64 mixed(u64 hash, u64 word) {
  hash = (hash + word) * 0x9e3779b97f4a7c15u;
  return hash ^ hash >> 29;
}

// Once the stock is empty no rule tells one column from another, so sorting them loses no win.
static void order_columns(const Position *position, u8 *order) {
  u32 marks[COLUMNS];
  for (int column = 0; column < COLUMNS; column++) {
    int top = position->top[column], place = column;
    u32 mark = 0;
    if (!position->deals && !is_floor(top)) {
      mark = position->blocks[column] << 16 | faces[position->under[top]] << 8 | faces[top];
    }
    for (; place && marks[place - 1] > mark; place--) {
      marks[place] = marks[place - 1];
      order[place] = order[place - 1];
    }
    marks[place] = mark;
    order[place] = (u8)column;
  }
}

static Spelling spell(const Position *position) {
  Spelling spelling = {.words = {0}};
  u8 order[COLUMNS], *next = spelling.bytes;
  order_columns(position, order);
  *next++ = position->deals;
  for (int place = 0; place < COLUMNS; place++) {
    for (int card = position->top[order[place]]; !is_floor(card);) {
      *next++ = faces[card];
      card = position->under[card % FACE_DOWN];
    }
    *next++ = END_OF_COLUMN;
  }
  return spelling;
}

static bool match(const Spelling *one, const Spelling *other) {
  u64 difference = 0;
  for (u32 each = 0; each < sizeof *one / sizeof(u64); each++) {
    difference |= one->words[each] ^ other->words[each];
  }
  return !difference;
}

static void visit(const Visit *next) {
  Spelling spelling = spell(&next->position);
  u64 key = 0;
  for (u32 each = 0; each < sizeof spelling / sizeof(u64); each++) {
    key = mixed(key, spelling.words[each]);
  }
  for (u64 place; (place = look_up(&places, key)); key++) {
    Spelling known = spell(&visits[place - 1].position);
    if (match(&spelling, &known)) return;
  }
  if (is_hopeless(&next->position)) return;
  visits[count++] = *next;
  store(&places, key, count);
}

// False if there is no room or budget for what it leads to.
static bool try_from(u32 parent, Move move) {
  Visit next = {visits[parent].position, parent, move};
  if (!try_move(&next.position, move)) return true;
  if (count == room || !spend_node()) return false;
  visit(&next);
  return true;
}

static bool expand(u32 parent) {
  const Position *position = &visits[parent].position;
  u32 showing[FLOOR_FACE / SUITS + 1] = {0};
  for (int to = 0; to < COLUMNS; to++) showing[rank_of(position->top[to])] |= bit(to);
  for (int from = 0; from < COLUMNS; from++) {
    for (int card = position->top[from]; !is_floor(card); card = position->under[card]) {
      EACH_BIT(to, showing[rank_of(card) + 1] | showing[FLOOR_FACE / SUITS]) {
        if (!try_from(parent, move_of(card, from, (int)to))) return false;
      }
      if (!is_suited(card, position->under[card])) break;
    }
  }
  return try_from(parent, DEAL);
}

static Verdict retrace_win(u32 end, Line *line) {
  line->length = 0;
  for (u32 at = end; at; at = visits[at].parent) line->length++;
  if (line->length > LONGEST_LINE) return UNKNOWN;
  for (int place = line->length; place--; end = visits[end].parent) {
    line->moves[place] = visits[end].move;
  }
  return WON;
}

static Verdict search_from(const Position *start, Line *line) {
  count = 0;
  visit(&(Visit){.position = *start});
  for (u32 each = 0; each < count; each++) {
    if (is_won(&visits[each].position)) return retrace_win(each, line);
    if (!expand(each)) return UNKNOWN;
  }
  return LOST;
}

Verdict search_everything(const Position *start, u32 most, Line *line) {
  void *mark = memory_mark();
  size_t fitting = (memory_left() - 2 * TABLE_SLACK) / (sizeof(Visit) + TABLE_BYTES_EACH + 1);
  room = 1 + (most < fitting ? most : (u32)fitting);
  visits = allocate(room * sizeof(Visit));
  bool ready = visits && open_table(&places, room * TABLE_BYTES_EACH + TABLE_SLACK);
  Verdict verdict = ready ? search_from(start, line) : UNKNOWN;
  free_since(mark);
  return verdict;
}
