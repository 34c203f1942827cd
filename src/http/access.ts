import { SettingError } from "./log.ts";
import { HttpError } from "./problem.ts";

/** Who may call. A Worker has these as variables, and `srl serve` takes them from its environment. */
export interface AccessSettings {
  /** A secret: comma-separated `tenant:key` pairs. */
  API_KEYS?: string;
  /** Whether labeling needs a key. */
  REQUIRE_KEY?: string | boolean;
  /** Comma-separated origins that may call from a browser, or `*`. */
  CORS_ORIGINS?: string;
}

function readKeys(secret = ""): { tenant: string; key: string }[] {
  const entries = secret.split(",").filter((entry) => entry.trim() !== "");
  return entries.map((entry, i) => {
    const colon = entry.indexOf(":");
    const tenant = entry.slice(0, Math.max(colon, 0)).trim();
    const key = entry.slice(colon + 1).trim();
    if (!tenant || !key) throw new SettingError(`Entry ${i + 1} of API_KEYS is not of the form tenant:key`);
    return { tenant, key };
  });
}

/** Takes the same time wherever the keys differ. The hosts' own `timingSafeEqual` have no name in common. */
function isSameKey(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let i = 0; i < given.length; i++) difference |= given.charCodeAt(i) ^ secret.charCodeAt(i % secret.length);
  return difference === 0;
}

function tenantOf(request: Request, settings: AccessSettings): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (!token) return undefined;
  return readKeys(settings.API_KEYS).filter(({ key }) => isSameKey(token, key))[0]?.tenant;
}

/** The tenant whose key the request bears. With no keys set, nobody has one. */
export function authenticate(request: Request, settings: AccessSettings): string {
  const tenant = tenantOf(request, settings);
  if (tenant !== undefined) return tenant;
  let detail = "This route needs the header Authorization: Bearer KEY";
  if (request.headers.has("authorization")) detail = "The Authorization header does not bear a known key";
  if (!settings.API_KEYS?.trim()) detail = "This route needs a key, and the server has none: set its secret API_KEYS";
  throw new HttpError(401, "unauthorized", detail, { "www-authenticate": "Bearer" });
}

/** Anything but a plain "no" counts as "yes", so that a typing slip does not leave labeling open. */
export const needsKey = ({ REQUIRE_KEY = "" }: AccessSettings): boolean =>
  !/^(|false|no|off|0)$/i.test(String(REQUIRE_KEY).trim());

/** One subscriber has all the IPv6 addresses that share their first four groups. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

export const tenantCaller = (tenant: string): string => `tenant:${tenant}`;

/** Whom a labeling request counts against: its tenant, or its address where it has no key and needs none. */
export function callerOf(request: Request, settings: AccessSettings): string {
  const tenant = needsKey(settings) ? authenticate(request, settings) : tenantOf(request, settings);
  if (tenant !== undefined) return tenantCaller(tenant);
  return `address:${networkOf(request.headers.get("cf-connecting-ip") ?? "")}`;
}
