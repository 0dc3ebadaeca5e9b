-- What the schema file cannot express: records that never change, and checks on their content.

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% on % is refused: its records are permanent', TG_OP, TG_TABLE_NAME;
END $$;

DO $$
DECLARE
  name text;
BEGIN
  FOREACH name IN ARRAY ARRAY[
    'Approver', 'AuditEvent', 'Comment', 'CutRevision', 'DataCut', 'FilePurge', 'FormerCustodian', 'Harmonization',
    'Release', 'ReviewRequest', 'Run', 'Scenario', 'Signature', 'StoredFile', 'SuccessCriterion', 'TargetRevision',
    'Unblinding', 'Version', 'VersionScenario'
  ] LOOP
    EXECUTE format(
      'CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()',
      name);
  END LOOP;

  FOREACH name IN ARRAY ARRAY['Analysis', 'Project', 'Source', 'Target', 'Thread', 'User'] LOOP
    EXECUTE format(
      'CREATE TRIGGER never_erased BEFORE DELETE OR TRUNCATE ON %I FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()',
      name);
  END LOOP;

  FOREACH name IN ARRAY ARRAY['CutRevision', 'Harmonization', 'Run', 'TargetRevision', 'Version', 'VersionScenario'] LOOP
    EXECUTE format(
      $check$ALTER TABLE %I ADD CONSTRAINT hash_of_content CHECK (hash = encode(sha256(convert_to(content, 'UTF8')), 'hex'))$check$,
      name);
  END LOOP;
END $$;

-- A file's bytes can go only once their purge is on record.
CREATE FUNCTION demand_purge() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM "FilePurge" WHERE "fileId" = OLD."fileId") THEN
    RAISE EXCEPTION 'DELETE on FileBytes is refused: no purge of this file is recorded';
  END IF;
  RETURN OLD;
END $$;

CREATE TRIGGER never_altered BEFORE UPDATE OR TRUNCATE ON "FileBytes"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER purged_only BEFORE DELETE ON "FileBytes" FOR EACH ROW EXECUTE FUNCTION demand_purge();

ALTER TABLE "Invitation" ADD CONSTRAINT role_in_project CHECK (("projectId" IS NULL) = (role IS NULL));
ALTER TABLE "Signature" ADD CONSTRAINT one_subject CHECK (num_nonnulls("versionId", "runId", "cutId") = 1);
ALTER TABLE "StoredFile" ADD CONSTRAINT one_owner CHECK (num_nonnulls("sourceId", "cutId") <= 1);
ALTER TABLE "SuccessCriterion" ADD CONSTRAINT one_direction CHECK (num_nonnulls(above, below) = 1);
