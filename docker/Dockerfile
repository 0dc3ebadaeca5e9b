# From the repository's root: docker build -f docker/Dockerfile .
# `npm run test:docker` runs these steps without an engine, so paths in RUN are relative.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --silent
WORKDIR /opt/priorwork
RUN npm install --prefix . --ignore-scripts --no-audit --no-fund ../../source/priorwork-*.tgz

FROM node:24-slim
COPY --from=build /opt/priorwork /opt/priorwork
WORKDIR /srv
# The image's own user, node. It can write only this folder, which stays empty with DATABASE_URL and PRIORWORK_AUDIT_KEY.
RUN install -d -o 1000 -g 1000 -m 700 .priorwork
VOLUME /srv/.priorwork
USER 1000:1000
ENV HOST=0.0.0.0 PORT=3000 PRIORWORK_HEALTH_PORT=3000 PATH=/opt/priorwork/node_modules/.bin:$PATH
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["priorwork", "serve"]
