# Built from the root of the repository. The image has no Python, so it needs HINDSIGHT_URL. See docs/install.md.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/.output/service .output/service
# The service offers the extension for download.
COPY --from=build /app/.output/chrome-mv3 .output/chrome-mv3
RUN install -d -o node -m 700 /data /backups /recovery
ENV CLAIMSHIELD_RECOVERY=/recovery
USER node
ENTRYPOINT ["node", ".output/service/claimshield.js"]
