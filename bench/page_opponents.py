"""How long the experts take to choose a move, in the page, over a match of each game."""

import solitaire
from bench.figures import percentile, report
from bench.stage import phone
from solitaire.engine.games import NAMES, find_game
from solitaire.english import english

# From the question to the second engine until its answer.
WATCH_REPLIES = """
localStorage["solitaire.settings"] = '{"pace": "instant"}';
window.replies = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (question) {
  const start = performance.now();
  const hear = ({ data }) => {
    if (data.ticket !== question.ticket) return;
    replies.push(performance.now() - start);
    this.removeEventListener("message", hear);
  };
  if (question.name?.startsWith("opponents.")) this.addEventListener("message", hear);
  post.call(this, question);
};
"""


def run() -> None:
    for name in [name for name in NAMES if find_game(name).has_opponents]:
        ahead = solitaire.new(name, deal=1, level="expert")
        while hint := ahead.hint():
            ahead.play(hint.move)
        with phone(WATCH_REPLIES) as player:
            player.open(f"?game={name}&deal=1&level=expert")
            player.page.wait_for_timeout(1000)
            player.play_quickly(solitaire.new(name, deal=1, level="expert"), ahead.history)
            player.wait_for_status(ahead.status)
            times = player.page.evaluate("replies")
        title = english(find_game(name).title)
        report(f"{title}: median of {len(times)} moves", percentile(times, 0.5), "ms")
        report(f"{title}: longest", max(times), "ms", at_most=300)
