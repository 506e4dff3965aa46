#include "kernel.h"

#include "budget.h"
#include "games.h"
#include "memory.h"

static Exchange shared;
static u8 request[MOST_BYTES];
static u32 request_length, bytes_read;

Exchange *exchange(void) { return &shared; }

int read_byte(void) { return bytes_read++ < request_length ? request[bytes_read - 1] : 0; }

bool read_exactly(void) { return bytes_read == request_length; }

// A line that is cut short can't pass for a win, since the rules replay it.
void write_byte(int byte) {
  if (shared.length < MOST_BYTES) shared.bytes[shared.length++] = (u8)byte;
}

Verdict write_tally(int won, int lost, int games) {
  int counts[] = {won, lost, games};
  for (int each = 0; each < 3; each++) {
    write_byte(counts[each] / 256);
    write_byte(counts[each] % 256);
  }
  return WON;
}

Verdict write_omen(double part, double whole) {
  int share = part <= 0 ? 0 : part >= whole ? 65535 : (int)(65535 * part / whole);
  write_byte(share / 256);
  write_byte(share % 256);
  return WON;
}

void reverse_bytes(u8 *bytes, int count) {
  for (int low = 0, high = count - 1; low < high; low++, high--) {
    u8 byte = bytes[low];
    bytes[low] = bytes[high];
    bytes[high] = byte;
  }
}

static Verdict answer(void) {
  static Verdict (*const GAMES[])(Task) = {
      [0] = search_klondike,
      [1] = search_freecell,
      [2] = search_spider,
      [3] = search_pyramid,
      [4] = search_mahjong,
      [5] = search_peg,
      [6] = search_patience,
      [7] = search_match,
  };
  u32 game = read_byte();
  Task task = read_byte();
  if (game >= sizeof GAMES / sizeof *GAMES || !GAMES[game] || task >= TASKS) return MALFORMED;
  // Each round deals other samples, which shows the host how much of a difference is noise.
  if (task == CHANCE) budget.seed = read_byte() * 0x9e3779b97f4a7c15u;
  return claim_memory(shared.megabytes) ? GAMES[game](task) : UNKNOWN;
}

void search(void) {
  request_length = shared.length <= MOST_BYTES ? shared.length : 0;
  __builtin_memcpy(request, shared.bytes, request_length);
  bytes_read = shared.length = 0;
  open_budget((u64)shared.nodes, &shared.stop);
  shared.verdict = answer();
  shared.nodes = (double)budget.spent;
}
