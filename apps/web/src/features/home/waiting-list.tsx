import { threadPath } from "@priorwork/domain/discussion";
import { AtSign, LockKeyhole, MessageSquare, PencilLine, Signature } from "lucide-react";
import type { ReactNode } from "react";
import type { RouterOutputs } from "@/server/router";
import { Muted } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import { reviewPath, targetPath } from "../shell/paths";
import styles from "./home.module.css";

type Home = RouterOutputs["projects"]["home"];

const ON_THREAD = {
  mention: { Icon: AtSign, verb: "Answer a mention" },
  reply: { Icon: MessageSquare, verb: "Answer or resolve the thread" },
  question: { Icon: MessageSquare, verb: "Answer a new thread" },
};

function taskOf(item: Home["waiting"][number]) {
  const place = { projectId: item.projectId, targetId: item.targetId ?? "" };
  if ("threadId" in item) {
    const { Icon, verb } = ON_THREAD[item.kind];
    return {
      Icon,
      title: `${verb} on “${item.subjectName}”`,
      href: threadPath(item.projectId, item.threadId),
    };
  }
  const { kind, version, target } = item;
  if (kind === "release") {
    return { Icon: LockKeyhole, title: "A sealed data cut awaits release", href: targetPath(place, "data") };
  }
  const href = reviewPath(place, version);
  return kind === "review"
    ? { Icon: Signature, title: `Review version ${version} of “${target}”`, href }
    : { Icon: PencilLine, title: `Make the changes requested on version ${version} of “${target}”`, href };
}

export function WaitingList({ waiting, children }: Pick<Home, "waiting"> & { children: ReactNode }) {
  return (
    <Panel title="Waiting for you" flush={waiting.length > 0}>
      {waiting.length === 0 ? (
        <Muted>Nothing just now. Requests for review and threads that need your answer appear here.</Muted>
      ) : (
        <ul className={styles.waiting} aria-label="Waiting for you">
          {waiting.map((item, index) => {
            const { Icon, href, title } = taskOf(item);
            return (
              <li key={index}>
                <Link href={href}>
                  <Icon aria-hidden />
                  <div>
                    <strong>{title}</strong>
                    <span>{item.project}</span>
                  </div>
                  <small>
                    Since <Time at={item.since} />
                  </small>
                </Link>
              </li>
            );
          })}
        </ul>
      )}
      {children}
    </Panel>
  );
}
