-- CreateTable
CREATE TABLE "Identity" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "playerId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "idEnding" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "names" TEXT NOT NULL
);

-- Move users' ids and names
INSERT INTO "Identity" ("playerId", "guildId", "idEnding", "userId", "names")
SELECT "id", "guildId", substr("userId", -4), "userId", "names" FROM "Player";

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "streak" INTEGER NOT NULL,
    "bestStreak" INTEGER NOT NULL,
    "ratedGames" INTEGER NOT NULL,
    "ratedWins" INTEGER NOT NULL,
    "rating" REAL NOT NULL
);
INSERT INTO "new_Player" ("bestStreak", "guildId", "id", "ratedGames", "ratedWins", "rating", "streak") SELECT "bestStreak", "guildId", "id", "ratedGames", "ratedWins", "rating", "streak" FROM "Player";
DROP TABLE "Player";
ALTER TABLE "new_Player" RENAME TO "Player";
CREATE INDEX "Player_guildId_rating_idx" ON "Player"("guildId", "rating");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Identity_idEnding_guildId_idx" ON "Identity"("idEnding", "guildId");

-- CreateIndex
CREATE INDEX "Identity_playerId_idx" ON "Identity"("playerId");
