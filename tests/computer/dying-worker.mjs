export const vote = () => process.exit(1);
