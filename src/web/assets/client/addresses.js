// The addresses of pages.

/**
 * Builds an address whose parts may hold any text: path`#/members/${id}`.
 * @param {TemplateStringsArray} fixed
 * @param {(string | number)[]} parts
 */
export function path(fixed, ...parts) {
  return String.raw(fixed, ...parts.map(encodeURIComponent));
}

/**
 * @param {string} place
 * @param {Record<string, string | number | boolean | null | undefined>} query What is empty is left out.
 */
export function withQuery(place, query) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${place}?${text}` : place;
}
