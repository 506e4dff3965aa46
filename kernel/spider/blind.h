// The grader, a plain player. Its choices never rest on a face-down card or on the stock.
#pragma once

#include "position.h"

// Sets how many positions it weighs at each move, how many moves it looks past the last gain, and
// how carelessly. False without the memory.
bool open_player(int width, int idle_moves, u32 carelessness);
// Until it wins or is stuck.
void play_to_end(Position *position);
