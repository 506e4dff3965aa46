#include "fair.h"

#include "../budget.h"
#include "plans.h"
#include "samples.h"

static const Sight FOR_A_HINT = {.width = 1024, .judged = 16, .patience = 7};
static const Sight FOR_A_CHANCE = {.width = 192, .judged = 8, .patience = 6};
static const Sight FOR_A_SAMPLE = {.width = 20, .judged = 4, .patience = 4};
enum { TURNS_FOR_A_HINT = 13, DEALS_FOR_A_HINT = 20, SAMPLES_FOR_A_CHANCE = 26 };
// The wide search has seen things that the samples' narrow ones miss.
static const double SAY_OF_THE_PLAN = 0.4;
static const double AS_GOOD_AS_WON = 0.985;

static Plan plans[MOST_PLANS];

static Position after(const Layout *layout, const Line *line) {
  Position position = position_of(layout);
  for (int each = 0; each < line->length; each++) try_move(&position, line->moves[each]);
  return position;
}

static double chance_from(Position position) {
  static Plan plan;
  if (is_won(&position)) return 1;
  // With the stock gone, to find no plan is to lose, so that deserves a second look.
  bool has_plan = make_plans(&position, FOR_A_SAMPLE, &plan, 1) ||
                  make_plans(&position, FOR_A_CHANCE, &plan, 1);
  return has_plan ? chance_at(plan.worth) : 0;
}

// The mean over samples, or over as many as the budget allows.
static double try_line(Layout *layout, const Line *line, u64 seed, int count) {
  Samples samples;
  Position end = after(layout, line);
  open_samples(&samples, layout, &end);
  bool is_one_card = samples.showing <= 1;
  if (is_one_card && count > samples.count) count = samples.count ? samples.count : 1;
  double sum = 0, chance = 0;
  for (int sample = 0, last_kind = KINDS; sample < count; sample++) {
    deal_sample(&samples, seed, sample, count);
    int kind = samples.count ? *samples.slots[0] : 0;
    if (!is_one_card || kind != last_kind) chance = chance_from(after(layout, line));
    if (budget_is_spent()) return sample ? sum / sample : 0;
    sum += chance;
    last_kind = kind;
  }
  return sum / count;
}

const Line *best_line(Layout *layout) {
  if (!open_plans(FOR_A_HINT.width)) return NULL;
  Position start = position_of(layout);
  bool is_easy = chance_from(start) > AS_GOOD_AS_WON;
  int count = is_easy ? make_plans(&start, FOR_A_CHANCE, plans, 1)
                      : make_plans(&start, FOR_A_HINT, plans, MOST_PLANS);
  const Line *best = count ? &plans[0].line : NULL;
  double most = 0;
  for (const Plan *plan = plans; count > 1 && plan < plans + count; plan++) {
    bool deals = plan->line.moves[plan->line.length - 1] == DEAL;
    double merit = try_line(layout, &plan->line, 0, deals ? DEALS_FOR_A_HINT : TURNS_FOR_A_HINT);
    merit += SAY_OF_THE_PLAN * chance_at(plan->worth);
    if (budget_is_spent()) break;
    if (merit > most) most = merit, best = &plan->line;
  }
  return best;
}

double foretell(Layout *layout) {
  u64 seed = budget.seed;
  if (!open_plans(FOR_A_CHANCE.width)) return 0;
  Position start = position_of(layout);
  // A card that counts as unseen may show already, and then it is the one to sample.
  bool has_news = layout->unseen_count > COLUMNS * start.deals + start.hidden;
  plans[0].line.length = 0;
  if (!has_news && !make_plans(&start, FOR_A_CHANCE, plans, 1)) return 0;
  return try_line(layout, &plans[0].line, seed, SAMPLES_FOR_A_CHANCE);
}
