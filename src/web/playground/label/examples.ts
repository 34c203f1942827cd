import type { Draft } from "./choices.ts";

export const FIRST_TEXT = "Maria sold her old bike to a neighbor last week because she wanted a faster one.";

const plain = (text: string): Draft => ({ text, format: "text" });

export const EXAMPLES: Record<string, Draft> = {
  News: plain("The council approved the new bridge on Monday. Engineers will start the work in March."),
  Passive: plain("The report was written by two interns and sent to the board yesterday."),
  Denial: plain("The mayor denied selling the land. We could not find the contract, so Sam called a lawyer."),
  Nouns: plain("The company's purchase of the factory surprised investors."),
  Markdown: {
    text: "# Release notes\n\n- We **fixed** the [login page](/login).\n- The team removed two old options.",
    format: "markdown",
  },
};

export const isExample = (text: string): boolean =>
  text === FIRST_TEXT || Object.values(EXAMPLES).some((example) => example.text === text);
