// Draws a view, and animates the difference from the last one. It knows no rule of any game.
import type { Pick, Pile, View } from "../engine/types.ts";
import { t } from "../words/format.ts";
import { Arrow } from "./arrow.ts";
import { Card } from "./card.ts";
import { asButton, motionIsWelcome, setAttributes } from "./dom.ts";
import { cardName, drawFace } from "./faces.ts";
import type { Art, Box, Layout, Look, Place, Room } from "./layout.ts";
import { Scenery } from "./scenery.ts";
import { Spot } from "./spot.ts";

export type Motion = "none" | "glide" | "deal";

const DEAL_STEP_MS = 16;
const FLIP_AFTER_DEAL_MS = 160;
/** Enough of a squared pile to show while its top cards are in the air. The rest isn't painted. */
const PAINTED_DEPTH = 6;

const PLAYING_CARDS: Art = { draw: drawFace, name: cardName };

/** Other rules may have other piles, as another game does. */
const tableOf = ({ game, piles }: View) => `${game} ${piles.map(({ name }) => name)}`;

function pileLabel({ label: pile, note, pieces, mark }: Pile): string {
  const backs = pieces.filter((piece) => !piece.card).length;
  // A mark of a rank and a suit shows what must come first.
  if (mark[1] === "-" && !pieces.length)
    return t("board-pile-awaits", { pile, card: mark.replace("-", "") });
  return note
    ? t("board-pile-noted", { pile, note })
    : t("board-pile", { pile, backs, cards: pieces.length });
}

export class Board {
  readonly cards = new Map<number, Card>();
  readonly spots = new Map<string, Spot>();
  layout: Layout | undefined;
  view: View | undefined;
  private readonly scenery: Scenery;
  private readonly arrow: Arrow;
  private readonly drawn = new Map<string, string>();
  private room: Room | undefined;
  private pointed: Parameters<Board["pointOut"]> = [];
  private readonly lit = new Map<string, (HTMLElement | undefined)[]>();
  /** Told just before and just after each drawing. */
  readonly watchers: { before?(): void; after?(): void }[] = [];

  /** A board that isn't `live` is a picture: it has no controls, and none of the page's hooks. */
  constructor(
    readonly element: HTMLElement,
    private readonly lookOf: (game: string) => Look,
    private readonly live: boolean,
  ) {
    this.scenery = new Scenery(element);
    this.arrow = new Arrow(element);
  }

  get look(): Look {
    return this.lookOf(this.view?.game ?? "");
  }

  get isOver(): boolean {
    return this.view?.status === "won" || this.view?.status === "lost";
  }

  fit(room: Room): void {
    this.room = room;
    if (this.view) this.draw(this.view, "none");
    this.pointOut(...this.pointed);
  }

  draw(view: View, wanted: Motion): void {
    const isOtherTable = !this.view || tableOf(view) !== tableOf(this.view);
    if (isOtherTable) this.clear(view.game);
    const isNextRound = wanted === "glide" && (view.round ?? 0) > (this.view?.round ?? 0);
    this.view = view;
    if (!this.room) return;
    for (const watcher of this.watchers) watcher.before?.();
    const motion = motionIsWelcome() ? (isNextRound ? "deal" : wanted) : "none";
    const layout = this.look.layout(view, this.room);
    if (layout.card.width !== this.layout?.card.width || layout.style !== this.layout.style) {
      this.element.style.setProperty("--card-width", `${layout.card.width}px`);
      this.element.style.setProperty("--card-height", `${layout.card.height}px`);
      this.element.dataset.style = layout.style;
    }
    this.scenery.draw(layout, this.room.width, view.signs);
    this.layout = layout;
    const gone = new Set(this.cards.values());
    for (const pile of view.piles) {
      const place = layout.places[pile.name];
      if (place) for (const card of this.drawPile(pile, place, layout, motion)) gone.delete(card);
    }
    for (const card of gone) {
      card.element.remove();
      this.cards.delete(card.id);
    }
    this.shadeUnplayable(view);
    if (motion === "deal") this.deal(layout);
    for (const watcher of this.watchers) watcher.after?.();
  }

  private clear(game: string): void {
    this.element.dataset.game = game;
    for (const { element } of this.spots.values()) element.remove();
    for (const kept of [this.spots, this.cards, this.drawn]) kept.clear();
  }

