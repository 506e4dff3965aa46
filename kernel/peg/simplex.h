// Finds pagoda functions by linear programming.
//
// A pagoda function weighs each hole so that no jump raises the total weight of the pegs. So pegs
// that weigh less than an end can never reach it. By Farkas's lemma there is such a function
// just when no mix of jumps, in any order and even in fractions, adds up to that finish.
#pragma once

#include "board.h"

enum { HEAVIEST = 400 };

// Forgets the last board.
void reset_simplex(void);

// Weights by place, none beyond HEAVIEST, under which the pegs weigh less than the end. They are
// checked in whole numbers, so an error of rounding can only make this return false.
bool find_pagoda(Holes pegs, int end, int *weights);
