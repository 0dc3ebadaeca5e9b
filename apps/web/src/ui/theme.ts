export const THEME_KEY = "priorwork-theme";

/** Runs before the first paint, so that a chosen theme never flashes the other. */
export const THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage.getItem("${THEME_KEY}")??""}catch{}`;
