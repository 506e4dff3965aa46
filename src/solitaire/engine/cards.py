"""Playing cards. A card is its two-letter name, such as "Ah" or "Td"."""

from __future__ import annotations

from .errors import Refusal, quoted

RANKS = "A23456789TJQK"
SUITS = "cdhs"
ACE = 1
KING = 13
LONGEST_TEXT = 4096

DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
RANK = {card: place // 4 + 1 for place, card in enumerate(DECK)}
SUIT = {card: place % 4 for place, card in enumerate(DECK)}
IS_RED = {card: card[1] in "dh" for card in DECK}

RANK_NAMES = "no ace two three four five six seven eight nine ten jack queen king".split()
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
NAME = {card: RANK_NAMES[RANK[card]] + " of " + SUIT_NAMES[SUIT[card]] for card in DECK}

_SUIT_OF_SIGN = dict(zip("cdhsCDHS♣♦♥♠♧♢♡♤", SUITS * 4))
# Phones add a variation selector to a suit symbol, and Notepad a byte-order mark to a file.
_INVISIBLE = "\ufe0e\ufe0f\ufeff"
# MicroPython's `split` knows only ASCII spaces, so those that pasted text brings are listed.
_SEPARATORS = ",\u00a0\u2002\u2003\u2009\u2028\u202f\u3000"


def card_of(rank: int, suit: int) -> str:
    return DECK[(rank - 1) * 4 + suit]


def words_in(text: str, pieces: str) -> list[str]:
    """Typed or pasted `cards` of any game, split at whatever separates them."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"The {pieces} are too long: the limit is {LONGEST_TEXT} characters")
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    for mark in _SEPARATORS:
        text = text.replace(mark, " ")
    return text.split()


def read_cards(text: str) -> list[str]:
    """Read cards in either case, with 10 or T, letters or symbols, and any separators or none."""
    cards = []
    for word in words_in(text, "cards"):
        rest = word
        while rest:
            size = 3 if rest.startswith("10") else 2
            cards.append(_read_card(rest[:size]))
            rest = rest[size:]
    return cards


def _read_card(text: str) -> str:
    rank = "T" if text[:-1] == "10" else text[:-1].upper()
    card = rank + _SUIT_OF_SIGN.get(text[-1], "?")
    if card not in RANK:
        raise Refusal(f"{quoted(text)} is not a card: write a rank and a suit, such as Ah or Td")
    return card


def check_deck(cards: list[str], deck: tuple[str, ...], needed: str) -> None:
    """Require exactly the cards of `deck`, naming those that are too many or too few."""
    extra = [card for card in DECK if cards.count(card) > deck.count(card)]
    missing = [card for card in DECK if cards.count(card) < deck.count(card)]
    faults = []
    if len(cards) != len(deck):
        faults.append(f"there are {len(cards)}")
    if extra:
        faults.append(_listed(extra) + (" doubled" if deck == DECK else " there too often"))
    if missing:
        faults.append(_listed(missing) + " missing")
    if faults:
        raise Refusal(f"A deal needs {needed}: " + "; ".join(faults))


def check_whole_deck(cards: list[str]) -> None:
    check_deck(cards, DECK, "52 different cards")


def read_whole_deck(text: str, _rules: object) -> str:
    """The `read_cards` of a game of one deck."""
    cards = read_cards(text)
    check_whole_deck(cards)
    return " ".join(cards)


def _listed(cards: list[str]) -> str:
    if len(cards) > 6:
        return ", ".join(cards[:5]) + f" and {len(cards) - 5} more are"
    return ", ".join(cards) + (" is" if len(cards) == 1 else " are")
