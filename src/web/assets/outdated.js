// Stands in for another release's `app.js`, which a cached page asks for if the cache has lost it.

if (!performance.getEntriesByType("navigation").some((it) => "type" in it && it.type === "reload"))
  location.reload();
