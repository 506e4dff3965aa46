#include "plans.h"

#include "../memory.h"
#include "../table.h"

enum { MOST_WAYPOINTS = 20000, ENOUGH_WAYPOINTS = 500, MOST_WITH_ONE_END = 8 };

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

// Whatever can wait until another card has been seen should wait. So a plan is of no interest if
// it does all that another does, and more, to the same end.
static bool add_plan(int end, int step, Plan *plans, int count) {
  const Position *start = &waypoints[0].position, *there = &waypoints[end].position;
  Plan plan = {.length = waypoints[end].length + 1,
               .played = (start->talon ^ there->talon) | (start->covers ^ there->covers),
               .home = start->home ^ there->home};
  int alike = 0;
  for (const Plan *other = plans; other < plans + count; other++) {
    if (other->steps[other->length - 1] != step) continue;
    if (!(other->played & ~plan.played) && !(other->home & ~plan.home)) return false;
    if (++alike == MOST_WITH_ONE_END) return false;
  }
  plan.steps[plan.length - 1] = (u8)step;
  for (; end; end = waypoints[end].parent) {
    plan.steps[waypoints[end].length - 1] = (u8)waypoints[end].step;
  }
  plans[count] = plan;
  return true;
}

int list_plans(const Position *start, Cards unseen, Plan *plans) {
  Table seen;
  waypoints = allocate(MOST_WAYPOINTS * sizeof(Waypoint));
  if (!waypoints || !open_table(&seen, 4 * MOST_WAYPOINTS * sizeof(Entry))) return 0;
  waypoints[0] = (Waypoint){.position = *start};
  store(&seen, rough_key(start), 1);
  int count = 0;
  for (int each = 0, listed = 1; each < listed && (!count || each < ENOUGH_WAYPOINTS); each++) {
    const Waypoint *here = &waypoints[each];
    Steps steps = steps_of(steps_from(&here->position), ~unseen);
    Steps passed = {here->passed.homeward | steps.homeward, here->passed.placed | steps.placed};
    EACH_STEP(step, steps) {
      if (ends_a_plan(&here->position, step)) {
        if (!has_step(here->passed, step)) count += add_plan(each, step, plans, count);
        if (count == MOST_PLANS) return count;
        continue;
      }
      Position after = here->position;
      take_step(&after, step);
      if (listed == MOST_WAYPOINTS || here->length == LONGEST_PLAN) continue;
      if (look_up(&seen, rough_key(&after))) continue;
      store(&seen, rough_key(&after), 1);
      waypoints[listed++] = (Waypoint){after, passed, each, step, here->length + 1};
    }
  }
  return count;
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
