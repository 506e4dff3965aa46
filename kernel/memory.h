// One block of memory for each request, handed out from its start.
#pragma once

#include "kernel.h"

// False if the host won't give so much. Pages cost nothing until they are touched.
bool claim_memory(u32 megabytes);

size_t memory_left(void);

// Not cleared. At the cap it gives up the search, and returns NULL.
void *allocate(size_t bytes);

// For a search that tries one thing after another: frees all that was allocated since the mark.
void *memory_mark(void);
void free_since(void *mark);
