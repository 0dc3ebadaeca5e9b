# There are no default secrets. `node docker/write-secrets.mjs` puts random ones in docker/.env.
name: priorwork

x-priorwork: &priorwork # The image has its own health check.
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  read_only: true
  tmpfs: /tmp
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-lasting: &lasting
  <<: *priorwork
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    migrate:
      condition: service_completed_successfully

x-environment: &environment
  DATABASE_URL: postgresql://priorwork:${APP_PASSWORD:?run docker/write-secrets.mjs}@postgres:5432/priorwork
  PRIORWORK_URL: ${PRIORWORK_URL:-http://127.0.0.1:3000}
  PRIORWORK_LOG: ${PRIORWORK_LOG:-}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run docker/write-secrets.mjs}
      OWNER_PASSWORD: ${OWNER_PASSWORD:?run docker/write-secrets.mjs}
      APP_PASSWORD: ${APP_PASSWORD:?run docker/write-secrets.mjs}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./roles.sql:/docker-entrypoint-initdb.d/roles.sql:ro
    healthcheck:
      # Over TCP, because the socket already answers while the database is being created.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=priorwork"]
      interval: 5s
      retries: 12

  # Runs to its end before the others start. Only it has the owner's password.
  migrate:
    <<: *priorwork
    command: ["priorwork", "migrate"]
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      <<: *environment
      DATABASE_OWNER_URL: postgresql://priorwork_owner:${OWNER_PASSWORD:?run docker/write-secrets.mjs}@postgres:5432/priorwork
    healthcheck:
      disable: true

  web:
    <<: *lasting
    environment:
      <<: *environment
      NEXTAUTH_SECRET: ${NEXTAUTH_SECRET:?run docker/write-secrets.mjs}
      PRIORWORK_AUDIT_KEY: ${PRIORWORK_AUDIT_KEY:?run docker/write-secrets.mjs}
      PRIORWORK_FORMER_KEYS: ${PRIORWORK_FORMER_KEYS:-}
      PRIORWORK_WORKER: "off"
      PRIORWORK_OIDC_ISSUER: ${PRIORWORK_OIDC_ISSUER:-}
      PRIORWORK_OIDC_CLIENT_ID: ${PRIORWORK_OIDC_CLIENT_ID:-}
      PRIORWORK_OIDC_CLIENT_SECRET: ${PRIORWORK_OIDC_CLIENT_SECRET:-}
      PRIORWORK_OIDC_NAME: ${PRIORWORK_OIDC_NAME:-}
      PRIORWORK_IDLE_MINUTES: ${PRIORWORK_IDLE_MINUTES:-}
      PRIORWORK_RATE_LIMIT: ${PRIORWORK_RATE_LIMIT:-}
      PRIORWORK_QUEUE_LIMIT: ${PRIORWORK_QUEUE_LIMIT:-}
    ports:
      - 127.0.0.1:3000:3000

  worker:
    <<: *lasting
    command: ["priorwork", "worker"]
    environment:
      <<: *environment
      PRIORWORK_JOB_MEMORY: ${PRIORWORK_JOB_MEMORY:-}
      SMTP_URL: ${SMTP_URL:-}
      SMTP_FROM: ${SMTP_FROM:-}

volumes:
  postgres:
