import type { SubtleCrypto } from "@cloudflare/workers-types";
import { SettingError } from "../http/log.ts";
import { HttpError } from "../http/problem.ts";
import { type Env, setting } from "./env.ts";

const encoder = new TextEncoder();

function readKeys(secret = ""): { tenant: string; key: Uint8Array }[] {
  const entries = secret.split(",").filter((entry) => entry.trim() !== "");
  return entries.map((entry, i) => {
    const colon = entry.indexOf(":");
    const tenant = entry.slice(0, Math.max(colon, 0)).trim();
    const key = entry.slice(colon + 1).trim();
    if (!tenant || !key) throw new SettingError(`Entry ${i + 1} of API_KEYS is not of the form tenant:key`);
    return { tenant, key: encoder.encode(key) };
  });
}

/** Takes the same time wherever the keys differ, and whatever the secret one's length. */
function isSameKey(given: Uint8Array, secret: Uint8Array): boolean {
  const sameLength = given.length === secret.length;
  return (crypto.subtle as unknown as SubtleCrypto).timingSafeEqual(given, sameLength ? secret : given) && sameLength;
}

function tenantOf(request: Request, env: Env): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (!token) return undefined;
  const given = encoder.encode(token);
  return readKeys(env.API_KEYS).filter(({ key }) => isSameKey(given, key))[0]?.tenant;
}

/** The tenant whose key the request bears. With no keys set, nobody has one. */
export function authenticate(request: Request, env: Env): string {
  const tenant = tenantOf(request, env);
  if (tenant !== undefined) return tenant;
  let detail = "This route needs the header Authorization: Bearer KEY";
  if (request.headers.has("authorization")) detail = "The Authorization header does not bear a known key";
  if (!env.API_KEYS?.trim()) detail = "This route needs a key, and the server has none: set its secret API_KEYS";
  throw new HttpError(401, "unauthorized", detail, { "www-authenticate": "Bearer" });
}

/** Anything but a plain "no" counts as "yes", so that a typing slip does not leave labeling open. */
const needsKey = (env: Env): boolean => !/^(|false|no|off|0)$/i.test(String(env.REQUIRE_KEY ?? "").trim());

/** Lets a labeling request in or refuses it. The rate is counted by tenant, or by address where there is no key. */
export async function admit(request: Request, env: Env): Promise<void> {
  const tenant = needsKey(env) ? authenticate(request, env) : tenantOf(request, env);
  if (!env.RATE_LIMITER) return;
  const key = tenant === undefined ? `address:${request.headers.get("cf-connecting-ip")}` : `tenant:${tenant}`;
  if ((await env.RATE_LIMITER.limit({ key })).success) return;
  const seconds = String(setting(env, "RETRY_AFTER_SECONDS"));
  throw new HttpError(429, "rate_limited", `Too many requests. Try again in ${seconds} seconds`, {
    "retry-after": seconds,
  });
}
