export { dumpDatabase, SnapshotOvertaken, type Source } from "./dump";
export { BackupRefusal, type Batch, type Heading, openBackup, writeBackup } from "./file";
export { loadDatabase, type Target } from "./load";
export { demandKnown } from "./versions";
