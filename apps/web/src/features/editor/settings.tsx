import { ArrowDown } from "lucide-react";
import { type ReactNode, type Ref, useEffect, useRef, useState } from "react";
import { SkipLink } from "@/ui/skip-link";
import styles from "./editor.module.css";

type Heading = { title: string; button: HTMLElement };

/** The sections whose headings lie below what can be seen of the form. */
function useHeadingsBelow() {
  const scroller = useRef<HTMLElement>(null);
  const [below, setBelow] = useState<Heading[]>([]);
  useEffect(() => {
    const form = scroller.current!;
    const buttons = () => [...form.querySelectorAll<HTMLElement>("[data-section]")];
    const sight = new IntersectionObserver(
      () => {
        const edge = Math.min(form.getBoundingClientRect().bottom, innerHeight);
        const hidden = buttons().filter((button) => button.getBoundingClientRect().bottom > edge);
        setBelow(hidden.map((button) => ({ title: button.dataset.section!, button })));
      },
      { threshold: [0, 0.98] },
    );
    function watch() {
      sight.disconnect();
      for (const button of buttons()) sight.observe(button);
    }
    const sections = new MutationObserver(watch);
    sections.observe(form, { childList: true });
    watch();
    return () => [sight, sections].forEach((observer) => observer.disconnect());
  }, []);
  return { scroller, below };
}

function goTo(button: HTMLElement, form: HTMLElement) {
  if (button.ariaExpanded === "false") button.click();
  button.focus({ preventScroll: true });
  // Once it has opened, there is room to bring it to the top.
  requestAnimationFrame(() => {
    form.scrollBy(0, button.getBoundingClientRect().top - form.getBoundingClientRect().top);
    button.closest(`.${styles.form} > *`)?.scrollIntoView({ block: "nearest" });
  });
}

type SettingsProps = { ref?: Ref<HTMLDivElement>; resultsId: string; children: ReactNode };

/** A form's sections in a box that scrolls by itself, and names at its foot those that are out of sight. */
export function Settings({ ref, resultsId, children }: SettingsProps) {
  const { scroller, below } = useHeadingsBelow();
  return (
    <div ref={ref} className={styles.settings}>
      <SkipLink to={resultsId}>Skip to the results</SkipLink>
      <section ref={scroller} className={styles.form} aria-label="Settings">
        {children}
      </section>
      {/* For the eye and the pointer. A keyboard or a screen reader has the headings themselves. */}
      <div className={styles.foot} aria-hidden>
        {below.length > 0 && (
          <div>
            <ArrowDown />
            {below.map(({ title, button }) => (
              <button
                key={title}
                type="button"
                tabIndex={-1}
                data-title={title}
                aria-label={`Go to ${title}`}
                onClick={() => goTo(button, scroller.current!)}
              />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
