import type { Document } from "../../model";
import { DRAFT_NOTICE, type Piece, type Titled, typeset } from "../typeset";
import { PieceView } from "./pieces";

const views = (pieces: Piece[]) => pieces.map((piece, index) => <PieceView key={index} piece={piece} />);

const Entries = ({ entries }: { entries: (Titled & { level?: number })[] }) => (
  <ul>
    {entries.map(({ anchor, level, number, label, title }) => (
      <li key={anchor} data-level={level}>
        <a href={`#${anchor}`}>
          <span>{level ? number : label}</span> {title}
        </a>
      </li>
    ))}
  </ul>
);

/** Needs `@priorwork/report/page.css` and the app's tokens. Its title is the page's `h1`. */
export function DocumentPage({ document }: { document: Document }) {
  const { title, subtitle, draft, runningFoot, front, body, contents } = typeset(document);
  const captions = [...contents.tables, ...contents.figures];
  return (
    <article className="document">
      <header>
        <h1>{title}</h1>
        <p>{subtitle}</p>
      </header>
      {views(front)}
      <nav aria-label="Contents">
        <h2>Contents</h2>
        <Entries entries={contents.headings} />
        {captions.length > 0 && (
          <details>
            <summary>Tables and figures</summary>
            <Entries entries={captions} />
          </details>
        )}
      </nav>
      {views(body)}
      <footer>
        {draft && <strong>{DRAFT_NOTICE}</strong>}
        {runningFoot.map((text) => (
          <span key={text}>{text}</span>
        ))}
      </footer>
    </article>
  );
}
