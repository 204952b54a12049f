type MemberName<Enum> = Uncapitalize<keyof Enum & string>;

/** What the public API calls a member of one of the ABI's enums: `EventType.PilotHurt` is `pilotHurt`. */
export function memberName<Enum extends Record<number, string>>(members: Enum, value: number): MemberName<Enum> {
  const name = members[value] ?? "Unknown";
  return (name.charAt(0).toLowerCase() + name.slice(1)) as MemberName<Enum>;
}
