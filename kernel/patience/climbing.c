// A position is the set of cards left on the table, the rank on the waste and a place in the stock.
// Every move is progress, so the search is depth-first and each loss in its table is final.
#include "climbing.h"

#include "../budget.h"
#include "../memory.h"
#include "../table.h"
#include "unseen.h"

enum { DRAW = NO_CARD, SHORTEST_RUN = 2000 };
enum { GAMES_TO_GRADE = 400, SAMPLES_TO_PLAY = 1000, SAMPLES_TO_ADVISE = 300 };
enum { CARELESS = 0, PLAIN = 3 };  // How many cards each looks ahead.
enum { SAMPLES_TO_SOLVE = 100, NODES_A_SAMPLE = 3000 };

typedef struct {
  u64 left;
  u8 top, drawn;
} Position;

static struct {
  u8 cards[FACES], stock[FACES], top, size, stock_size;
  bool wraps;
  u64 covers[FACES], face_down;
  u64 of_rank[RANKS];
  u8 buries[FACES];              // How many cards wait for each to go.
  u8 to_come[FACES + 1][RANKS];  // How many of each rank the stock has, from each place on.
} given;

static Table losses;  // For the cards left and a rank, the earliest place in the stock that loses.
static u8 line[2 * FACES];
static int length;

static Position set_up(void) {
  __builtin_memset(given.of_rank, 0, sizeof given.of_rank);
  __builtin_memset(given.to_come[given.stock_size], 0, RANKS);
  for (int place = 0; place < given.size; place++)
    given.of_rank[given.cards[place] / 4] |= bit(place);
  for (int place = given.stock_size; place--;) {
    __builtin_memcpy(given.to_come[place], given.to_come[place + 1], RANKS);
    given.to_come[place][given.stock[place] / 4]++;
  }
  return (Position){bit(given.size) - 1, given.top / 4, 0};
}

static bool read_deal(void) {
  __builtin_memset(&given, 0, sizeof given);
  given.wraps = read_byte();
  if (!read_card(&given.top) || (given.stock_size = read_byte()) >= FACES) return false;
  for (int place = 0; place < given.stock_size; place++) {
    if (!read_card(&given.stock[place])) return false;
  }
  if ((given.size = read_byte()) >= FACES) return false;
  u64 under[FACES] = {0};
  for (int place = 0; place < given.size; place++) {
    if (!read_card(&given.cards[place])) return false;
    given.face_down |= read_byte() ? bit(place) : 0;
    given.buries[place] = count_bits(under[place]);
    for (int each = 0; each < 2; each++) {
      int cover = read_byte();
      if (cover == NO_CARD) continue;
      if (cover <= place || cover >= given.size) return false;
      given.covers[place] |= bit(cover);
      under[cover] |= under[place] | bit(place);
    }
  }
  return read_exactly();
}

static u64 neighbours_of(int rank) {
  u64 lower = rank || given.wraps ? given.of_rank[(rank + RANKS - 1) % RANKS] : 0;
  return lower | (rank < RANKS - 1 || given.wraps ? given.of_rank[(rank + 1) % RANKS] : 0);
}

static u64 free_among(u64 cards, u64 left) {
  u64 free = 0;
  EACH_BIT(place, cards & left) free |= given.covers[place] & left ? 0 : bit(place);
  return free;
}

static u64 playable(Position at) { return free_among(neighbours_of(at.top), at.left); }

static Position after(Position at, int move) {
  if (move == DRAW) return (Position){at.left, given.stock[at.drawn] / 4, at.drawn + 1};
  return (Position){at.left ^ bit(move), given.cards[move] / 4, at.drawn};
}

// Each card left must follow one of a neighbouring rank, and no two can follow the same one. So
// going up by twos, each rank takes what the last has spared of the rank between them, and then
// from the rank above. That is the best that it can do, so a shortfall proves a loss.
static bool has_enough_neighbours(Position at) {
  int need[RANKS], supply[RANKS];
  for (int rank = 0; rank < RANKS; rank++) {
    need[rank] = count_bits(at.left & given.of_rank[rank]);
    supply[rank] = need[rank] + given.to_come[at.drawn][rank] + (rank == at.top);
  }
  int spare = given.wraps ? supply[RANKS - 1] : 0;
  for (int turn = 0, rank = 0; turn < (given.wraps ? 2 : 1) * RANKS; turn++) {
    int above = rank < RANKS - 1 ? supply[rank + 1] : given.wraps ? supply[0] : 0;
    spare = need[rank] > spare ? above + spare - need[rank] : above;
    if (spare < 0) return false;
    rank += rank < RANKS - 2 ? 2 : 2 - RANKS;
    if (rank == 1 && !given.wraps) spare = supply[0];
  }
  return true;
}

