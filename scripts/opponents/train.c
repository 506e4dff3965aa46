// Teaches one game's network by self-play, and prints it. Run it as `python -m scripts.opponents`.
//
// Moves are learnt by policy gradient: a deal is played several times, and the moves of the better
// plays are made likelier. Holdings are learnt by telling the real one from its near misses.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "budget.h"
#include "match/samples.h"
#include "match/score.h"

enum { PLAYS = 4, DEALS_A_STEP = 192, LONGEST = 400, NEAR_MISSES = 12, MATCHES = 6000, GOAL = 100 };

typedef float Row[UNITS];

typedef struct {
  Choices choices;
  Row units[MOST_CHOICES];
  float chances[MOST_CHOICES];
  int seat, chosen;
} Decision;

static Game game;
static Network network;
static Row weights[SIGNS], slopes[SIGNS], momentum[SIGNS], sizes[SIGNS];
static bool is_used[SIGNS];

static float random_share(void) { return random_below(1 << 24) / (float)(1 << 24); }

static void add_rows(Row units, const Signs *signs) {
  for (int each = 0; each < signs->count; each++)
    for (int unit = 0; unit < UNITS; unit++) units[unit] += weights[signs->list[each]][unit];
}

static void add_slopes(const Row slope, const Signs *signs) {
  for (int each = 0; each < signs->count; each++) {
    is_used[signs->list[each]] = true;
    for (int unit = 0; unit < UNITS; unit++) slopes[signs->list[each]][unit] += slope[unit];
  }
}

static void weigh(Decision *decision) {
  Row shared = {0};
  float most = -1e9f, sum = 0, *chances = decision->chances;
  int count = decision->choices.count;
  add_rows(shared, &decision->choices.shared);
  for (int each = 0; each < count; each++) {
    float *units = memcpy(decision->units[each], shared, sizeof shared), score = 0;
    add_rows(units, &decision->choices.each[each]);
    for (int unit = 0; unit < UNITS / 2; unit++) score += fmaxf(units[unit], 0) - fmaxf(units[unit + UNITS / 2], 0);
    most = fmaxf(most, chances[each] = score);
  }
  for (int each = 0; each < count; each++) sum += chances[each] = expf(fmaxf(chances[each] - most, -30));
  for (int each = 0; each < count; each++) chances[each] /= sum;
}

// The reward for variety keeps it trying moves, and makes a score follow what its move gains.
static void reward(const Decision *decision, float gain, float variety) {
  const float *chances = decision->chances;
  float entropy = 0;
  Row shared = {0};
  for (int each = 0; each < decision->choices.count; each++) entropy -= chances[each] * logf(chances[each]);
  for (int each = 0; each < decision->choices.count; each++) {
    float pull = gain * ((each == decision->chosen) - chances[each]);
    pull -= variety * chances[each] * (logf(chances[each]) + entropy);
    if (fabsf(pull) < 1e-5f) continue;
    Row slope;
    for (int unit = 0; unit < UNITS; unit++)
      shared[unit] += slope[unit] = decision->units[each][unit] <= 0 ? 0 : unit < UNITS / 2 ? pull : -pull;
    add_slopes(slope, &decision->choices.each[each]);
  }
  add_slopes(shared, &decision->choices.shared);
}

// Adam's method.
static void step_weights(int first, int end, float rate) {
  const float most = 127.f / SCORE_OF_E;
  for (int row = first; row < end; row++)
    for (int unit = 0; unit < UNITS; unit++) {
      float slope = slopes[row][unit], *weight = &weights[row][unit];
      momentum[row][unit] += 0.1f * (slope - momentum[row][unit]);
      sizes[row][unit] += 0.005f * (slope * slope - sizes[row][unit]);
      *weight += rate * (momentum[row][unit] / (sqrtf(sizes[row][unit]) + 0.05f) - 0.002f * *weight);
      *weight = fminf(most, fmaxf(-most, *weight));
      slopes[row][unit] = 0;
    }
}

