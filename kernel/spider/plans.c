#include "plans.h"

#include "../memory.h"
#include "layers.h"

enum { LONGEST_WAY = 64, DEEPEST = LONGEST_WAY + COLUMNS + 2, NOISE = 50, MOST_ALIKE = 5 };
// In the units of disorder: what it is worth to turn a card rather than deal, and how far behind
// the tidiest position another may be and still be judged.
enum { TURN_BONUS = 500, NEAR_ENOUGH = 300 };
// So little of the disorder counts too, which keeps play sensible when the game is as good as over.
enum { PARTS_OF_DISORDER = 10 };
enum { WORTH_OF_A_WIN = 16 * WORTH_OF_E, MORE_PATIENCE_WITH_NO_PLAN = 3 };

typedef struct {
  Node node;
  int worth, rating;
  u32 news;  // The way to its first new card.
} Ending;

static struct {
  Unseen unseen;
  u32 *news;  // For each way that has turned a card, the way to the first.
  Ending best[MOST_PLANS];
  int count, most;
  Node tidiest;
} found;

bool open_plans(int widest) {
  set_costs(&FAIR);
  found.news = allocate(widest * DEEPEST * sizeof(u32));
  bool opened = found.news && open_layers(widest, DEEPEST, NOISE);
  layers.most_alike = MOST_ALIKE;
  return opened;
}

static bool has_turned(const Node *node) { return node->position.hidden < layers.hidden_at_start; }

static bool brings_news(const Node *node) {
  const Position *position = &node->position;
  return has_turned(node) || (position->deals ? !position->spaces : is_won(position));
}

// A move before a deal delays no turn.
static int toll_of(const Node *node) {
  if (has_turned(node)) return node->toll - TURN_BONUS;
  return node->toll * FAIR.move / (FAIR.move + FAIR.delay);
}

// Keeps the best ending for each way to a new card, and those in order.
static void consider(const Node *node) {
  const Position *position = &node->position;
  int worth = is_won(position) ? WORTH_OF_A_WIN : worth_of(position, &found.unseen);
  int rating = worth - toll_of(node) - node->disorder / PARTS_OF_DISORDER, place = 0;
  u32 news = has_turned(node) ? found.news[node->way] : node->way;
  while (place < found.count && found.best[place].news != news) place++;
  if (place == found.most) place--;
  if (place < found.count && found.best[place].rating >= rating) return;
  found.count += place == found.count;
  for (; place && found.best[place - 1].rating < rating; place--) {
    found.best[place] = found.best[place - 1];
  }
  found.best[place] = (Ending){*node, worth, rating, news};
}

// Disorder guides the beam. The network is slower, and is wrong about positions left half done.
static void search_on(Aim aim, Sight sight) {
  int least = INT32_MAX - NEAR_ENOUGH;
  for (int idle = 1, depth = 0; layers.now.size; advance(aim), idle++, depth++) {
    int judged = 0;
    for (Node *node = layers.now.nodes; node < layers.now.nodes + layers.now.size; node++) {
      u32 earlier = node->way ? found.news[layers.beam.traces[node->way].before] : NO_TRACE;
      found.news[node->way] = earlier ? earlier : has_turned(node) ? node->way : NO_TRACE;
      int cost = node->disorder + toll_of(node);
      if (cost < least) least = cost, found.tidiest = *node, idle = 0;
      bool is_near = cost <= least + NEAR_ENOUGH || aim == FILL_A_SPACE;
      bool is_wanted = !found.count || cost == least || (is_near && judged < sight.judged);
      if (is_wanted && brings_news(node)) consider(node), judged++;
    }
    int patience = sight.patience * (found.count ? 1 : MORE_PATIENCE_WITH_NO_PLAN);
    if (idle >= patience || depth == LONGEST_WAY) return;
  }
}

// False if the line has no room for it. So every plan shows a card or wins, and hints can't loop.
static bool write_plan(Position position, const Ending *ending, Plan *plan) {
  plan->end = ending->node.position;
  plan->worth = ending->worth;
  Line *line = &plan->line;
  Position end = position;
  line->length = 0;
  if (!follow_way(&end, ending->news, line)) return false;
  if (!has_turned(&ending->node) && !is_won(&end) && !add_move(&end, DEAL, line)) return false;
  // Cards of mixed suits go in several moves, and a card may be turned before the last of them.
  int length = 0;
  while (length < line->length && position.hidden == layers.hidden_at_start) {
    try_move(&position, line->moves[length++]);
  }
  line->length = length;
  return length > 0;
}

int make_plans(const Position *position, Sight sight, Plan *plans, int most) {
  u8 true_faces[sizeof faces];
  __builtin_memcpy(true_faces, faces, sizeof faces);
  found.unseen = unseen_in(position);
  found.count = 0;
  found.most = most;
  blank_face_down_cards(position);
  narrow_to(sight.width);
  begin_at(position);
  search_on(ANY_MOVE, sight);
  if (position->deals && !brings_news(&found.tidiest)) {
    layers.now.size = 1;
    layers.now.nodes[0] = found.tidiest;
    forget_seen(&layers.beam);
    search_on(FILL_A_SPACE, (Sight){.judged = 4 * sight.judged, .patience = COLUMNS});
  }
  int count = 0;
  for (int each = 0; each < found.count; each++) {
    count += write_plan(*position, &found.best[each], &plans[count]);
  }
  __builtin_memcpy(faces, true_faces, sizeof faces);
  return count;
}
