// With unlimited recycles it knows the stock, as one look through it would allow, and seeks the
// nearest way to turn a card. With a limit it plays the stock as it comes, and never looks ahead.
#include "playout.h"

#include "choices.h"

enum { DEEPEST = 30 };

static int patience;
static u32 spread;

// The weights were tuned for the share of games that this player wins at draw 3.
static int rate(const Position *position, int step, Cards wanted) {
  int card = step % HOMEWARD;
  bool homeward = step & HOMEWARD;
  if (turns_a_card(position, step)) return 100 + 4 * deal.depth[card] - (homeward ? 12 : 0);
  if (position->covers & bit(card)) return homeward ? 10 : -5;
  if (!(position->talon & bit(card))) return homeward ? 5 : -20;
  if (position->reach.recycles != UNLIMITED) {
    bool this_pass = position->reach.now >> deal.place[card] & 1;
    return (this_pass ? 90 : 30) - 2 * deal.place[card] + homeward;
  }
  return (homeward ? 15 : wanted & bit(card) ? 8 : -10) - deal.place[card] / 4 + card * 3 / 16;
}

static void list_choices(const Position *position, Cards among, Choices *choices) {
  Steps steps = free_steps(position);
  Cards wanted = wanted_cards(position);
  // A card comes back only to be built on.
  steps.placed &= ~position->home | cards_of(lanes_with_any((position->covers | wanted) << 4));
  choices->count = 0;
  EACH_STEP(step, steps_of(steps, among)) {
    // Noise in the order of a limited stock would be a look ahead.
    bool in_order = position->talon & bit(step % HOMEWARD) && position->reach.recycles != UNLIMITED;
    int slip = spread && !in_order ? (int)random_below(spread) : 0;
    add_choice(choices, step, 0, rate(position, step, wanted) + slip);
  }
}

// Moves on to where a card has been turned, if there is a way within `depth` steps.
static bool find_way(Position *position, int depth, Cards frozen) {
  if (--patience < 0) return false;
  Cards hidden = hidden_cards(position);
  for (Cards safe; (safe = must_go_home(position));) {
    take_step(position, lowest_bit(safe) | HOMEWARD);
  }
  if (hidden_cards(position) != hidden || (!hidden && !position->talon)) return true;
  Choices choices;
  list_choices(position, depth ? ~frozen : position->covers, &choices);
  for (int each = 0; each < choices.count && patience > 0; each++) {
    int step = choices.list[each].step;
    Cards moved = bit(step % HOMEWARD);
    Position after = *position;
    take_step(&after, step);
    bool committed = turns_a_card(position, step) ||
                     (position->talon & moved && position->reach.recycles != UNLIMITED);
    if (committed || (depth && find_way(&after, depth - 1, frozen | moved))) {
      *position = after;
      return true;
    }
    // Sending this card home later would lead where this try has just been.
    bool any_order = !(position->talon & moved) || draws_freely(position);
    if (any_order && step & HOMEWARD && !(position->covers & moved)) frozen |= moved;
  }
  return false;
}

int play_out(Position position, Player player) {
  spread = player.carelessness;
  for (;;) {
    Cards hidden = hidden_cards(&position);
    bool unlimited = position.reach.recycles == UNLIMITED, found = false;
    // With every card turned and no limit, a loss is too rare to search for.
    if (!hidden && unlimited) return 0;
    patience = player.patience;
    for (int depth = 0; unlimited && depth <= player.foresight && !found; depth++) {
      found = find_way(&position, depth, 0);
    }
    if (!found && !find_way(&position, DEEPEST, 0)) return count_bits(hidden) + 1;
    if (!hidden_cards(&position) && !position.talon) return 0;
  }
}