// The usual rules come up most.
static Hand dealt(bool is_usual) {
  bool is_hearts = game.lowest_wins;
  Hand hand = {.seats = is_usual || random_below(3) ? 2 : 3 + random_below(2)};
  hand.rules = is_usual || random_below(3) ? 0 : random_below(4);
  int opening = is_hearts ? (int)random_below(SEATS) : random_card(DECK);
  game.begin(&hand, opening);
  Cards left = DECK & ~hand.gone;
  for (int seat = 0; seat < hand.seats; seat++)
    for (int each = 0; each < hand.size[seat]; each++) {
      Cards card = bit(random_card(left));
      hand.held[seat] |= card, left ^= card;
      if (is_hearts && !opening && card == 1) hand.turn = seat;
    }
  for (int each = 0; left; each++) left ^= bit(hand.stock[each] = random_card(left));
  hand.luck = budget.seed;
  hand.plain = (!is_usual && random_below(100) < game.plain) << random_below(hand.seats);
  hand.is_naive = random_below(5) < 3;
  hand.seasoned = hand.plain || !random_below(4) ? 0 : 0xf;
  return hand;
}

// False if there was nothing to decide. A careless player may make any move.
static bool move(Hand *hand, Decision *decision, float carelessness) {
  game.choose(hand, &decision->choices);
  int count = decision->choices.count, chosen = 0;
  if (count > 1) {
    weigh(decision);
    for (float lot = random_share(); chosen < count - 1 && (lot -= decision->chances[chosen]) > 0;) chosen++;
    if (random_share() < carelessness) chosen = random_below(count);
  }
  bool is_free = count > 1 && !is_plain(hand);
  decision->seat = hand->turn, decision->chosen = chosen;
  game.play(hand, decision->choices.steps[chosen]);
  return is_free;
}

static void learn_moves(int steps, float rate, float first_variety) {
  static Decision decisions[PLAYS][LONGEST];
  const Score level = {.goal = GOAL};
  double squares = 0.01;
  for (int step = 0; step < steps; step++) {
    float left = 1 - (float)step / steps, variety = 0.012f + (first_variety - 0.012f) * left * left;
    for (int deal = 0; deal < DEALS_A_STEP; deal++) {
      Hand start = dealt(false);
      int counts[PLAYS] = {0};
      float worths[PLAYS][SEATS], sums[SEATS] = {0};
      for (int play = 0; play < PLAYS; play++) {
        Hand hand = start;
        while (!hand.is_over && counts[play] < LONGEST) counts[play] += move(&hand, &decisions[play][counts[play]], 0);
        for (int seat = 0; seat < hand.seats; seat++)
          sums[seat] += worths[play][seat] = chance_of_match(&game, &level, &hand, seat) - hand.shame[seat];
        squares += (pow(worths[play][0] - 1. / hand.seats, 2) - squares) / 5000;
      }
      for (int play = 0; play < PLAYS; play++)
        for (Decision *each = decisions[play]; each < decisions[play] + counts[play]; each++) {
          float gain = (PLAYS * worths[play][each->seat] - sums[each->seat]) / (PLAYS - 1);
          reward(each, gain / sqrt(squares), variety);
        }
    }
    step_weights(0, FIRST_HOLDING_SIGN, rate * fminf(step / 200.f, left));
  }
}

// Among the holdings that one card could be swapped to make, the real one should score best.
static void learn_holding(Hand hand) {
  static Decision lineup;
  Places places = places_in(&game, &hand);
  int seat = (hand.turn + 1 + random_below(hand.seats - 1)) % hand.seats, card = random_card(hand.held[seat]);
  // Only swaps that leave the other place's score alone: with the stock, or both scored as one.
  int other = hand.stock_size ? STOCK : (int)random_below(hand.seats);
  Cards theirs = other == STOCK ? 0 : hand.held[other];
  for (int each = 0; other == STOCK && each < hand.stock_size; each++) theirs |= bit(hand.stock[each]);
  Cards swaps = theirs & places.allowed[seat];
  if (other == seat || !swaps || !(places.allowed[other] >> card & 1)) return;
  for (int miss = 0; miss < NEAR_MISSES && swaps; miss++) {
    Cards both = bit(card) | bit(random_card(swaps));
    swaps &= ~both;
    // Each of the two places is scored before the swap and after it.
    lineup.choices.count = other == STOCK ? 2 : 4;
    for (int each = 0; each < lineup.choices.count; each++) {
      int place = each < 2 ? seat : other;
      hand.held[place] ^= each % 2 * both;
      game.describe(&hand, place, begin_signs(&lineup.choices.each[each], FIRST_HOLDING_SIGN));
      hand.held[place] ^= each % 2 * both;
    }
    float lead = 0;
    for (int each = 0; each < lineup.choices.count; each++) {
      float *units = memset(lineup.units[each], 0, sizeof(Row));
      add_rows(units, &lineup.choices.each[each]);
      for (int unit = 0; unit < UNITS; unit++) lead += fmaxf(units[unit], 0) * ((unit < UNITS / 2) == each % 2 ? -1 : 1);
    }
    float pull = 1 / (1 + expf(fminf(lead, 30)));
    for (int each = 0; each < lineup.choices.count; each++) {
      Row slope;
      for (int unit = 0; unit < UNITS; unit++)
        slope[unit] = lineup.units[each][unit] <= 0 ? 0 : (unit < UNITS / 2) == each % 2 ? -pull : pull;
      add_slopes(slope, &lineup.choices.each[each]);
    }
  }
}

