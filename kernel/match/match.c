// The request of a seat that is to move, and the answer. engine/match/expert.py is the other end.
#include "../budget.h"
#include "../games.h"
#include "race.h"

// Figures cross as two bytes, about this middle.
enum { MIDDLE = 32768, WHOLE_SHARE = 30000, WHOLE_POINT = 32, NEVER_CHOSEN = -1000 * SCORE_OF_E };

static int read_figure(void) {
  int high = read_byte();
  return 256 * high + read_byte() - MIDDLE;
}

static void write_figure(double figure) {
  int rounded = (int)(figure + MIDDLE + 0.5);
  write_byte(rounded / 256);
  write_byte(rounded % 256);
}

static bool is_card(int card) { return card < CARD_BITS && DECK >> card & 1; }

// Seats are counted from the one that asks. It gives the moves that it has seen and its own cards,
// so there is nothing here to peek at.
static bool read_hand(const Game *game, Hand *hand) {
  hand->rules = read_byte();
  hand->seasoned = read_byte();
  int opening = read_byte();
  if (!is_card(opening)) return false;
  game->begin(hand, opening);
  for (int steps = read_figure(); steps > 0; steps--) {
    hand->turn = read_byte();
    if (hand->turn >= hand->seats || hand->is_over) return false;
    game->play(hand, read_byte());
  }
  hand->turn = hand->events = hand->turns = 0;
  __builtin_memset(hand->held, 0, sizeof hand->held);
  for (int cards = read_byte(); cards; cards--) {
    int card = read_byte();
    if (!is_card(card)) return false;
    hand->held[0] |= bit(card);
  }
  return !hand->is_over && !(hand->held[0] & hand->gone) && count_bits(hand->held[0]) == hand->size[0];
}

// How far its steps fall short of the network's own, taken in the order that it likes best.
static int score_of_move(const Game *game, Hand hand, Runner *runner) {
  int shortfall = 0;
  for (int done = 0; done < runner->length; done++) {
    Choices choices;
    int scores[MOST_CHOICES], most = NEVER_CHOSEN, best = NEVER_CHOSEN;
    game->choose(&hand, &choices);
    score_choices(&choices, scores);
    for (int each = 0; each < choices.count; each++) {
      if (scores[each] > most) most = scores[each];
      for (int step = done; step < runner->length; step++) {
        if (runner->steps[step] != choices.steps[each] || scores[each] <= best) continue;
        best = scores[each];
        runner->steps[step] = runner->steps[done];
        runner->steps[done] = choices.steps[each];
      }
    }
    if (best == NEVER_CHOSEN) return NEVER_CHOSEN;
    shortfall += best - most;
    if (done + 1 < runner->length) game->play(&hand, runner->steps[done]);
  }
  return shortfall;
}

// Keeps those that the network likes best, or in a duel all of them. None if they can't be read.
static int read_runners(const Game *game, const Hand *hand, Runner *runners, bool is_duel) {
  int count = 0, moves = read_figure(), length = read_byte();
  if (length < 1 || length > MOST_STEPS) return 0;
  for (int number = 0; number < moves; number++) {
    Runner runner = {.number = number, .length = length};
    for (int step = 0; step < length; step++) runner.steps[step] = read_byte();
    if (!is_duel && (runner.score = score_of_move(game, *hand, &runner)) == NEVER_CHOSEN) continue;
    int at = count;
    for (; at && runners[at - 1].score < runner.score; at--) runners[at] = runners[at - 1];
    runners[at] = runner;
    count = least(count + 1, MOST_RUNNERS);
  }
  return count;
}

static void write_gap(Gap gap) {
  write_figure(gap.worth * WHOLE_SHARE / 2);
  write_figure(gap.error * WHOLE_SHARE);
  write_figure(gap.chance * WHOLE_SHARE);
  write_figure(gap.lead * WHOLE_POINT);
  for (int event = 0; event < EVENTS; event++) write_figure(gap.events[event] * WHOLE_SHARE);
}

// ADVISE is a race, and CHANCE a duel. The answer is each runner's number and figures: the first's
// own, and the others' beside the first's. GRADE is the chance from the score alone.
Verdict search_match(Task task) {
  static const Game *const GAMES[] = {&HEARTS_GAME, &GIN_GAME, &EIGHTS_GAME};
  u32 which = read_byte();
  if (which >= sizeof GAMES / sizeof *GAMES || task < GRADE) return MALFORMED;
  const Game *game = GAMES[which];
  Hand hand = {.seats = read_byte()};
  Score score = {.goal = read_figure()};
  if (hand.seats < 2 || hand.seats > SEATS) return MALFORMED;
  for (int seat = 0; seat < hand.seats; seat++) score.totals[seat] = read_figure();
  if (task == GRADE) {
    write_figure(chance_of_match(game, &score, &hand, 0) * WHOLE_SHARE);
    return read_exactly() ? WON : MALFORMED;
  }
  Runner runners[MOST_RUNNERS + 1];
  use_network(game->network);
  if (!read_hand(game, &hand)) return MALFORMED;
  int count = read_runners(game, &hand, runners, task == CHANCE);
  if (!count || !read_exactly()) return MALFORMED;
  if (!race(game, &score, &hand, runners, count, task == CHANCE)) return MALFORMED;
  for (int each = 0; each < count; each++) {
    write_figure(runners[each].number);
    write_gap(gap_between(runners + each, each ? runners : NULL));
  }
  return WON;
}
