// Teaches Spider's network by self-play, and prints its numbers. spider_network.py runs it.
//
// A narrow search plays with the network, and the end of each plan is kept. Each such position is
// then drawn towards the chance of those that followed it, and so towards the result: TD(λ).
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "budget.h"
#include "memory.h"
#include "spider/layout.h"
#include "spider/plans.h"
#include "spider/solve.h"

enum { HIDDEN_AT_START = 44, MOST_STEPS = HIDDEN_AT_START + MOST_DEALS, NODES_TO_FINISH = 5000 };
enum { GAMES_A_ROUND = 250, REPLAYS_A_ROUND = 2000, BATCH = 512, MEGABYTES = 64 };
enum { ROWS = SIGNS + MOST_DEALS + 1 };  // The weights of each sign, and then the says.

static const Sight SIGHT = {.width = 32, .judged = 4, .patience = 4};
static const float LAMBDA = 0.5f, FIRST_RATE = 1e-3f, LAST_RATE = 2e-4f, DECAY = 0.7f;
// The network that plays is a running mean of the one that learns, which is too noisy to search on.
static const float SHARE_OF_THE_LATEST = 0.004f;

typedef struct {
  Position position;
  Unseen unseen;
  u8 faces[sizeof faces];
} Step;

typedef struct {
  Step steps[MOST_STEPS];
  int length;
  bool won;
} Game;

typedef struct {
  const Step *step;
  float target;
} Example;

typedef float Row[UNITS];

static Row learner[ROWS], mean[ROWS], slope[ROWS], momentum[ROWS], spread[ROWS];

// The kernel's own shuffle deals these, so none of them is a numbered deal.
static Position deal(int suits) {
  Layout layout = {.deals = MOST_DEALS, .cards = CARDS};
  for (int card = 0; card < CARDS; card++) {
    layout.kinds[card] = (u8)(card / COPIES * SUITS + card % suits);
    layout.unseen[card] = &layout.kinds[card];
  }
  shuffle_slots(layout.unseen, CARDS);
  for (int column = 0; column < COLUMNS; column++) {
    layout.face_down[column] = (u8)((HIDDEN_AT_START + COLUMNS - 1 - column) / COLUMNS);
    layout.sizes[column] = layout.face_down[column] + 1;
  }
  return position_of(&layout);
}

static void keep(Game *game, const Position *start, const Plan *plan) {
  Step *step = &game->steps[game->length++];
  u8 true_faces[sizeof faces];
  memcpy(true_faces, faces, sizeof faces);
  *step = (Step){.position = plan->end, .unseen = unseen_in(start)};
  blank_face_down_cards(start);
  memcpy(step->faces, faces, sizeof faces);
  memcpy(faces, true_faces, sizeof faces);
}

static void play(Game *game, int suits) {
  static Plan plan;
  if (!claim_memory(MEGABYTES) || !open_plans(SIGHT.width)) abort();
  Position position = deal(suits);
  while (position.hidden || position.deals) {
    if (!make_plans(&position, SIGHT, &plan, 1)) return;
    keep(game, &position, &plan);
    for (int each = 0; each < plan.line.length; each++) try_move(&position, plan.line.moves[each]);
  }
  game->won = is_won(&position) || solve_spider(&position, NODES_TO_FINISH, &plan.line) == WON;
}

typedef struct {
  Signs signs;
  int says;  // Their row.
  Row levels, steepness;
  float chance;
} Thought;

// As judge.c does, in fractions.
static void think(Row *rows, const Step *step, Thought *thought) {
  memcpy(faces, step->faces, sizeof faces);
  read_signs(&step->position, &step->unseen, &thought->signs);
  thought->says = SIGNS + step->position.deals;
  Row sums = {0};
  for (int each = 0; each < thought->signs.count; each++) {
    for (int unit = 0; unit < UNITS; unit++) sums[unit] += rows[thought->signs.list[each]][unit];
  }
  float worth = 0;
  for (int unit = 0; unit < UNITS; unit++) {
    float level = fminf(1, fmaxf(0, sums[unit]));
    thought->levels[unit] = unit ? level * level : sums[unit];
    thought->steepness[unit] = !unit ? 1 : level < 1 ? 2 * level : 0;
    worth += thought->levels[unit] * rows[thought->says][unit];
  }
  thought->chance = 1 / (1 + expf(-worth));
}

static void add_slope(const Example *example) {
  Thought thought;
  think(learner, example->step, &thought);
  float error = thought.chance - example->target;
  Row blame;
  for (int unit = 0; unit < UNITS; unit++) {
    slope[thought.says][unit] += error * thought.levels[unit];
    blame[unit] = error * thought.steepness[unit] * learner[thought.says][unit];
  }
  for (int each = 0; each < thought.signs.count; each++) {
    for (int unit = 0; unit < UNITS; unit++) slope[thought.signs.list[each]][unit] += blame[unit];
  }
}

