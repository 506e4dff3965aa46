// Ever wider beams look for a win, and between them ever larger searches try to prove a loss.
#pragma once

#include "position.h"

// Knowing every card, within `nodes` more nodes.
Verdict solve_spider(const Position *start, u64 nodes, Line *line);
// Makes a winning line shorter, with a budget of its own.
void shorten(const Position *start, Line *line);
