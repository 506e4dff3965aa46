#include "table.h"

#include "budget.h"
#include "memory.h"

enum { FIRST_SIZE = 512, GROWTH = 4 };

static void move_in(Table *table, Entry *entries, u32 size) {
  table->entries = __builtin_memset(entries, 0, size * sizeof(Entry));
  table->size = size;
}

void clear_table(Table *table) {
  move_in(table, table->room, FIRST_SIZE);
  table->used = 0;
}

bool open_table(Table *table, size_t bytes) {
  if (bytes < FIRST_SIZE * sizeof(Entry)) bytes = FIRST_SIZE * sizeof(Entry);
  table->room_size = (u32)(bytes / sizeof(Entry));
  table->room = allocate(table->room_size * sizeof(Entry));
  if (table->room) clear_table(table);
  return table->room;
}

// The last growth takes all the room that the old entries leave.
static u32 next_size(const Table *table) {
  u32 before_last = table->room_size / 8;
  if (table->size >= before_last) return table->room_size - table->size;
  return table->size < before_last / GROWTH ? table->size * GROWTH : before_last;
}

static Entry *slot_for_pair(const Table *table, Entry pair) {
  Entry *entry = &table->entries[first_place(table, pair.key)];
  while (entry->value && (entry->key != pair.key || entry->value != pair.value)) {
    if (++entry == table->entries + table->size) entry = table->entries;
  }
  return entry;
}

static void grow(Table *table, u32 size) {
  Entry *old = table->entries, *old_end = old + table->size;
  move_in(table, old == table->room ? table->room + table->room_size - size : table->room, size);
  for (; old < old_end; old++) {
    if (old->value) *slot_for_pair(table, *old) = *old;
  }
}

static bool make_room(Table *table) {
  if (table->used < table->size / 2) return true;
  if (next_size(table) > table->size) grow(table, next_size(table));
  if (table->used < table->size - table->size / 8) return true;
  give_up();
  return false;
}

bool add_pair(Table *table, u64 key, u64 value) {
  if (!make_room(table)) return false;
  Entry *entry = slot_for_pair(table, (Entry){key, value});
  if (entry->value) return false;
  *entry = (Entry){key, value};
  table->used++;
  return true;
}

void store(Table *table, u64 key, u64 value) {
  if (!make_room(table)) return;
  Entry *entry = slot_for(table, key);
  table->used += !entry->value;
  *entry = (Entry){key, value};
}
