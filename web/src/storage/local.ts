// localStorage, which a browser may refuse or find full at any moment.

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(`solitaire.${key}`);
  } catch {
    return null;
  }
}

/** Null removes the key. Returns whether the browser allowed it. */
export function writeLocal(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(`solitaire.${key}`);
    else localStorage.setItem(`solitaire.${key}`, text);
    return true;
  } catch {
    return false;
  }
}

export function localKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`solitaire.${prefix}`))
      .map((key) => key.slice("solitaire.".length));
  } catch {
    return [];
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** The engine's JSON keeps no order of fields. */
export const sortedJson = (value: unknown) =>
  JSON.stringify(value, (_, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

export const same = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other) || sortedJson(one) === sortedJson(other);

/** Unlike crypto.randomUUID, this works over plain HTTP. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join(
    "",
  );
}

/** Unreadable texts that there was no room to move. */
const held: string[] = [];

/** Moves text that can't be read out of harm's way, to where a backup will find it. */
export function keepLocal(key: string): void {
  const text = readLocal(key);
  if (text === null) return;
  if (writeLocal(`kept.${key}.${freshId()}`, text)) writeLocal(key, null);
  else held.push(text);
}

export const keptLocally = () => [...localKeys("kept.").map(readLocal), ...held];
