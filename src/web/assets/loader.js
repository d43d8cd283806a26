// Runs the modules that the build has joined into bundles, and fetches a bundle when it is wanted.
// It stands at the head of the first one. `build/modules.rs` turns each import into a call of it.

{
  const PATIENCE_MS = 60_000;

  /** @type {Record<string, MessagePart[]>} */
  const messages = {};
  /** @type {Record<string, () => object>} */
  const modules = {};
  /** @type {Record<string, object>} What each module that has run exports. */
  const exported = {};
  /** @type {Set<string>} */
  const arrived = new Set();
  /** @type {Map<string, Promise<void>>} */
  const fetches = new Map();
  /** @type {Record<string, string>} */
  let addresses = {};

  /**
   * Each bundle is one call of this.
   * @param {string} bundle
   * @param {typeof messages} words
   * @param {typeof modules} code
   */
  const define = (bundle, words, code) => {
    Object.assign(messages, words);
    Object.assign(modules, code);
    arrived.add(bundle);
  };

  /** @param {string} path */
  const need = (path) => (exported[path] ??= modules[path]());

  /**
   * A script element, since a browser may never ask again for a module that it once failed to get.
   * @param {string} bundle
   */
  const fetchBundle = async (bundle) => {
    const script = document.createElement("script");
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      setTimeout(resolve, PATIENCE_MS);
      script.src = addresses[bundle];
      document.head.append(script);
    });
    script.remove();
    if (arrived.has(bundle)) return;
    fetches.delete(bundle);
    throw new DOMException(addresses[bundle], "NetworkError");
  };

  /**
   * @param {string} path
   * @param {string[]} bundles Those that hold it and all that it imports.
   */
  const load = async (path, bundles) => {
    for (const bundle of bundles)
      if (!fetches.has(bundle)) fetches.set(bundle, fetchBundle(bundle));
    await Promise.all(bundles.map((bundle) => fetches.get(bundle)));
    return need(path);
  };

  /**
   * Each bundle brings its own English.
   * @param {string} code
   */
  const wordsIn = async (code) => (code === "en" ? {} : load(`words-${code}`, [`words-${code}`]));

  /**
   * @param {typeof addresses} ofBundles
   * @param {Record<string, string>} languages
   */
  const start = async (ofBundles, languages) => {
    addresses = ofBundles;
    if (document.getElementById("too-old")) return;
    const suggested = document.documentElement.lang;
    const wanted = () => {
      try {
        const kept = JSON.parse(localStorage.getItem("language") ?? "null");
        return Object.hasOwn(languages, kept) ? kept : suggested;
      } catch {
        return suggested;
      }
    };
    const atTheStart = wanted();
    const translation = await wordsIn(atTheStart).catch(() => null);
    const language = (document.documentElement.lang = translation ? atTheStart : "en");
    modules["words/catalogue.js"] = () => ({
      language,
      languages,
      messages,
      translation: translation ?? {},
      wordsIn,
      isAnotherWanted: () => wanted() !== atTheStart,
    });
    need("app.js");
  };

  Object.assign(window, { circolo: { define, need, load, start } });
}
