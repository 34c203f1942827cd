const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Abbreviations that lead into what follows, and so never end a sentence. All lists are in lower case. */
export const LEADING = setOf(`
  mr mrs ms mx messrs mme mlle dr drs prof rev fr hon pres gov sen sens rep reps gen col lt maj capt cpt sgt cpl pvt
  adm cmdr brig supt atty mt v vs cf viz e.g i.e eg ie et approx attn p.s ps`);

/** Abbreviations that may end a sentence. */
export const TRAILING = setOf(`
  etc ect inc corp co ltd llc bros jr sr esq st ave blvd rd ft hwy apt ste dept univ assn assoc govt intl misc mfg
  jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri
  ariz calif colo conn fla kan ky md mich minn mont neb nev okla tenn tex vt wis wyo
  lb lbs oz hr hrs yr yrs mins sq tsp tbsp ph.d ibid al resp incl esp`);

/** Abbreviations that are also words, and so count only before a number. */
export const BEFORE_NUMBER = setOf(
  "no nos vol vols fig figs p pp ch chap sec art eq ext tel ca c b d est op para mar rs ph",
);

/** Abbreviations that are also words, and so count only where the sentence plainly goes on. */
export const AMBIGUOUS = setOf("sat sun wed mar ill mass miss wash ore ala del ga la pa va mo min max ed eds est");

/** Hyphens after these stay inside the word, as in the Penn Treebank's guidelines for web text. */
export const PREFIXES = setOf(`
  a ante anti arch be bi bio co counter cross cyber de e eco ex extra hyper inter intra macro mega micro mid mini mis
  multi neo non over pan para peri post pre pro pseudo psycho quasi re semi socio sub super tri u ultra un uni vice x`);

/** Words that are two or three words in the treebank, by the places at which they are cut. */
export const FUSED = new Map(
  `can|not gon|na wan|na got|ta out|ta lem|me gim|me du|n|no
  do|nt does|nt did|nt is|nt are|nt was|nt were|nt has|nt have|nt had|nt ca|nt wo|nt ai|nt could|nt would|nt should|nt
  i|m i|ve you|re you|ve you|ll they|re they|ve that|s what|s there|s here|s it|ll he|s she|s`
    .split(/\s+/)
    .map((word): [string, number[]] => [word.replaceAll("|", ""), word.split("|").map((piece) => piece.length)]),
);

/** Words whose capital shows that a sentence starts, since they are not names. */
export const STARTERS = setOf(`
  the this that these those there here he she it we they you his her its our their your my an
  but and or so yet however then now also still meanwhile instead thus therefore if when while although though because
  since after before as in on at for with from by to what why how who where which is are was were do does did can could
  would should please thanks thank some many most all both each no not let`);

/** After these, "its" can only be a misspelt "it's". */
export const AFTER_IT_IS = setOf(`
  a an the not been so too just really like all about because that what always never also still probably pretty ok okay
  going gonna getting called hard easy worth up in on at for to my your his her our their`);

/** Verbs that attribute a quotation, which keep it in their sentence. */
export const SPEECH_VERBS = setOf(`
  said says asked asks cried shouted yelled replied exclaimed demanded whispered called wondered added wrote`);
