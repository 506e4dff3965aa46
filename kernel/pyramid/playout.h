// Players who see only the top of the stock, and remember nothing of it.
#pragma once

#include "position.h"

// Takes any pair that it sees, and now and then overlooks them all.
bool careless_player_wins(Position position);

// Up to the end of this pass, takes the pair that does most for the pyramid, unless that would
// leave a card with no partner.
Position play_this_pass(Position position);
