/** A fault in the deployment's configuration. Its message holds no secret and no user's text, and so is logged. */
export class SettingError extends Error {
  override readonly name = "SettingError";
}

type Fields = Record<string, string | number | undefined>;

/** Writes one JSON line. Fields are ids, codes and counts, never anything that a user wrote. */
export function log(event: string, fields: Fields): void {
  console.log(JSON.stringify({ event, ...fields }));
}

/** Logs an error's kind and where it was thrown. Its message is left out, since messages quote their input. */
export function logError(event: string, error: unknown, fields: Fields = {}): void {
  const { name, message, stack = "" } = error instanceof Error ? error : new Error();
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/^ +at .*/gm) ?? [];
  console.error(
    JSON.stringify({
      event,
      ...fields,
      error: name,
      detail: error instanceof SettingError ? message : undefined,
      stack: frames.map((frame) => frame.trim()),
    }),
  );
}
