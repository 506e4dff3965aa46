#include "layout.h"

static bool read_kinds(Layout *layout, int first, int count) {
  if (first + count > CARDS) return false;
  for (int each = 0; each < count; each++) {
    if ((layout->kinds[first + each] = (u8)read_byte()) >= KINDS) return false;
  }
  layout->cards += count;
  return true;
}

static bool is_whole_suits(const Layout *layout) {
  int counts[KINDS] = {0};
  for (int card = 0; card < layout->cards; card++) counts[layout->kinds[card]]++;
  for (int kind = SUITS; kind < KINDS; kind++) {
    if (counts[kind] != counts[kind - SUITS]) return false;
  }
  return true;
}

// The deals to come and their cards, first dealt first; then each column's count of face-down
// cards, its size and its cards.
bool read_spider_layout(Layout *layout) {
  *layout = (Layout){.deals = read_byte()};
  if (layout->deals > MOST_DEALS) return false;
  for (int deal = layout->deals - 1; deal >= 0; deal--) {
    if (!read_kinds(layout, COLUMNS * deal, COLUMNS)) return false;
  }
  for (int column = 0; column < COLUMNS; column++) {
    int face_down = layout->face_down[column] = (u8)read_byte();
    int size = layout->sizes[column] = (u8)read_byte();
    if ((face_down && face_down >= size) || !read_kinds(layout, layout->cards, size)) return false;
  }
  return is_whole_suits(layout);
}

// Faces repeat, so unseen cards are told by place: the deals to come, and each column's count of
// face-down cards. These may date from some moves ago, when a card that now shows was still unseen.
bool read_spider_unseen(Layout *layout) {
  int just_dealt = read_byte() - layout->deals, count = 0;
  u8 *card = layout->kinds;
  if (just_dealt < 0 || layout->deals + just_dealt > MOST_DEALS) return false;
  while (count < COLUMNS * layout->deals) layout->unseen[count++] = card++;
  for (int column = 0; column < COLUMNS; column++) {
    int face_down = read_byte(), size = layout->sizes[column];
    if (face_down < layout->face_down[column] || face_down > CARDS) return false;
    for (int height = 0; height < size; height++, card++) {
      if (height < face_down || (just_dealt && height == size - 1)) layout->unseen[count++] = card;
    }
  }
  layout->unseen_count = count;
  return true;
}

Position position_of(const Layout *layout) {
  Position position = {.deals = (u8)layout->deals, .spaces = COLUMNS};
  __builtin_memset(faces, FLOOR_FACE, sizeof faces);
  for (int card = 0; card < layout->cards; card++) {
    faces[card] = layout->kinds[card];
    faces[card | FACE_DOWN] = HIDDEN_FACE + layout->kinds[card];
  }
  for (int column = 0, card = COLUMNS * layout->deals; column < COLUMNS; column++) {
    position.top[column] = (u8)(FLOOR + column);
    position.hidden += layout->face_down[column];
    for (int height = 0; height < layout->sizes[column]; height++) {
      if (height && height <= layout->face_down[column]) position.top[column] |= FACE_DOWN;
      add_card(&position, card++, column);
    }
  }
  return position;
}

void write_line(Position position, const Line *line) {
  for (int each = 0; each < line->length; each++) {
    Move move = line->moves[each];
    write_byte(move == DEAL ? 0 : 16 * source_of(move) + target_of(move));
    write_byte(move == DEAL ? 0 : legal_count(&position, move));
    try_move(&position, move);
  }
}
