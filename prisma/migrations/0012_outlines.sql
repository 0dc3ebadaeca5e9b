-- DropIndex
DROP INDEX "Notification_userId_createdAt_idx";

-- CreateTable
CREATE TABLE "VersionOutline" (
    "hash" TEXT NOT NULL,
    "edition" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    CONSTRAINT "VersionOutline_pkey" PRIMARY KEY ("hash","edition")
);

-- CreateIndex
CREATE INDEX "Notification_userId_readAt_createdAt_idx" ON "Notification"("userId", "readAt", "createdAt");

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "VersionOutline"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- In this order, the slots' index also finds those that begin alike.
ALTER TABLE "Job" ALTER COLUMN slot TYPE TEXT COLLATE "C";
