export const EXAMPLES: Record<string, string> = {
  News: "The council approved the new bridge on Monday. Engineers will start the work in March.",
  Passive: "The report was written by two interns and sent to the board yesterday.",
  Negation: "We could not find the keys in the car, so Sam called a locksmith.",
  Nouns: "The company's purchase of the factory surprised investors.",
};
