import type { Caller } from "@priorwork/services";
import { addPerson, type Person, type TestDatabase, visitor } from "@priorwork/services/testing";
import type { Name } from "./area";
import { AREAS } from "./rules";
import { type Opened, openScene, setScene } from "./scene";
import { SECRETS } from "./secrets";

type Database = TestDatabase["db"];

/** The opened scene, with everyone who may knock. The outsider leads another project. */
export async function openStage(db: Database, outsider?: Person) {
  const opened = await openScene(db);
  const { lead, analyst, reviewer, custodian, viewer } = opened;
  const people: Record<Name, Caller> = {
    lead,
    analyst,
    reviewer,
    custodian,
    viewer,
    outsider: outsider ?? (await addPerson(db, "outsider")),
    admin: await addPerson(db, "admin", true),
    visitor: visitor(db),
  };
  return { ...opened, people };
}

/** The scene, with what each area adds to it. */
export async function setStage<Open extends Opened>(opened: Open, secrets = SECRETS) {
  const scene = await setScene(opened, secrets);
  for (const area of AREAS) Object.assign(scene, await area.add?.(scene));
  return { ...opened, ...scene };
}
