// The tasks of any patience, whose rules come with the position. Read rules.h, then piles.h,
// steps.h and search.c.
#include "../games.h"
#include "../memory.h"
#include "chance.h"
#include "climbing.h"
#include "fair.h"
#include "judge.h"
#include "player.h"
#include "tidy.h"
#include "unseen.h"

enum { GAMES_TO_GRADE = 40 };

static const Player CARELESS = {8, 0, 24};

u8 *unseen[2 * FACES];
int unseen_count;

static Line line;

static Verdict write_line(bool short_one) {
  Verdict verdict = search_by_stages(budget.limit, &line);
  if (verdict != WON) return verdict;
  if (short_one) cut_short(&line);
  Position position;
  if (!set_up(&position, false)) return UNKNOWN;
  writes_moves = true;
  follow_up(&position);
  for (int each = 0; each < line.length; each++) make_step(&position, line.steps[each]);
  return WON;
}

static Verdict write_grade(void) {
  if (!open_ideas()) return UNKNOWN;
  void *mark = memory_mark();
  int total = 0;
  for (int game = 0; game < GAMES_TO_GRADE; game++) {
    Position position;
    if (!set_up(&position, true)) return UNKNOWN;
    int work = work_left(&position) + 1;
    position = play_to_the_end(position, CARELESS);
    int left = is_won(&position) ? 0 : work_left(&position) + 1;
    total += left < work ? 100 * (work - left) / work : 0;
    free_since(mark);
  }
  return write_work_done(total, GAMES_TO_GRADE);
}

Verdict search_patience(Task task) {
  Goal goal = read_byte();
  unseen_count = 0;
  writes_moves = false;
  if (goal == CLIMBING) return search_climbing(task);
  if (goal > CLIMBING || !read_rules(goal) || !read_deal() || !read_exactly()) return MALFORMED;
  choose_weights(task == GRADE || task == ADVISE || task == CHANCE);
  // A deal is graded from its start, when the player has seen none of the stock.
  given.talon_is_unseen |= task == GRADE;
  switch (task) {
    case ADVISE: return write_advice();
    case CHANCE: return write_omens();
    case GRADE: return write_grade();
    default: return write_line(task == TIDY);
  }
}
