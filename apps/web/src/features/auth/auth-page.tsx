import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { TopBar } from "@/ui/top-bar";
import styles from "./auth.module.css";

const CURVES = [
  { name: "Prior", centre: 190, spread: 52, dashes: "7 4", labelAt: 112 },
  { name: "Data", centre: 268, spread: 44, dashes: "10 3 2 3", labelAt: 344 },
  // The normal posterior of the two above.
  { name: "Posterior", centre: 235.5, spread: 33.6, labelAt: 288 },
];
const BASE = 170;

function Illustration() {
  return (
    <svg viewBox="0 0 440 174" aria-hidden className={styles.illustration}>
      {CURVES.map(({ name, centre, spread, dashes, labelAt }) => {
        const height = (x: number) => (5400 / spread) * Math.exp(-0.5 * ((x - centre) / spread) ** 2);
        const points = Array.from(
          { length: 111 },
          (_, step) => `${4 * step},${(BASE - height(4 * step)).toFixed(1)}`,
        );
        const colour = `var(--chart-${name.toLowerCase()})`;
        return (
          <g key={name}>
            <polyline
              points={points.join(" ")}
              stroke={colour}
              strokeWidth={dashes ? 1.5 : 2}
              strokeDasharray={dashes}
              fill={colour}
              fillOpacity={dashes ? 0 : 0.08}
            />
            <text x={labelAt} y={dashes ? 112 : 20} textAnchor="middle">
              {name}
            </text>
          </g>
        );
      })}
      <line x2="440" y1={BASE + 0.5} y2={BASE + 0.5} stroke="var(--chart-axis)" />
    </svg>
  );
}

/** The frame of every page that is seen before signing in. */
export function AuthPage({
  title,
  description,
  children,
}: {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}) {
  return (
    <>
      <TopBar />
      <main id="main" className={styles.page}>
        <section className={styles.card}>
          <header>
            <h1>{title}</h1>
            {description && <p>{description}</p>}
          </header>
          {children}
        </section>
        <section className={styles.about}>
          <Illustration />
          <h2>Borrow from earlier studies, and keep the record.</h2>
          <p>
            The evidence, the prior, its rationale and the result in one place, with the result that borrows
            nothing always beside it.
          </p>
          <ButtonLink href="/calculator">Try the calculator, with no account</ButtonLink>
        </section>
      </main>
    </>
  );
}

export function SpentLink({ children }: { children: ReactNode }) {
  return (
    <AuthPage title="This link no longer works" description={children}>
      <ButtonLink href="/sign-in" variant="primary">
        Go to sign-in
      </ButtonLink>
    </AuthPage>
  );
}
