-- AlterTable
ALTER TABLE "Deck" ADD COLUMN "playerId" TEXT;
