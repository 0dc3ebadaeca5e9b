-- CreateTable
CREATE TABLE "ImportedBundle" (
    "id" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "registryNumber" TEXT NOT NULL,
    "hasOutcomes" BOOLEAN NOT NULL,
    "content" TEXT NOT NULL,
    "importerId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "ImportedBundle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportReader" (
    "importId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "ImportReader_pkey" PRIMARY KEY ("importId","userId")
);

-- CreateIndex
CREATE INDEX "ImportReader_userId_idx" ON "ImportReader"("userId");

-- AddForeignKey
ALTER TABLE "ImportedBundle" ADD CONSTRAINT "ImportedBundle_importerId_fkey" FOREIGN KEY ("importerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportReader" ADD CONSTRAINT "ImportReader_importId_fkey" FOREIGN KEY ("importId") REFERENCES "ImportedBundle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportReader" ADD CONSTRAINT "ImportReader_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER never_altered BEFORE UPDATE OR TRUNCATE ON "ImportedBundle"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
