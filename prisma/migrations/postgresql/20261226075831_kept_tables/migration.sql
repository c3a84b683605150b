-- CreateTable
CREATE TABLE "KeptTable" (
    "eveningId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "userIds" TEXT NOT NULL,
    "savedAt" BIGINT NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "KeptTable_pkey" PRIMARY KEY ("eveningId")
);

-- CreateIndex
CREATE INDEX "KeptTable_savedAt_idx" ON "KeptTable"("savedAt");
