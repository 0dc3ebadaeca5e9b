# From the repository's root: docker build -f docker/Dockerfile .
FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run build
# Keep only what runs.
RUN rm -rf node_modules apps/*/node_modules packages/*/node_modules .turbo apps/web/.next/cache \
  && npx --yes "$(node -p 'require("./package.json").packageManager')" install --prod --frozen-lockfile

FROM node:24-slim
WORKDIR /app
COPY --from=build /app .
RUN install -d -o node -g node /data apps/web/.next/cache
USER node
ENV HOST=0.0.0.0 PORT=3000 PRIORWORK_DATA=/data
# The audit key and checkpoints, and without DATABASE_URL the database too.
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "apps/cli/dist/priorwork.js", "serve"]
