"""What crosses the bridge. web/build/bridge.py turns these, and the commands, into TypeScript."""

from typing import Literal, NotRequired, TypedDict

from ..words import Message
from .learning_shapes import Mistake

Rules = dict[str, str | int | None]
Pick = int | str  # A piece by its id, or a pile or a button by its name.

# A view. docs/python.md says which of its fields are promised to programs.

class Piece(TypedDict):
    id: int
    card: NotRequired[str]
    note: NotRequired[Message]  # Why it is pointed out, such as that it has just come to the hand.
    nudge: NotRequired[tuple[int, int]]  # From its pile, in halves of its own size.
    role: NotRequired[Message]  # Its part in the hand, such as the meld that it is in.

class Pile(TypedDict):
    name: str
    label: Message
    pieces: list[Piece]
    free: int  # How many pieces, from the top, may be picked up.
    mark: str
    note: NotRequired[Message]
    loose: NotRequired[bool]  # A hand of cards, of which any one is picked up alone.
    groups: NotRequired[list[int]]  # The sizes of the sets that it begins with, such as melds.
    orders: NotRequired[dict[str, list[int]]]  # The ids after those, by "suit" and by "rank".
    spot: NotRequired[tuple[int, int]]  # In a peak: its row, and how many half cards across it is.

class Move(TypedDict):
    move: str
    picks: list[Pick]

class Button(TypedDict):
    name: str
    label: Message
    shy: bool  # It shows only once the pieces that are held make a move with it.

class Sign(TypedDict):
    name: str
    title: Message
    text: Message
    lit: bool

class Sheet(TypedDict):
    names: list[Message]
    rows: list[list[int]]
    totals: list[int]
    goal: Message
    outcome: Message | None  # How the hand on the table ended, if it has.

class Row(TypedDict):
    label: Message
    cards: list[str]

class Recall(TypedDict):
    """What a player may ask to see again."""

    title: Message
    rows: list[Row]

class View(TypedDict):
    game: str
    rules: Rules
    status: NotRequired[Literal["playing", "stuck", "won", "lost"]]
    piles: list[Pile]
    counters: dict[str, int | None]
    moves: NotRequired[list[Move]]
    plainMoves: NotRequired[list[list[Pick]]]  # Those that a tap on the first piece is enough for.
    stockCosts: NotRequired[bool]  # A double tap mustn't make the stock's next move.
    buttons: NotRequired[list[Button]]
    signs: NotRequired[list[Sign]]
    prompt: NotRequired[Message]  # What the player is to do now.
    choose: NotRequired[int]  # How many pieces of a loose pile may be held at once.
    round: NotRequired[int]  # It changes when the cards are dealt again within a game.
    sheet: NotRequired[Sheet]
    uncovered: NotRequired[bool]  # In the review of a hand, every seat's cards lie face up.
    recall: NotRequired[Recall]
    ending: NotRequired[Message]

# The table. docs/formats.md has all of a result's fields.

class Result(TypedDict):
    id: str
    at: int
    won: bool
    ms: int
    moves: int
    score: int | None
    undos: int
    hints: int
    given: int
    again: NotRequired[bool]
    findings: NotRequired[Noted]

class Goal(TypedDict):
    kind: str
    most: int

class Daily(TypedDict):
    game: str
    day: str
    deal: int
    par: int | None
    goal: Goal | None
    task: Message | None  # The goal, in words.

class Entry(TypedDict):
    id: str
    game: str
    at: int
    save: str

class Write(TypedDict):
    id: str
    game: str
    save: str
    result: Result | None

class Hint(TypedDict):
    picks: list[Pick]
    say: Message
    reason: Message
    tags: dict[str, str]  # The numbers to show on the piles that the reason speaks of.

