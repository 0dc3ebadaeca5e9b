export type Search = Record<string, string | string[] | undefined>;

/** A list's pages and search words, as its address holds them. What cannot be read is left to its default. */
export function listAddress(search: Search) {
  const given = Object.entries(search).map(([name, value]) => [name, String(value)] as const);
  return {
    find: String(search.find ?? "")
      .replaceAll("\0", "")
      .slice(0, 200),
    page: (name = "page") => (/^[1-9]\d{0,5}$/.test(String(search[name])) ? Number(search[name]) : 1),
    hrefOf:
      (name = "page") =>
      (page: number) =>
        `?${new URLSearchParams({ ...Object.fromEntries(given), [name]: String(page) })}`,
  };
}
