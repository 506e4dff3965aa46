"""A device as the page keeps it: a table, and the saves and results that it has stored."""

import itertools
import json
import random
from collections import defaultdict

from solitaire.engine.errors import Refusal
from solitaire.engine.page import backup, merge
from solitaire.engine.page.table import Table

KINDS = ("saves", "results")
# High or Low soon ends by itself, and the other is given up.
GAMES = ("klondike", "klondike", "high-low")


class Device:
    def __init__(self, name, chance, clock):
        self.name, self.chance, self.clock = name, chance, clock
        self.table, self.stored = Table(), {"saves": {}, "results": {}}
        self.new_game()

    def _run(self, command, *arguments):
        self.table.pass_time(next(self.clock), self.chance.randrange(900))
        try:
            scene = getattr(self.table, command)(*arguments)
        except Refusal:
            return
        for write in scene["writes"] if scene else ():
            name, result = write["id"], write.pop("result")
            self.stored["saves"][name] = write | {"at": next(self.clock)}
            self.stored["results"].pop(name, None)
            if result:
                self.stored["results"][name] = result

    def _fresh_id(self):
        return f"{self.name}{next(self.clock)}"

    def new_game(self):
        self._run(
            "deal", self._fresh_id(), self.chance.choice(GAMES), {}, self.chance.randint(1, 99)
        )

    def follow_link(self):
        self._run("open_link", self._fresh_id(), f"?deal={self.chance.randint(1, 99)}", 1)

    def play(self):
        for _ in range(self.chance.randint(1, 3)):
            if moves := self.table.attempt.history.view()["moves"]:
                self._run("play", [self.chance.choice(moves)["picks"]], False)

    def undo(self):
        self._run("undo")

    def resume(self):
        if saves := self.sound()["saves"]:
            self._run(
                "take_up",
                self.chance.choice(sorted(saves, key=lambda each: each["at"])[-5:])["save"],
            )

    def damage(self):
        entries = self.stored[self.chance.choice(KINDS)]
        if others := sorted(set(entries) - {self.table.attempt.id}):
            entries[self.chance.choice(others)] = {"cut": next(self.clock)}

    def sound(self):
        return sound_part(self.stored)

    def restore(self, lists):
        self.stored, report, moved = merged(self.stored, lists)
        name = self.table.attempt.id
        self.table.resume(self.stored["saves"][moved.get(name, name)]["save"])
        return report


def sound_part(stored):
    lists = {kind: list(stored[kind].values()) for kind in KINDS}
    faults = {kind: backup.faults(kind.replace("saves", "sealed"), lists[kind]) for kind in KINDS}
    return {
        kind: [each for each, fault in zip(lists[kind], faults[kind], strict=True) if not fault]
        for kind in KINDS
    }


def questions(here, there):
    """What the page asks the engine, for each game that a backup holds."""
    games = defaultdict(lambda: {side: {kind: [] for kind in KINDS} for side in ("here", "there")})
    for side, lists in (("here", here), ("there", there)):
        for kind in KINDS:
            for entry in lists[kind]:
                games[entry["id"].partition("~")[0]][side][kind].append(entry)
    return [
        {"id": name, "taken": [], **sides}
        for name, sides in games.items()
        if any(sides["there"].values())
    ]


def merged(stored, lists):
    """The store after a restore, what it reports, and the new ids of its games."""
    asked = json.loads(json.dumps(questions(sound_part(stored), lists)))
    after = {kind: dict(stored[kind]) for kind in KINDS}
    report, moved = dict.fromkeys(("newSaves", "newResults", "withdrawn", "split"), 0), {}
    for question, answer in zip(asked, merge.games(asked), strict=True):
        for kind in KINDS:
            for entry in question["here"][kind]:
                del after[kind][entry["id"]]
            after[kind] |= {entry["id"]: entry for entry in answer[kind]}
        report = {name: count + answer[name] for name, count in report.items()}
        moved |= answer["moved"]
    return after, report, moved


def story(seed, steps):
    """Yields a device and two backups, of which it then restores the first."""
    chance, clock = random.Random(seed), itertools.count(1_800_000_000_000, 1000)
    devices, backups = [Device(name, chance, clock) for name in "ab"], []
    doings = ["play", "undo", "new_game", "follow_link", "resume", "damage", "back up", "restore"]
    for doing in chance.choices(doings, [9, 3, 3, 1, 5, 1, 1, 4], k=steps):
        device = chance.choice(devices)
        if doing == "restore":
            backups.append(json.loads(json.dumps(devices[device is devices[0]].sound())))
        if doing == "back up":
            backups.append(json.loads(json.dumps(device.sound())))
        elif doing != "restore":
            getattr(device, doing)()
        else:
            backup_pair = [chance.choice(backups[-2:]), chance.choice(backups)]
            yield device, backup_pair
            device.restore(backup_pair[0])
