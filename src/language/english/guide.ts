/** The guide that `--guide english` names: cue words for the modifiers that most verbs share. */
export const ENGLISH_GUIDE = `
time: when whenever while before after until till since during once now then soon already still yet again ever always
time: often usually sometimes recently currently finally immediately early late first ago
time: time today yesterday day night week year hour minute moment monday january summer 1990 2005
place: here there where somewhere anywhere below in? at? near inside outside
direction: back away forward around along out up down toward towards
manner: how well quickly carefully easily properly hard way manner without
extent: much more highly greatly fully completely
cause: because why due
purpose: to+verb
negation: not n't never
modal: will would can could may might must shall should
discourse: also however too please but and yes oh ok
comment: if unless although though so just only even really actually probably maybe definitely simply
`;
