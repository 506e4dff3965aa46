// Teaches Klondike's judge by self-play: temporal differences, a replay buffer and Adam.
// Usage: train DRAW GAMES RATE OUT [IN], where OUT and IN hold the weights as floats.
//
// It stands in for judge.c, so the kernel's own player uses the weights as they change.
// Its deals come from the kernel's generator, and so are none of the numbered ones.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "budget.h"
#include "klondike/foresight.h"
#include "klondike/layout.h"
#include "memory.h"

enum { BATCH = 512, REPLAYS = 2, REMEMBERED = 1 << 15, MOST_TURNS = 21, REPORTS = 5 };
// It sometimes takes any plan, or makes a few aimless moves, to learn what a person may get into.
enum { EXPLORE_ONE_IN = 30, STRAY_ONE_IN = 100, MOST_STRAY_STEPS = 6 };
static const float LAMBDA = 0.6f, DECAY = 0.02f;
static const Effort EFFORT = {60, 5000};

typedef NETWORK_OF(float) Floats;
enum { WEIGHTS = sizeof(Floats) / sizeof(float) };
typedef union {
  _Alignas(64) Floats net;
  float all[WEIGHTS];
} Weights;

typedef struct {
  Features features;
  float target;
} Example;

// The lower layer's units don't mix, so they are worked out a slice at a time.
enum { SLICE = 16, SLICES = WIDTH / SLICE };
typedef float Row __attribute__((vector_size(SLICE * sizeof(float)), may_alias));
#define ROW(weights) (((Row *)(weights))[slice])

// Each chain has its start beyond the cards, at the end that it is passed from.
typedef struct {
  Row down[LANE_COUNT + 2], up[2 + LANE_COUNT], suit[4 + DECK_SIZE], cards[DECK_SIZE];
} Lower;

typedef struct {
  Lower lower[SLICES];
  _Alignas(Row) float pooled[WIDTH], upper[WIDTH];
} Layers;

static Weights weights, gradient, momentum, variance;
static Floats *const net = &weights.net, *const slope = &gradient.net;
static Example examples[REMEMBERED];
static long examples_made;
static bool was_used[WEIGHTS / WIDTH];

static inline Row where_positive(Row sums, Row row) {
  return (Row)((typeof(sums > 0))row & (sums > 0));
}

static Row forward_lower(const Features *features, int slice, Lower *at) {
  Row table = {0}, pooled = {0};
  for (int each = 0; each < TALLIES; each++) table += ROW(net->tallies[features->tallies[each]]);
  at->down[LANE_COUNT] = at->down[LANE_COUNT + 1] = ROW(net->above_kings[features->tallies[0]]);
  at->up[0] = at->up[1] = at->suit[0] = at->suit[1] = at->suit[2] = at->suit[3] = (Row){0};
  for (int low = 0, high = LANE_COUNT - 1; low < LANE_COUNT; low++, high--) {
    int code = features->lanes[high];
    Row add = ROW(net->down[code].add) + ROW(net->exits_down[features->exits[high]]);
    at->down[high] = ROW(net->down[code].gate) * at->down[high + 2] + add;
    code = features->lanes[low];
    add = ROW(net->up[code].add) + ROW(net->exits_up[features->exits[low]]);
    at->up[low + 2] = ROW(net->up[code].gate) * at->up[low] + add;
  }
  EACH_BIT(card, DECK & ~features->in_play) at->suit[card + 4] = (Row){0};
  EACH_BIT(card, features->in_play) {
    int code = features->links[card];
    Row below = at->suit[card ^ 2];
    at->suit[card + 4] = ROW(net->suit[code].gate) * below + ROW(net->suit[code].add);
    Row sums = table + at->down[card / 2 + 2] + at->up[card / 2 + 2] + below;
    for (int each = 0; each < FACTS; each++) sums += ROW(net->facts[features->facts[card][each]]);
    pooled += at->cards[card] = where_positive(sums, sums);
  }
  return pooled / POOLING;
}

static float forward(const Features *features, Layers *at) {
  for (int slice = 0; slice < SLICES; slice++) {
    ROW(at->pooled) = forward_lower(features, slice, &at->lower[slice]);
  }
  for (int slice = 0; slice < SLICES; slice++) {
    Row sums = {0};
    for (int each = 0; each < TALLIES; each++) {
      sums += ROW(net->upper_tallies[features->tallies[each]]);
    }
    for (int unit = 0; unit < WIDTH; unit++) sums += at->pooled[unit] * ROW(net->upper[unit]);
    ROW(at->upper) = where_positive(sums, sums);
  }
  float logit = 0;
  for (int unit = 0; unit < WIDTH; unit++) logit += at->upper[unit] * net->out[unit];
  return 1 / (1 + expf(-logit));
}

