/** Milliseconds of CPU time that this process has used. Unlike wall time, it does not count other programs' turns. */
export function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