// An easier game, in which the waste may go back to any rank that it has shown or will draw. A card
// that can't be played even so proves a loss.
static bool can_reach_all(Position at) {
  u64 left = at.left, open = neighbours_of(at.top);
  for (int rank = 0; at.drawn < given.stock_size && rank < RANKS; rank++) {
    open |= given.to_come[at.drawn][rank] ? neighbours_of(rank) : 0;
  }
  for (u64 free; (free = free_among(open, left)); left ^= free) {
    EACH_BIT(place, free) open |= neighbours_of(given.cards[place] / 4);
  }
  return !left;
}

static int merit(Position at, int place) {
  int alike = count_bits(at.left & given.of_rank[given.cards[place] / 4]);
  return 8 * given.buries[place] + 6 * alike;
}

static Verdict dive(Position at) {
  if (!at.left) return WON;
  // Draws alone lead from an earlier place in the stock to a later one.
  u64 key = at.left << 4 | at.top, lost_from = look_up(&losses, key);
  if (lost_from && lost_from <= at.drawn + 1u) return LOST;
  if (!spend_node()) return UNKNOWN;
  if (has_enough_neighbours(at) && can_reach_all(at)) {
    for (u64 moves = playable(at) | (at.drawn < given.stock_size ? bit(DRAW) : 0); moves;) {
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

// The longest run of cards that can be seen to follow, with ties to those that uncover most.
static int best_run(Position at, u64 hidden, int depth, int *first) {
  int best = 0, unused;
  EACH_BIT(place, depth ? playable(at) & ~hidden : 0) {
    int score = 32 + given.buries[place] + best_run(after(at, place), hidden, depth - 1, &unused);
    if (score > best) best = score, *first = place;
  }
  return best;
}

// A player who never peeks, and looks so many cards ahead. Returns how many cards are left.
static int play_out(Position at, int depth) {
  while (at.left) {
    int move = DRAW;
    u64 hidden = given.face_down & ~free_among(given.face_down, at.left), moves = playable(at);
    if (depth) best_run(at, hidden, depth, &move);
    for (int skip = depth ? 0 : random_below(count_bits(moves)); skip--;) moves &= moves - 1;
    if (!depth && moves) move = lowest_bit(moves);
    if (move == DRAW && at.drawn == given.stock_size) break;
    at = after(at, move);
  }
  return count_bits(at.left);
}

static void write_move(int move) { write_byte(move == DRAW ? DRAW : given.cards[move]); }

// Each move is tried on the same deals of the unseen cards. Few are won, so the cards left count
// too.
static Verdict write_advice(void) {
  u64 moves = playable(set_up()) | (given.stock_size ? bit(DRAW) : 0);
  int costs[DRAW + 1] = {0}, best = -1;
  for (int sample = 0; count_bits(moves) > 1 && sample < SAMPLES_TO_ADVISE; sample++) {
    shuffle_unseen();
    Position start = set_up();
    EACH_BIT(move, moves) {
      int left = play_out(after(start, move), PLAIN);
      costs[move] += left ? left + 4 : 0;
    }
  }
  EACH_BIT(move, moves) best = best < 0 || costs[move] < costs[best] ? (int)move : best;
  if (best >= 0) write_move(best);
  return WON;
}

static Verdict play_games(Task task) {
  int games = task == GRADE ? GAMES_TO_GRADE : SAMPLES_TO_PLAY, total = 0;
  for (int game = 0; game < games; game++) {
    shuffle_unseen();
    int left = play_out(set_up(), task == GRADE ? CARELESS : PLAIN);
    total += task != GRADE ? !left : left ? 100 * (given.size - left) / given.size : 100;
  }
  return write_games(task, total, games);
}

static Verdict count_verdicts(void) {
  int verdicts[MALFORMED] = {0};
  for (int sample = 0; sample < SAMPLES_TO_SOLVE; sample++) {
    shuffle_unseen();
    verdicts[solve(set_up(), NODES_A_SAMPLE)]++;
  }
  return write_tally(verdicts[WON], verdicts[LOST], SAMPLES_TO_SOLVE);
}

static Verdict write_chance(void) {
  u64 seed = line_up_unseen();
  int won = 0;
  for (int game = 0; game < SAMPLES_TO_PLAY; game++) {
    deal_sample(&seed);
    won += !play_out(set_up(), PLAIN);
  }
  return write_omen(won, SAMPLES_TO_PLAY);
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
    case CHANCE: return write_chance();
    case GRADE:
    case PLAY_SAMPLES: return play_games(task);
    case SOLVE_SAMPLES: return count_verdicts();
    default: return write_line();
  }
}
