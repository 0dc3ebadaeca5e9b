"use client";

import { PROJECT_SCREENS, TARGET_SCREENS } from "@priorwork/domain/records";
import { ChevronDown } from "lucide-react";
import { useParams, usePathname, useRouter } from "next/navigation";
import { useState } from "react";
import { classNames } from "@/ui/class-names";
import { Select } from "@/ui/inputs";
import { Link } from "@/ui/link";
import { mayLeave } from "@/ui/use-leave-warning";
import { Menu, MenuLink } from "./menu";
import { projectPath, targetPath } from "./paths";
import styles from "./shell.module.css";

function Tab({ href, current, children }: { href: string; current: boolean; children: string }) {
  return (
    <Link href={href} className={styles.tab} aria-current={current ? "page" : undefined}>
      {children}
    </Link>
  );
}

export function ProjectNav({
  projectId,
  targets,
}: {
  projectId: string;
  targets: { id: string; name: string }[];
}) {
  const router = useRouter();
  const pathname = usePathname();
  const { targetId: inAddress } = useParams<{ targetId?: string }>();
  // The tabs keep to the target last visited, also from pages that belong to no target.
  const [visited, setVisited] = useState(inAddress);
  if (inAddress && inAddress !== visited) setVisited(inAddress);
  const target = targets.find(({ id }) => id === visited) ?? targets[0];

  const pageOf = (page: string, targetId: string) => targetPath({ projectId, targetId }, page);
  const open =
    target && Object.keys(TARGET_SCREENS).find((page) => pathname.startsWith(pageOf(page, target.id)));
  const openOfProject = open
    ? undefined
    : PROJECT_SCREENS.find(([page]) => pathname.startsWith(projectPath(projectId, page)))?.[1];

  return (
    <nav className={styles.tabs} aria-label="Project">
      <Tab href={projectPath(projectId)} current={pathname === projectPath(projectId)}>
        Overview
      </Tab>
      {target && targets.length > 1 && (
        <Select
          aria-label="Target"
          className={styles.switcher}
          value={target.id}
          onChange={(event) =>
            open
              ? mayLeave() && router.push(pageOf(open, event.target.value))
              : setVisited(event.target.value)
          }
        >
          {targets.map(({ id, name }, index) => (
            <option key={id} value={id}>
              {index + 1}. {name}
            </option>
          ))}
        </Select>
      )}
      {target &&
        Object.entries(TARGET_SCREENS).map(([page, label]) => (
          <Tab key={page} href={pageOf(page, target.id)} current={page === open}>
            {label}
          </Tab>
        ))}
      <div className={styles.projectTabs}>
        {PROJECT_SCREENS.map(([page, label]) => (
          <Tab key={page} href={projectPath(projectId, page)} current={label === openOfProject}>
            {label}
          </Tab>
        ))}
      </div>
      <Menu
        trigger={
          <button
            type="button"
            className={classNames(styles.tab, styles.more)}
            aria-current={openOfProject && "page"}
          >
            {openOfProject ?? "More"}
            <ChevronDown aria-hidden />
          </button>
        }
      >
        {PROJECT_SCREENS.map(([page, label]) => (
          <MenuLink key={page} href={projectPath(projectId, page)}>
            {label}
          </MenuLink>
        ))}
      </Menu>
    </nav>
  );
}
