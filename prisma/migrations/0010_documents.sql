-- CreateEnum
CREATE TYPE "DocumentKind" AS ENUM ('plan', 'report');

-- AlterTable
ALTER TABLE "Signature" ADD COLUMN     "documentId" TEXT;

-- CreateTable
CREATE TABLE "SignedDocument" (
    "id" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,
    "runId" TEXT,
    "kind" "DocumentKind" NOT NULL,
    "subject" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "SignedDocument_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DocumentFile" (
    "signatureId" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "size" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "DocumentFile_pkey" PRIMARY KEY ("signatureId","format")
);

-- CreateIndex
CREATE UNIQUE INDEX "SignedDocument_versionId_hash_key" ON "SignedDocument"("versionId", "hash");

-- CreateIndex
CREATE INDEX "Signature_documentId_idx" ON "Signature"("documentId");

-- AddForeignKey
ALTER TABLE "SignedDocument" ADD CONSTRAINT "SignedDocument_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignedDocument" ADD CONSTRAINT "SignedDocument_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DocumentFile" ADD CONSTRAINT "DocumentFile_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Signature" ADD CONSTRAINT "Signature_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "SignedDocument"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Signature" DROP CONSTRAINT one_subject,
  ADD CONSTRAINT one_subject CHECK (num_nonnulls("versionId", "runId", "cutId", "documentId") = 1);
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "SignedDocument"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "DocumentFile"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
ALTER TABLE "SignedDocument" ADD CONSTRAINT hash_of_content CHECK (hash = encode(sha256(convert_to(content, 'UTF8')), 'hex'));
ALTER TABLE "DocumentFile" ADD CONSTRAINT hash_of_bytes CHECK (hash = encode(sha256(bytes), 'hex'));
