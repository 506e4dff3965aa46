#include "layout.h"

Deal deal;

static bool read_cards(u8 *cards, int count, Cards *seen) {
  for (int place = 0; place < count; place++) {
    int card = read_byte();
    if (card >= DECK_SIZE || *seen & bit(card_from_host(card))) return false;
    cards[place] = (u8)card_from_host(card);
    *seen |= bit(cards[place]);
  }
  return true;
}

static bool is_run(const u8 *cards, int count) {
  for (int place = 1; place < count; place++) {
    if (cards[place] / 2 + 2 != cards[place - 1] / 2) return false;
  }
  return true;
}

bool read_layout(Layout *layout) {
  layout->draw = read_byte();
  layout->recycles = read_byte();
  if ((layout->draw != 1 && layout->draw != 3) || layout->recycles > UNLIMITED) return false;
  if (!read_foundations(&layout->home)) return false;
  Cards seen = layout->home;
  layout->waste_size = read_byte();
  layout->talon_size = read_byte();
  if (layout->talon_size > TALON_SIZE || layout->waste_size > layout->talon_size) return false;
  if (!read_cards(layout->talon, layout->talon_size, &seen)) return false;
  u64 heights = 1;
  for (int column = 0; column < COLUMNS; column++) {
    int face_down = layout->columns[column].face_down = read_byte();
    int size = layout->columns[column].size = read_byte();
    u8 *cards = layout->columns[column].cards;
    if (size > TALLEST_COLUMN || (face_down && face_down >= size)) return false;
    if (!read_cards(cards, size, &seen) || !is_run(cards + face_down, size - face_down)) {
      return false;
    }
    heights *= face_down + 2;
  }
  return seen == DECK && heights <= bit(MARKS_SHIFT - PILES_SHIFT);
}

Position start_from(const Layout *layout) {
  Position start = {.home = layout->home};
  deal = (Deal){.draw = layout->draw};
  EACH_BIT(card, start.home) start.key += home_step(card);
  for (int place = 0; place < layout->talon_size; place++) {
    int card = deal.talon[place] = layout->talon[place];
    deal.place[card] = (u8)place;
    start.key += deal.key_step[card] = bit(place);
    start.talon |= bit(card);
  }
  start.reach = reach_from(places_left(&start), layout->waste_size, layout->recycles, deal.draw);
  u64 radix = bit(PILES_SHIFT);
  for (int column = 0; column < COLUMNS; column++) {
    const u8 *cards = layout->columns[column].cards;
    int face_down = layout->columns[column].face_down, size = layout->columns[column].size;
    if (!size) continue;
    deal.bottom_kings |= bit(cards[0]) & KINGS;
    for (int height = 0; height <= face_down; height++) {
      deal.beneath[cards[height]] = height ? bit(cards[height - 1]) : 0;
      deal.depth[cards[height]] = (u8)height;
      start.key += deal.key_step[cards[height]] = radix;
    }
    for (int height = face_down; height < size; height++) start.up |= bit(cards[height]);
    start.covers |= bit(cards[face_down]) & ~deal.bottom_kings;
    radix *= face_down + 2;
  }
  return start;
}
