-- CreateTable
CREATE TABLE "KeptTable" (
    "eveningId" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "userIds" TEXT NOT NULL,
    "savedAt" BIGINT NOT NULL,
    "state" TEXT NOT NULL
);

-- CreateIndex
CREATE INDEX "KeptTable_savedAt_idx" ON "KeptTable"("savedAt");
