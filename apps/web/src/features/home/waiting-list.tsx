import { threadPath } from "@priorwork/domain/discussion";
import { AtSign, MessageSquare } from "lucide-react";
import type { RouterOutputs } from "@/server/router";
import { Muted } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import styles from "./home.module.css";

type Home = RouterOutputs["projects"]["home"];

function taskOf(item: Home["waiting"][number]) {
  const href = threadPath(item.projectId, item.threadId);
  const on = `on “${item.subjectName}”`;
  if (item.kind === "mention") return { Icon: AtSign, href, title: `Answer a mention ${on}` };
  const title = item.kind === "reply" ? `Answer or resolve the thread ${on}` : `Answer a new thread ${on}`;
  return { Icon: MessageSquare, href, title };
}

export function WaitingList({ waiting, projects }: Pick<Home, "waiting" | "projects">) {
  return (
    <Panel title="Waiting for you" flush={waiting.length > 0}>
      {waiting.length === 0 ? (
        <Muted>Nobody is waiting for you. To carry on with a project, take its next step below.</Muted>
      ) : (
        <ul className={styles.waiting} aria-label="Waiting for you">
          {waiting.map((item, index) => {
            const { Icon, href, title } = taskOf(item);
            return (
              <li key={index}>
                <Link href={href}>
                  <Icon aria-hidden />
                  <strong>{title}</strong>
                  <span>{projects.find(({ id }) => id === item.projectId)?.name}</span>
                  <small>
                    Since <Time at={item.since} />
                  </small>
                </Link>
              </li>
            );
          })}
        </ul>
      )}
    </Panel>
  );
}
