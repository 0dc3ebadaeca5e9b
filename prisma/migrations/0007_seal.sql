-- CreateTable
CREATE TABLE "OutcomeView" (
    "sessionId" TEXT NOT NULL,
    "cutId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "recordedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "OutcomeView_pkey" PRIMARY KEY ("sessionId","cutId","revision")
);

-- CreateTable
CREATE TABLE "SealedWork" (
    "id" TEXT NOT NULL,
    "cutId" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "SealedWork_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PreviewTry" (
    "cutId" TEXT NOT NULL,
    "targetId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "PreviewTry_pkey" PRIMARY KEY ("targetId","cutId","hash")
);

-- CreateTable
CREATE TABLE "PassedBaseline" (
    "id" TEXT NOT NULL,
    "cutId" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "PassedBaseline_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SealedWork_cutId_createdAt_idx" ON "SealedWork"("cutId", "createdAt");

-- CreateIndex
CREATE INDEX "PassedBaseline_cutId_createdAt_idx" ON "PassedBaseline"("cutId", "createdAt");

-- AddForeignKey
ALTER TABLE "OutcomeView" ADD CONSTRAINT "OutcomeView_cutId_fkey" FOREIGN KEY ("cutId") REFERENCES "DataCut"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SealedWork" ADD CONSTRAINT "SealedWork_cutId_fkey" FOREIGN KEY ("cutId") REFERENCES "DataCut"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PreviewTry" ADD CONSTRAINT "PreviewTry_cutId_fkey" FOREIGN KEY ("cutId") REFERENCES "DataCut"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PassedBaseline" ADD CONSTRAINT "PassedBaseline_cutId_fkey" FOREIGN KEY ("cutId") REFERENCES "DataCut"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "SealedWork"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "PreviewTry"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "PassedBaseline"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
