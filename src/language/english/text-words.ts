// The word lists of English `TextRules`, which says what each is for.
import { setOf } from "../text-rules.ts";

export const LEADING = setOf(`
  mr mrs ms mx messrs mme mlle dr drs prof rev fr hon pres gov sen sens rep reps gen col lt maj capt cpt sgt cpl pvt
  adm cmdr brig supt atty mt v vs cf viz e.g i.e eg ie et approx attn p.s ps`);

export const TRAILING = setOf(`
  etc ect inc corp co ltd llc bros jr sr esq st ave blvd rd ft hwy apt ste dept univ assn assoc govt intl misc mfg
  jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri
  ariz calif colo conn fla kan ky md mich minn mont neb nev okla tenn tex vt wis wyo
  lb lbs oz hr hrs yr yrs mins sq tsp tbsp ph.d ibid al resp incl esp
  asst appt amb natl rt mgr mgmt orig prev env cert pkg doz qt qts tbs deg wk wks mos`);

export const BEFORE_NUMBER = setOf(
  "no nos vol vols fig figs p pp ch chap sec art eq ext tel ca c b d est op para mar rs ph",
);

export const BEFORE_AMOUNT = setOf("ca c est max min avg appx apprx abt amt qty excl temp");

export const CITATIONS = setOf(`
  tab tabs tbl fig figs eq eqs eqn eqns ref refs sec secs sect sects ch chs chap chaps art arts para paras par pt pts
  app appx append suppl supp ann annot ex exs exh exp expt alg algo thm lem prop cor def defn obs rem lst sch sched
  no nos nr num vol vols bk ser iss ed ver pg pgs pl fol fn ln ll cl subs subsec subd div tit amend reg regs res ord
  stat cong sess doc pub rec proc civ crim evid fed cir ct dist cal pat appl
  exod lev deut judg kgs chron neh psa pss prov eccl isa jer ezek zech rom gal eph thess heb
  rm bldg fl rte inv acct qty amt bal tot avg vers ep trk`);

export const AMBIGUOUS = setOf("sat sun wed mar ill mass miss wash ore ala del ga la pa va mo min max ed eds est");

export const MEASURES = setOf("in mi yd yds min sec secs mo gal gals pt pts c mil bil tab tabs cap caps ea");

export const CLAUSE_OPENERS = setOf(`
  i im you he she it we they there this that my nobody everyone what why how who please pls thanks`);

export const DETERMINERS = setOf("the a an your our his her their its these those");

/** As in the Penn Treebank's guidelines for web text. */
export const PREFIXES = setOf(`
  a ante anti arch be bi bio co counter cross cyber de e eco ex extra hyper inter intra macro mega micro mid mini mis
  multi neo non over pan para peri post pre pro pseudo psycho quasi re semi socio sub super tri u ultra un uni vice x`);

export const STARTERS = setOf(`
  the this that these those there here he she it we they you his her its our their your my an
  but and or so yet however then now also still meanwhile instead thus therefore if when while although though because
  since after before as in on at for with from by to what why how who where which is are was were do does did can could
  would should please thanks thank some many most all both each no not let`);

export const SPEECH_VERBS = setOf(`
  said says asked asks cried shouted yelled replied exclaimed demanded whispered called wondered added wrote`);

export const FILLERS = setOf("erm Erm uh Uh uhm Uhm um Um umm Umm");

export const LINK_VERBS = setOf("check clone download fetch open out read see try use visit watch");

export const LINKING = setOf(`
  a an the my your his her its our their 's ’s and or but nor & that which who whom whose if as than because while when
  of to in on at for with from by about into over under after before between through during against without like via
  is are was were be been am has have had will would can could shall should may might must do does did not n't n’t
  i we he she they president senator professor general minister secretary governor judge sir saint`);

export const CONJUNCTIONS = setOf("and but or so then because while");

/** The words of one or two letters. */
export const SHORTEST = setOf(
  "a i ad am an as at be by do go he hi if in is it me my no of oh ok on or ox so to tv up us we",
);

/** Frequent verb forms that do not end in "-ed", and are seldom nouns. */
export const VERBS = setOf(`
  said says told tells met meets saw sees gave gives took takes made makes got gets went goes came comes left found
  bought buys sold sells paid pays sent sends won wins lost led leads beat read wrote writes knew knows thought thinks
  brought kept held heard built chose became began sought taught caught spoke ran put let hit includes include`);

export const isPlainVerb = (word: string): boolean => /^[a-z]{2,}[^e]ed$/.test(word) || VERBS.has(word);

/** A hyphen after the first of these, or before the second, belongs to a compound. */
export const COMPOUND_STARTS = setOf(`
  well self half best world two three four five first second third twenty thirty forty fifty sixty seventy eighty ninety`);
export const COMPOUND_ENDS = setOf(`
  based known related oriented driven friendly free term time scale level class quality speed year old`);
