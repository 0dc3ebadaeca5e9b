-- AlterTable
ALTER TABLE "AuditEvent" ADD COLUMN     "sentence" TEXT NOT NULL DEFAULT '';
ALTER TABLE "AuditEvent" ALTER COLUMN "sentence" DROP DEFAULT;

-- CreateTable
CREATE TABLE "Checkpoint" (
    "chain" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "signedAt" TIMESTAMPTZ(3) NOT NULL,
    "publicKey" TEXT NOT NULL,
    "signature" TEXT NOT NULL,

    CONSTRAINT "Checkpoint_pkey" PRIMARY KEY ("chain","sequence","publicKey")
);

-- CreateIndex
CREATE INDEX "AuditEvent_chain_actorId_sequence_idx" ON "AuditEvent"("chain", "actorId", "sequence");

-- CreateIndex
CREATE INDEX "AuditEvent_chain_createdAt_idx" ON "AuditEvent"("chain", "createdAt");

CREATE INDEX "AuditEvent_target_idx" ON "AuditEvent" (chain, substring(content FROM '"targetId":"([^"]*)"'), sequence);

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Checkpoint"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
