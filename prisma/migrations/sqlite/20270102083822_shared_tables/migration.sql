-- AlterTable
ALTER TABLE "KeptTable" ADD COLUMN "channelId" TEXT;
ALTER TABLE "KeptTable" ADD COLUMN "endedGames" INTEGER;
ALTER TABLE "KeptTable" ADD COLUMN "endsAt" BIGINT;

-- AlterTable
ALTER TABLE "Server" ADD COLUMN "pingedAt" BIGINT;

-- CreateTable
CREATE TABLE "MonthTally" (
    "guildId" TEXT NOT NULL,
    "month" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,

    PRIMARY KEY ("guildId", "month", "playerId")
);

-- CreateIndex
CREATE INDEX "MonthTally_playerId_idx" ON "MonthTally"("playerId");

-- CreateIndex
CREATE INDEX "KeptTable_channelId_idx" ON "KeptTable"("channelId");

-- CreateIndex
CREATE INDEX "KeptTable_endsAt_idx" ON "KeptTable"("endsAt");

-- Count the games that are stored already, but for those with computer players
INSERT INTO "MonthTally" ("guildId", "month", "playerId", "games", "wins")
SELECT "guildId", CAST(strftime('%Y%m', "finishedAt" / 1000, 'unixepoch') AS INTEGER),
    "playerId", COUNT(*), COUNT(*) FILTER (WHERE "won")
FROM "Game" JOIN "Seat" ON "Seat"."gameId" = "Game"."id"
WHERE "playerId" IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM "Seat" AS other WHERE other."gameId" = "Game"."id" AND other."computer")
GROUP BY 1, 2, 3;
