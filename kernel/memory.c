#include "memory.h"

#include "budget.h"

enum { MEGABYTE = 1 << 20, CACHE_LINE = 64 };

static u8 *next, *end;

#ifdef __wasm__
enum { PAGE = 1 << 16 };

extern u8 __heap_base;

// The stack and the static data lie below the heap, and count towards the cap.
bool claim_memory(u32 megabytes) {
  size_t pages = __builtin_wasm_memory_size(0), wanted = megabytes * (MEGABYTE / PAGE);
  if (wanted > pages && __builtin_wasm_memory_grow(0, wanted - pages) == SIZE_MAX) return false;
  next = &__heap_base + (-(size_t)&__heap_base % CACHE_LINE);
  end = (u8 *)(wanted * PAGE);
  return next < end;
}
#else
#include <stdlib.h>

// For the sanitizers, which see an overrun only at the edge of a block of the exact size.
bool claim_memory(u32 megabytes) {
  static u8 *block;
  size_t size = (size_t)megabytes * MEGABYTE;
  if (!block || block + size != end) {
    free(block);
    block = aligned_alloc(CACHE_LINE, size);
  }
  if (!block) return false;
  next = block;
  end = block + size;
  return true;
}
#endif

size_t memory_left(void) { return (size_t)(end - next); }

void *allocate(size_t bytes) {
  bytes += -bytes % CACHE_LINE;
  if (bytes > memory_left()) {
    give_up();
    return NULL;
  }
  next += bytes;
  return next - bytes;
}

void *memory_mark(void) { return next; }

void free_since(void *mark) { next = mark; }
