#include "blind.h"

#include "../budget.h"
#include "layers.h"

enum { DEEPEST = 200 };

static int patience;

bool open_player(int width, int idle_moves, u32 carelessness) {
  patience = idle_moves;
  set_costs(&BLIND);
  return open_layers(width, DEEPEST, carelessness);
}

// Any position with a card turned is better than all without.
static int rating(const Node *node) {
  return cost_of(node) - (node->position.hidden < layers.hidden_at_start) * MOST_COST;
}

static u32 best_way(const Position *position) {
  begin_at(position);
  int best = rating(layers.now.nodes);
  u32 way = NO_TRACE;
  for (int idle = 0; layers.now.size && idle < patience; idle++) {
    advance(ANY_MOVE);
    for (int each = 0; each < layers.now.size; each++) {
      const Node *node = &layers.now.nodes[each];
      if (is_won(&node->position)) return node->way;
      if (rating(node) < best) best = rating(node), way = node->way, idle = 0;
    }
  }
  return way;
}

// The plan runs on past the cards that it turns, which stay blank: nothing goes on them, and they
// never move. That shows what a turn will cost, and what can still be done after it.
static void make_plan(Position position, Line *plan) {
  u8 true_faces[sizeof faces];
  __builtin_memcpy(true_faces, faces, sizeof faces);
  blank_face_down_cards(&position);
  plan->length = 0;
  int hidden = position.hidden;
  bool going = follow_way(&position, best_way(&position), plan);
  while (going && position.deals && position.spaces && position.hidden == hidden) {
    begin_at(&position);
    advance(FILL_A_SPACE);
    going = layers.now.size && follow_way(&position, layers.now.nodes[0].way, plan);
  }
  add_move(&position, DEAL, plan);
  __builtin_memcpy(faces, true_faces, sizeof faces);
}

// The best moves up to the next card that is shown, or to a win. False if it sees none.
static bool play_to_news(Position *position, Line *line) {
  make_plan(*position, line);
  for (int each = 0, hidden = position->hidden; each < line->length; each++) {
    try_move(position, line->moves[each]);
    if (line->moves[each] == DEAL || position->hidden < hidden || is_won(position)) {
      line->length = each + 1;
      return true;
    }
  }
  return false;
}

void play_to_end(Position *position) {
  static Line line;
  while (!is_won(position) && play_to_news(position, &line)) continue;
}
