#include "player.h"

#include "../memory.h"
#include "../queue.h"
#include "judge.h"
#include "unseen.h"

enum { MOST_IDEAS = 16384, MOST_PLANS = 400, PRICE_OF_A_STEP = 1, PRICE_OF_LIKENESS = 10 };

typedef struct {
  Position position;
  u16 parent, depth;
  Step step;
} Idea;

// An idea that shows a card of some pile, which may be the stock's next.
typedef struct {
  int score;
  u16 idea, pile;
} Way;

u32 ideas_had;

static Idea *ideas;
static Way *ways;
static int way_count;
static Table seen;
static Queue queue;

bool open_ideas(void) {
  return (ideas = allocate(MOST_IDEAS * sizeof(Idea))) &&
         (ways = allocate(MOST_IDEAS * sizeof(Way))) && open_queue(&queue, MOST_IDEAS) &&
         open_table(&seen, 4 * MOST_IDEAS * sizeof(Entry));
}

static bool can_turn_unseen(const Position *position, bool knows_the_stock) {
  for (int column = 0; !rules.draw && !rules.onto_gaps && column < rules.columns; column++) {
    if (!position->columns[column]) return false;
  }
  return !knows_the_stock && stock_of(position);
}

static Way way_to_show(const Position *position, int idea, int score) {
  for (int column = 0; column < rules.columns; column++) {
    const Pile *pile = &piles[position->columns[column]];
    if (pile->face_down) return (Way){score - weighting.deep_down * pile->hidden, idea, column};
  }
  return (Way){score, idea, RESERVE};
}

// Lists the ways that it sees. Returns the best idea that shows no card, or 0 if none is a gain.
static int think(const Position *start, Player player, bool knows_the_stock) {
  int count = 1, tidiest = 0, least = score_of(start);
  ideas[0] = (Idea){.position = *start};
  clear_table(&seen);
  clear_queue(&queue);
  is_new(&seen, start);
  int zero = least - MOST_SCORES / 2;
  enqueue(&queue, 0, least - zero);
  way_count = 0;
  if (can_turn_unseen(start, knows_the_stock)) ways[way_count++] = (Way){least, 0, STOCK};
  for (u32 number; player.foresight > (way_count || tidiest ? 0 : -player.patience) &&
                   dequeue(&queue, &number);) {
    const Idea *from = &ideas[number];
    budget.spent++;
    player.foresight -= !from->position.has_drawn;
    Step steps[MOST_STEPS];
    for (int each = useful_steps(&from->position, steps); each-- && count < MOST_IDEAS;) {
      if (steps[each].from == STOCK && !knows_the_stock) continue;
      Idea *idea = &ideas[count];
      ideas_had++;
      *idea = (Idea){from->position, number, from->depth + 1, steps[each]};
      bool shows = make_step_in_sight(&idea->position, idea->step);
      if (!is_new(&seen, &idea->position)) continue;
      if (is_won(&idea->position)) {
        ways[0] = (Way){0, count, FIRST_HOME};
        way_count = 1;
        return count;
      }
      int plain = score_of(&idea->position) + (PRICE_OF_A_STEP + weighting.step) * idea->depth;
      int score = plain + (int)random_below(player.carelessness + 1);
      if (shows) {
        ways[way_count++] = way_to_show(&idea->position, count, score - weighting.new_card);
      } else {
        if (can_turn_unseen(&idea->position, knows_the_stock))
          ways[way_count++] = (Way){score, count, STOCK};
        if (!idea->position.has_drawn && plain < least) least = plain, tidiest = count;
        if (idea->depth < LONGEST_PLAN) enqueue(&queue, count, score - zero);
      }
      count++;
    }
  }
  return tidiest;
}

static Way *best_way(void) {
  Way *best = ways;
  for (Way *way = ways; way < ways + way_count; way++) best = way->score < best->score ? way : best;
  return best;
}

int propose_plans(const Position *position, Player player, Plan *plans, int most) {
  think(position, player, !given.talon_is_unseen);
  int count = 0;
  for (; count < most && way_count; count++) {
    Way *best = best_way(), way = *best;
    *best = ways[--way_count];
    for (int each = 0; each < way_count; each++)
      ways[each].score += ways[each].pile == way.pile ? PRICE_OF_LIKENESS : 0;
    Plan *plan = &plans[count];
    *plan = (Plan){.length = ideas[way.idea].depth, .score = way.score};
    for (int idea = way.idea; idea; idea = ideas[idea].parent)
      plan->steps[ideas[idea].depth - 1] = ideas[idea].step;
    if (way.pile == STOCK) plan->steps[plan->length++] = (Step){STOCK, WASTE, 1};
  }
  return count;
}

void carry_out(Position *position, const Plan *plan) {
  follow_up_in_sight(position);
  for (int each = 0; each < plan->length; each++) {
    bool is_news = plan->steps[each].from == STOCK && given.talon_is_unseen;
    if (is_news) {
      make_move(position, plan->steps[each]);
    } else {
      make_step_in_sight(position, plan->steps[each]);
    }
  }
}

Position play_to_the_end(Position position, Player player) {
  bool knows_the_stock = !given.talon_is_unseen;
  for (int turn = 0; turn < MOST_PLANS; turn++) {
    position.has_drawn = false;
    follow_up(&position);
    if (is_won(&position)) break;
    knows_the_stock |= !stock_of(&position);
    int tidiest = think(&position, player, knows_the_stock);
    if (!way_count && !tidiest) break;
    Way way = way_count ? *best_way() : (Way){.idea = tidiest};
    position = ideas[way.idea].position;
    if (way.pile == STOCK) make_move(&position, (Step){STOCK, WASTE, 1});
  }
  return position;
}

int shortfall(const Position *position) {
  int left = work_left(position);
  for (int column = 0; rules.goal == WHOLE_SUITS && column < rules.columns; column++) {
    for (PileId id = position->columns[column]; id; id = piles[id].below) {
      left += piles[id].face_down ? 2 : piles[id].run == 1;
    }
  }
  return left;
}
