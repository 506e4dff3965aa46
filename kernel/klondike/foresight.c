#include "foresight.h"

#include "../budget.h"
#include "../memory.h"
#include "../table.h"
#include "exact.h"

enum { NODES_TO_FINISH = 1000, USUAL_NODES = 250000, MOST_NODES = 500000 };
enum { A_STEP = CERTAIN / 8000, AS_GOOD_AS_SURE = CERTAIN / 500 };
static const Effort QUICK = {60, 4000}, THOROUGH = {150, 50000};

// Which plans are worth a closer look: so many, within this gap of the best at even chances.
typedef struct {
  int most;
  double gap;
} Breadth;

static const Breadth AT_FIRST = {8, 0.15}, LATER = {3, 0.05}, AHEAD = {2, 0.04};

static u64 deadline;
static Table known;  // Two piles may be turned in either order.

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
  double best = plans[0].score;
  double most_squared = 4 * breadth.gap * breadth.gap * best * (CERTAIN - best);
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

static int search_chance(const Position *position, int turns) {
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

static int best_chance(const Position *position, int turns) {
  const u64 mixer = 0xd6e8feb86659fd93u;
  u64 key = (rough_key(position) * mixer + position->up) * mixer + (u64)turns;
  EACH_BIT(card, position->covers) {
    key = (key ^ key >> 32) * mixer + card * DECK_SIZE + deal.depth[card];
  }
  u64 found = look_up(&known, key);
  if (!found) store(&known, key, found = 1 + (u64)search_chance(position, turns));
  return (int)found - 1;
}

static bool begin(u64 nodes) {
  deadline = budget.spent + nodes;
  return open_table(&known, 1 << 21);
}

int foresee(const Position *position, int turns, u64 nodes) {
  void *mark = memory_mark();
  int chance = begin(nodes) ? best_chance(position, turns) : 0;
  free_since(mark);
  return chance;
}

// A long plan must be worth a little more than a short one, as it is harder to follow.
static int less_its_length(int chance, const Plan *plan) { return chance - A_STEP * plan->length; }

// Goes one card further each time, with fewer plans, for as long as that looks affordable.
int choose_plan(const Position *position, Plan *plans) {
  int count = judged_plans(position, THOROUGH, plans), hidden = count_bits(hidden_cards(position));
  for (Plan *plan = plans; plan < plans + count; plan++) {
    plan->score = less_its_length(plan->score, plan);
  }
  sort_plans(plans, count);
  int rivals = count && begin(MOST_NODES) ? count_rivals(plans, count, AT_FIRST) : 0;
  for (int turns = 1; rivals > 1 && turns <= hidden; turns++) {
    u64 before = budget.spent;
    for (Plan *plan = plans; plan < plans + rivals && budget.spent <= deadline; plan++) {
      plan->score = less_its_length(mean_chance(plan, turns), plan);
    }
    if (budget.spent > deadline) break;
    sort_plans(plans, rivals);
    if (plans[0].score > CERTAIN - AS_GOOD_AS_SURE) break;
    u64 each_cost = (budget.spent - before) / rivals;
    rivals = count_rivals(plans, rivals, LATER);
    if (each_cost * rivals * (hidden - turns) > USUAL_NODES) break;
  }
  return count;
}
