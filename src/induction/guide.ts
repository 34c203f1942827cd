import { SrlError } from "../base/errors.ts";
import { isRecord, LineError, show } from "../formats/place.ts";
import { english } from "../language/index.ts";
import { vectorKey } from "../model/word-vectors.ts";

/** Each role's name, with its cue words. */
export type Cues = Record<string, readonly string[]>;

/** `"english"`, cue words by role, or the text of a guide's file. */
export type GuideSetting = Cues | string;

const MAX_ROLES = 100;
const MAX_CUES = 2000;
const MAX_LENGTH = 40;

const invalid = (message: string): SrlError => new SrlError("guide_invalid", message);

function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(`${source} is not valid JSON: ${(error as Error).message.replace(/\p{C}/gu, " ")}`);
  }
}

function parseLines(text: string, source: string): Cues {
  const roles = new Map<string, string[]>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const content = line.replace(/(^|\s)#.*/, "").trim();
    if (content === "") continue;
    const at = content.search(/[:=\t]/);
    if (at < 1) {
      const cause = 'a line must be a role\'s name, a colon and its cue words, as in "time: when, now, day"';
      throw new LineError({ source, line: index + 1 }, cause, "guide_invalid");
    }
    const name = content.slice(0, at).trim();
    roles.set(name, (roles.get(name) ?? []).concat(content.slice(at + 1).match(/[^\s,;"“”[\]]+/g) ?? []));
  }
  return Object.fromEntries(roles);
}

function checked(cues: unknown, source: string): Cues {
  if (!isRecord(cues)) throw invalid(`${source} must be "english", or cue words by role, not ${show(cues)}`);
  const roles = Object.entries(cues);
  if (roles.length === 0) throw invalid(`${source} names no role`);
  if (roles.length > MAX_ROLES) throw invalid(`${source} names ${roles.length} roles, and the limit is ${MAX_ROLES}`);
  const roleOf = new Map<string, string>();
  for (const [role, words] of roles) {
    const fault = (cause: string): SrlError => invalid(`${source}: the role ${show(role)} ${cause}`);
    if (role.trim() === "" || role.length > MAX_LENGTH) throw fault(`needs a name of 1 to ${MAX_LENGTH} characters`);
    if (!Array.isArray(words) || words.length === 0) throw fault("needs a list of one or more cue words");
    for (const word of words) {
      if (typeof word !== "string" || !/^\S+$/.test(word) || word.length > MAX_LENGTH) {
        throw fault(`has the cue ${show(word)}, and a cue must be one word`);
      }
      const other = roleOf.get(vectorKey(word)) ?? role;
      if (other !== role) throw fault(`shares the cue ${show(word)} with ${show(other)}; give it to one of them`);
      roleOf.set(vectorKey(word), role);
      if (roleOf.size > MAX_CUES) throw invalid(`${source} has more than the limit of ${MAX_CUES} cues`);
    }
  }
  return cues as Cues;
}

/**
 * Reads a guide's file: a role a line, or a JSON object of lists. `source` names it in errors.
 * @example
 * parseGuide("time: when, now, day"); // { time: ["when", "now", "day"] }
 */
export function parseGuide(text: string, source = "the guide"): Cues {
  const content = text.replace(/^\ufeff/, "");
  return checked(/^\s*[{[]/.test(content) ? parseJson(content, source) : parseLines(content, source), source);
}

/** The cues that a setting stands for. */
export function readGuide(guide: GuideSetting): Cues {
  if (typeof guide !== "string") return checked(guide, "the guide");
  if (guide === "english") return parseGuide(english.guide);
  return /[:=\t]/.test(guide) ? parseGuide(guide) : checked(guide, "the guide");
}
