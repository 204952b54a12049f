/** What `#bytes` is everywhere but in Node. */
export async function readBytes(place: URL | string): Promise<Uint8Array> {
  const response = await fetch(String(place));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