// Adam, damped so that a rare sign moves slowly. The limits are what the kernel's types can hold.
static void descend(float rate) {
  for (int row = 0; row < ROWS; row++) {
    bool is_sign = row < SIGNS;
    float limit = is_sign ? (ZERO_WEIGHT - 1.0f) / FULL_UNIT : 8, pace = is_sign ? rate : 8 * rate;
    for (int unit = 0; unit < UNITS; unit++) {
      float *weight = &learner[row][unit], latest = slope[row][unit];
      momentum[row][unit] += 0.1f * (latest - momentum[row][unit]);
      spread[row][unit] += 0.005f * (latest * latest - spread[row][unit]);
      float step = momentum[row][unit] / (sqrtf(spread[row][unit]) + 1) + is_sign * DECAY * *weight;
      *weight = fminf(limit, fmaxf(-limit, *weight - pace * step));
      mean[row][unit] += SHARE_OF_THE_LATEST * (*weight - mean[row][unit]);
      slope[row][unit] = 0;
    }
  }
}

static void learn(const Game *games, int played, float rate) {
  static Example examples[REPLAYS_A_ROUND * MOST_STEPS];
  int count = 0;
  for (int replay = 0; replay < REPLAYS_A_ROUND; replay++) {
    const Game *game = &games[random_below(played)];
    float target = game->won;
    for (int step = game->length; step--;) {
      int place = (int)random_below(count + 1);
      examples[count++] = examples[place];
      examples[place] = (Example){&game->steps[step], target};
      Thought thought;
      think(mean, &game->steps[step], &thought);
      target = LAMBDA * target + (1 - LAMBDA) * thought.chance;
    }
  }
  for (int each = 0; each < count; each++) {
    add_slope(&examples[each]);
    if (each % BATCH == BATCH - 1) descend(rate);
  }
}

static float first_weight(int row, int unit, bool afresh) {
  if (row < SIGNS) {
    if (afresh) return unit ? random_below(1000) * 1.6e-5f - 7e-3f : 0;
    return (float)(network.weights[row][unit] - ZERO_WEIGHT) / FULL_UNIT;
  }
  if (afresh) return !unit ? 2 : unit % 2 - 0.5f;
  return (float)network.says[row - SIGNS][unit] / FULL_SAY;
}

static void round_off(void) {
  for (int row = 0; row < ROWS; row++) {
    for (int unit = 0; unit < UNITS; unit++) {
      long whole = lrintf(mean[row][unit] * (row < SIGNS ? FULL_UNIT : FULL_SAY));
      if (row < SIGNS) network.weights[row][unit] = (u8)(ZERO_WEIGHT + whole);
      if (row >= SIGNS) network.says[row - SIGNS][unit] = (short)whole;
    }
  }
}

static void print_network(void) {
  for (int row = 0; row < ROWS; row++) {
    for (int unit = 0; unit < UNITS; unit++) {
      printf("%d ", row < SIGNS ? network.weights[row][unit] : network.says[row - SIGNS][unit]);
    }
    puts("");
  }
}

// Its arguments are the games to play, a seed, and 1 to start from nothing or else 0.
int main(int count, char **arguments) {
  static const u32 never;
  if (count != 4) return EXIT_FAILURE;
  int total = atoi(arguments[1]), won[SUITS + 1] = {0}, tried[SUITS + 1] = {0};
  Game *games = calloc(total, sizeof(Game));
  if (!games) return perror("Too many games to keep"), EXIT_FAILURE;
  open_budget(INT64_MAX, &never);
  budget.seed = atoi(arguments[2]);
  for (int row = 0; row < ROWS; row++) {
    for (int unit = 0; unit < UNITS; unit++) {
      learner[row][unit] = mean[row][unit] = first_weight(row, unit, atoi(arguments[3]));
      spread[row][unit] = 1;
    }
  }
  round_off();
  for (int played = 0; played < total;) {
    int suits = played % 16 == 0 ? 1 : played % 16 < 4 ? 2 : 4;
    play(&games[played], suits);
    won[suits] += games[played++].won, tried[suits]++;
    if (played % GAMES_A_ROUND || played < REPLAYS_A_ROUND) continue;
    learn(games, played, FIRST_RATE + (LAST_RATE - FIRST_RATE) * played / total);
    round_off();
    if (played % REPLAYS_A_ROUND) continue;
    fprintf(stderr, "%d games; of the latest it won", played);
    for (suits = 1; suits <= SUITS; suits *= 2) {
      fprintf(stderr, " %.1f%%", 100.0 * won[suits] / tried[suits]);
      won[suits] = tried[suits] = 0;
    }
    fputs(" with 1, 2 and 4 suits\n", stderr);
  }
  print_network();
}
