"""Renders the page's sounds to samples in place of playing them."""

# Each sound has a stretch of one long tape to itself.
RATE, SECONDS_EACH, MOST_SOUNDS = 22050, 3, 10
RECORD = f"""
window.pulses = [];
navigator.vibrate = (pattern) => pulses.push(pattern);
window.sounded = 0;
window.played = new Set();
window.AudioContext = class extends OfflineAudioContext {{
  constructor() {{
    super(1, {RATE * SECONDS_EACH * MOST_SOUNDS}, {RATE});
    window.tape = this;
  }}
  async resume() {{ sounded++; }}
  get currentTime() {{
    played.add(sounded);
    return (sounded - 1) * {SECONDS_EACH};
  }}
}};"""


def wait_for_sounds(player, count):
    player.page.wait_for_function("(count) => played.has(count)", arg=count)


def recordings(player):
    """The samples of each sound so far. The tape can be played only once."""
    texts = player.page.evaluate(
        """async (each) => {
          const samples = (await tape.startRendering()).getChannelData(0);
          return [...played].map((n) => samples.slice((n - 1) * each, n * each).join());
        }""",
        RATE * SECONDS_EACH,
    )
    return [[float(sample) for sample in text.split(",")] for text in texts]
