// Fair hints and the chance of winning. Both try a plan on samples of the cards that it will show.
#pragma once

#include "layout.h"

// The best moves up to the next card that is shown. NULL if it sees none. Both shuffle the layout.
const Line *best_line(Layout *layout);
// The network's chance of a win, once that card is shown and the best is made of it.
double foretell(Layout *layout);
