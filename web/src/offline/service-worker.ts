// Serves one release, whole, from its cache. A new release installs beside it and waits.
import { PrecacheController } from "workbox-precaching";

declare const RELEASE: {
  page: string;
  files: { url: string; revision: string | null }[];
  /** The games and the languages, which name the pages. */
  folders: string[];
  /** The digest in the names of the languages' files. */
  words: string;
};

// TypeScript's worker types can't be loaded beside the page's, so these are the few that we use.
interface WorkerEvent extends Event {
  request: Request;
  data: unknown;
  ports: readonly MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const precache = new PrecacheController();
precache.addToCacheList(RELEASE.files);

// A language's one whole file answers for any of its parts.
const WORDS = /\/assets\/words-(\w+)-[\w-]+-(\w+)\.json$/;
const storedWords = () => caches.open(`words ${scope}`);
const wholeOf = (url: string) =>
  `${scope}assets/words-${WORDS.exec(url)?.[1]}-all-${RELEASE.words}.json`;

/** A new release must speak each language that the old one does, before it takes over. */
async function renewWords(): Promise<void> {
  const cache = await storedWords();
  const wanted = new Set((await cache.keys()).map(({ url }) => wholeOf(url)));
  for (const url of wanted) if (!(await cache.match(url))) await cache.add(url);
}

async function dropOldWords(): Promise<void> {
  const cache = await storedWords();
  for (const { url } of await cache.keys()) if (url !== wholeOf(url)) await cache.delete(url);
}

self.addEventListener("install", (event) => {
  void precache.install(event);
  event.waitUntil(renewWords());
});

self.addEventListener("activate", (event) => {
  const tidying = Promise.all([precache.activate(event), dropOldWords()]);
  event.waitUntil(tidying.then(() => self.clients.claim()));
});

/** How many folders down one of our pages lies. Undefined for any other address. */
function depthOf(url: string): number | undefined {
  const path = url.split(/[?#]/)[0]?.replace(/index\.html$/, "") ?? "";
  const folders = path.slice(scope.length).split("/");
  const isOurs = !folders.pop() && folders.every((name) => RELEASE.folders.includes(name));
  return path.startsWith(scope) && isOurs && folders.length < 3 ? folders.length : undefined;
}

const isOurPage = (url: string) => depthOf(url) !== undefined;

/** The page finds its game and its language in its own address. */
async function moved(page: Response, depth: number): Promise<Response> {
  const html = (await page.text()).replaceAll('="./', `="${"../".repeat(depth)}`);
  const headers = new Headers(page.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(html, { headers });
}

async function answerTo(request: Request, url: string, depth = 0): Promise<Response> {
  const found = await (WORDS.test(url)
    ? (await storedWords()).match(wholeOf(url), { ignoreVary: true })
    : precache.matchPrecache(url));
  // If the cache has been emptied, the host may no longer have this release's copy of the page.
  if (!found) return fetch(request);
  return depth ? moved(found, depth) : found;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const depth = depthOf(request.url);
  const url = depth === undefined ? request.url : scope + RELEASE.page;
  const isOurs = precache.getCacheKeyForURL(url) || WORDS.exec(url)?.[2] === RELEASE.words;
  if (request.method === "GET" && isOurs) event.respondWith(answerTo(request, url, depth));
});

// A page asks the waiting release to take over. That would pull the old files from under any
// other open page, so it is granted only to a page that is alone.
self.addEventListener("message", (event) => {
  const answer = async () => {
    const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    const alone = pages.filter((page) => isOurPage(page.url)).length <= 1;
    event.ports[0]?.postMessage(alone);
    if (alone && event.data === "take over") await self.skipWaiting();
  };
  event.waitUntil(answer());
});
