// A hash table from exact keys to values. It never forgets or confuses an entry, so a proof can
// rest on it. It starts small enough to stay in cache and to clear for nothing, and grows with use.
#pragma once

#include "kernel.h"

typedef struct {
  u64 key;
  u64 value;  // Never 0, which marks a free slot.
} Entry;

typedef struct {
  Entry *entries;
  u32 size, used;
  Entry *room;  // Each growth moves the entries to the other end of this.
  u32 room_size;
} Table;

// False, having given up the search, if the memory isn't there.
bool open_table(Table *table, size_t bytes);
void clear_table(Table *table);

static inline u32 first_place(const Table *table, u64 key) {
  u64 hash = key * 0x9e3779b97f4a7c15u;
  hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93u;
  return (u32)((hash >> 32) * table->size >> 32);
}

static inline Entry *slot_for(const Table *table, u64 key) {
  u32 place = first_place(table, key);
  while (table->entries[place].value && table->entries[place].key != key) {
    if (++place == table->size) place = 0;
  }
  return &table->entries[place];
}

// 0 for a key that isn't there.
static inline u64 look_up(const Table *table, u64 key) { return slot_for(table, key)->value; }

// A table that has no more room gives up the search.
void store(Table *table, u64 key, u64 value);

// Uses the table as a set of positions that need two words. Only `key` is hashed, so it should
// depend on both. False if the pair was there already, or there is no room, as with `store`.
bool add_pair(Table *table, u64 key, u64 value);
