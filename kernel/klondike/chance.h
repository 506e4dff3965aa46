// How likely fair hints are to win, from the cards that the player has seen.
#pragma once

#include "layout.h"

// The first omen is the chance with unlimited recycles. With a limit, two more follow: the share
// of games that a quick player wins, and of cards that it turns.
Verdict write_chance(Layout *layout, Cards unseen);
