// A position is the set of cards left on the table, the rank on the waste and a place in the stock.
// Every move is progress, so the search is depth-first and each loss in its table is final.
#include "climbing.h"

#include "../budget.h"
#include "../memory.h"
#include "../table.h"
#include "climber.h"
#include "unseen.h"

enum { SHORTEST_RUN = 2000 };
enum { GAMES_TO_GRADE = 400, SAMPLES_TO_ADVISE = 300, PRICE_OF_A_LOSS = 10 };
enum { SAMPLES_TO_FORETELL = 600, SAMPLES_TO_PROVE = 100, NODES_TO_PROVE = 10000 };

Climb climb;

static Table losses;  // For the cards left and a rank, the earliest place in the stock that loses.
static u8 line[2 * FACES];
static int length;

static Position set_up(void) {
  __builtin_memset(climb.of_rank, 0, sizeof climb.of_rank);
  __builtin_memset(climb.to_come[climb.stock_size], 0, RANKS);
  for (int place = 0; place < climb.size; place++)
    climb.of_rank[climb.cards[place] / 4] |= bit(place);
  for (int place = climb.stock_size; place--;) {
    __builtin_memcpy(climb.to_come[place], climb.to_come[place + 1], RANKS);
    climb.to_come[place][climb.stock[place] / 4]++;
  }
  return (Position){bit(climb.size) - 1, climb.top / 4, 0};
}

static bool read_deal(void) {
  __builtin_memset(&climb, 0, sizeof climb);
  climb.wraps = read_byte();
  if (!read_card(&climb.top) || (climb.stock_size = read_byte()) >= FACES) return false;
  for (int place = 0; place < climb.stock_size; place++) {
    if (!read_card(&climb.stock[place])) return false;
  }
  if ((climb.size = read_byte()) >= FACES) return false;
  u64 under[FACES] = {0};
  for (int place = 0; place < climb.size; place++) {
    if (!read_card(&climb.cards[place])) return false;
    climb.face_down |= read_byte() ? bit(place) : 0;
    climb.buries[place] = count_bits(under[place]);
    for (int each = 0; each < 2; each++) {
      int cover = read_byte();
      if (cover == NO_CARD) continue;
      if (cover <= place || cover >= climb.size) return false;
      climb.covers[place] |= bit(cover);
      climb.lies_on[cover] |= bit(place);
      under[cover] |= under[place] | bit(place);
    }
  }
  return read_exactly();
}

// Each card left must follow one of a neighbouring rank, and no two can follow the same one. So
// going up by twos, each rank takes what the last has spared of the rank between them, and then
// from the rank above. That is the best that it can do, so a shortfall proves a loss.
static bool has_enough_neighbours(Position at) {
  int need[RANKS], supply[RANKS];
  for (int rank = 0; rank < RANKS; rank++) {
    need[rank] = count_bits(at.left & climb.of_rank[rank]);
    supply[rank] = need[rank] + climb.to_come[at.drawn][rank] + (rank == at.top);
  }
  int spare = climb.wraps ? supply[RANKS - 1] : 0;
  for (int turn = 0, rank = 0; turn < (climb.wraps ? 2 : 1) * RANKS; turn++) {
    int above = rank < RANKS - 1 ? supply[rank + 1] : climb.wraps ? supply[0] : 0;
    spare = need[rank] > spare ? above + spare - need[rank] : above;
    if (spare < 0) return false;
    rank += rank < RANKS - 2 ? 2 : 2 - RANKS;
    if (rank == 1 && !climb.wraps) spare = supply[0];
  }
  return true;
}

// An easier game, in which the waste may go back to any rank that it has shown or will draw. A card
// that can't be played even so proves a loss.
static bool can_reach_all(Position at) {
  u64 left = at.left, open = neighbours_of(at.top);
  for (int rank = 0; at.drawn < climb.stock_size && rank < RANKS; rank++) {
    open |= climb.to_come[at.drawn][rank] ? neighbours_of(rank) : 0;
  }
  for (u64 free; (free = free_among(open, left)); left ^= free) {
    EACH_BIT(place, free) open |= neighbours_of(climb.cards[place] / 4);
  }
  return !left;
}

