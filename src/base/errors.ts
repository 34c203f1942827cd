/** A fault in what the caller gave us. `code` is stable; the message names the place and the cause in one line. */
export class SrlError extends Error {
  override readonly name = "SrlError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
