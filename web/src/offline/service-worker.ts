// Serves one release, whole, from its cache. A new release installs beside it and waits.
import { PrecacheController } from "workbox-precaching";

declare const RELEASE: { page: string; files: { url: string; revision: string | null }[] };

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

self.addEventListener("install", (event) => void precache.install(event));

self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

const isOurPage = (url: string) =>
  [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0] ?? "");

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = isOurPage(request.url) ? scope + RELEASE.page : request.url;
  if (request.method === "GET" && precache.getCacheKeyForURL(url)) {
    // If the cache has been emptied, the host may no longer have this release's copy of the page.
    event.respondWith(precache.matchPrecache(url).then((found) => found ?? fetch(request)));
  }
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