int judge_turn(const Position *position, int cover) {
  Features features;
  Layers layers;
  describe_turn(position, cover, &features);
  return (int)(CERTAIN * forward(&features, &layers));
}

static void study_lower(const Features *features, int slice, const Lower *at, Row error) {
  Row lanes[LANE_COUNT] = {0}, suits[4] = {0}, table = {0};
  for (int card = DECK_SIZE; card--;) {
    if (!(features->in_play >> card & 1)) continue;
    int code = features->links[card];
    Row own = where_positive(at->cards[card], error), above = suits[suit_of(card)];
    for (int each = 0; each < FACTS; each++) ROW(slope->facts[features->facts[card][each]]) += own;
    lanes[card / 2] += own;
    table += own;
    ROW(slope->suit[code].add) += above;
    ROW(slope->suit[code].gate) += above * at->suit[card ^ 2];
    suits[suit_of(card)] = own + above * ROW(net->suit[code].gate);
  }
  for (int chain = 0; chain < 2; chain++) {
    Row down = {0}, up = {0};
    for (int low = chain, high = LANE_COUNT - 1 - chain; low < LANE_COUNT; low += 2, high -= 2) {
      int code = features->lanes[low];
      ROW(slope->down[code].add) += down;
      ROW(slope->exits_down[features->exits[low]]) += down;
      ROW(slope->down[code].gate) += down * at->down[low + 2];
      down = down * ROW(net->down[code].gate) + lanes[low];
      code = features->lanes[high];
      up += lanes[high];
      ROW(slope->up[code].add) += up;
      ROW(slope->exits_up[features->exits[high]]) += up;
      ROW(slope->up[code].gate) += up * at->up[high];
      up *= ROW(net->up[code].gate);
    }
    ROW(slope->above_kings[features->tallies[0]]) += down;
  }
  for (int each = 0; each < TALLIES; each++) ROW(slope->tallies[features->tallies[each]]) += table;
}

// Adds to the gradient of the cross-entropy.
static void study(const Example *example) {
  const Features *features = &example->features;
  Layers at;
  float error = forward(features, &at) - example->target;
  _Alignas(Row) float upper[WIDTH], pooled[WIDTH];
  for (int slice = 0; slice < SLICES; slice++) {
    Row back = ROW(upper) = where_positive(ROW(at.upper), error * ROW(net->out));
    ROW(slope->out) += error * ROW(at.upper);
    for (int each = 0; each < TALLIES; each++) {
      ROW(slope->upper_tallies[features->tallies[each]]) += back;
    }
    for (int unit = 0; unit < WIDTH; unit++) ROW(slope->upper[unit]) += at.pooled[unit] * back;
  }
  for (int unit = 0; unit < WIDTH; unit++) {
    float sum = 0;
    for (int each = 0; each < WIDTH; each++) sum += upper[each] * net->upper[unit][each];
    pooled[unit] = sum / POOLING;
  }
  for (int slice = 0; slice < SLICES; slice++) {
    study_lower(features, slice, &at.lower[slice], ROW(pooled));
  }
}

// A gate may only weaken what it passes on. Other weights must fit in a byte.
static bool is_gate(int weight) {
  return weight * sizeof(float) < offsetof(Floats, above_kings) && weight / WIDTH % 2 == 0;
}

static void learn(float rate) {
  u32 known = examples_made < REMEMBERED ? (u32)examples_made : REMEMBERED;
  const Example *next = &examples[random_below(known)];
  for (int each = 0; each < BATCH; each++) {
    const Example *example = next;
    next = &examples[random_below(known)];
    for (size_t at = 0; at < sizeof *next; at += 64) __builtin_prefetch((const char *)next + at);
    study(example);
  }
  for (int each = 0; each < WEIGHTS; each++) {
    float pull = gradient.all[each];
    momentum.all[each] += 0.1f * (pull - momentum.all[each]);
    variance.all[each] += 0.002f * (pull * pull - variance.all[each]);
    float step = momentum.all[each] / sqrtf(variance.all[each] + 1e-4f);
    float weight = weights.all[each] - rate * (step + DECAY * weights.all[each]);
    float most = is_gate(each) ? 1 : 127.0f / UNIT;
    weights.all[each] = fminf(fmaxf(weight, -most), most);
    gradient.all[each] = 0;
  }
  for (int row = 0; row < WEIGHTS / WIDTH; row++) {
    for (int unit = 0; unit < WIDTH && !was_used[row]; unit++) {
      was_used[row] = variance.all[row * WIDTH + unit] > 0;
    }
  }
}

