import { Command } from 'commander';

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('Check this installation, and give the fix for each problem')
    .action(async () => {
      const { doctor } = await import('../../ops/doctor/doctor.js');
      await doctor();
    });
}
