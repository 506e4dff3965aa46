#include "foresight.h"

#include "../budget.h"
#include "../memory.h"
#include "exact.h"

enum { NODES_TO_FINISH = 1000, USUAL_NODES = 100000, MOST_NODES = 400000 };
static const Effort QUICK = {60, 4000}, THOROUGH = {150, 50000};

// Which plans are worth a closer look: so many, within this gap of the best at even chances.
typedef struct {
  int most;
  double gap;
} Breadth;

static const Breadth AT_FIRST = {8, 0.15}, LATER = {3, 0.05}, AHEAD = {2, 0.04};

static u64 deadline;

int judged_plans(const Position *position, Effort effort, Plan *plans) {
  int count = list_plans(position, 0, effort, plans);
  for (int each = 0; each < count; each++) {
    plans[each].score = judge_turn(&plans[each].end, last_card(&plans[each]));
  }
  budget.spent += JUDGING * count;
  sort_plans(plans, count);
  return count;
}

// The solver wants a talon with no gaps.
static void close_up_talon(Position *position) {
  Places left = places_left(position), now = 0;
  int count = 0;
  EACH_BIT(place, left) {
    int card = deal.talon[count] = deal.talon[place];
    now |= (position->reach.now >> place & 1) << count;
    deal.place[card] = (u8)count;
    deal.key_step[card] = bit(count++);
  }
  position->key += bit(count) - 1 - left;
  position->reach.now = now;
}

bool can_finish(Position position) {
  // The lowest card that is left is then always bare or at hand.
  if (draws_freely(&position)) return true;
  void *mark = memory_mark();
  Deal as_it_was = deal;
  bool is_lost = false;
  close_up_talon(&position);
  if (open_solver()) {
    prepare_solver(&position);
    is_lost = solve(&position, NODES_TO_FINISH) == LOST;
  }
  deal = as_it_was;
  free_since(mark);
  return !is_lost;
}

// The plans are sorted. The judge errs less, the nearer it is to being sure.
static int count_rivals(const Plan *plans, int count, Breadth breadth) {
  double best = plans[0].score, most_squared = 4 * breadth.gap * breadth.gap * best * (CERTAIN - best);
  int rivals = 1;
  for (; rivals < count && rivals < breadth.most; rivals++) {
    double gap = best - plans[rivals].score;
    if (gap * gap > most_squared) break;
  }
  return rivals;
}

static int best_chance(const Position *position, int turns);

static int mean_chance(const Plan *plan, int turns) {
  Cards hidden = hidden_cards(&plan->end);
  int64_t total = 0;
  EACH_BIT(card, hidden) {
    Position after = turn_up(plan->end, last_card(plan), card);
    total += best_chance(&after, turns - 1);
  }
  return (int)(total / count_bits(hidden));
}

static int best_chance(const Position *position, int turns) {
  if (!hidden_cards(position)) return can_finish(*position) ? CERTAIN : 0;
  Plan plans[MOST_PLANS];
  int count = judged_plans(position, QUICK, plans), best = 0;
  if (!count) return 0;
  if (!turns || budget.spent > deadline) return plans[0].score;
  for (int each = 0, rivals = count_rivals(plans, count, AHEAD); each < rivals; each++) {
    int chance = mean_chance(&plans[each], turns);
    if (chance == CERTAIN) return chance;
    if (chance > best) best = chance;
  }
  return best;
}

int foresee(const Position *position, int turns, u64 nodes) {
  deadline = budget.spent + nodes;
  return best_chance(position, turns);
}

// Goes one card further each time, with fewer plans, for as long as that looks affordable.
int choose_plan(const Position *position, Plan *plans) {
  int count = judged_plans(position, THOROUGH, plans), hidden = count_bits(hidden_cards(position));
  int rivals = count ? count_rivals(plans, count, AT_FIRST) : 0;
  deadline = budget.spent + MOST_NODES;
  for (int turns = 1; rivals > 1 && turns <= hidden; turns++) {
    u64 before = budget.spent;
    for (int each = 0; each < rivals && budget.spent <= deadline; each++) {
      plans[each].score = mean_chance(&plans[each], turns);
    }
    if (budget.spent > deadline) break;
    sort_plans(plans, rivals);
    u64 each_cost = (budget.spent - before) / rivals;
    rivals = plans[0].score == CERTAIN ? 1 : count_rivals(plans, rivals, LATER);
    if (each_cost * rivals * (hidden - turns) > USUAL_NODES) break;
  }
  return count;
}