  private drawPile(pile: Pile, place: Place, layout: Layout, motion: Motion): Card[] {
    const spot = this.spots.get(pile.name) ?? this.addSpot(pile);
    const wanted = JSON.stringify([pile, place, layout.card, layout.style]);
    // A move leaves most piles as they were.
    if (motion === "glide" && wanted === this.drawn.get(pile.name)) {
      return pile.pieces.flatMap((piece) => this.cards.get(piece.id) ?? []);
    }
    this.drawn.set(pile.name, wanted);
    const [size, art] = [place.size ?? layout.card, this.look.art ?? PLAYING_CARDS];
    spot.show(pile, place, size);
    const live = this.live && pile.label !== "";
    const inGroups = pile.groups?.reduce((sum, count) => sum + count, 0) ?? 0;
    let anyButton = false;
    const cards = pile.pieces.map((piece, index) => {
      const card = this.cards.get(piece.id) ?? new Card(piece.id, art);
      this.cards.set(piece.id, card);
      const offset = place.offsets[index] ?? { x: 0, y: 0 };
      const next = place.offsets[index + 1];
      const buried = next?.x === offset.x && next.y === offset.y;
      // A card that has just come from plain sight must be seen to go.
      const arriving = motion === "glide" && card.pile !== pile.name && card.inSight;
      const deep = buried && !arriving && index < pile.pieces.length - PAINTED_DEPTH;
      card.inSight = !buried;
      const delay = motion === "glide" && !deep ? 0 : null;
      card.pile = pile.name;
      card.show(piece.card, layout.style, delay);
      const level = (place.layer ?? 0) + index + 1;
      const at = { x: place.x + offset.x, y: place.y + offset.y, width: size.width };
      card.place(at, offset, level, delay);
      card.element.classList.toggle("buried", buried);
      card.element.classList.toggle("deep", deep);
      card.element.classList.toggle(
        "half-covered",
        !buried && next?.y === offset.y && Math.abs(next.x - offset.x) < size.width,
      );
      card.element.classList.toggle("free", index >= pile.pieces.length - pile.free);
      card.element.classList.toggle("grouped", index < inGroups);
      card.element.classList.toggle("noted", Boolean(piece.note));
      if (live) {
        const where = [pile.label, piece.role, piece.note].filter(Boolean);
        const shows = piece.card && !buried && !place.inert ? piece.card : undefined;
        const label = shows ? t("board-piece", { piece: art.name(shows), where }) : null;
        anyButton ||= label !== null;
        asButton(card.element, label);
        const hooks = { "data-card": piece.card ?? null, "data-in": piece.card ? pile.name : null };
        setAttributes(card.element, hooks);
      }
      return card;
    });
    // The page's order is the pile's order, for a screen reader's sake.
    let after: Element = spot.outline;
    for (const { element } of cards) {
      if (after.nextElementSibling !== element) after.after(element);
      after = element;
    }
    if (live && place.bare) {
      asButton(spot.outline, null);
    } else if (live) {
      const label = pileLabel(pile);
      setAttributes(spot.element, { role: "group", "aria-label": label });
      const control = place.control && t("board-control", { control: place.control, pile: label });
      asButton(spot.outline, control || (anyButton || place.inert ? null : label));
    }
    return cards;
  }

  /** In a hand of cards, those that no legal move begins with, while the player has a choice. */
  private shadeUnplayable({ piles, moves = [] }: View): void {
    for (const { pieces } of piles.filter((pile) => pile.loose)) {
      const picked = new Set(moves.flatMap(({ picks }) => picks));
      const hasChoice = pieces.some(({ id }) => picked.has(id));
      for (const { id } of pieces) {
        this.cards.get(id)?.element.classList.toggle("unplayable", hasChoice && !picked.has(id));
      }
    }
  }

  private addSpot(pile: Pile): Spot {
    const spot = new Spot(pile);
    if (this.live) spot.element.dataset.pile = pile.name;
    this.spots.set(pile.name, spot);
    this.element.append(spot.element);
    return spot;
  }

  /** The cards fly from the deck a row at a time, and playing cards that are face up turn as they land. */
  private deal(layout: Layout): void {
    const deck = layout.places[this.look.deck] ?? [...this.spots.values()][0]?.place;
    if (!deck) return;
    const dealt = [...this.spots.values()]
      .filter(({ pile }) => pile.name !== this.look.deck)
      .flatMap(({ pile }) => pile.pieces.map((piece, row) => ({ piece, row })))
      .sort((one, other) => one.row - other.row);
    for (const [turn, { piece }] of dealt.entries()) {
      const card = this.cards.get(piece.id);
      card?.glideFrom(deck.dealsFrom ?? deck, turn * DEAL_STEP_MS);
      if (piece.card && !this.look.art) card?.turn(turn * DEAL_STEP_MS + FLIP_AFTER_DEAL_MS);
    }
  }

  /** A piece and those that lie on it. */
  runFrom(id: number): Card[] {
    const { pieces = [], loose } = this.pileOf(id) ?? {};
    const first = pieces.findIndex((piece) => piece.id === id);
    const run = pieces.slice(first, loose ? first + 1 : undefined);
    return run.flatMap((piece) => this.cards.get(piece.id) ?? []);
  }

  pileOf(id: number | undefined): Pile | undefined {
    return this.spots.get(this.cards.get(id ?? -1)?.pile ?? "")?.pile;
  }

