-- CreateTable
CREATE TABLE "Identity" (
    "id" SERIAL NOT NULL,
    "playerId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "idEnding" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "names" TEXT NOT NULL,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("id")
);

-- Move users' ids and names
INSERT INTO "Identity" ("playerId", "guildId", "idEnding", "userId", "names")
SELECT "id", "guildId", right("userId", 4), "userId", "names" FROM "Player";

-- DropIndex
DROP INDEX "Player_userId_guildId_key";

-- AlterTable
ALTER TABLE "Player" DROP COLUMN "names",
DROP COLUMN "userId";

-- CreateIndex
CREATE INDEX "Identity_idEnding_guildId_idx" ON "Identity"("idEnding", "guildId");

-- CreateIndex
CREATE INDEX "Identity_playerId_idx" ON "Identity"("playerId");
