#include "race.h"

#include "../budget.h"
#include "../memory.h"
#include "samples.h"

enum { FIRST_HEAT = 24, MOST_SAMPLES = 4096, LONGEST_HAND = 600 };
// A fresh deal every so many samples, since swaps alone can't reach every deal.
enum { SAMPLES_A_DEAL = 24, SETTLING = 8 };

// Points still count for a little in a match that is all but decided.
static const double WORTH_OF_A_POINT = 0.0005;
// What a score of e says a move gains, as a share of a hand's spread. Training sets it.
static const double WORTH_OF_E = 0.012;
// In standard errors, how far behind a runner drops out.
static const double HOPELESS = 2.3;

static Ending play_out(const Game *game, const Score *score, Hand hand, const Runner *runner) {
  for (int each = 0; each < runner->length; each++) game->play(&hand, runner->steps[each]);
  for (int steps = 0; !hand.is_over && steps < LONGEST_HAND; steps++) {
    Choices choices;
    int scores[MOST_CHOICES], best = 0;
    game->choose(&hand, &choices);
    if (!choices.count) break;
    score_choices(&choices, scores);
    for (int each = 1; each < choices.count; each++)
      if (scores[each] > scores[best]) best = each;
    game->play(&hand, choices.steps[best]);
  }
  double chance = chance_of_match(game, score, &hand, 0);
  befall(&hand, WINS_MATCH, ends_the_match(score, &hand) && chance > 0.9);
  befall(&hand, LOSES_MATCH, ends_the_match(score, &hand) && chance < 0.1);
  budget.spent++;
  double lead = lead_of(game, &hand, 0);
  return (Ending){chance + WORTH_OF_A_POINT * lead - hand.shame[0], chance, lead, hand.events};
}

static double standard_deviation(double sum, double squares, int count) {
  double variance = (squares - sum * sum / count) / count;
  return variance > 0 ? __builtin_sqrt(variance) : 0;
}

static Gap gap_in_worth(const Runner *one, const Runner *other) {
  int samples = other ? least(one->samples, other->samples) : one->samples;
  double sum = 0, squares = 0;
  for (int each = 0; each < samples; each++) {
    double gap = (double)one->endings[each].worth - (other ? other->endings[each].worth : 0);
    sum += gap, squares += gap * gap;
  }
  double error = standard_deviation(sum, squares, samples) / __builtin_sqrt(samples);
  return (Gap){.worth = sum / samples, .error = error};
}

// With no other, it is the runner's own means.
Gap gap_between(const Runner *one, const Runner *other) {
  Gap gap = gap_in_worth(one, other);
  int samples = other ? least(one->samples, other->samples) : one->samples;
  for (int each = 0; each < samples; each++) {
    Ending ours = one->endings[each], theirs = other ? other->endings[each] : (Ending){0};
    gap.chance += (double)(ours.chance - theirs.chance) / samples;
    gap.lead += (double)(ours.lead - theirs.lead) / samples;
    for (int event = 0; event < EVENTS; event++)
      gap.events[event] += (double)((ours.events >> event & 1) - (theirs.events >> event & 1)) / samples;
  }
  return gap;
}

// The samples and the network's scores, each weighed by how far it can be trusted. So noise never
// overrules the network, and enough samples always do.
static Gap belief(const Game *game, const Runner *one, const Runner *other, double spread) {
  Gap seen = gap_in_worth(one, other);
  // A few samples may all have missed a rare ending.
  double rare = spread / least(one->samples, other->samples), doubt = game->doubt * spread;
  double of_samples = 1 / (seen.error * seen.error + rare * rare), of_scores = 1 / (doubt * doubt);
  double foretold = WORTH_OF_E * spread * (one->score - other->score) / SCORE_OF_E;
  return (Gap){.worth = (seen.worth * of_samples + foretold * of_scores) / (of_samples + of_scores),
               .error = 1 / __builtin_sqrt(of_samples + of_scores)};
}

static void swap(Runner *one, Runner *other) {
  Runner kept = *one;
  *one = *other;
  *other = kept;
}

// Puts the runners in order, and counts those that still have a hope.
static int rank(const Game *game, Runner *runners, int count) {
  double samples = runners->samples;
  double spread = gap_in_worth(runners, NULL).error * __builtin_sqrt(samples) + 0.1 / samples;
  for (int each = 1; each < count; each++)
    for (int at = each; at && belief(game, runners + at, runners + at - 1, spread).worth > 0; at--)
      swap(runners + at, runners + at - 1);
  int hopeful = 1;
  for (int each = 1; each < count; each++) {
    Gap gap = belief(game, runners + each, runners, spread);
    if (gap.worth + HOPELESS * gap.error > 0) swap(runners + each, runners + hopeful++);
  }
  return hopeful;
}

static void guess_habits(const Game *game, Hand *hand) {
  hand->plain = 0;
  for (int seat = 1; seat < hand->seats; seat++) hand->plain |= (random_below(100) < game->plain) << seat;
  hand->plain &= ~hand->seasoned;
  hand->is_naive = random_below(2);
  hand->luck = budget.seed;
}

bool race(const Game *game, const Score *score, const Hand *seen, Runner *runners, int count,
          bool is_duel) {
  Places places = places_in(game, seen);
  Hand hand = *seen;
  for (int each = 0; each < count; each++)
    if (!(runners[each].endings = allocate(MOST_SAMPLES * sizeof(Ending)))) return false;
  for (int sample = 0, heat = FIRST_HEAT;;) {
    bool is_fresh = sample % SAMPLES_A_DEAL == 0;
    if (is_fresh && !deal_unseen(&places, &hand)) return false;
    stir(game, &places, &hand, game->swaps * (is_fresh ? SETTLING : 1));
    guess_habits(game, &hand);
    for (int each = 0; each < count; each++)
      runners[each].endings[runners[each].samples++] = play_out(game, score, hand, runners + each);
    bool is_last = ++sample == MOST_SAMPLES || budget_is_spent();
    if (!is_duel && (is_last || sample == heat)) {
      count = rank(game, runners, count);
      heat += heat / 3;
    }
    if (is_last || (!is_duel && count == 1 && sample >= FIRST_HEAT)) return true;
  }
}
