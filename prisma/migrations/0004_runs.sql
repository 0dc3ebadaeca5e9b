-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "summary" TEXT NOT NULL DEFAULT '{"data":{"outcomes":[],"tipping":[]},"format":1}';
ALTER TABLE "Run" ALTER COLUMN "summary" DROP DEFAULT;

-- CreateTable
CREATE TABLE "RunRequest" (
    "id" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,
    "cutRevisionId" TEXT,
    "authorId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "RunRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DerivedFigures" (
    "key" TEXT NOT NULL,
    "content" TEXT NOT NULL,

    CONSTRAINT "DerivedFigures_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "RunRequest_versionId_cutRevisionId_key" ON "RunRequest"("versionId", "cutRevisionId");

-- AddForeignKey
ALTER TABLE "RunRequest" ADD CONSTRAINT "RunRequest_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunRequest" ADD CONSTRAINT "RunRequest_cutRevisionId_fkey" FOREIGN KEY ("cutRevisionId") REFERENCES "CutRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunRequest" ADD CONSTRAINT "RunRequest_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

INSERT INTO "RunRequest" SELECT id, "versionId", "cutRevisionId", "authorId", "createdAt" FROM "Run";

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_id_fkey" FOREIGN KEY ("id") REFERENCES "RunRequest"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "RunRequest"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "DerivedFigures"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
