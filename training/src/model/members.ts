import { memberName } from "../../../src/model/network/committee.ts";
import { Learner } from "../network/learner.ts";
import type { Tensors } from "../pack/weights.ts";
import type { Blueprint } from "./blueprint.ts";

/** Has `train` work on each of a model's networks in turn, under a label that says which. Gives the weights of all. */
export async function trainMembers(
  blueprint: Blueprint,
  { label, threads }: { label: string; threads?: number },
  train: (learner: Learner, member: number, label: string) => Promise<void>,
): Promise<Tensors> {
  const { members = 1 } = blueprint.shape;
  const tensors: Tensors = {};
  for (let member = 0; member < members; member++) {
    const learner = await Learner.open(blueprint, threads);
    await train(learner, member, members === 1 ? label : `${label}, network ${member + 1} of ${members}`);
    for (const [name, { data, dims }] of Object.entries(learner.parameters.tensors)) {
      tensors[memberName(member, name)] = { data: data.slice(), dims };
    }
    await learner.close();
  }
  return tensors;
}
