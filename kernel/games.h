// The games that can be searched. The numbers are those of engine/coach.
#pragma once

#include "kernel.h"

typedef enum { SOLVE } Task;

// Each reads its position from the request, and writes its answer.
Verdict search_klondike(Task task);

static Verdict (*const GAMES[])(Task) = {search_klondike};