// People don't play as the network does, so some of these players are careless.
static void learn_holdings(int steps) {
  static Decision decision;
  for (int step = 0; step < steps; step++) {
    for (int deal = 0; deal < DEALS_A_STEP / 8; deal++) {
      float carelessness = random_below(2) * 0.15f;
      Hand hand = dealt(false);
      for (int moves = 0; !hand.is_over && moves < LONGEST; moves++) {
        bool is_passing = game.lowest_wins && !hand.gone && hand.hearts.direction;
        if (!is_passing) learn_holding(hand);
        move(&hand, &decision, carelessness);
      }
    }
    step_weights(FIRST_HOLDING_SIGN, SIGNS, 0.01f * fminf(step / 200.f, 1 - (float)step / steps));
  }
}

// Chooses the two figures that best foretell who wins matches of its own.
static void fit_match_chance(void) {
  static Decision decision;
  static struct {
    Score score;
    int winner;
  } sheets[MATCHES * 30];
  int count = 0;
  Hand hand;
  for (int match = 0; match < MATCHES; match++) {
    int first = count, winner = 0;
    for (Score score = {.goal = GOAL};; sheets[count++].score = score) {
      for (hand = dealt(true); !hand.is_over;) move(&hand, &decision, 0);
      for (int seat = 0; seat < hand.seats; seat++)
        if (chance_of_match(&game, &score, &hand, seat) > chance_of_match(&game, &score, &hand, winner)) winner = seat;
      if (ends_the_match(&score, &hand) || count - first == 30) break;
      for (int seat = 0; seat < hand.seats; seat++) score.totals[seat] += hand.points[seat];
    }
    while (first < count) sheets[first++].winner = winner;
  }
  memset(hand.points, 0, sizeof hand.points);
  double most = -1e18, pace = 0, overrun = 0;
  for (network.pace = 0.5; network.pace < 12; network.pace *= 1.06)
    for (network.overrun = 1; network.overrun < 400; network.overrun *= 1.4) {
      double fit = 0;
      for (int each = 0; each < count; each++)
        fit += log(chance_of_match(&game, &sheets[each].score, &hand, sheets[each].winner));
      if (fit > most) most = fit, pace = network.pace, overrun = network.overrun;
    }
  network.pace = pace, network.overrun = overrun;
}

int main(int count, char **words) {
  if (count != 5) return 2;
  const Game *games[] = {&HEARTS_GAME, &GIN_GAME, &EIGHTS_GAME};
  game = *games[atoi(words[1])];
  network = *game.network;
  game.network = &network;
  int steps = atoi(words[2]) / PLAYS / DEALS_A_STEP;
  budget.seed = atoi(words[3]);
  bool afresh = atoi(words[4]);
  for (int row = 0; row < SIGNS; row++) {
    bool is_kept = !afresh && row < FIRST_HOLDING_SIGN;
    for (int unit = 0; unit < UNITS; unit++) {
      weights[row][unit] = is_kept ? (float)network.weights[row][unit] / SCORE_OF_E : (random_share() - 0.5f) / 5;
      is_used[row] |= is_kept && network.weights[row][unit];
    }
  }
  learn_moves(steps, afresh ? 0.008f : 0.004f, afresh ? 0.05f : 0.02f);
  learn_holdings(steps < 4000 ? steps : 4000);
  fit_match_chance();
  printf("%.2f %.0f\n", network.pace, network.overrun);
  for (int row = 0; row < SIGNS; row++) {
    if (!is_used[row]) continue;
    printf("%d", row);
    for (int unit = 0; unit < UNITS; unit++) printf(" %ld", lroundf(weights[row][unit] * SCORE_OF_E));
    printf("\n");
  }
}
