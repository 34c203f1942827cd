// The plurals that cutting "-s" or "-ies" gets wrong.

const rule = (stems: string, ending: string, singular: string): [plural: RegExp, singular: string] => [
  new RegExp(`(${stems.trim().split(/\s+/).join("|")})${ending}$`, "i"),
  `$1${singular}`,
];

/** These hold in names too: "Frenchmen". A stem may end a longer word, unless it starts with "^". */
const MUTATIONS = [
  rule("m", "en", "an"),
  rule("child ox", "r?en", ""),
  rule("f", "eet", "oot"),
  rule("t", "eeth", "ooth"),
  rule("g", "eese", "oose"),
];

/** The first that fits holds. */
const IN_ES = [
  rule("^series miniseries species measles rabies feces faeces", "", ""),
  rule("^[dfhjrtw] ^al ^can fl ob sh sl tipt backh mistlet thr", "oes", "oe"),
  rule("[^aeiou]", "oes", "o"),
  rule("^ab acc exc f ^m ^r recl hypoten ^mis ^re over under ^dis", "uses", "use"),
  rule("[^aeou]us", "es", ""),
  rule("lens atlas canvas alias bias iris ^gas pelvis trellis rhinoceros thermos", "es", ""),
  rule("quiz", "zes", ""),
  rule("thes cris lys gnos ^oas emphas synops neuros psychos metastas nemes", "es", "is"),
  rule("vert ind ^ap ^cod vort cort", "ices", "ex"),
  rule("matr append hel", "ices", "ix"),
  rule("^el ^sel loa hal ^cal shel thie ^lea wol scar dwar whar ^hoo shea", "ves", "f"),
  rule("kni wi ^li", "ves", "fe"),
  rule(
    `aunt bean bird brown calor ^coll cook food freeb ^gen goal group hipp hood ^ind junk magp mov neckt newb ^ones pix
    prair rever rook self smooth sort sweet tech vegg yupp zomb`,
    "ies",
    "ie",
  ),
  rule("[^eo]ache avalanche cliche niche psyche quiche", "s", ""),
];

const WITHOUT_S = [
  ...MUTATIONS,
  rule("^l ^m dorm woodl", "ice", "ouse"),
  rule("alumn cact foc fung ^loc nucle radi stimul syllab", "i", "us"),
  rule("^gen corp", "[eo]ra", "us"),
  rule("millenni curricul spectr strat symposi", "a", "um"),
  rule("criteri phenomen tax", "a", "on"),
  rule("larv alg antenn formul vertebr nebul", "ae", "a"),
];

/** Spares most plurals the rules for "-es". */
const SELDOM_PLAIN = /[chilosvz]es$/i;
/** "MPs", "URLs". */
const ACRONYM = /^[A-Z]{2,}s$/;

/** The singular of a plural that is not a plain one. A name and an acronym keep their capitals. */
export function singularOf(form: string, isName: boolean): string | undefined {
  if (ACRONYM.test(form)) return form.slice(0, -1);
  const rules = isName ? MUTATIONS : SELDOM_PLAIN.test(form) ? IN_ES : /s$/i.test(form) ? [] : WITHOUT_S;
  const found = rules.find(([plural]) => plural.test(form));
  return found && (isName ? form : form.toLowerCase()).replace(...found);
}
