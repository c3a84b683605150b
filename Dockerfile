# The full image has the compiler that @discordjs/opus needs. That module loads only under the Node major that built it.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# Installs before the sources are copied, so that a change to them does not compile Opus again.
RUN npm ci --ignore-scripts
RUN for name in @discordjs/opus ffmpeg-static; do npm rebuild $name || echo "Going on without $name."; done
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production HTTP_HOST=0.0.0.0 HTTP_PORT=8080
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/index.js /app/.env.example /app/LICENSE ./
COPY --from=build /app/audio audio
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
# Mount a volume on this folder. There is no VOLUME, since some hosts refuse a Dockerfile that has one.
# 1000 is the image's user "node". By number, Kubernetes can tell that it is not root.
RUN install -d -o 1000 -g 1000 data
USER 1000:1000
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HTTP_PORT}/deployz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# No shell or npm stands before Node, so SIGTERM reaches the bot.
ENTRYPOINT ["node", "index.js"]
CMD ["start"]
