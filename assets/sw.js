// Keeps the whole site offline, one cache to a version.
//
// The newest worker always takes over at once, but serves the *oldest* whole cache. Agreeing to an update deletes
// the older caches, so nothing changes before the player agrees, not even when every tab is closed.
"use strict";

// Filled in by the build: the version, and the SHA-256 of each file by its address.
const BUILD = { version: "", files: {} };

const PREFIX = `rywal:${registration.scope}:`;
const OWN = PREFIX + BUILD.version;
// Stored last, to mark a cache as whole.
const WHOLE = "whole";

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const isWhole = async (cacheName) => Boolean(await caches.match(WHOLE, { cacheName }));

async function cacheInUse() {
  for (const name of await ourCaches()) if (await isWhole(name)) return name;
  return OWN;
}

async function tellPages(message) {
  for (const page of await clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(registration.scope)) page.postMessage(message);
  }
}

async function hasHash(response, hash, onBytes = () => {}) {
  const reader = response.clone().body.getReader();
  const chunks = [];
  for (let chunk; !(chunk = await reader.read()).done; ) {
    chunks.push(chunk.value);
    onBytes(chunk.value.length);
  }
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(chunks).arrayBuffer());
  return hash === [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Files that an earlier version or an interrupted download left are not downloaded again.
async function obtain(address, hash, onBytes) {
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (kept && (await hasHash(kept, hash))) return kept;
  }
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || !(await hasHash(response, hash, onBytes))) throw new Error(`${address} is missing or altered`);
  return response;
}

async function precache() {
  if (await isWhole(OWN)) return;
  const cache = await caches.open(OWN);
  let downloaded = 0;
  let toldAt = 0;
  function onBytes(count) {
    downloaded += count;
    if (Date.now() - toldAt < 100) return;
    toldAt = Date.now();
    tellPages({ downloaded });
  }
  const store = async ([address, hash]) => cache.put(address, await obtain(address, hash, onBytes));
  await Promise.all(Object.entries(BUILD.files).map(store));
  await cache.put(WHOLE, new Response());
}

async function activate() {
  const keep = [OWN, await cacheInUse()];
  for (const name of await ourCaches()) if (!keep.includes(name)) await caches.delete(name);
  await clients.claim();
  await tellPages({ version: BUILD.version });
}

// Another site on this origin may have emptied the caches, so a report fills ours again.
async function report() {
  await precache();
  await tellPages({ version: BUILD.version });
}

async function apply() {
  if (await isWhole(OWN)) {
    const names = await ourCaches();
    for (const name of names.slice(0, names.indexOf(OWN))) await caches.delete(name);
  }
  await tellPages({ applied: true });
}

// Finding the cache takes longer than reading a file. It stays the one in use until it is deleted.
let lastUsed;

async function fromCache(address) {
  const match = (cacheName) => caches.match(address, { cacheName, ignoreVary: true });
  return (lastUsed && (await match(lastUsed))) ?? match((lastUsed = await cacheInUse()));
}

async function respond(request) {
  const kept = await fromCache(request.url.replace(/(index\.html)?([?#].*)?$/, "")).catch(() => undefined);
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(precache().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(event.data === "apply" ? apply() : report()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});
