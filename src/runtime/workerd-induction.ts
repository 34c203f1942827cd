// Apart from workerd.ts, so that a Worker which only labels does not carry this pack.
export { default as arg2vecPack } from "../../models/en-arg2vec-1.pack";
