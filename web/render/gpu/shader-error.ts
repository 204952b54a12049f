/** The GPU's driver refused a shader, so the game cannot be drawn. The message is the driver's. */
export class ShaderError extends Error {
  override readonly name = "ShaderError";
}