  /** The last pick of each legal move that this piece is part of. */
  endingsFor(id: number): Pick[] {
    const moves = this.view?.moves ?? [];
    return moves.flatMap(({ picks }) => (picks.includes(id) ? picks.slice(-1) : []));
  }

  isFree(id: number): boolean {
    return this.cards.get(id)?.element.classList.contains("free") ?? false;
  }

  /** Whether touching this is a whole move, as with a stock. */
  playsAlone(pick: Pick): boolean {
    return this.view?.moves?.some(({ picks }) => picks.length === 1 && picks[0] === pick) ?? false;
  }

  /** The pile and the card that an element of the page belongs to. */
  find(target: EventTarget | null): { spot?: Spot; card?: Card } {
    const holds = ({ element }: Spot | Card) => element.contains(target as Node | null);
    return {
      spot: [...this.spots.values()].find(holds),
      card: [...this.cards.values()].find(holds),
    };
  }

  /** What else each move of two picks that this piece is part of would touch. */
  placesFor(id: number): Pick[] {
    const moves = this.view?.moves ?? [];
    const pairs = moves.filter(({ picks }) => picks.length === 2 && picks.includes(id));
    return pairs.flatMap(({ picks }) => picks.filter((pick) => pick !== id));
  }

  /** Where a piece lies, or else a pile's top card or empty place. */
  boxOf(pick: Pick): Box | undefined {
    const spot = typeof pick === "string" ? this.spots.get(pick) : undefined;
    const id = typeof pick === "string" ? spot?.pile.pieces.at(-1)?.id : pick;
    const corner = this.cards.get(id ?? -1)?.at ?? spot?.place;
    const pile = spot?.pile ?? this.pileOf(id);
    const size = this.layout?.places[pile?.name ?? ""]?.size ?? this.layout?.card;
    return corner && size && { x: corner.x, y: corner.y, ...size };
  }

  /** Whether a pick means this pile: by its name, or as a piece in it. */
  isAt(pick: Pick, pile: Pick | undefined): boolean {
    return pick === pile || (typeof pick === "number" && this.cards.get(pick)?.pile === pile);
  }

  /** Says that a piece has nowhere to go. */
  shake(id: number): void {
    if (motionIsWelcome()) for (const card of this.runFrom(id)) card.shake();
  }

  /** Sets the cards of a legal move gliding, before the rules are asked. Returns whether it could. */
  anticipate([piece, to]: Pick[]): boolean {
    const [from, spot] = [this.pileOf(Number(piece)), this.spots.get(String(to))];
    const target = this.boxOf(to ?? "");
    if (!from || !target || !this.look.glidesAhead || !motionIsWelcome()) return false;
    const [step, below] = [spot?.place?.step ?? 0, spot?.pile.pieces.length ? 1 : 0];
    for (const [index, card] of this.runFrom(Number(piece)).entries()) {
      card.setOff({ x: target.x, y: target.y + (below + index) * step });
    }
    this.drawn.delete(from.name);
    return true;
  }

  /** Gives a class to what is picked, and takes it from all else. */
  highlight(kind: "selected" | "landing" | "hint-from" | "hint-to", picks: Pick[]): void {
    for (const element of this.lit.get(kind) ?? []) element?.classList.remove(kind);
    const elements = picks.flatMap((pick) => this.standFor(pick));
    this.lit.set(kind, elements);
    for (const element of elements) element?.classList.add(kind);
  }

  /** Marks where a piece can go, unless finding that out is the game. */
  showLandings(id: number | undefined): void {
    this.highlight("landing", id !== undefined && this.view?.plainMoves ? this.placesFor(id) : []);
  }

  /** Points out a move: what is picked, and then where it goes. `tags` are words for some piles. */
  pointOut(picks: Pick[] = [], tags: Record<string, string> = {}): void {
    if (picks.length + (this.pointed[0]?.length ?? 0) === 0) return;
    this.pointed = [picks, tags];
    const from = Math.max(1, picks.length - 1);
    this.highlight("hint-from", picks.slice(0, from));
    this.highlight("hint-to", picks.slice(from));
    const [start, end] = picks.length === 2 ? picks.map((pick) => this.boxOf(pick)) : [];
    // Only the top of a card in a run is in sight.
    if (start && this.runFrom(Number(picks[0])).length > 1) start.height /= 3;
    this.arrow.draw(start, end, typeof picks[1] === "string");
    for (const [name, { outline }] of this.spots) {
      setAttributes(outline, { "data-tag": tags[name] ?? null });
    }
  }

  /** A pile stands for its top card, unless its place is a control. */
  private standFor(pick: Pick): (HTMLElement | undefined)[] {
    const spot = typeof pick === "string" ? this.spots.get(pick) : undefined;
    const top = spot?.place?.control ? undefined : spot?.pile.pieces.at(-1)?.id;
    const id = typeof pick === "string" ? top : pick;
    return id === undefined ? [spot?.outline] : this.runFrom(id).map((card) => card.element);
  }
}
