import { anchorOf, GLOSSARY } from "@priorwork/domain/glossary";
import styles from "@/features/help/help.module.css";
import { AppBar } from "@/features/shell/app-bar";
import { currentActor } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Row } from "@/ui/layout";
import { TopBar } from "@/ui/top-bar";

export const metadata = { title: "Glossary" };

const partAnchor = (name: string) => `on-${anchorOf({ name })}`;

export default async function Glossary() {
  return (
    <>
      {(await currentActor()) ? <AppBar /> : <TopBar />}
      <Page width="narrow">
        <PageHeader
          title="Glossary"
          description="The same words are behind each question mark on the screens."
        />
        <nav aria-label="Parts of the glossary">
          <Row>
            {Object.keys(GLOSSARY).map((title) => (
              <ButtonLink key={title} href={`#${partAnchor(title)}`}>
                {title}
              </ButtonLink>
            ))}
          </Row>
        </nav>
        {Object.entries(GLOSSARY).map(([title, terms]) => (
          <section key={title} id={partAnchor(title)} className={styles.terms}>
            <h2>{title}</h2>
            <dl>
              {terms.map((term) => (
                <div key={term.name} id={anchorOf(term)}>
                  <dt>
                    {term.name} {term.also && <small>Also: {term.also}</small>}
                  </dt>
                  <dd>{term.meaning}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </Page>
    </>
  );
}
