// With unlimited recycles, the learned judge chooses the plan. With a limit, each plan is tried on
// many deals of the unseen cards, by a player who goes on without peeking. Solving the samples
// instead costs more and wins less: a solver that sees every card finds some win after almost any
// plan, and so can hardly tell them apart.
#include "fair.h"

#include "../budget.h"
#include "foresight.h"
#include "playout.h"

enum { GAMES_A_CHOICE = 3000, WIN_SCORE = 100, SCORE_A_CARD_LEFT = -5 };

bool read_unseen(Cards *unseen) {
  for (int count = read_byte(); count; count--) {
    int card = read_byte();
    if (card >= DECK_SIZE) return false;
    *unseen |= bit(card_from_host(card));
  }
  return true;
}

void shuffle_unseen(Layout *layout, Cards unseen) {
  u8 *slots[DECK_SIZE];
  int count = 0;
  for (int place = 0; place < layout->talon_size; place++) {
    if (unseen & bit(layout->talon[place])) slots[count++] = &layout->talon[place];
  }
  for (int column = 0; column < COLUMNS; column++) {
    u8 *cards = layout->columns[column].cards;
    int face_down = layout->columns[column].face_down, size = layout->columns[column].size;
    // A card that has only just been turned may count as unseen too.
    for (int height = 0; height < (size == face_down + 1 ? size : face_down); height++) {
      if (unseen & bit(cards[height])) slots[count++] = &cards[height];
    }
  }
  shuffle_slots(slots, count);
}

static int score_sample(const Layout *layout, Position position, const Plan *plan) {
  if (plan->steps[0] == LOOK) {
    int cursor = layout->waste_size + deal.draw;
    position.reach = reach_from(places_left(&position), cursor, layout->recycles, deal.draw);
  } else {
    for (int each = 0; each < plan->length; each++) take_step(&position, plan->steps[each]);
  }
  // Near misses count for something, which tells plans apart where wins are rare.
  int left = play_out(position, (Player){.patience = 2000, .foresight = 3});
  return left ? SCORE_A_CARD_LEFT * left : WIN_SCORE;
}

// Every plan meets the same samples, and the worse half drop out after each round.
static void rank_plans(Layout layout, Cards unseen, Plan *plans, int count) {
  int rounds = count > 1 ? highest_bit(count - 1) + 1 : 0;
  for (int left = count; left > 1; left = (left + 1) / 2) {
    for (int sample = 0; sample < GAMES_A_CHOICE / rounds / left; sample++) {
      shuffle_unseen(&layout, unseen);
      Position start = start_from(&layout);
      for (int each = 0; each < left; each++) {
        plans[each].score += score_sample(&layout, start, &plans[each]);
      }
    }
    sort_plans(plans, left);
  }
}

Verdict advise(Layout *layout, Cards unseen) {
  Position start = start_from(layout);
  bool stock_unseen = start.talon & unseen;
  // Without a limit, a look through the stock gives up nothing.
  if (stock_unseen && start.reach.recycles == UNLIMITED) {
    for (int drawn = layout->waste_size; drawn < layout->talon_size; drawn += deal.draw) {
      write_byte(LOOK);
    }
    return WON;
  }
  Plan plans[MOST_PLANS + 1];
  int count;
  if (start.reach.recycles == UNLIMITED) {
    forget_hidden_cards(&start);
    count = choose_plan(&start, plans);
  } else {
    count = list_plans(&start, unseen, (Effort){500, 20000}, plans);
    if (stock_unseen) plans[count++] = (Plan){.length = 1, .steps = {LOOK}};
    rank_plans(*layout, unseen, plans, count);
  }
  if (!count) return UNKNOWN;
  if (plans[0].steps[0] == LOOK) {
    write_byte(LOOK);
    return WON;
  }
  // Safe cards in the stock are not worth a trip round it.
  start = start_from(layout);
  if (draws_freely(&start)) trim_plan(&start, &plans[0]);
  for (int each = 0; each < plans[0].length; each++) write_step(plans[0].steps[each]);
  return WON;
}
