name: priorwork

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: priorwork
      POSTGRES_PASSWORD: &password ${POSTGRES_PASSWORD:?set it to a long random value, in docker/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the socket already answers while the database is being created.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=priorwork"]
      interval: 5s
      retries: 12

  web:
    # The image has its own health check.
    build: &build
      context: ..
      dockerfile: docker/Dockerfile
    init: true
    restart: unless-stopped
    depends_on: &database
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgresql://priorwork@postgres/priorwork
      PGPASSWORD: *password
      PRIORWORK_URL: ${PRIORWORK_URL:-}
      PRIORWORK_WORKER: "off"
      PRIORWORK_AUDIT_KEY: ${PRIORWORK_AUDIT_KEY:-}
    volumes:
      - data:/data
    ports:
      - 127.0.0.1:3000:3000

  worker:
    build: *build
    command: ["node", "apps/cli/dist/priorwork.js", "worker"]
    init: true
    restart: unless-stopped
    depends_on: *database
    environment:
      DATABASE_URL: postgresql://priorwork@postgres/priorwork
      PGPASSWORD: *password
      PRIORWORK_URL: ${PRIORWORK_URL:-http://127.0.0.1:3000}
      SMTP_URL: ${SMTP_URL:-}
      SMTP_FROM: ${SMTP_FROM:-}
    # The image's check is of the web server.
    healthcheck:
      disable: true

volumes:
  data:
  postgres:
