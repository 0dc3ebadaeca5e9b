// In this order, because each browser and system also claims to be the ones after it.
const BROWSERS = { "Edg/": "Edge", "Firefox/": "Firefox", "Chrome/": "Chrome", "Safari/": "Safari" };
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  Mac: "macOS",
  Linux: "Linux",
};

/** Enough to recognize a session by: "Firefox on Windows". */
export function browserName(userAgent: string): string {
  const firstOf = (names: Record<string, string>) =>
    Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1];
  return [firstOf(BROWSERS) ?? "A browser", firstOf(SYSTEMS)].filter(Boolean).join(" on ");
}
