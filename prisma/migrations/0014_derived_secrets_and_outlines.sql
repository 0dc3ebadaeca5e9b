-- Both are now derived where they are needed. Whoever could write an outline could change a label, and whoever could
-- read the key could forge a sign-in.
DROP TABLE "VersionOutline";
DELETE FROM "Secret" WHERE name = 'session';
