# Built from the root of the repository. See docs/install.md.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/.output/service .output/service
RUN install -d -o node -m 700 /data /backups /recovery
ENV CLAIMSHIELD_RECOVERY=/recovery
USER node
ENTRYPOINT ["node", ".output/service/claimshield.js"]
