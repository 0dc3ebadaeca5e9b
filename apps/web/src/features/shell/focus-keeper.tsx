"use client";

import { usePathname } from "next/navigation";
import { useEffect, useRef } from "react";

/** Long enough for a screen that knows a better place for the focus to put it there first. */
const GRACE_MS = 80;

/** Where an element and each of its ancestors stand, innermost first. */
type Trail = { parent: HTMLElement; previous: Element | null }[];

function trailOf(element: Element): Trail {
  const parent = element.parentElement;
  if (!parent || parent === document.body) return [];
  return [{ parent, previous: element.previousElementSibling }, ...trailOf(parent)];
}

function lendFocus(element: Element | null | undefined): boolean {
  if (!(element instanceof HTMLElement)) return false;
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/** For where a link leads, which is no control and needs no ring to be found. */
function arriveAt(place: HTMLElement | null) {
  if (place && place.tabIndex < 0) place.style.outline = "none";
  lendFocus(place);
}

const focusHeading = () => arriveAt(document.querySelector("main h1"));

function followFragment({ target }: MouseEvent) {
  const href = target instanceof Element && target.closest("a[href^='#']")?.getAttribute("href");
  if (href) arriveAt(document.getElementById(href.slice(1)));
}

/** For a text box, a browser brings only the caret into view, and overlooks the margin that clears a sticky bar. */
function revealTextBox({ key, target }: KeyboardEvent) {
  if (key === "Tab" && target instanceof HTMLTextAreaElement) target.scrollIntoView({ block: "nearest" });
}

/** Whatever now stands in the place of what has gone, or else what held it. */
const focusSuccessor = (trail: Trail) =>
  trail.some(
    ({ parent, previous }) =>
      lendFocus(previous ? previous.nextElementSibling : parent.firstElementChild) || lendFocus(parent),
  );

/** As when the link to a list's next page has gone, and the page has gone back to its top. */
const isLeftBelow = () =>
  scrollY === 0 && (document.activeElement?.getBoundingClientRect().top ?? 0) > innerHeight;

/**
 * A browser drops the focus when its element is removed or disabled, and a keyboard or a screen reader then loses its
 * place. This hands it to a new page's heading, to the place that a link names, or to whatever took the element's place.
 */
export function FocusKeeper() {
  const pathname = usePathname();
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    // A fragment names its own place, a page may have focused a field, and arrows step through a select's pages.
    const isPlaced = location.hash || document.activeElement?.matches("main :not(a), select");
    if (!isPlaced) focusHeading();
  }, [pathname]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let held: Element | undefined;
    let trail: Trail = [];
    // For a dialog or a menu that closes after its trigger has gone.
    let trailInPage: Trail = [];
    let timer: ReturnType<typeof setTimeout> | undefined;

    function remember({ target }: FocusEvent) {
      if (!(target instanceof Element)) return;
      held = target;
      trail = trailOf(target);
      if (target.closest("main")) trailInPage = trail;
    }

    const isDropped = () =>
      held &&
      (!held.isConnected || held.matches(":disabled")) &&
      document.activeElement?.matches("body, :disabled");

    function restore() {
      timer = undefined;
      if (!isDropped()) return;
      held = undefined;
      if (!focusSuccessor([...trail, ...trailInPage]) || isLeftBelow()) focusHeading();
    }

    const changes = new MutationObserver(() => {
      if (isDropped()) timer ??= setTimeout(restore, GRACE_MS);
    });
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
    addEventListener("focusin", remember, { signal });
    addEventListener("click", followFragment, { signal, capture: true });
    addEventListener("keyup", revealTextBox, { signal });
    addEventListener("pointerdown", () => (held = undefined), { signal });
    return () => {
      listening.abort();
      changes.disconnect();
      clearTimeout(timer);
    };
  }, []);

  return null;
}