static int any_of(Cards cards) {
  for (int skipped = random_below(count_bits(cards)); skipped; skipped--) cards &= cards - 1;
  return lowest_bit(cards);
}

static Position new_game(int draw) {
  Layout layout = {.draw = draw, .recycles = UNLIMITED, .talon_size = TALON_SIZE};
  Cards left = DECK;
  for (int place = 0; place < TALON_SIZE; place++) left ^= bit(layout.talon[place] = any_of(left));
  for (int column = 0; column < COLUMNS; column++) {
    layout.columns[column].face_down = column;
    layout.columns[column].size = column + 1;
    for (int height = 0; height <= column; height++) {
      left ^= bit(layout.columns[column].cards[height] = any_of(left));
    }
  }
  Position start = start_from(&layout);
  forget_hidden_cards(&start);
  return start;
}

static void stray(Position *position) {
  for (int count = 1 + random_below(MOST_STRAY_STEPS); count; count--) {
    Steps steps = steps_of(free_steps(position), ~position->covers);
    Cards cards = steps.homeward | (steps.placed & ~position->home);
    if (!cards) return;
    int card = any_of(cards);
    take_step(position, card | (steps.homeward & bit(card) ? HOMEWARD : 0));
  }
}

// Plays a game, and remembers each position with what came of it. True if it was won.
static bool play(int draw) {
  Position position = new_game(draw);
  Example *met[MOST_TURNS];
  float best_score[MOST_TURNS];
  bool was_best[MOST_TURNS];
  int turns = 0;
  for (; hidden_cards(&position); turns++) {
    Plan plans[MOST_PLANS];
    int count = judged_plans(&position, EFFORT, plans), chosen = 0;
    if (!count) break;
    best_score[turns] = (float)plans[0].score / CERTAIN;
    was_best[turns] = true;
    if (!random_below(STRAY_ONE_IN)) {
      was_best[turns] = false;
      stray(&position);
      Plan others[MOST_PLANS];
      if (judged_plans(&position, EFFORT, others)) plans[0] = others[0];
    } else if (count > 1 && !random_below(EXPLORE_ONE_IN)) {
      was_best[turns] = false;
      chosen = random_below(count);
    }
    const Plan *plan = &plans[chosen];
    met[turns] = &examples[examples_made++ % REMEMBERED];
    describe_turn(&plan->end, last_card(plan), &met[turns]->features);
    position = turn_up(plan->end, last_card(plan), any_of(hidden_cards(&plan->end)));
  }
  bool won = !hidden_cards(&position) && can_finish(position);
  for (float target = won; turns--;) {
    met[turns]->target = target;
    target = best_score[turns] + (was_best[turns] ? LAMBDA * (target - best_score[turns]) : 0);
  }
  return won;
}

static void begin_at_random(void) {
  for (int each = 0; each < WEIGHTS; each++) {
    float any = (float)random_below(2001) / 1000 - 1;
    bool is_upper = each * sizeof(float) >= offsetof(Floats, upper);
    weights.all[each] = is_gate(each) ? (float)(each % 4) * 0.3f : any * (is_upper ? 0.2f : 0.1f);
  }
}

static void transfer(const char *path, bool is_saving) {
  FILE *file = fopen(path, is_saving ? "wb" : "rb");
  if (!file || !(is_saving ? fwrite(&weights, sizeof(Floats), 1, file)
                           : fread(&weights, sizeof(Floats), 1, file))) {
    perror(path);
    exit(1);
  }
  fclose(file);
}

int main(int count, char **arguments) {
  static const u32 never = 0;
  if (count < 5 || !claim_memory(16)) return 2;
  int draw = atoi(arguments[1]);
  long games = atol(arguments[2]), studied = 0, won = 0;
  float rate = strtof(arguments[3], NULL);
  open_budget(UINT64_MAX / 2, &never);
  budget.seed = (u64)games;
  if (count > 5) transfer(arguments[5], false);
  else begin_at_random();
  for (long game = 1; game <= games; game++) {
    won += play(draw);
    for (; studied + BATCH <= REPLAYS * examples_made; studied += BATCH) {
      float done = (float)game / (float)games;
      learn(rate * fminf(50 * done, 1.01f - done));
    }
    if (game % (games / REPORTS)) continue;
    printf("Draw %d: %ld games in %ld s, lately %.1f%% won, with slips\n", draw, game,
           clock() / CLOCKS_PER_SEC, 100.0 * (double)won / (double)(games / REPORTS));
    fflush(stdout);
    won = 0;
  }
  // Rows that no position uses would only take up room.
  for (int each = 0; each < WEIGHTS; each++) weights.all[each] *= was_used[each / WIDTH];
  transfer(arguments[4], true);
}
