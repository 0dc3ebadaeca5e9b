-- CreateEnum
CREATE TYPE "JobState" AS ENUM ('queued', 'running', 'done', 'failed');

-- DropForeignKey
ALTER TABLE "FileBytes" DROP CONSTRAINT "FileBytes_fileId_fkey";

-- AlterTable
ALTER TABLE "Analysis" ADD COLUMN     "seenSources" TEXT;

-- DropTable
DROP TABLE "FileBytes";

-- CreateTable
CREATE TABLE "FileChunk" (
    "fileId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "FileChunk_pkey" PRIMARY KEY ("fileId","position")
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Worksheet" (
    "targetId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "draft" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "authorId" TEXT NOT NULL,
    "savedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Worksheet_pkey" PRIMARY KEY ("ownerId","targetId")
);

-- CreateTable
CREATE TABLE "ParticipantSet" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "fileIds" TEXT[],
    "hashes" BYTEA NOT NULL,

    CONSTRAINT "ParticipantSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Overlap" (
    "projectId" TEXT NOT NULL,
    "setId" TEXT NOT NULL,
    "otherSetId" TEXT NOT NULL,
    "shared" INTEGER NOT NULL,

    CONSTRAINT "Overlap_pkey" PRIMARY KEY ("projectId","setId","otherSetId")
);

-- CreateTable
CREATE TABLE "BaselineRevision" (
    "projectId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "BaselineRevision_pkey" PRIMARY KEY ("projectId","number")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "queue" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "input" TEXT NOT NULL,
    "fileIds" TEXT[],
    "state" "JobState" NOT NULL DEFAULT 'queued',
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "heartbeatAt" TIMESTAMPTZ(3),
    "verdict" TEXT,
    "result" TEXT,
    "attachment" BYTEA,
    "message" TEXT,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ParticipantSet_projectId_idx" ON "ParticipantSet"("projectId");

-- CreateIndex
CREATE UNIQUE INDEX "Job_slot_key" ON "Job"("slot");

-- CreateIndex
CREATE INDEX "Job_state_idx" ON "Job"("state");

-- AddForeignKey
ALTER TABLE "Worksheet" ADD CONSTRAINT "Worksheet_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Worksheet" ADD CONSTRAINT "Worksheet_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BaselineRevision" ADD CONSTRAINT "BaselineRevision_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BaselineRevision" ADD CONSTRAINT "BaselineRevision_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Compressing a large upload would hold the embedded database for seconds.
ALTER TABLE "FileChunk" ALTER COLUMN bytes SET STORAGE EXTERNAL;
ALTER TABLE "Job" ALTER COLUMN attachment SET STORAGE EXTERNAL;
ALTER TABLE "ParticipantSet" ALTER COLUMN hashes SET STORAGE EXTERNAL;

-- Once a file is on record, nothing is added to its bytes, and they go only when their purge is on record too.
DROP FUNCTION demand_purge();
CREATE FUNCTION guard_chunks() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    IF NOT EXISTS (SELECT FROM "Upload" WHERE id = NEW."fileId") THEN
      RAISE EXCEPTION 'INSERT on FileChunk is refused: this file is not being uploaded';
    END IF;
    RETURN NEW;
  END IF;
  IF EXISTS (SELECT FROM "StoredFile" WHERE id = OLD."fileId")
    AND NOT EXISTS (SELECT FROM "FilePurge" WHERE "fileId" = OLD."fileId") THEN
    RAISE EXCEPTION 'DELETE on FileChunk is refused: no purge of this file is recorded';
  END IF;
  RETURN OLD;
END $$;

CREATE TRIGGER guarded BEFORE INSERT OR DELETE ON "FileChunk" FOR EACH ROW EXECUTE FUNCTION guard_chunks();
CREATE TRIGGER never_altered BEFORE UPDATE OR TRUNCATE ON "FileChunk"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Overlap"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "BaselineRevision"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
ALTER TABLE "BaselineRevision" ADD CONSTRAINT hash_of_content
  CHECK (hash = encode(sha256(convert_to(content, 'UTF8')), 'hex'));
