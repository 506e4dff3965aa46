// What the host and every game's search share. There is no C library, clock or global seed, so
// one request and node budget give one answer on every device.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;

typedef enum { UNKNOWN, WON, LOST, MALFORMED } Verdict;

enum { MOST_BYTES = 4096 };

// The host fills this in, calls `search`, and reads the answer from the same place.
typedef struct {
  double nodes;       // The budget, and then the nodes that were spent.
  u32 megabytes;      // The cap on all the kernel's memory.
  volatile u32 stop;  // Another thread may set this, to end the search early.
  u32 verdict;
  u32 length;
  u8 bytes[MOST_BYTES];  // A game, a task and a position; then the task's answer.
} Exchange;

Exchange *exchange(void);
void search(void);

// The request, a byte at a time. Reading past its end gives 0 and makes it malformed.
int read_byte(void);
bool read_exactly(void);

void write_byte(int byte);
// The answer to a task that plays or solves many games. Returns the verdict that goes with it.
Verdict write_tally(int won, int lost, int games);
// One figure of the answer to CHANCE: a share, which the host weighs with the others.
Verdict write_omen(double part, double whole);

// A search finds the last step of its line first.
void reverse_bytes(u8 *bytes, int count);

static inline int count_bits(u64 bits) { return __builtin_popcountll(bits); }
static inline int lowest_bit(u64 bits) { return __builtin_ctzll(bits); }
static inline int highest_bit(u64 bits) { return 63 - __builtin_clzll(bits); }
static inline u64 bit(int place) { return (u64)1 << place; }

#define EACH_BIT(place, bits) \
  for (u64 rest_ = (bits), place; rest_ && (place = lowest_bit(rest_), true); rest_ &= rest_ - 1)
