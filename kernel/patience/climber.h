// Players who never peek. Each returns how many cards it leaves on the table.
#pragma once

#include "climb.h"

// Plays any card that it can.
int climb_carelessly(Position at);
// Plans each run, and may hold a card back.
int climb_with_care(Position at);
