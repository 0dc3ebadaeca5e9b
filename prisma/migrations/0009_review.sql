-- AlterEnum
ALTER TYPE "UnblindingCause" ADD VALUE 'fromStart';

-- AlterTable
ALTER TABLE "ReviewRequest" DROP COLUMN "amendmentReason",
ADD COLUMN     "alone" BOOLEAN NOT NULL,
ADD COLUMN     "amends" INTEGER,
ADD COLUMN     "position" SERIAL NOT NULL,
ADD COLUMN     "reason" TEXT NOT NULL;

-- AlterTable
ALTER TABLE "Signature" ADD COLUMN     "alone" BOOLEAN NOT NULL,
ADD COLUMN     "position" SERIAL NOT NULL,
ADD COLUMN     "requestId" TEXT;

-- CreateTable
CREATE TABLE "ApprovalPolicy" (
    "projectId" TEXT NOT NULL,
    "approvals" INTEGER NOT NULL,
    "approverIds" TEXT[],

    CONSTRAINT "ApprovalPolicy_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "ReviewTick" (
    "targetId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "ReviewTick_pkey" PRIMARY KEY ("targetId","key","hash","userId")
);

-- CreateTable
CREATE TABLE "ReviewLook" (
    "userId" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,

    CONSTRAINT "ReviewLook_pkey" PRIMARY KEY ("userId","versionId")
);

-- CreateTable
CREATE TABLE "OutsidePlan" (
    "id" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "reason" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "OutsidePlan_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "OutsidePlan_versionId_idx" ON "OutsidePlan"("versionId");

-- CreateIndex
CREATE INDEX "Signature_requestId_idx" ON "Signature"("requestId");

-- AddForeignKey
ALTER TABLE "ApprovalPolicy" ADD CONSTRAINT "ApprovalPolicy_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewTick" ADD CONSTRAINT "ReviewTick_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewTick" ADD CONSTRAINT "ReviewTick_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewLook" ADD CONSTRAINT "ReviewLook_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewLook" ADD CONSTRAINT "ReviewLook_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Signature" ADD CONSTRAINT "Signature_requestId_fkey" FOREIGN KEY ("requestId") REFERENCES "ReviewRequest"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OutsidePlan" ADD CONSTRAINT "OutsidePlan_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OutsidePlan" ADD CONSTRAINT "OutsidePlan_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "OutsidePlan"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
ALTER TABLE "OutsidePlan" ADD CONSTRAINT hash_of_bytes CHECK (hash = encode(sha256(bytes), 'hex'));
ALTER TABLE "Signature" ADD CONSTRAINT names_what_it_withdraws CHECK ((meaning = 'withdrawal') = ("withdrawsId" IS NOT NULL));
