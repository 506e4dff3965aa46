// The games that can be searched, and what each may be asked. docs/kernel.md describes the tasks.
#pragma once

#include "kernel.h"

typedef enum { SOLVE, TIDY, GRADE, ADVISE, CHANCE, TASKS } Task;

// Each reads its position from the request, and writes its answer.
Verdict search_klondike(Task task);
Verdict search_freecell(Task task);
Verdict search_spider(Task task);
Verdict search_pyramid(Task task);
Verdict search_mahjong(Task task);
Verdict search_peg(Task task);
Verdict search_patience(Task task);
Verdict search_match(Task task);