static int merit(Position at, int place) {
  int alike = count_bits(at.left & climb.of_rank[climb.cards[place] / 4]);
  return 8 * climb.buries[place] + 6 * alike;
}

static Verdict dive(Position at) {
  if (!at.left) return WON;
  // Draws alone lead from an earlier place in the stock to a later one.
  u64 key = at.left << 4 | at.top, lost_from = look_up(&losses, key);
  if (lost_from && lost_from <= at.drawn + 1u) return LOST;
  if (!spend_node()) return UNKNOWN;
  if (has_enough_neighbours(at) && can_reach_all(at)) {
    for (u64 moves = playable(at) | (at.drawn < climb.stock_size ? bit(DRAW) : 0); moves;) {
      int move = DRAW, best = -1;
      EACH_BIT(place, moves & ~bit(DRAW)) {
        int score = merit(at, place) + noise(24);
        if (score > best) best = score, move = place;
      }
      moves ^= bit(move);
      Verdict verdict = dive(after(at, move));
      if (verdict == WON) line[length++] = move;
      if (verdict != LOST) return verdict;
    }
  }
  store(&losses, key, at.drawn + 1);
  return LOST;
}

static Verdict attempt(const void *start) { return dive(*(const Position *)start); }

static Verdict solve(Position start, u64 nodes) {
  length = 0;
  clear_table(&losses);
  return with_restarts(attempt, &start, SHORTEST_RUN, nodes);
}

static void write_move(int move) { write_byte(move == DRAW ? DRAW : climb.cards[move]); }

// Each move is tried on the same deals of the unseen cards. Few are won, so the cards left count
// too.
static Verdict write_advice(void) {
  u64 moves = playable(set_up()) | (climb.stock_size ? bit(DRAW) : 0);
  int costs[DRAW + 1] = {0}, best = -1;
  for (int sample = 0; count_bits(moves) > 1 && sample < SAMPLES_TO_ADVISE; sample++) {
    shuffle_unseen();
    Position start = set_up();
    EACH_BIT(move, moves) {
      int left = climb_with_care(after(start, move));
      costs[move] += left ? left + PRICE_OF_A_LOSS : 0;
    }
  }
  EACH_BIT(move, moves) best = best < 0 || costs[move] < costs[best] ? (int)move : best;
  if (best >= 0) write_move(best);
  return WON;
}

static Verdict write_grade(void) {
  int total = 0;
  for (int game = 0; game < GAMES_TO_GRADE; game++) {
    int left = climb_carelessly(set_up());
    total += left ? 100 * (climb.size - left) / climb.size : 100;
  }
  return write_work_done(total, GAMES_TO_GRADE);
}

static bool every_sample_is_lost(u64 seed) {
  for (int sample = 0; sample < SAMPLES_TO_PROVE; sample++) {
    deal_sample(&seed);
    if (solve(set_up(), NODES_TO_PROVE - budget.spent) != LOST) return false;
  }
  return true;
}

// The one omen is how often the careful player wins.
static Verdict write_omens(void) {
  u64 seed = line_up_unseen();
  int won = 0;
  for (int game = 0; game < SAMPLES_TO_FORETELL; game++) {
    deal_sample(&seed);
    won += !climb_with_care(set_up());
  }
  if (!won && every_sample_is_lost(seed)) return LOST;
  return write_omen(won, SAMPLES_TO_FORETELL);
}

// Every win plays each card once, so no line needs shortening.
static Verdict write_line(void) {
  Verdict verdict = solve(set_up(), budget.limit);
  while (verdict == WON && length) write_move(line[--length]);
  return verdict;
}

Verdict search_climbing(Task task) {
  if (!read_deal()) return MALFORMED;
  if (!open_table(&losses, memory_left())) return UNKNOWN;
  switch (task) {
    case ADVISE: return write_advice();
    case CHANCE: return write_omens();
    case GRADE: return write_grade();
    default: return write_line();
  }
}
