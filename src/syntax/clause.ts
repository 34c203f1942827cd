import type { Span } from "../base/types.ts";
import type { Mood } from "../language/grammar.ts";
import type { Language } from "../language/index.ts";
import { isCompelled, isEmphatic } from "./clause-emphasis.ts";
import { ownMood } from "./clause-mood.ts";
import { modalOfForm, negationOfPhrase, ownNegation } from "./clause-negation.ts";
import { conjunctionOf, markerOf, phraseOf } from "./clause-phrases.ts";
import { isPassive } from "./clause-voice.ts";
import { withOuterCopulas } from "./outer-copula.ts";
import type { Tree } from "./tree.ts";

export { conjunctsOf } from "./clause-phrases.ts";
export { isMarkedPassive, isPassive } from "./clause-voice.ts";

/** What the tree says of the clause around a predicate. A conjunct has what it shares with the first conjunct. */
export interface Clause {
  /** The word that the clause's other words hang from: the predicate, or what a copula or an auxiliary serves. */
  anchor: number;
  voice: "active" | "passive";
  /** The subject, said or understood. A relative pronoun gives way to its noun. */
  subject: number | undefined;
  /** Auxiliaries and the copula, in word order. */
  auxiliaries: readonly number[];
  /** The words that deny the clause, whatever they are: "n't", "nobody", "under no circumstances". */
  negation: Span | undefined;
  /** Whether a denial in form affirms the clause: "can't thank you enough", "couldn't help but notice". */
  isInsisted: boolean;
  /** The modal's lemma. */
  modal: string | undefined;
  /** The clause of a modal that is a verb of its own: "is going" in "is going to leave". */
  modalClause: Clause | undefined;
  mood: Mood;
  /** The word that the clause depends on, its relation to that word, and its preposition or subordinator or "". */
  governor: number | undefined;
  link: string;
  marker: string;
  /** The clause that this one is a later conjunct of, and the conjunction or "". */
  firstConjunct: Clause | undefined;
  conjunction: string;
}

const isAuxiliary = (relation: string): boolean => relation === "aux" || relation === "aux:pass" || relation === "cop";
export const isFiniteTag = (xpos: string): boolean =>
  xpos === "VBD" || xpos === "VBZ" || xpos === "VBP" || xpos === "MD";

/** The tag of the clause's first verb, which carries its tense. */
export const tenseOf = ({ tree }: Clauses, { anchor, auxiliaries }: Clause): string =>
  tree.words[auxiliaries[0] ?? anchor].xpos;

/** The clauses of one sentence, each analysed when it is first asked for. */
export class Clauses {
  /** The sentence's tree, but that no word heads two clauses. */
  readonly tree: Tree;
  readonly language: Language;
  readonly #clauses: (Clause | undefined)[];

  constructor(tree: Tree, language: Language) {
    this.tree = withOuterCopulas(tree);
    this.language = language;
    this.#clauses = new Array(tree.words.length);
  }

  /** The clause of a verb, or of any other word that is a predicate. */
  of(predicate: number): Clause {
    const { head } = this.tree.words[predicate];
    const anchor = head !== null && isAuxiliary(this.tree.deprels[predicate]) ? head : predicate;
    this.#clauses[anchor] ??= this.#analyse(anchor);
    return this.#clauses[anchor];
  }

  /** The noun that a relative pronoun stands for; any other word stands for itself. */
  referentOf(word: number): number {
    const { tree } = this;
    if (!this.language.relativePronouns.has(tree.form(word))) return word;
    for (let at = tree.words[word].head; at !== null && word < at; at = tree.words[at].head) {
      const noun = tree.words[at].head ?? word;
      // Treebanks give a cleft, "it was Tom who left", the relation of a clause that tells of a whole sentence.
      if (tree.deprels[at] === "acl:relcl" || (tree.deprels[at] === "advcl:relcl" && tree.has(noun, "expl")))
        return noun;
    }
    return word;
  }

