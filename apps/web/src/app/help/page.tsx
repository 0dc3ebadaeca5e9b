import { anchorOf, GLOSSARY } from "@priorwork/domain/glossary";
import styles from "@/features/help/help.module.css";
import { AppBar } from "@/features/shell/app-bar";
import { currentActor } from "@/server/pages";
import { Page, PageHeader } from "@/ui/layout";
import { TopBar } from "@/ui/top-bar";

export const metadata = { title: "Glossary" };

export default async function Glossary() {
  return (
    <>
      {(await currentActor()) ? <AppBar /> : <TopBar />}
      <Page width="narrow">
        <PageHeader
          title="Glossary"
          description="The same words are behind each question mark on the screens."
        />
        {Object.entries(GLOSSARY).map(([title, terms]) => (
          <section key={title} className={styles.terms}>
            <h2>{title}</h2>
            <dl>
              {terms.map((term) => (
                <div key={term.name} id={anchorOf(term)}>
                  <dt>{term.name}</dt>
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
