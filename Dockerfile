# nextread's server, with its jobs. See docs/deploy.md.
FROM node:26-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --silent --pack-destination /tmp

FROM node:26-bookworm-slim
ENV NEXTREAD_CACHE=/opt/nextread
COPY --from=build /tmp/nextread-*.tgz /tmp/
RUN npm install --global --ignore-scripts --no-audit --no-fund /tmp/nextread-*.tgz \
  && nextread setup \
  && npm cache clean --force \
  && rm /tmp/nextread-*.tgz \
  && install -d -o node -g node /data
# The user "node", by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=2m \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8080/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["nextread"]
CMD ["serve", "--dir", "/data/site", "--host", "0.0.0.0", "--jobs"]