  #analyse(anchor: number): Clause {
    const { tree, language } = this;
    const { head, xpos } = tree.words[anchor];
    const link = head === null ? "root" : tree.deprels[anchor];
    const first = head !== null && link === "conj" ? this.of(this.#firstConjunctOf(anchor, head)) : undefined;
    const textOf = (span: Span | undefined): string => (span ? phraseOf(tree, span) : "");
    const conjunction = first ? textOf(conjunctionOf(tree, anchor)) : "";
    const marker = textOf(markerOf(tree, anchor));
    const ownSubject = tree.child(anchor, "nsubj", "nsubj:pass", "csubj", "csubj:pass");
    // An auxiliary with a subject of its own is a tag's: "didn't break it, did you?"
    const own = tree.children[anchor].filter((child) => isAuxiliary(tree.deprels[child]) && !tree.has(child, "nsubj"));
    // The clause whose subject this one shares, and the one whose auxiliaries it shares too.
    const sibling = ownSubject === undefined ? first : undefined;
    const isForced = isCompelled(tree, language, anchor);
    const twin = own.length === 0 && !isFiniteTag(xpos) && !isForced ? sibling : undefined;
    // In "will be late and miss it" the second verb shares "will" alone.
    const takesBare = (word: number): boolean => tree.deprels[word] === "aux" || xpos !== "VB";
    const auxiliaries = twin?.auxiliaries.filter(takesBare) ?? own;
    // "Is not going to fix" is one clause to a reader, though the tree makes two of it.
    const above = head !== null && link === "xcomp" ? this.of(head) : undefined;
    const isInfinitive = tree.words[own[0] ?? anchor].xpos === "VB";
    const semiModal = above && isInfinitive ? this.#semiModalOf(above) : undefined;

    const ownModal = this.#modalOf(own);
    const isAffirmed = ownModal !== undefined && isEmphatic(tree, language, anchor, ownModal);
    const modal = isAffirmed ? undefined : (ownModal ?? twin?.modal ?? semiModal);
    const isDependent = sibling !== undefined || first?.mood === "condition" || first?.link === "ccomp";
    const mood =
      ownMood(tree, language, { anchor, link, marker, auxiliaries: own, ownSubject }) ??
      (isDependent ? first : above)?.mood ??
      "statement";
    const negation =
      ownNegation(tree, language, anchor, mood === "statement" && modal === undefined) ??
      (semiModal ? above?.negation : sibling && this.#sharedNegation(sibling, conjunction, twin !== undefined));
    return {
      anchor,
      voice: isPassive(tree, anchor, language) ? "passive" : "active",
      subject:
        ownSubject === undefined
          ? first
            ? first.subject
            : this.#understoodSubject(anchor, link, marker)
          : this.referentOf(ownSubject),
      auxiliaries,
      negation: isAffirmed ? undefined : negation,
      isInsisted: isAffirmed || isForced,
      modal,
      modalClause: semiModal ? above : twin?.modalClause,
      mood,
      governor: first ? first.governor : (head ?? undefined),
      link: first?.link ?? link,
      marker: marker || (first?.marker ?? ""),
      firstConjunct: first,
      conjunction,
    };
  }

  /** A verb with a tense is joined to no object or infinitive, though parsers hang it there: "hoped to win but lost". */
  #firstConjunctOf(anchor: number, head: number): number {
    const { tree } = this;
    if (!isFiniteTag(tree.words[anchor].xpos)) return head;
    let first = head;
    while (/^(xcomp|obj|obl)$/.test(tree.deprels[first]) && !isFiniteTag(tree.words[first].xpos)) {
      const above = tree.words[first].head;
      if (above === null) break;
      first = above;
    }
    return first;
  }

  #modalOf(auxiliaries: readonly number[]): string | undefined {
    const { tree, language } = this;
    for (const word of auxiliaries) {
      // "'d" is "had" as often as "would".
      if (tree.lemma(word) === language.auxiliaries.perfect) continue;
      const modal = modalOfForm(language, tree.form(word));
      if (modal) return modal;
    }
    return undefined;
  }

  /** "Has to leave" has a modal; "had him leave" has none. */
  #semiModalOf({ anchor }: Clause): string | undefined {
    const name = this.language.semiModals.get(this.tree.form(anchor));
    return name && !this.tree.has(anchor, "obj") ? name : undefined;
  }

  /** "Did not eat or drink" and "nobody ate and drank" deny both verbs; "did not eat but drank" denies one. */
  #sharedNegation(first: Clause, conjunction: string, sharesAuxiliaries: boolean): Span | undefined {
    const { tree, language } = this;
    if (!first.negation || language.contrasts.has(conjunction)) return undefined;
    const subject = tree.child(first.anchor, "nsubj", "nsubj:pass");
    const bySubject = subject === undefined ? undefined : negationOfPhrase(tree, language, subject);
    if (bySubject) return bySubject;
    const reaches =
      language.alternatives.has(conjunction) || (sharesAuxiliaries && tree.words[first.anchor].upos === "VERB");
    return reaches && first.negation[0] < first.anchor ? first.negation : undefined;
  }

  #understoodSubject(anchor: number, link: string, marker: string): number | undefined {
    const { tree } = this;
    const { head } = tree.words[anchor];
    if (head === null) return undefined;
    // Who "had no trouble finding it" found it.
    const verb = link === "acl" && tree.deprels[head] === "obj" ? tree.words[head].head : null;
    const isHindered = tree.words[anchor].xpos === "VBG" && this.language.hindrances.has(tree.lemma(head));
    if (verb !== null && isHindered && tree.lemma(verb) === this.language.auxiliaries.perfect)
      return this.of(verb).subject;
    if (link === "acl" || link === "acl:relcl" || link === "amod") return head;
    const isControlled = link === "xcomp" || (link === "advcl" && this.language.objectMarkers.has(marker));
    // In "glass is made by melting sand" the glass melts nothing.
    if (link === "advcl" && marker === this.language.agentMarker && this.of(head).voice === "passive") return undefined;
    if (isControlled) return tree.child(head, "obj", "iobj") ?? this.of(head).subject;
    return link === "advcl" ? this.of(head).subject : undefined;
  }
}
