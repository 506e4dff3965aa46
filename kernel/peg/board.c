#include "board.h"

enum { SQUARE_WAYS = 2, CENTRE = 8 * 3 + 3 };
static const int STEPS[MOST_WAYS] = {1, 8, 9};

Board board;

static bool is_hole(int place) { return place >= 0 && place < PLACES && board.holes >> place & 1; }

static Holes swap_bits(Holes holes, Holes lower, int distance) {
  Holes differing = (holes ^ holes >> distance) & lower;
  return holes ^ differing ^ differing << distance;
}

static Holes upside_down(Holes holes) { return __builtin_bswap64(holes) >> 8; }

static Holes transposed(Holes holes) {
  holes = swap_bits(holes, 0x00aa00aa00aa00aa, 7);
  holes = swap_bits(holes, 0x0000cccc0000cccc, 14);
  return swap_bits(holes, 0x00000000f0f0f0f0, 28);
}

static void all_images(Holes holes, Holes *images) {
  for (int each = 0; each < SYMMETRIES; each++) {
    images[each] = holes;
    holes = each % 2 ? transposed(holes) : upside_down(holes);
  }
}

void list_images(Holes pegs, Holes *images) {
  Holes all[SYMMETRIES];
  images[0] = pegs;
  if (board.symmetry_count > 1) all_images(pegs, all);
  for (int each = 1; each < board.symmetry_count; each++) {
    images[each] = all[board.symmetries[each]];
  }
}

static bool find_jumps(void) {
  board.corners = board.holes;
  for (int way = 0; way < 2 * board.ways; way++) {
    int step = way % 2 ? -STEPS[way / 2] : STEPS[way / 2];
    EACH_BIT(place, board.holes) {
      int from = (int)place, over = from + step, to = over + step;
      if (!is_hole(over) || !is_hole(to)) continue;
      if (board.jump_count == MOST_JUMPS) return false;
      board.corners &= ~bit(over);
      board.jump_from[way][from] = (u8)board.jump_count;
      board.jumps[board.jump_count++] = (Jump){.from = (u8)from, .over = (u8)over, .to = (u8)to};
    }
  }
  return true;
}

// Colour the diagonals in three colours. A jump changes the number of pegs on each colour by one,
// so whether two of those numbers differ by an odd amount never changes. Nor, then, does the class.
static int class_of(Holes pegs) {
  int rising = 0, falling = 0;
  EACH_BIT(place, pegs) {
    rising ^= 1 + (place / 8 + place % 8) % 3;
    falling ^= 1 + (place / 8 + 2 * (place % 8)) % 3;
  }
  // The triangle's third way runs along one colour of the second colouring.
  return board.ways == SQUARE_WAYS ? 4 * rising + falling : rising;
}

// The last two pegs can each jump the other. So an end is needless if, for every jump into it, the
// opposite jump lands on another end. The centre is always kept, and the rest of its class is then
// needless, so a line ends in the centre if any can.
static bool is_needless(int end, Holes ends) {
  for (const Jump *jump = board.jumps; jump < board.jumps + board.jump_count; jump++) {
    int behind = 2 * jump->from - jump->over;
    if (jump->to == end && !(is_hole(behind) && ends >> behind & 1)) return false;
  }
  return end != CENTRE;
}

static Holes find_ends(Holes pegs) {
  Holes ends = 0;
  int class = class_of(pegs);
  EACH_BIT(place, board.holes) ends |= class_of(bit(place)) == class ? bit(place) : 0;
  EACH_BIT(place, ends) ends ^= is_needless(place, ends) ? bit(place) : 0;
  return ends;
}

// A symmetry that keeps both the board and its ends takes a winning line to a winning line, so only
// one image of a position need be searched. The triangle is too small to need that.
static void find_symmetries(Holes ends) {
  Holes boards[SYMMETRIES], all_ends[SYMMETRIES];
  all_images(board.holes, boards);
  all_images(ends, all_ends);
  for (int each = 0; each < (board.ways == SQUARE_WAYS ? SYMMETRIES : 1); each++) {
    if (boards[each] != board.holes || all_ends[each] != ends) continue;
    board.symmetries[board.symmetry_count++] = (u8)each;
  }
  for (Jump *jump = board.jumps; jump < board.jumps + board.jump_count; jump++) {
    list_images(bit(jump->from) | bit(jump->over) | bit(jump->to), jump->images);
  }
}

static Holes read_rows(void) {
  Holes holes = 0;
  for (int row = 0; row < SIDE; row++) holes |= (Holes)read_byte() << 8 * row;
  return holes;
}

bool read_board(Holes *pegs) {
  board = (Board){.ways = read_byte()};
  board.holes = read_rows();
  *pegs = read_rows();
  if (board.ways < SQUARE_WAYS || board.ways > MOST_WAYS) return false;
  if (board.holes & 0x8080808080808080 || count_bits(board.holes) > MOST_HOLES) return false;
  if (!*pegs || *pegs & ~board.holes || !find_jumps()) return false;
  Holes ends = board.end_holes = find_ends(*pegs);
  if (count_bits(ends) > MOST_ENDS) return false;
  EACH_BIT(place, ends) board.ends[board.end_count++] = (u8)place;
  find_symmetries(ends);
  return true;
}

int list_jumps(Holes pegs, u8 *jumps) {
  Holes empty = board.holes & ~pegs;
  int count = 0;
  for (int way = 0; way < board.ways; way++) {
    int step = STEPS[way];
    EACH_BIT(from, pegs & pegs >> step & empty >> 2 * step) {
      jumps[count++] = board.jump_from[2 * way][from];
    }
    EACH_BIT(from, pegs & pegs << step & empty << 2 * step) {
      jumps[count++] = board.jump_from[2 * way + 1][from];
    }
  }
  return count;
}

int perimeter(Holes pegs) {
  int sides = 0;
  for (int way = 0; way < board.ways; way++) sides += 2 * count_bits(pegs & ~(pegs >> STEPS[way]));
  return sides;
}
