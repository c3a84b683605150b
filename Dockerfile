# The full image has the compiler that @discordjs/opus needs. That module loads only under the Node major that built it.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# Installs before the sources are copied, so that a change to them does not compile Opus again.
RUN npm ci --ignore-scripts
RUN for name in @discordjs/opus ffmpeg-static; do npm rebuild $name || echo "Going on without $name."; done
COPY . .
RUN npm run prepare
RUN npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production HTTP_HOST=0.0.0.0 HTTP_PORT=8080
# The Node options of `npm start`, but for the one in ENTRYPOINT, which Node does not take from here.
ENV NODE_OPTIONS="--max-semi-space-size=8 --max-old-space-size=1024 --v8-pool-size=1"
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/audio audio
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
# 1000 is the image's user "node". By number, Kubernetes can tell that it is not root.
RUN install -d -o 1000 -g 1000 data
USER 1000:1000
VOLUME /app/data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HTTP_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# No shell or npm stands before Node, so SIGTERM reaches the bot.
ENTRYPOINT ["node", "--single-threaded-gc", "dist/cli/locutor.js"]
CMD ["start"]
