// Players who look only at the free tiles, and so never peek.
#pragma once

#include "position.h"

// Takes any pair.
bool careless_player_clears(Heap heap);
// Takes safe pairs, and otherwise the tiles that hold back the most.
bool plain_player_clears(Heap heap);

// The pair after which the plain player clears most deals of the unseen tiles. False if none is free.
bool choose_pair_fairly(TilePair *best);
