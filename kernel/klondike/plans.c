#include "plans.h"

#include "../budget.h"
#include "../memory.h"
#include "../table.h"

enum { MOST_WITH_ONE_END = 8 };

typedef struct {
  Position position;
  Steps passed;  // Those that were open earlier on the way.
  int parent, step, length;
} Waypoint;

static Waypoint *waypoints;

// With few recycles, each card of the stock is a choice of its own: it may not come round again.
static bool ends_a_plan(const Position *position, int step) {
  return turns_a_card(position, step) ||
         (position->talon & bit(step % HOMEWARD) && position->reach.recycles != UNLIMITED);
}

// At draw 3, a plan may put out of reach the talon cards that it leaves for later.
static bool can_wait(Cards played, const Plan *plan) {
  Cards left = played & plan->end.talon;
  return plan->end.reach.recycles != UNLIMITED || within_reach(&plan->end, left) == left;
}

// Whatever can wait until another card has been seen should wait. So a plan is of no interest if
// it does all that another does, and more, to the same end.
static bool add_plan(int end, int step, Plan *plans, int count) {
  const Position *start = &waypoints[0].position, *there = &waypoints[end].position;
  Cards played = (start->talon ^ there->talon) | (start->covers ^ there->covers);
  Cards home = start->home ^ there->home;
  int alike = 0;
  for (const Plan *other = plans; other < plans + count; other++) {
    if (other->steps[other->length - 1] != step) continue;
    if (!(other->played & ~played) && !(other->home & ~home) && can_wait(played, other)) {
      return false;
    }
    if (++alike == MOST_WITH_ONE_END) return false;
  }
  Plan *plan = &plans[count];
  *plan = (Plan){.length = waypoints[end].length + 1, .played = played, .home = home};
  plan->end = *there;
  take_step(&plan->end, step);
  plan->steps[plan->length - 1] = (u8)step;
  for (; end; end = waypoints[end].parent) {
    plan->steps[waypoints[end].length - 1] = (u8)waypoints[end].step;
  }
  return true;
}

// A card that is always at hand need not be put on a column until the very next step uses it: to
// build on, or to take the run from a twin that goes home.
static Steps sequels(const Position *position, int step) {
  Cards at_hand = position->home | (draws_freely(position) ? position->talon : 0);
  if (step & HOMEWARD || !(at_hand & bit(step)) || position->reach.recycles != UNLIMITED) {
    return (Steps){DECK, DECK};
  }
  return (Steps){bit(step ^ 1), cards_of(bit(step & ~1)) >> 4};
}

// Whether the talon offers a card here that it didn't on any earlier visit.
static bool is_new(Table *seen, const Position *position) {
  if (position->reach.recycles != UNLIMITED) return add_pair(seen, rough_key(position), 1);
  u64 known = look_up(seen, position->key), offered = position->reach.now | bit(TALON_SIZE);
  if (offered & ~known) store(seen, position->key, known | offered);
  return offered & ~known;
}

static int search_plans(Table *seen, Cards unseen, Effort effort, Plan *plans) {
  int count = 0, room = effort.most;
  for (int each = 0, listed = 1; each < listed && each < room; each++) {
    const Waypoint *here = &waypoints[each];
    budget.spent++;
    Steps steps = steps_of(steps_from(&here->position), ~unseen);
    Steps passed = {here->passed.homeward | steps.homeward, here->passed.placed | steps.placed};
    if (each && !must_go_home(&here->position)) {
      Steps useful = sequels(&waypoints[here->parent].position, here->step);
      steps = (Steps){steps.homeward & useful.homeward, steps.placed & useful.placed};
    }
    EACH_STEP(step, steps) {
      if (ends_a_plan(&here->position, step)) {
        if (has_step(here->passed, step)) continue;
        // Where the first plan was hard to find, so are its rivals.
        if (!count && effort.enough + 2 * each < room) room = effort.enough + 2 * each;
        count += add_plan(each, step, plans, count);
        if (count == MOST_PLANS) return count;
        continue;
      }
      if (listed >= room || here->length == LONGEST_PLAN) continue;
      Position after = here->position;
      take_step(&after, step);
      if (!is_new(seen, &after)) continue;
      waypoints[listed++] = (Waypoint){after, passed, each, step, here->length + 1};
    }
  }
  return count;
}

int list_plans(const Position *start, Cards unseen, Effort effort, Plan *plans) {
  void *mark = memory_mark();
  Table seen;
  int count = 0;
  waypoints = allocate(effort.most * sizeof(Waypoint));
  if (waypoints && open_table(&seen, 4 * effort.most * sizeof(Entry))) {
    waypoints[0] = (Waypoint){.position = *start};
    is_new(&seen, start);
    count = search_plans(&seen, unseen, effort, plans);
  }
  free_since(mark);
  return count;
}

void sort_plans(Plan *plans, int count) {
  for (int each = 1; each < count; each++) {
    Plan plan = plans[each];
    int place = each;
    for (; place && plans[place - 1].score < plan.score; place--) plans[place] = plans[place - 1];
    plans[place] = plan;
  }
}

static bool works_without(Position position, const Plan *plan, int left_out) {
  for (int each = 0; each < plan->length; each++) {
    if (each == left_out) continue;
    if (!has_step(free_steps(&position), plan->steps[each])) return false;
    take_step(&position, plan->steps[each]);
  }
  return true;
}

void trim_plan(const Position *start, Plan *plan) {
  for (int each = plan->length - 2; each >= 0; each--) {
    if (!works_without(*start, plan, each)) continue;
    plan->length--;
    __builtin_memmove(plan->steps + each, plan->steps + each + 1, plan->length - each);
  }
}
