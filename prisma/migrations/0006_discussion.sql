-- AlterTable
ALTER TABLE "Comment" ADD COLUMN     "mentions" TEXT[],
ADD COLUMN     "onDraft" BOOLEAN NOT NULL;

-- AlterTable
ALTER TABLE "Notification" DROP COLUMN "kind",
ADD COLUMN     "actorName" TEXT NOT NULL,
ADD COLUMN     "mailAttempts" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "mailDueAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Thread" ADD COLUMN     "subjectName" TEXT NOT NULL,
ALTER COLUMN "targetId" SET NOT NULL;

-- CreateIndex
CREATE INDEX "Notification_mailDueAt_idx" ON "Notification"("mailDueAt");