class Scene(TypedDict):
    id: str
    view: View
    said: Message | str
    title: Message
    variant: Message
    rulesKey: str
    forStakes: bool
    forScore: bool  # A stuck game's score is a result too.
    playedFor: str | None  # What the score counts, in a game that is played for it.
    rescue: str | None  # The move that makes a stuck game winnable again.
    piece: str  # "card", "tile" or "peg".
    tidies: bool  # Safe moves are made for a player who hasn't said.
    hasSolver: bool
    hasOpponents: bool
    dealsDiffer: bool
    deal: int | None
    dealt: Message  # "Winnable", a grade or "Daily", or empty if the deal was not proved.
    day: str | None
    par: int | None
    goal: Message | None
    goalInBrief: Message | None
    progress: int | None  # From 0 to 99, in a challenge.
    nextDeal: int | None  # For a player who goes by numbers.
    nextRules: Rules
    moves: int
    ownMoves: int  # Less the opponents'.
    waiting: bool  # It is an opponent's turn.
    firstFrame: int  # The positions after this many moves, up to `moves`, are shown one by one.
    midways: list[int]  # Which of those moves are shown in two steps.
    ms: int
    clockRuns: bool
    given: int  # How many of its moves came with a link.
    begun: bool
    canUndo: bool
    canRedo: bool
    canRestart: bool
    previous: str | None
    undoGoesBack: bool
    nearEnd: bool
    result: Result | None
    wonAgain: bool  # It was won, undone and won again. The first win is the result.
    writes: list[Write]
    warning: NotRequired[Message]
    hint: NotRequired[Hint]
    hintGoesOn: NotRequired[bool]  # The move was one of an advised run, so the next hint follows.

class Step(TypedDict):
    view: View
    said: Message
    next: list[Pick]

class Preset(TypedDict):
    title: Message
    line: Message
    rules: Rules

class Choice(TypedDict):
    name: str
    label: Message
    choices: list[tuple[str | int | None, Message]]

class Variants(TypedDict):
    presets: list[Preset]
    options: list[Choice]

class RuleBook(TypedDict):
    rules: list[Message]
    controls: list[Message]
    # The rest is as in a guide's front matter.
    settings: list[str]
    builds: list[str]
    lacks: list[str]

# Challenges.

class Side(TypedDict):
    name: str
    outcome: Literal["won", "lost", "stuck", "playing"]
    seconds: int
    moves: int
    score: int | None  # In a match, the lead.
    progress: int
    undos: int
    hints: int
    given: int
    rescues: int
    again: bool

class Contest(TypedDict):
    game: str
    title: Message
    variant: Message
    rules: Rules
    deal: int | None
    scoredIn: Literal["points", "money", "streak", "lead"]
    byScore: bool  # The score counts before the time.
    side: Side

class Sent(Contest):
    query: str
    isReply: bool

class Challenge(Contest):
    query: str
    cards: str
    ghost: list[tuple[int, int]]  # Each second at which its progress changed, and to what.
    save: str  # To watch.
    canRestart: bool

class Meeting(TypedDict):
    kind: Literal["new", "own", "under way", "over", "reply"]
    id: str | None  # The player's game that is under way, over or replied to.
    again: bool

class Judgement(TypedDict):
    side: Side
    winner: Literal["you", "rival", "neither"]
    by: str

# The coach and the opponents.

class Advice(TypedDict):
    basis: str | None  # A verdict, or "fair".
    moves: list[str]
    reason: Message
    tags: dict[str, str]
    peeked: NotRequired[bool]

class Known(TypedDict):
    """Positions count moves. Up to `winnable` they can be won, and from `lost` on they can't."""

    winnable: int
    lost: int
    rescued: NotRequired[int]  # Where a rescue ended that loss.
    doubts: list[int]  # Where a brief search has failed, and where a long one has.
    long: list[int]
    done: bool
    progress: float

class Findings(TypedDict):
    losingMove: int | None
    better: list[str]
    cause: str | None
    habit: str | None
    summary: list[Message]

class Way(TypedDict):
    """One way on from a moment."""

    moves: list[str]
    shows: int  # How many of them make the point.
    say: Message  # The first.
    text: Message

class Moment(TypedDict):
    kind: str  # "mistake", "unlucky", "luck" or "find".
    at: int  # The position that it starts from, or where its line left the moves that stand.
    title: Message
    before: list[str]  # From the deal.
    ways: list[Way]  # The player's, and then any better one, or the tempting one that a find beat.
    habit: NotRequired[tuple[str, Message]]  # Its name and its title.

