-- Creates Priorwork's database and its two roles. Run it once as a superuser, with both passwords in the environment:
--   OWNER_PASSWORD=... APP_PASSWORD=... psql -v ON_ERROR_STOP=1 -f roles.sql
\getenv owner_password OWNER_PASSWORD
\getenv app_password APP_PASSWORD

-- Owns the tables. Only `priorwork migrate` and `priorwork restore` need it.
CREATE ROLE priorwork_owner LOGIN PASSWORD :'owner_password';
-- Servers and workers. `priorwork migrate` grants it what they need.
CREATE ROLE priorwork LOGIN PASSWORD :'app_password';

CREATE DATABASE priorwork OWNER priorwork_owner ENCODING 'UTF8' TEMPLATE template0;
REVOKE ALL ON DATABASE priorwork FROM PUBLIC;
GRANT CONNECT ON DATABASE priorwork TO priorwork;
