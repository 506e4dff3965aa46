// The beam search's single step: from some positions to the least disordered of their children.
// It leaves out moves that seldom help, so it proves nothing.
#pragma once

#include "../beam.h"
#include "disorder.h"

enum { MOST_COST = INT16_MAX };

typedef struct {
  Position position;
  int disorder;
  int toll;    // For the moves that led here.
  u32 opened;  // The column that the last move left, as a bit, if that move gained nothing.
  u32 key, way;
} Node;

typedef struct {
  Node *nodes;
  int size;
} Layer;

typedef enum {
  ANY_MOVE,
  FILL_A_SPACE,  // As must be done before a deal.
} Aim;

typedef struct {
  Beam beam;
  int width;
  u32 noise, salt;  // Up to `noise` is added to each cost, which keeps the beam varied.
  int most_alike;   // If not 0, how many of a layer may have columns of the same shape.
  Layer now, next;
  int hidden_at_start;
} Search;

extern Search layers;

// With room to trace `depth` layers. False if the memory isn't there.
bool open_layers(int width, int depth, u32 noise);
// To no more than it was opened with. Call `begin_at` next.
void narrow_to(int width);

static inline int cost_of(const Node *node) { return node->disorder + node->toll; }

// Starts afresh, with this position alone in `layers.now`.
void begin_at(const Position *position);
// Works out the node's disorder and key afresh.
void appraise(Node *node);
// Replaces `layers.now` with its best children, which are none once the budget is spent.
void advance(Aim aim);
// These make moves and add them to a line. Cards of mixed suits go run by run.
bool follow_move(Position *position, Move move, Line *line);
bool follow_way(Position *position, u32 way, Line *line);
