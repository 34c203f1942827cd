import { mapOf, phrasesOf, type Signature } from "../grammar.ts";

/** Verbs, adjectives and nouns that take a clause or an event, by what they imply of it. */
export const SIGNATURES: Map<string, Signature> = mapOf<Signature>(
  {
    "++": `know, realize, realise, regret, discover, learn, notice, recognize, recognise, admit, acknowledge, concede,
    confess, reveal, disclose, forget, remember, recall, understand, appreciate, resent, enjoy, aware, glad, happy,
    sorry, sad, proud, surprised, pleased, lucky, grateful, fact, thank, thanks, apologize, apologise, condemn, praise,
    punish, convict, criticize, criticise, welcome, celebrate, mourn, survive, stop, quit, cease, finish, continue,
    keep, resume, surprise that, wonder that, can believe, could believe, occur that, dawn that`,
    "+-": `manage, remember to, bother, dare, happen, get, succeed, begin, start, proceed, come, turn, end, use to,
    able, let, have, take place, occur, complete, launch, conduct, perform, true, guilty of, case that`,
    "+?": `force, compel, oblige, cause, make, lead, persuade, convince, induce, help, enable, see, hear, watch, catch,
    find, show, prove, confirm, demonstrate, ensure, witness, spend, choose, clear, obvious, evident, evidence, proof,
    sign that, indication, guilty to`,
    "-+": `fail, neglect, forget to, omit, avoid, refrain, refrain from, abstain, abstain from, unable, failure, inability,
    escape, false, untrue, innocent of, doubt that`,
    "-?": `refuse, decline, deny, prevent, stop from, keep from, block, bar, ban, forbid, prohibit, dissuade, discourage,
    deter, avert, foil, thwart, cancel, abandon, scrap, postpone, pretend, doubt, dispute, refute, disprove, refusal,
    denial, impossible, unlikely, unwilling, reluctant, rule out, call off, acquit, save from, protect from,
    lie about, lie that, myth, hoax, falsehood, misconception, fallacy, illusion, delusion, nonsense,
    debunk, decide against, opt against, incapable of, put off,
    hold off, back out, back out of, opt out, opt out of, talk out of, exonerate, restrain from, negative for,
    free of, absence, lack, vote against, advise against, argue against, warn against, caution against,
    recommend against, campaign against, rule against`,
    "?+": "hesitate, wonder, choice but to, option but to, alternative but to",
    "?-": "try, attempt, struggle, strive, allow, permit, chance, opportunity, effort, capable of, reason to",
    "??": `want, wish, hope, plan, intend, aim, seek, expect, need, promise, threaten, offer, propose, suggest, recommend,
    urge, ask, order, request, demand, require, tell to, advise, invite, encourage, agree to, decide to, vow, pledge,
    prepare, consider, contemplate, imagine, dream, fear, worry, risk, predict, forecast, anticipate, await,
    schedule, know to, like to, love to, prefer, accuse, allege, claim, suspect, charge, likely, possible, ready, willing, eager,
    intention, possibility, proposal, threat, rumor, rumour, allegation, call for, accusation, belief, idea, notion,
    theory, assumption, suggestion, speculation, suspicion, mean to, motion to, bid to, petition to, application to,
    vote for, vote on, campaign for, push for, lobby for, argue for`,
    report: `say, tell, report, state, announce, add, explain, note, write, argue, insist, maintain, assert,
    declare, testify, warn, think, believe, feel, guess, suppose, assume, estimate, seem, appear, mean, indicate,
    sure, certain, confident`,
  },
  phrasesOf,
);

/** These imply so much only of a clause with a participle. One who "missed hitting the post" did not hit it, but a missed meeting was held. */
export const CLAUSE_SIGNATURES: Map<string, Signature> = mapOf<Signature>(
  {
    "++": "help",
    "+?": "remember, recall, recollect, help with, help in",
    "-+": "shy from, shy away from, away from, shrink from, flinch from, balk at, hold from, hold back from, desist from",
    "-?": `miss, miss out on, resist, skip, dodge, evade, shun, forgo, forego, delay, defer, spare, pass on, pass up,
    give up on, get out of, wriggle out of, weasel out of, chicken out of, pull out of, bail on, withdraw from,
    excuse from, exempt from, exclude from, disqualify from, debar from, preclude from, enjoin from, suspend from,
    hinder from, inhibit from, immune from, clear of, short of, close to, near to, far from, shy of, inch of`,
    "??": `think of, think about, verge of, brink of, toy with, flirt with, look into, look forward to, count on,
    interested in, keen on, intent on, afraid of, feel like, fancy, envisage, envision, commit to, danger of`,
  },
  phrasesOf,
);
