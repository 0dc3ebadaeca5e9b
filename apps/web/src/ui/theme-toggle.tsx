"use client";

import { Contrast } from "lucide-react";
import { useLayoutEffect } from "react";
import { Button } from "./button";
import { THEME_KEY } from "./theme";

/** Switching back to the system's theme forgets the choice, so the page follows the system again. */
function toggleTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = next === system ? "" : next;
  if (next === system) localStorage.removeItem(THEME_KEY);
  else localStorage.setItem(THEME_KEY, next);
}

export function ThemeToggle() {
  // Next renders some not-found pages in the browser alone, where the script in the head never runs.
  useLayoutEffect(() => {
    try {
      document.documentElement.dataset.theme ??= localStorage.getItem(THEME_KEY) ?? "";
    } catch {
      // A browser that blocks storage follows the system.
    }
  }, []);

  const label = "Switch between light and dark";
  return (
    <Button variant="ghost" aria-label={label} title={label} onClick={toggleTheme}>
      <Contrast aria-hidden />
    </Button>
  );
}