class Noted(TypedDict):
    """What a result keeps of its review."""

    accuracy: int | None
    mistakes: int
    habits: dict[str, int]  # What each cost, in points of chance.

class Judged(TypedDict):
    outcome: Message
    known: Known | None
    choice: int  # How far the player's mistakes moved the chance, and how far the cards did.
    luck: int | None
    wasChosen: bool  # The deal was picked as winnable, which the chance doesn't know.
    moments: list[Moment]
    mistakes: list[Mistake]  # To come back as puzzles.
    noted: Noted

class Stretch(TypedDict):
    """The hand of a match that a review is of."""

    number: int  # From 0, among those that are over.
    hands: int
    first: int  # Its positions. The review's `chances` begin at the first.
    last: int

class Review(TypedDict):
    progress: float
    chances: list[int]  # In each position so far, in hundredths.
    chosen: list[int]  # How much of the change that led there was a mistake.
    hand: NotRequired[Stretch]
    findings: Judged | None

class Habit(TypedDict):
    name: str
    title: Message
    tip: Message
    games: int

class Improvement(TypedDict):
    bars: list[int]  # The mean accuracy of each `size` games.
    size: int
    lately: int | None  # Over the last `span` games, and as many before them.
    before: int | None
    span: int
    habits: list[Habit]  # Over the last `games`.
    games: int

class Reply(TypedDict):
    move: str
    again: bool  # It goes on with a turn that is already begun.

# What is stored.

class Honours(TypedDict):
    stars: list[bool]  # For the win and its goal, for no undo or hint, and for nearness to par.
    near: int  # The most moves that are near par.
    late: bool  # It was made up after its day.

class Won(TypedDict):
    stars: int
    late: bool

class Day(TypedDict):
    day: str
    stars: int
    won: bool
    late: bool
    open: bool

class Month(TypedDict):
    firstWeekday: int
    days: list[Day]
    earliest: bool
    streak: int
    longestStreak: int
    won: int

class Latest(TypedDict):
    id: str
    beaten: list[Literal["time", "moves", "score", "streak"]]
    honours: NotRequired[Honours]

class Bar(TypedDict):
    games: int
    won: int
    score: int

class LevelRecord(TypedDict):
    name: Message
    played: int
    won: int

class Suggestion(TypedDict):
    rules: Rules
    offer: Message
    why: Message

class Levels(TypedDict):
    records: list[LevelRecord]
    suggestion: Suggestion | None

class Standing(TypedDict):
    game: str
    rulesKey: str
    title: Message
    variant: Message
    forStakes: bool
    forScore: bool
    playedFor: str | None
    hasOpponents: bool
    played: int
    won: int
    rescued: int  # Wins that needed the game's rescue, which `won` leaves out.
    rescue: str | None
    own: int  # Games that were played from the deal, not from a link's moves.
    ownWon: int
    clean: int
    cleanStreak: int
    longestCleanStreak: int
    numbers: list[list[int]]  # The numbered deals that were won, as ranges.
    streak: int
    longestStreak: int
    time: int | None
    moves: int | None
    score: int | None
    totalScore: int
    last: Latest
    trend: Message
    chart: list[Bar]
    levels: NotRequired[Levels]

class Earned(TypedDict):
    at: int
    id: str

class Achievement(TypedDict):
    title: Message
    line: Message
    earned: Earned | None

class Report(TypedDict):
    unreadable: int
    dailies: dict[str, dict[str, Won]]  # By game, and then by day.
    achievements: list[Achievement]
    tables: list[Standing]

class RecentGame(TypedDict):
    id: str
    hasReview: bool
    forScore: bool
    title: Message
    variant: Message
    deal: int | None
    moves: int
    ms: int
    undos: int
    hints: int
    given: int
    lost: NotRequired[bool]  # It was played to its end, and lost.
    result: Result | None

class Progress(TypedDict):
    underWay: bool
    won: bool
    day: str | None
    previous: str | None

class Fault(TypedDict):
    cause: Message | str
    newer: bool  # It isn't damaged, but only a later release can read it.

class MergedGame(TypedDict):
    saves: list[Entry]
    results: list[Result]
    moved: dict[str, str]
    newSaves: int
    newResults: int
    withdrawn: int
    split: int
